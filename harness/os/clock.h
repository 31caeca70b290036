#ifndef PLAYTEST_OS_CLOCK_H
#define PLAYTEST_OS_CLOCK_H

#include <stdint.h>

/* Microseconds on a clock that never goes back. */
int64_t clock_now_us(void);

/* Returns once time() gives another number, as a program that is seeded by it needs. */
void clock_await_next_second(void);

#endif
