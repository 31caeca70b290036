/* When to type, if the kernel's answer leaves doubt. The size of the output that is due settles it
 * for a correct program; for any other, silence does. */
#ifndef PLAYTEST_RUN_TERMINAL_PATIENCE_H
#define PLAYTEST_RUN_TERMINAL_PATIENCE_H

#include "harness/run/terminal/blocked.h"
#include "harness/run/terminal/watch.h"

#define PATIENCE_LONGEST_US ((int64_t)(LONGEST_PAUSE_MS + 200) * 1000)

enum progress {
    PROGRESS_UNKNOWN,
    PROGRESS_LACKS_TEXT,
    PROGRESS_LACKS_SPACE,
    PROGRESS_COMPLETE,
    PROGRESS_COUNT,
};

/* How far output has come, by counting bytes. due may be NULL. */
enum progress progress_of(struct span output, const struct span *due);

/* Start as {0}. Once a long wait has brought nothing, later waits of that kind are short, so that
 * a program with a ticking timer pays once and not at every prompt. */
struct patience {
    bool ran_out[PROGRESS_COUNT];
};

/* Whether to type now, after silent_us without output. */
bool patience_is_over(struct patience *patience, enum activity activity, enum progress progress,
                      int64_t silent_us);

#endif
