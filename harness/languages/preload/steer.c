#include "harness/languages/preload/steer.h"

#include "core/base/rng.h"
#include "harness/run/notices.def"

#include <dlfcn.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

#define WEEK_NS (NS_PER_SECOND * 7 * 24 * 3600)

enum {
    FINE_READINGS = 1000,
    FINE_TICK_NS = 1000,
    COARSE_TICK_NS = 1000000,
    MAX_PICKS = 100,
};

static struct {
    bool is_on, states_draws, is_watched;
    uint64_t seed, picks[MAX_PICKS][2], pick_count;
    uint64_t draws, maybe_seeds, noises, readings, sleeps;
    int64_t start, real_start, elapsed;
} state;

bool steer_ignores_library;

static _Thread_local enum role role __attribute__((tls_model("initial-exec")));

/* Node has this, and has hooks of its own, in JavaScript. */
extern void uv_run(void) __attribute__((weak));

/* Before the languages' own constructors. */
__attribute__((constructor(101))) static void start(void)
{
    steer_begin(uv_run ? NULL : getenv(STEERING_VARIABLE));
    role = ROLE_ALL;
}

void *steer_find_real(const char *name)
{
    return dlsym(RTLD_NEXT, name);
}

int64_t steer_real_time(clockid_t clock)
{
    struct timespec now = {0};

    syscall(SYS_clock_gettime, clock, &now);
    return now.tv_sec * NS_PER_SECOND + now.tv_nsec;
}

static uint64_t take_number(const char **text)
{
    uint64_t number = 0;

    for (*text += **text == ' '; **text >= '0' && **text <= '9'; ++*text)
        number = number * 10 + (uint64_t)(**text - '0');
    return number;
}

void steer_begin(const char *steering)
{
    memset(&state, 0, sizeof state);
    if (!steering || !*steering)
        return;
    state.is_on = true;
    state.seed = take_number(&steering);
    state.start = (int64_t)take_number(&steering) * NS_PER_SECOND;
    state.states_draws = take_number(&steering);
    state.is_watched = take_number(&steering);
    state.real_start = steer_real_time(CLOCK_MONOTONIC);
    for (; *steering && state.pick_count < MAX_PICKS; state.pick_count++)
        for (size_t i = 0; i < 2; i++)
            state.picks[state.pick_count][i] = take_number(&steering);
}

bool steer_is_on(void)
{
    return state.is_on;
}

bool steer_states_draws(void)
{
    return state.states_draws;
}

/* On a terminal, what is still buffered would not be seen during a real sleep either. */
static void give_notice(const char *text)
{
    char notice[160];
    int len = snprintf(notice, sizeof notice, NOTICE_OPEN "%s" NOTICE_CLOSE, text);

    if (!isatty(STDOUT_FILENO))
        fflush(NULL);
    syscall(SYS_write, STDOUT_FILENO, notice, (size_t)len);
}

static void notice_draw(uint64_t index, int64_t low, uint64_t n, uint64_t k)
{
    char text[100];

    if (!state.is_watched || index >= NOTICED_DRAWS)
        return;
    snprintf(text, sizeof text, "d %" PRIu64 " %" PRId64 " %" PRIu64 " %" PRIu64, index, low, n, k);
    give_notice(text);
}

static uint64_t take_draw(void)
{
    state.draws -= state.maybe_seeds;
    state.maybe_seeds = 0;
    return state.draws++;
}

/* The hooks of Python and JavaScript compute the same. */
static double fraction_of(uint64_t index)
{
    if (index < state.pick_count)
        return ((double)state.picks[index][0] - 0.5) / (double)state.picks[index][1];
    return (double)(rng_mix(rng_mix(state.seed) + (index + 1) * RNG_INCREMENT) >> 11) * 0x1p-53;
}

static uint64_t scale(double fraction, uint64_t most)
{
    double scaled = fraction * ((double)most + 1);

    return scaled < (double)most ? (uint64_t)scaled : most;
}

double steer_fraction(void)
{
    uint64_t index = take_draw();

    notice_draw(index, 0, 0, 0);
    return fraction_of(index);
}

int64_t steer_among(int64_t low, uint64_t count)
{
    uint64_t index = take_draw(), offset = scale(fraction_of(index), count - 1);

    notice_draw(index, low, count, offset + 1);
    return (int64_t)((uint64_t)low + offset);
}

static uint64_t raw_of(uint64_t index, uint64_t most)
{
    uint64_t near = scale(fraction_of(index), most);

    notice_draw(index, 0, 0, 0);
    if (index >= state.pick_count)
        return most > UINT32_MAX ? near ^ (steer_noise() & 0x7ff) : near;

    uint64_t n = state.picks[index][1], base = near - near % n, rest = state.picks[index][0] - 1;

    return rest <= most - base ? base + rest : base >= n ? base - n + rest : near;
}

uint64_t steer_raw(uint64_t most)
{
    return raw_of(take_draw(), most);
}

uint64_t steer_raw_or_seed(uint64_t most)
{
    state.maybe_seeds++;
    return raw_of(state.draws++, most);
}

void steer_note_draw(void)
{
    notice_draw(take_draw(), 0, 0, 0);
}

uint64_t steer_noise(void)
{
    return rng_mix(rng_mix(~state.seed) + ++state.noises * RNG_INCREMENT);
}

void steer_take_role(enum role taken)
{
    role = taken;
}

enum role steer_role(void)
{
    return state.is_on ? role : ROLE_NONE;
}

int64_t steer_elapsed(void)
{
    return state.elapsed += ++state.readings > FINE_READINGS ? COARSE_TICK_NS : FINE_TICK_NS;
}

int64_t steer_date(void)
{
    return state.start +
           (role ? steer_elapsed()
                 : state.elapsed + steer_real_time(CLOCK_MONOTONIC) - state.real_start);
}

void steer_pass(int64_t ns)
{
    state.elapsed += ns < WEEK_NS ? ns : WEEK_NS;
}

bool steer_sleep(int64_t ns)
{
    char text[32];

    if (ns <= 0)
        return true;
    steer_pass(ns);
    state.readings = 0;
    if (state.sleeps > FREE_SLEEPS)
        return false;
    state.sleeps = ns < WEEK_NS ? state.sleeps + 1 : FREE_SLEEPS + 1;
    snprintf(text, sizeof text, "p %" PRId64, ns / 1000);
    if (state.is_watched || state.sleeps > FREE_SLEEPS)
        give_notice(state.sleeps > FREE_SLEEPS ? "s" : text);
    return state.sleeps <= FREE_SLEEPS;
}
