/* What every Whack-a-Mole bot shares, and the bots with a fixed delay. */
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
static inline int32_t whack_ticks_in(int64_t ms, int32_t fps)
{
    return (int32_t)(ms * fps / 1000);
}

extern const struct bot whack_instant_bot, whack_delay_bot;

#endif
