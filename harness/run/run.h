/* The one runner. Nobody above it can tell how a program was run, and it alone retries, confirms,
 * and decides whose fault a failure is. */
#ifndef PLAYTEST_RUN_RUN_H
#define PLAYTEST_RUN_RUN_H

#include "harness/run/player.h"
#include "harness/run/sandbox/process.h"

/* A command that plays many cases after one start, as warm.c describes. */
struct launcher {
    struct strlist argv;  /* empty for none */
    const char *telltale; /* text that shows in the output if a program has noticed */
    /* Each case is a process of its own. If not, the program must be known to have one thread, to
     * set no timer and to leave no trace. */
    bool forks;
};

/* A program that is ready to be run any number of times. It owns all but the confinement. */
struct program {
    struct strlist argv; /* a case's arguments go after these */
    struct strlist env, readable;
    struct strlist hooks; /* more variables, for a case that steers chance and time */
    const char *support;  /* the folder of the languages' support files, or NULL */
    /* A scratch folder of build products and data files, of which each run gets a new copy. If it
     * is NULL, the program runs in the current folder. */
    char *folder;
    const struct confinement *confinement; /* or NULL */

    /* If its main returns nothing: the statuses that it can end with on purpose, as in "1 255". */
    char *own_statuses;
    bool draws_fractions; /* and nothing else, from a generator that it cannot seed */

    /* If it checks its memory: the file where it reports, and what reads that into a capture. The
     * latter fails if the check could not be made. */
    const char *report;
    int (*read_report)(struct capture *capture, struct span report, struct error *err);

    /* Optional. Fails if a run that ended badly did so for want of something on this machine. */
    int (*check_blame)(const struct program *program, const struct capture *capture,
                       struct error *err);
    char *hidden_path; /* one that its command names and confinement hides, or NULL */

    struct launcher launcher;
    struct warm *warm; /* the runner's own, as is the next */
    bool plays_alone;
};

/* Whatever the program does is a capture, which the caller ends with capture_release().
 * Failing means that the run says nothing about the program: it cannot be started, or the trouble
 * was ours. */
int program_run(struct capture *out, struct program *program, const struct case_setting *setting,
                const struct run_player *player, struct error *err);

/* The same with a case's own setting and script. */
int program_play(struct capture *out, struct program *program, const struct test_case *test,
                 struct error *err);

/* The same, but gives 1 and no capture on learning that the case takes long, and so may hang. Play
 * it again for the answer. Nothing of the program's is running then. */
int program_try(struct capture *out, struct program *program, const struct test_case *test,
                struct error *err);

void program_release(struct program *program);

/* Plays a case again, and says whether the program did otherwise than in a capture of it: it has a
 * source of chance that is not steered. With waits, the real clock is let reach another second. */
bool program_varies(struct program *program, const struct test_case *test,
                    const struct capture *before, bool waits);

#endif
