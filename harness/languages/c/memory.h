/* `check memory`, through the compiler's AddressSanitizer. */
#ifndef PLAYTEST_LANGUAGES_C_MEMORY_H
#define PLAYTEST_LANGUAGES_C_MEMORY_H

#include "harness/languages/build.h"

/* Writes the file that the options name, and tells the program where its report will be. */
int memory_prepare(struct build *build, struct error *err);
void memory_add_options(struct strlist *argv, const struct build *build);

#endif
