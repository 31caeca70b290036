/* For tests of a game's deals. settings and args are lines of words, quoted as for a shell. */
#ifndef PLAYTEST_TESTS_DEALS_H
#define PLAYTEST_TESTS_DEALS_H

#include "core/game/game.h"

/* The deal that args name, with seed 0 for what they leave open, is written as `written`. */
void assert_deal_written(const struct game *game, const char *settings, const char *args,
                         const char *written);

void assert_deal_refused(const struct game *game, const char *args, const char *message_part);

#endif
