#ifndef PLAYTEST_OS_CLOCK_H
#define PLAYTEST_OS_CLOCK_H

#include <stdint.h>

/* Microseconds on a clock that never goes back. */
int64_t clock_now_us(void);

#endif
