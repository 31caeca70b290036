/* The CPU time within which a program must answer a move, if its limits give one. An answer lasts
 * until the program waits again or ends. It is measured then, so how soon we look changes nothing;
 * watching it meanwhile only ends a late one sooner. */
#ifndef PLAYTEST_RUN_TERMINAL_DEADLINE_H
#define PLAYTEST_RUN_TERMINAL_DEADLINE_H

#include "harness/case/limits.h"

#include <sys/types.h>

/* {0} is none. */
struct deadline {
    pid_t root; /* as in proc_cpu_below() */
    int64_t most_us;
    int64_t start_us; /* the program's CPU time at the move */
    int64_t stop_us;  /* how much more ends it; 0 until after its last call */
    int64_t look_us;  /* on the clock: one thread cannot have come that far sooner */
    bool was_called, is_missed;
};

struct deadline deadline_from_now(pid_t root, const struct limits *limits);

/* For a program that is seen computing. True once, for a last call: it may be polling, so it is
 * offered its line, and has a little time in which to take that. */
bool deadline_watch(struct deadline *deadline);

/* For a program that has answered. Returns is_missed. */
bool deadline_settle(struct deadline *deadline);

#endif
