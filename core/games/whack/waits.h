/* Drawing a mole's waits. It is inline for the sake of the timed bots' short cut. */
#ifndef PLAYTEST_WHACK_WAITS_H
#define PLAYTEST_WHACK_WAITS_H

#include "core/games/whack/rules.h"

enum {
    WAIT_TABLE_TICKS = 255, /* a longer wait is this many ticks and then a new wait */
    WAIT_GUIDE_BITS = 12,
};

/* Turns one random number into a geometric wait, in integers so that every machine agrees. */
struct wait_table {
    uint64_t outlasts[WAIT_TABLE_TICKS + 1]; /* the chance that rolls 1 to n + 1 fail, times 2^64 */
    uint8_t guide[1 << WAIT_GUIDE_BITS]; /* by a number's top bits, the least n that it can give */
};

/* What a setup shares. */
struct waits {
    struct wait_table hide, stay;
};

/* The number of the first roll that succeeds. No round outlasts the longest wait. */
static ALWAYS_INLINE uint16_t wait_draw(const struct wait_table *table, struct rng *rng)
{
    for (unsigned waited = 0; waited + WAIT_TABLE_TICKS <= WHACK_MAX_TICKS;
         waited += WAIT_TABLE_TICKS) {
        uint64_t number = rng_next(rng);
        size_t failures = table->guide[number >> (64 - WAIT_GUIDE_BITS)];

        /* One step past the guide is too common for a branch. */
        failures += number < table->outlasts[failures];
        while (RARELY(number < table->outlasts[failures]))
            failures++;
        if (!RARELY(failures == WAIT_TABLE_TICKS))
            return (uint16_t)(waited + failures + 1);
    }
    return WHACK_MAX_TICKS;
}

/* A hole's next visit, or false after the last that the fastest player sees, who hits every mole
 * at once. *ticks_left is that player's, and starts as the round's. */
static ALWAYS_INLINE bool waits_draw_visit(struct whack_visit *visit, int32_t *ticks_left,
                                           const struct waits *waits, struct rng *rng)
{
    visit->hide = wait_draw(&waits->hide, rng);
    if (visit->hide + WHACK_RISE_TICKS > *ticks_left)
        return false;
    visit->stay = wait_draw(&waits->stay, rng);
    *ticks_left -= visit->hide + WHACK_CLIP_TICKS;
    return true;
}

#endif
