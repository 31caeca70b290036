#ifndef PLAYTEST_TOOLCHAIN_JAVA_BUILD_H
#define PLAYTEST_TOOLCHAIN_JAVA_BUILD_H

#include "harness/toolchain/build.h"

/* The build() of language_java. */
int java_build(struct build *build, struct error *err);

#endif
