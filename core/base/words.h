/* Argument lists written on one line, quoted as for a POSIX shell but with no expansion. */
#ifndef PLAYTEST_BASE_WORDS_H
#define PLAYTEST_BASE_WORDS_H

#include "core/base/error.h"
#include "core/base/strlist.h"

/* Adds the words of a line. Understands '...', "...", a backslash before a character, and $'...'
 * with \xHH for any byte but NUL. The caller puts the file and line before an error. */
int words_split(struct strlist *out, struct span line, struct error *err);

/* The same for a line that only people write. Refuses a word that starts with one of a word
 * processor's curly quotes, which would quote nothing. */
int words_split_typed(struct strlist *out, struct span line, struct error *err);

/* Writes what words_split() and bash both read back, using only visible characters. */
void words_quote(struct buf *out, const char *word);
void words_join(struct buf *out, const struct strlist *words);

#endif
