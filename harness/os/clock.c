#include "harness/os/clock.h"

#include <time.h>

int64_t clock_now_us(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

void clock_await_next_second(void)
{
    const struct timespec tick = {.tv_nsec = 10000000};

    for (time_t start = time(NULL); time(NULL) == start;)
        nanosleep(&tick, NULL);
}
