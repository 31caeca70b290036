/* The bot with perfect recall. */
#ifndef PLAYTEST_MEMORY_PERFECT_H
#define PLAYTEST_MEMORY_PERFECT_H

#include "core/game/bot.h"

extern const struct bot memory_perfect_bot;

#endif
