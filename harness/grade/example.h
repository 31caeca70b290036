/* The games that feedback shows for a student's failures. They decide no verdict and no mark. */
#ifndef PLAYTEST_GRADE_EXAMPLE_H
#define PLAYTEST_GRADE_EXAMPLE_H

#include "harness/assignment/assignment.h"
#include "harness/grade/results.h"
#include "harness/grade/stage.h"

/* The first run with each verdict, of those that a student may see. Start as {0}. */
struct evidence {
    struct {
        const struct assignment_case *asked; /* NULL if there was none */
        struct capture capture;
    } of[VERDICT_COUNT];
};

/* Takes over the capture of a case that has been judged. */
void evidence_add(struct evidence *evidence, const struct assignment *assignment,
                  const struct assignment_case *asked, enum verdict verdict,
                  struct capture *capture);

/* Whether a new process fails a game just as claimed. True at once if no failure came from the
 * warm JVM. */
bool failure_is_confirmed(const struct stage *stage, const struct transcript *game,
                          const struct judgement *claimed);

/* Gives an example to the two worst that an engine can explain. The worst is shrunk, unless any
 * case timed out. result holds the assignment's cases, in order. Returns whether each of the
 * two was confirmed. */
bool evidence_give_examples(struct student_result *result, const struct evidence *evidence,
                            const struct assignment *assignment, struct stage *stage);

void evidence_release(struct evidence *evidence);

#endif
