/* When to type, if the kernel's answer leaves doubt. The size of the output that is due settles it
 * for a correct program; for any other, silence does. */
#ifndef PLAYTEST_RUN_TERMINAL_PATIENCE_H
#define PLAYTEST_RUN_TERMINAL_PATIENCE_H

#include "harness/run/player.h"
#include "harness/run/sandbox/stopwatch.h"
#include "harness/run/terminal/blocked.h"
#include "harness/run/terminal/watch.h"

#define PATIENCE_LONGEST_US ((int64_t)(LONGEST_PAUSE_MS + 200) * 1000)

/* Start as {.limits = ...}. Once a long wait has proved needless, later waits of that kind are
 * short, so that a program that ticks or polls pays once and not at every prompt. */
struct patience {
    const struct limits *limits;
    bool ran_out[PROGRESS_COUNT];
    bool took_offer[PROGRESS_COUNT];
};

enum decision {
    DECIDE_WAIT,
    DECIDE_TYPE,
    DECIDE_OFFER, /* type, but take the line back if the program prints before it reads */
};

/* silent is the program's own time since it last printed or was typed to. */
enum decision patience_decide(struct patience *patience, enum activity activity,
                              enum progress progress, struct spent silent);

/* The program took an offer that was made after `before`, in a further `after`. If that was soon,
 * it had been polling all along. Returns the time that it should not be charged for. */
struct spent patience_note_taken(struct patience *patience, enum progress progress,
                                 struct spent before, struct spent after);

#endif
