/* Asks the kernel what a whole program, with all its threads and children, is doing. */
#ifndef PLAYTEST_RUN_TERMINAL_WATCH_H
#define PLAYTEST_RUN_TERMINAL_WATCH_H

#include "harness/os/proc.h"

enum activity {
    ACTIVITY_BUSY,          /* some thread is running */
    ACTIVITY_ASLEEP,        /* none is, and none reads the terminal */
    ACTIVITY_STOPPED,       /* by a signal, so it may be in the middle of anything */
    ACTIVITY_READING,       /* only input can wake it */
    ACTIVITY_READING_TIMED, /* input can wake it, and so can a timer */
    ACTIVITY_UNKNOWN,       /* nothing is seen to run, and the kernel will not say more */
};

struct watch {
    pid_t keeper; /* the program is everything below this process; 0 without /proc */
    dev_t terminal;
    struct threads threads;
    struct thread busy; /* the one that the last look found running; {0} if there is none */
    bool is_foreign;    /* the program runs as another user */
    struct {
        struct thread thread; /* the one last found reading; {0} if there is none */
        int64_t writes;       /* how many it had made by then */
        int io, call;         /* its "io" and "syscall" files, kept open */
    } reader;
};

/* Takes the program's first thread for its reader, until another is found reading. */
void watch_start(struct watch *watch, pid_t keeper, dev_t terminal);

/* What the program did at one instant during the call. */
enum activity watch_look(struct watch *watch);

/* Whether the thread that last read has since written something and gone back to reading. This
 * costs the same however many threads there are, but says nothing about the others. */
bool watch_reader_is_back(struct watch *watch);

void watch_release(struct watch *watch);

#endif
