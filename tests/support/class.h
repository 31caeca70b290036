/* Making a class from a description, and describing what is read from it. */
#ifndef PLAYTEST_TESTS_CLASS_H
#define PLAYTEST_TESTS_CLASS_H

#include "harness/lms/roster.h"
#include "harness/submission/submission.h"

/* files is "path=contents|path=contents". A path that ends in '/' is a folder, contents "->x" make
 * a link to x, and contents "{a=1,b=2}" make a zip of those files. */
const char *class_as_folder(const char *files);
const char *class_as_zip(const char *files);

/* A line for the layout, then "id|name|files" for each student, with " LATE", " REFUSED: ...",
 * " UNOPENED: ..." and " NOTE: ..." where they apply, then "UNPLACED: ..." lines. */
void class_describe(struct buf *out, const struct roster *roster);

/* Reads a folder or file as one student's submission. */
struct submission class_read_one(const char *path);

#endif
