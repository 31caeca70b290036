/* The chance and the time that a case gives its program. */
#ifndef PLAYTEST_CASE_STEERING_H
#define PLAYTEST_CASE_STEERING_H

#include "core/base/error.h"

#include <stdint.h>

enum {
    STEERING_MAX_PICKS = 100
};

/* The kth of n equally likely outcomes, from 1. */
struct pick {
    uint64_t k, n;
};

/* {0} leaves both real. */
struct steering {
    bool is_on;
    bool is_watched; /* the capture is to hold the program's draws and sleeps */
    bool states_seed, states_clock;
    uint64_t seed;
    int64_t clock; /* seconds since 1970 */
    struct pick picks[STEERING_MAX_PICKS];
    size_t pick_count;
};

static inline bool steering_states_draws(const struct steering *steering)
{
    return steering->pick_count || steering->states_seed;
}

/* The values of a header's "draws" and "clock". The caller puts the file and line before an error.
 */
int steering_read_draws(struct steering *steering, struct span value, struct error *err);
int steering_read_clock(struct steering *steering, struct span value, struct error *err);

/* Those lines, where there is something to state. */
void steering_write(struct buf *out, const struct steering *steering);

/* For the program's hooks: "SEED CLOCK STATED WATCHED", then "K N" for each pick. STATED is 1 if
 * the case has a "draws" line. Nothing if it is off. */
void steering_spell(struct buf *out, const struct steering *steering);

#endif
