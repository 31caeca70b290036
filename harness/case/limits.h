/* What one run of a program may use. */
#ifndef PLAYTEST_CASE_LIMITS_H
#define PLAYTEST_CASE_LIMITS_H

#include "core/base/error.h"

#include <stdint.h>

enum limit {
    LIMIT_NONE,
    LIMIT_CPU,       /* milliseconds, over all threads and child processes */
    LIMIT_WALL,      /* milliseconds asleep while not waiting for input */
    LIMIT_MEMORY,    /* bytes */
    LIMIT_PROCESSES, /* processes and threads at once */
    LIMIT_OUTPUT,    /* bytes */
    LIMIT_DISK,      /* bytes */
    LIMIT_COUNT,
};

/* 0 means no limit. */
struct limits {
    int64_t of[LIMIT_COUNT];
    int64_t answer_cpu_ms; /* from a move until it waits again or ends; counts as LIMIT_CPU */
};

extern const struct limits limits_for_running, limits_for_building;

/* Sets one limit from its name and a value with a unit, such as "cpu" and "2s". */
int limits_set(struct limits *limits, struct span name, struct span value, struct error *err);

/* "cpu", "wall", "memory", "processes", "output" or "disk". */
const char *limits_name(enum limit limit);

/* Adds a limit's value as limits_set() reads it: "5 s", "512 MB". */
void limits_add_value(struct buf *out, const struct limits *limits, enum limit limit);

bool limits_passed(const struct limits *limits, enum limit limit, int64_t used);

/* Says that a limit was passed, in words that follow "the program ": "used more than 5 s of CPU
 * time; look for a loop that never ends". */
void limits_describe(struct buf *out, const struct limits *limits, enum limit passed);

#endif
