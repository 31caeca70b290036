/* For tests that run a program under every mix of layers, as root and as an ordinary user. */
#ifndef PLAYTEST_TESTS_SANDBOX_H
#define PLAYTEST_TESTS_SANDBOX_H

#include "harness/run/sandbox/confinement.h"
#include "harness/run/sandbox/process.h"
#include "tests/support/test.h"

/* Runs the body twice for each row of a table: row _i / 2, as user _i % 2. */
#define TEST_EACH_AS_BOTH_USERS(name, table) TEST_LOOP(name, 2 * COUNT_OF(table))

/* Call it first. If as_nobody, root becomes an ordinary user. Returns the path of a copy of one of
 * tests/harness/run/sandbox/programs. */
const char *sandbox_test_begin(bool as_nobody, const char *program);

/* Each of the mixes that this machine can do, with index from 0 to be passed again.
 * Returns its name, or NULL after the last. */
const char *sandbox_next_mix(struct confinement *confinement, size_t *index);

/* A launch of a command line in the test's folder "scratch/own", with the usual limits. */
struct launch sandbox_launch(const struct confinement *confinement, const char *format, ...)
    PRINTF_LIKE(2, 3);

/* Runs a launch and releases it. output may be NULL. */
struct ending sandbox_run(struct buf *output, struct launch *launch);

#endif
