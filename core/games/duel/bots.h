#ifndef PLAYTEST_DUEL_BOTS_H
#define PLAYTEST_DUEL_BOTS_H

#include "core/game/bot.h"
#include "core/games/duel/rules.h"

/* Each needs a setup->shared that starts with a struct duel_plan. */
extern const struct bot *const duel_bots[];

/* Of a player that is one of them. */
struct duel_style duel_style_of(const struct player *player);

#endif
