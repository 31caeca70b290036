#ifndef PLAYTEST_LANGUAGES_JAVA_BUILD_H
#define PLAYTEST_LANGUAGES_JAVA_BUILD_H

#include "harness/languages/build.h"

/* The build() of language_java. */
int java_build(struct build *build, struct error *err);

#endif
