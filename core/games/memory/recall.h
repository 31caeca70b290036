/* The bots whose recall has limits. They share one strategy: take a pair that it remembers;
 * otherwise flip at random a card that it does not remember, then that card's partner if it
 * remembers it, or else another such card. They differ in what they forget after each turn. */
#ifndef PLAYTEST_MEMORY_RECALL_H
#define PLAYTEST_MEMORY_RECALL_H

#include "core/game/bot.h"

extern const struct bot memory_random_bot, memory_span_bot, memory_forgetful_bot;

#endif
