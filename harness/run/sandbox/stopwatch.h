/* A program's own time: how long it has computed and how long it has slept, leaving out the time
 * for which it, or playtest, was kept from a processor. */
#ifndef PLAYTEST_RUN_SANDBOX_STOPWATCH_H
#define PLAYTEST_RUN_SANDBOX_STOPWATCH_H

#include "harness/case/limits.h"
#include "harness/os/proc.h"

struct spent {
    int64_t cpu_us, asleep_us;
};

/* What the kernel has counted for the program's own threads. */
struct odometer {
    int64_t cpu_us, awake_us; /* awake: running, or able to */
    uint64_t cast;            /* changes when a thread or a process comes or goes */
};

struct stopwatch {
    pid_t keeper; /* as in struct watch */
    struct threads threads;
    int64_t lap_us, cpu_us; /* when the last lap ended, and the CPU time by then */
    int64_t since_us;       /* sleep is counted from here, */
    struct odometer since;  /* and so is this */
    int64_t our_awake_us;
    bool was_at_rest;
    bool was_held;    /* playtest itself was stopped or frozen, for a time that was not counted */
    bool was_stopped; /* stopwatch_sees_rest() saw that of the program */
};

void stopwatch_start(struct stopwatch *stopwatch, pid_t keeper);

/* Whether none of the program's threads is running, or able to. */
bool stopwatch_sees_rest(struct stopwatch *stopwatch);

/* What was spent since the last lap. Take one at least every STOPWATCH_LAP_US. is_at_rest: at some
 * time after now_us, the program was seen to sleep, and not to be waiting for input. */
#define STOPWATCH_LAP_US 20000
struct spent stopwatch_lap(struct stopwatch *stopwatch, int64_t now_us, bool is_at_rest);

/* Leaves the time up to now out of the sleep, because the program was waiting for input. */
void stopwatch_resume(struct stopwatch *stopwatch);

void stopwatch_release(struct stopwatch *stopwatch);

/* If the output from byte `seen` on says that a program has used up its free sleeps, leaves it only
 * a moment of its limit, and returns true. */
bool stopwatch_note_sleeper(int64_t *asleep_us, const struct limits *limits, struct span output,
                            size_t seen);

#endif
