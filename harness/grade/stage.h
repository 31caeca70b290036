/* Running a student's program on one case. Nothing here judges. */
#ifndef PLAYTEST_GRADE_STAGE_H
#define PLAYTEST_GRADE_STAGE_H

#include "harness/case/capture.h"
#include "harness/case/transcript.h"
#include "harness/run/warm.h"

/* One student's program, ready to be run any number of times. The pointers are borrowed. */
struct stage {
    const struct program *program;
    const struct limits *limits;
    const struct confinement *confinement;
    struct warm_run warm;  /* start as {0} */
    bool has_warm_failure; /* a run in the warm JVM did not go as written */
};

/* Runs the program in a fresh folder, with the transcript's arguments and typed lines. Fails only
 * if the harness does. On success the caller ends out->log with log_release(). */
int stage_play(struct capture *out, struct stage *stage, const struct transcript *transcript,
               struct error *err);

/* The same, never in the warm JVM. */
int stage_play_afresh(struct capture *out, const struct stage *stage,
                      const struct transcript *transcript, struct error *err);

/* Makes every later run a new process. */
void stage_go_cold(struct stage *stage);

/* Ends whatever was kept running from one case to the next. */
void stage_close(struct stage *stage);

/* For a caller that chooses what to type as the program runs. drive() is as terminal_replay(). */
struct stage_driver {
    const struct strlist *args;
    int (*drive)(struct capture *out, const struct launch *launch, const void *context,
                 struct error *err);
    const void *context;
};

int stage_drive(struct capture *out, const struct stage *stage, const struct stage_driver *driver,
                struct error *err);

#endif
