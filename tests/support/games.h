/* For tests of games. Each fails the test on an error. */
#ifndef PLAYTEST_TESTS_GAMES_H
#define PLAYTEST_TESTS_GAMES_H

#include "core/game/bot.h"
#include "core/game/dialogue.h"

/* settings is a line of KEY=VALUE words, quoted as for a shell. */
void test_setup_open(struct game_setup *setup, const struct game *game, const char *settings);

/* Everything printed in a game whose arguments are a line, and whose input is `typed` and then
 * its end. The caller frees it. */
char *test_dialogue(const struct game *game, const char *args, const char *typed);

#endif
