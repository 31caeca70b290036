/* The bots with one hand. Each aims at a hole, and swings when it gets there whether or not a
 * mole is up. */
#ifndef PLAYTEST_WHACK_HAND_H
#define PLAYTEST_WHACK_HAND_H

#include "core/game/bot.h"

extern const struct bot whack_random_bot, whack_human_bot;

#endif
