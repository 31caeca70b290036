/* The keeper is a process between playtest and a program. It adopts every orphan, holds the
 * program to its limits, and kills all that is left when the program's first process ends, when it
 * gets SIGTERM, or when playtest dies. */
#ifndef PLAYTEST_RUN_SANDBOX_KEEPER_H
#define PLAYTEST_RUN_SANDBOX_KEEPER_H

#include "harness/run/sandbox/process.h"

/* In memory that the keeper shares with playtest. The program loses it when it is executed. */
struct keeper_report {
    struct error failure; /* why the program did not start, or why its ending is not sound */
    struct ending ending;
    bool is_sound;        /* the ending is the program's own doing, or ours */
    bool is_visible;      /* from playtest: /proc can be used */
    struct limits limits; /* playtest may change them as the program runs */
};

/* Returns the keeper's id, or -1. The keeper writes one byte to the pipe `news` once the program
 * runs, and closes it when the report is complete. */
pid_t keeper_start(const struct launch *launch, struct streams streams, int news,
                   struct keeper_report *report, struct error *err);

#endif
