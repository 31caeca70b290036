/* What this machine lacks, which is never a student's fault. Only well-known names count, so a
 * misspelt import still is. */
#ifndef PLAYTEST_LANGUAGES_LACKS_H
#define PLAYTEST_LANGUAGES_LACKS_H

#include "core/base/error.h"

/* How a toolchain complains of something: the sign, perhaps a quotation mark, and one of the names.
 * A name that ends in '.' or '/' stands for all below it. A list of these ends with {0}. */
struct lack {
    const char *sign, *names;
    const char *remedy; /* follows "the program uses NAME, which " */
};

#define LACK_WINDOW "needs a desktop, and playtest runs only console programs; mark this by hand"
#define LACK_WINDOWS "exists only on Windows; mark this by hand"

/* Fails if the last words of a build or a run that failed hold any language's complaint. */
int lacks_check(struct span said, struct error *err);

#endif
