#ifndef PLAYTEST_BASE_UTF8_H
#define PLAYTEST_BASE_UTF8_H

#include "core/base/buf.h"

#include <stdint.h>

#define UTF8_INVALID UINT32_MAX

/* Takes one character from *rest, which is not empty. Where no well-formed character starts,
 * takes one byte and returns UTF8_INVALID. */
uint32_t utf8_next(struct span *rest);

void utf8_add(struct buf *out, uint32_t character);
bool utf8_is_valid(struct span text);

/* The number of characters, counting each invalid byte as one. */
size_t utf8_length(struct span text);

/* The first count characters, counted in the same way. */
struct span utf8_first(struct span text, size_t count);

/* Where the character that holds byte at starts, so that cutting there splits none. */
size_t utf8_start(struct span text, size_t at);

/* False for what shows as nothing, passes for a space or acts on a terminal: control codes,
 * unusual spaces, direction marks and UTF8_INVALID. True for the ASCII space. */
bool utf8_is_visible(uint32_t character);

#endif
