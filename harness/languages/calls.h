/* What becomes of a call's result, in a language with C's statements. name is the index of the
 * token before its brackets. */
#ifndef PLAYTEST_LANGUAGES_CALLS_H
#define PLAYTEST_LANGUAGES_CALLS_H

#include "harness/languages/tokens.h"

/* start is where the call does, with any qualifiers. */
bool call_is_unused(const struct tokens *tokens, size_t start, size_t name);

/* The index of the brace that ends the function of this name, or 0. */
size_t function_end(const struct tokens *tokens, const char *name);

/* Whether nothing but `return 0;` comes between the call's statement and the token `end`. */
bool call_is_last(const struct tokens *tokens, size_t name, size_t end);

#endif
