/* What a sleeping thread is blocked on, from the system call that the kernel says it is in. */
#ifndef PLAYTEST_RUN_TERMINAL_BLOCKED_H
#define PLAYTEST_RUN_TERMINAL_BLOCKED_H

#include "harness/os/proc.h"

/* A wait that ends by itself within this time may be a pause in mid-prompt. A longer one, such as
 * a runtime's housekeeping timer, is taken for a wait without end. */
#define LONGEST_PAUSE_MS 3000

struct blocked {
    bool is_unknown;     /* the kernel would not say */
    bool has_woken;      /* it is running again, or gone */
    bool reads_terminal; /* input on the terminal would wake it */
    bool has_timer;      /* it may wake by itself */
};

#define BLOCKED_CALL_BYTES 256

/* text is what the thread's "syscall" file holds, or empty if that cannot be read. */
struct blocked blocked_on(struct thread thread, const char *text, dev_t terminal);

#endif
