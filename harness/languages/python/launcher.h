#ifndef PLAYTEST_LANGUAGES_PYTHON_LAUNCHER_H
#define PLAYTEST_LANGUAGES_PYTHON_LAUNCHER_H

#include "harness/languages/program.h"

/* Gives a program whose argv ends in its entry an interpreter that forks for each case, unless its
 * sources could tell that from a new one. */
void python_offer_launcher(struct program *program, const struct sources *sources);

#endif
