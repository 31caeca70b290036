/* From a game that a program fails, to a short one that it fails in the same way. */
#ifndef PLAYTEST_REFEREE_SHRINK_H
#define PLAYTEST_REFEREE_SHRINK_H

#include "harness/case/wording.h"

#define SHRINK_RUNS 24

/* A game, and what a program did wrong in it. */
struct failure {
    struct test_case game;
    struct judgement judgement;
    bool is_engines, is_smaller;
    const char *rule; /* what should have happened, in the game's words; NULL if that is unsure */
};

/* Runs the program on a game. On success the caller ends *out with capture_release(). */
struct rerun {
    int (*run)(struct capture *out, void *context, const struct test_case *game, struct error *err);
    void *context;
    size_t runs;                   /* the most that may be made */
    const struct wording *wording; /* the program's, or NULL */
    unsigned clauses;              /* of which a breach is wanted; 0 for the first of any */
};

/* The run whose context is a struct program. */
int rerun_program(struct capture *out, void *program, const struct test_case *game,
                  struct error *err);

/* capture is the failed run of game. Gives the smallest game found that has the same verdict and
 * breaks the same rule. That is game itself unless a built-in engine plays it byte for byte, and
 * the program kept to its limits. The search has no chance in it, and stops at the first run that
 * passes a limit or cannot be made. The caller ends the result with failure_release(). */
struct failure shrink(const struct test_case *game, const struct capture *capture,
                      const struct rerun *rerun);

void failure_release(struct failure *failure);

#endif
