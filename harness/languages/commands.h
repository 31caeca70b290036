/* An assignment's own build and run commands. */
#ifndef PLAYTEST_LANGUAGES_COMMANDS_H
#define PLAYTEST_LANGUAGES_COMMANDS_H

#include "harness/languages/build.h"

/* Does what a language's build() does. The real programs of the submission's language, and of any
 * language whose program the commands name, come first in PATH. A program that this machine lacks
 * is a failure of ours; a file of the student's that is missing sets program->failure. */
int commands_build(struct build *build, const struct recipe *recipe, struct error *err);

#endif
