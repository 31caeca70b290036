/* Sets of the numbers 0 to 63, one bit each. */
#ifndef PLAYTEST_BASE_BITS_H
#define PLAYTEST_BASE_BITS_H

#include <stdbool.h>
#include <stdint.h>

static inline uint64_t bits_one(unsigned member)
{
    return (uint64_t)1 << member;
}

/* The members 0 to count - 1. */
static inline uint64_t bits_below(unsigned count)
{
    return count < 64 ? bits_one(count) - 1 : UINT64_MAX;
}

/* False for any number past 63. */
static inline bool bits_has(uint64_t set, unsigned member)
{
    return member < 64 && (set >> member & 1);
}

static inline unsigned bits_count(uint64_t set)
{
    set -= set >> 1 & 0x5555555555555555U;
    set = (set & 0x3333333333333333U) + (set >> 2 & 0x3333333333333333U);
    return (unsigned)(((set + (set >> 4)) & 0x0f0f0f0f0f0f0f0fU) * 0x0101010101010101U >> 56);
}

/* The smallest member of a set that is not empty. */
static inline unsigned bits_first(uint64_t set)
{
#ifdef __GNUC__
    return (unsigned)__builtin_ctzll(set);
#else
    return bits_count(~set & (set - 1));
#endif
}

/* The same, and removes it. */
static inline unsigned bits_take(uint64_t *set)
{
    unsigned member = bits_first(*set);

    *set &= *set - 1;
    return member;
}

#endif
