/* Whether a Java program can be run twice in one JVM and not tell. */
#ifndef PLAYTEST_LANGUAGES_JAVA_CLASS_CHECK_H
#define PLAYTEST_LANGUAGES_JAVA_CLASS_CHECK_H

#include "harness/os/file_set.h"

/* True only if every field and method that the class files refer to is their own, or on a list of
 * those that start no thread, write no file and keep nothing outside the program's own objects.
 * False for anything that is not a class file. */
bool classes_leave_no_trace(const struct file_set *classes);

#endif
