/* What every Whack-a-Mole bot shares, and the bots with a fixed delay. Those are inline so that
 * the play loop can be compiled for them. */
#ifndef PLAYTEST_WHACK_TIMED_H
#define PLAYTEST_WHACK_TIMED_H

#include "core/game/bot.h"
#include "core/games/whack/rules.h"

#define WHACK_MAX_BOT_MS 60000

/* A bot plays one round. */
static inline int32_t whack_bot_answer(const struct whack_view *view)
{
    return view->phase == WHACK_ASKING ? WHACK_YES : WHACK_NO;
}

/* Rounded down. */
static inline int32_t whack_ticks_in(int64_t ms, const struct whack_view *view)
{
    return (int32_t)(ms * view->fps / 1000);
}

/* Hits each mole once it has been up for `delay` ticks, with as many hands as that takes. */
static inline int32_t whack_after_delay(const struct whack_view *view, int32_t delay)
{
    int32_t limit = 0;

    if (view->phase != WHACK_PLAYING)
        return whack_bot_answer(view);
    for (uint64_t up = view->up; up;) {
        unsigned hole = bits_take(&up);
        int32_t left = view->up_since[hole] + delay - view->tick;

        if (left <= 0)
            return (int32_t)hole;
        if (limit == 0 || left < limit)
            limit = left;
    }
    return WHACK_WAIT + limit;
}

static inline int32_t instant_choose(void *mind, const void *view, struct rng *rng)
{
    (void)mind;
    (void)rng;
    return whack_after_delay(view, 0);
}

/* Its mind is the delay, in ticks. */
static inline void delay_start(void *mind, const struct player *player, const void *view)
{
    *(int32_t *)mind = whack_ticks_in(player->parameters.values[0].number, view);
}

static inline int32_t delay_choose(void *mind, const void *view, struct rng *rng)
{
    (void)rng;
    return whack_after_delay(view, *(const int32_t *)mind);
}

#endif
