/* One case's files: a transcript, or an input with its answer; and the folders beside them. */
#ifndef PLAYTEST_ASSIGNMENT_CASE_FILES_H
#define PLAYTEST_ASSIGNMENT_CASE_FILES_H

#include "harness/assignment/origin.h"
#include "harness/case/capture.h"
#include "harness/case/case.h"

#define CASE_INPUT_SUFFIX ".in"
#define CASE_ARGS_SUFFIX ".args"   /* beside an input, the program's arguments on one line */
#define CASE_DRAWS_SUFFIX ".draws" /* and what it draws */
#define CASE_BEFORE_SUFFIX ".before"
#define CASE_AFTER_SUFFIX ".after"
#define CASE_PAIR_SUFFIXES CASE_INPUT_SUFFIX " .ans .out " CASE_ARGS_SUFFIX " " CASE_DRAWS_SUFFIX

/* The path without its suffix. The caller frees it. */
char *case_name(const char *path);

bool case_is_input(const char *path);

/* Reads a transcript, or with is_pair an input. The folders count only if the case or its
 * assignment is of version 2. The caller releases *out either way, and settles it. */
int case_load(struct test_case *out, struct origin *origin, const char *path, bool is_pair,
              bool is_in_version_2, struct error *err);

/* The answer beside an input, which the caller frees; NULL if there is none. */
char *case_find_answer(const struct origin *origin, const char *input);

/* Whether path is such an answer. */
bool case_is_answer(const struct origin *origin, const char *path);

/* Adds the lines of a file, as any editor saved it, to a script; and the arguments and draws beside
 * it. */
int case_read_input(struct test_case *test, struct origin *origin, const char *path,
                    struct error *err);

/* Rewrites the files of the case at path, a path on disk, so that they expect the capture. Patterns
 * that still match stay. */
int case_update(struct test_case *test, const char *path, bool is_pair,
                const struct capture *capture, struct error *err);

#endif
