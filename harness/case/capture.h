/* What a program did on the terminal. */
#ifndef PLAYTEST_CASE_CAPTURE_H
#define PLAYTEST_CASE_CAPTURE_H

#include "harness/case/log.h"
#include "harness/run/sandbox/process.h"

/* What to tell the user of such a capture. */
#define CAPTURE_TIMED_BY_SILENCE                                                                  \
    "the kernel would not say when the program waited for input, so each line was typed after a " \
    "silence; that is slower and less sure"

/* End one with log_release(&capture.log). */
struct capture {
    struct log log;
    struct ending ending;  /* all zero if wanted_more */
    struct limits limits;  /* those that it ran under */
    bool wanted_more;      /* it was stopped while it waited for input */
    bool timed_by_silence; /* the kernel would not say when it waited, so silence had to do */
};

#endif
