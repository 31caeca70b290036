/* Making a script safe to import, so that a driver can call its functions. */
#ifndef PLAYTEST_LANGUAGES_SCRIPT_H
#define PLAYTEST_LANGUAGES_SCRIPT_H

#include "harness/languages/sources.h"
#include "harness/languages/tokens.h"

/* How to read a language's top-level statements. at is the index of a token. */
struct script_grammar {
    /* For a token outside every bracket. text is the whole file. */
    bool (*starts_statement)(const struct tokens *tokens, size_t at, struct span text);
    /* The index of the name that a statement defines, if it runs none of its code yet; or 0. */
    size_t (*defined_name)(const struct tokens *tokens, size_t at);
    /* Whether a token reads input or arguments, prints, or ends the program. */
    bool (*talks)(const struct tokens *tokens, size_t at);
};

/* In each of the student's files, blanks out the top-level statements that talk, call a function
 * that does, or need a variable that such a statement set. Lines keep their numbers. */
void script_silence(struct sources *sources, const struct script_grammar *grammar);

#endif
