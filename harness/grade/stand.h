/* What each group's cases are played with: the student's program, built as that group asks, and
 * the teacher's checker. */
#ifndef PLAYTEST_GRADE_STAND_H
#define PLAYTEST_GRADE_STAND_H

#include "harness/assignment/assignment.h"
#include "harness/case/judge.h"
#include "harness/submission/submission.h"

/* Everything is borrowed. */
struct stand {
    struct program *program; /* NULL if there is none, and then: */
    const char *failure;     /* the build's; NULL if the group has no driver in this language */
    struct program *checker; /* or NULL */
};

/* Start as {0}, and end with stands_release() whatever fails. */
struct stands {
    struct stand *of_group;
    struct built *builds; /* by group; empty where an earlier group's serves */
    struct program *checkers;
    size_t count;
    struct built *shown; /* the one whose sources the reports show */
    bool has_program;
};

/* Fails as submission_build() does, or if no group can be played in the student's language. */
int stands_build(struct stands *out, const struct assignment *assignment,
                 const struct submission *submission, struct toolchains *toolchains,
                 struct error *err);
void stands_release(struct stands *stands);

/* Leaves *out {0} if the group has no checker. End it with program_release() either way. */
int checker_open(struct program *out, const struct assignment *assignment, size_t group,
                 struct toolchains *toolchains, struct error *err);

/* As judge(), but the checker decides about the output. One that fails or hangs gives `error`. */
int checker_judge(struct judgement *out, struct program *checker, const struct test_case *test,
                  const struct capture *capture, struct error *err);

#endif
