/* A limit on the time of work that cannot be interrupted, such as the C library's regexec(). */
#ifndef PLAYTEST_OS_BOUNDED_H
#define PLAYTEST_OS_BOUNDED_H

#include <stdbool.h>

/* Tries the work in a copy of this process, which is then thrown away, and says whether it ended
 * within that much CPU time. */
bool finishes_within(int cpu_ms, void (*work)(const void *context), const void *context);

#endif
