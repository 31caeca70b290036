/* What assets/Playtest.cs calls. Dates need nothing, as both runtimes ask the C library. */
#include "harness/languages/preload/steer.h"

#include <errno.h>
#include <string.h>

enum {
    NS_PER_TICK = 100
};

/* A runtime's own waits need the real monotonic clock, from its first instruction on. */
__attribute__((constructor)) static void join_runtime(void)
{
    const char *name = program_invocation_short_name;

    if (strcmp(name, "dotnet") != 0 && strcmp(name, "mono") != 0 && strcmp(name, "mono-sgen") != 0)
        return;
    steer_take_role(ROLE_DATE);
    steer_ignores_library = true;
}

int playtest_steers(int is_seeded);
int64_t playtest_among(int64_t low, uint64_t count);
double playtest_fraction(void);
uint64_t playtest_raw(uint64_t most);
uint64_t playtest_noise(void);
int playtest_sleep(int64_t ticks);
int64_t playtest_ticks(void);

/* If not, the generator makes the next draw itself. */
HOOK int playtest_steers(int is_seeded)
{
    if (!is_seeded || steer_states_draws())
        return true;
    steer_note_draw();
    return false;
}

HOOK int64_t playtest_among(int64_t low, uint64_t count)
{
    return steer_among(low, count);
}

HOOK double playtest_fraction(void)
{
    return steer_fraction();
}

HOOK uint64_t playtest_raw(uint64_t most)
{
    return steer_raw(most);
}

HOOK uint64_t playtest_noise(void)
{
    return steer_noise();
}

/* Whether the sleep is over. */
HOOK int playtest_sleep(int64_t ticks)
{
    return steer_role() &&
           steer_sleep(ticks < INT64_MAX / NS_PER_TICK ? ticks * NS_PER_TICK : INT64_MAX);
}

HOOK int64_t playtest_ticks(void)
{
    return steer_date() / NS_PER_TICK;
}
