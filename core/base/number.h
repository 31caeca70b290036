/* Numbers in text, whatever the locale. Each parser takes the whole span or returns false. */
#ifndef PLAYTEST_BASE_NUMBER_H
#define PLAYTEST_BASE_NUMBER_H

#include "core/base/buf.h"

#include <stdint.h>

static inline int64_t number_least(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t number_most(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

/* Decimal digits only. */
bool number_parse(struct span text, uint64_t *value);

/* Digits, then optionally k, M or G for thousands, millions or billions. */
bool number_parse_count(struct span text, uint64_t *value);

/* An optional '-' and a decimal fraction, as a whole number of 10^-places: "2.5" at 2 places is
 * 250. Refuses more precision than that. */
bool number_parse_fixed(struct span text, int places, int64_t *value);

/* The inverse, without trailing zeros. */
void number_add_fixed(struct buf *out, int64_t value, int places);

/* The value of a hexadecimal digit, or -1. */
int number_hex_digit(char digit);

#endif
