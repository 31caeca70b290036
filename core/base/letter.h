/* Letters beyond ASCII, the same in every locale. Other characters pass through unchanged. */
#ifndef PLAYTEST_BASE_LETTER_H
#define PLAYTEST_BASE_LETTER_H

#include "core/base/error.h"

#include <stdint.h>

/* Knows the capitals of Latin-1, Latin Extended-A, modern Greek and basic Cyrillic. */
uint32_t letter_lower(uint32_t character);

/* For the small letters of Latin-1. */
uint32_t letter_without_accent(uint32_t character);

/* Whether it is an accent stored apart, after its letter. */
bool letter_is_accent(uint32_t character);

/* Adds text in small letters, without those accents or what cannot be seen, to compare names. */
void letters_fold(struct buf *out, struct span text);

/* Room for so many characters of UTF-8, and a NUL. */
#define LETTERS_SIZE(characters) (4 * (characters) + 1)

/* Copies a short text that a person typed to out, which has LETTERS_SIZE(max) bytes. White space
 * becomes single spaces between words, and Latin-1 letters take in an accent stored apart. Refuses
 * text that is empty, too long or has a character that cannot be shown. what is its name in
 * messages: "phrase". */
int letters_tidy(char *out, size_t max, struct span text, const char *what, struct error *err);

#endif
