/* The library that is preloaded into a steered program: its draws and its clock. The languages'
 * own preload/ folders hold the hooks. None of this is linked into playtest. */
#ifndef PLAYTEST_LANGUAGES_PRELOAD_STEER_H
#define PLAYTEST_LANGUAGES_PRELOAD_STEER_H

#include <stdbool.h>
#include <stdint.h>
#include <time.h>

#define HOOK __attribute__((visibility("default")))
#define NS_PER_SECOND INT64_C(1000000000)

/* The function that a hook hides. */
#define REAL(name)               \
    (((union {                   \
         void *address;          \
         __typeof__(name) *call; \
     }){steer_find_real(#name)}) \
         .call)
void *steer_find_real(const char *name);

/* Starts over, from what steering_spell() gives. Nothing turns steering off. */
void steer_begin(const char *steering);
bool steer_is_on(void);

/* If not, a generator that the program seeds itself is left as it is: its seed repeats. */
bool steer_states_draws(void);

/* Set by a runtime that draws from the C library for its own ends. Those are not the program's
 * draws. */
extern bool steer_ignores_library;

/* The next draw: a fraction; one of count numbers from low; or a raw number up to most, which suits
 * both scaling and %. */
double steer_fraction(void);
int64_t steer_among(int64_t low, uint64_t count);
uint64_t steer_raw(uint64_t most);

/* A raw draw that is taken back if the next is of another kind, since it was then only a seed. */
uint64_t steer_raw_or_seed(uint64_t most);

/* Tells of a draw that is not steered. */
void steer_note_draw(void);

/* Bits that repeat, and are no draw. */
uint64_t steer_noise(void);

/* Only one thread's time is steered. If a timer's thread slept for free, it would race the rest. */
enum role {
    ROLE_NONE,
    ROLE_DATE, /* its runtime needs the real monotonic clock and the real waits */
    ROLE_ALL,
};

void steer_take_role(enum role taken);
enum role steer_role(void);

/* Nanoseconds since the start. Each reading moves the clock on a little, so that a busy wait ends.
 */
int64_t steer_elapsed(void);

/* Nanoseconds since 1970, for any thread. */
int64_t steer_date(void);

/* Moves the clock on. False if the sleep must be real too. */
bool steer_sleep(int64_t ns);

/* The same for time that has really passed. */
void steer_pass(int64_t ns);

int64_t steer_real_time(clockid_t clock);

#endif
