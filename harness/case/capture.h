/* What a program did. */
#ifndef PLAYTEST_CASE_CAPTURE_H
#define PLAYTEST_CASE_CAPTURE_H

#include "harness/case/limits.h"
#include "harness/case/log.h"

struct ending {
    enum limit limit; /* the limit that stopped it, if any; else */
    int signal;       /* the signal that killed it, if any; else */
    int status;       /* its exit status */
};

static inline bool ending_is_clean(struct ending ending)
{
    return !ending.limit && !ending.signal && !ending.status;
}

/* What to tell the user of such a capture. */
#define CAPTURE_TIMED_BY_SILENCE                                                                  \
    "the kernel would not say when the program waited for input, so each line was typed after a " \
    "silence; that is slower and less sure"

/* End one with log_release(&capture.log). */
struct capture {
    struct log log;
    struct ending ending;  /* all zero if wanted_more */
    int leftover_status;   /* what a main that returns nothing left behind; the status is then 0 */
    struct limits limits;  /* those that it ran under */
    bool wanted_more;      /* it was stopped while it waited for input */
    bool timed_by_silence; /* the kernel would not say when it waited, so silence had to do */
};

#endif
