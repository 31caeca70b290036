/* Changing source code in a few places. Every line keeps its number. */
#ifndef PLAYTEST_LANGUAGES_REWRITE_H
#define PLAYTEST_LANGUAGES_REWRITE_H

#include "core/base/buf.h"
#include "harness/languages/tokens.h"

struct rewrite {
    struct tokens tokens; /* of the text as it was */
    struct span rest;     /* what follows the last change */
    struct buf out;
};

/* Borrows the text until rewrite_end(), whose result the caller releases. */
struct rewrite rewrite_begin(struct span text, unsigned syntax);
struct buf rewrite_end(struct rewrite *rewrite);

/* part lies in the text, and may be empty. It is left alone if it starts before the last change
 * ends. */
void rewrite_replace(struct rewrite *rewrite, struct span part, const char *with);

/* Adds text with every word that is `old` changed, outside its strings and comments. */
void source_rename(struct buf *out, struct span text, unsigned syntax, struct span old,
                   const char *with);

#endif
