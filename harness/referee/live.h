/* Playing against a program that chooses its own deal. */
#ifndef PLAYTEST_REFEREE_LIVE_H
#define PLAYTEST_REFEREE_LIVE_H

#include "core/game/game.h"
#include "harness/case/transcript.h"
#include "harness/run/terminal/terminal.h"

/* Plays until the game is over, or until no listed deal agrees with the program's text. Fills in
 * an empty *expected with the whole game of the deal that agreed for longest, to judge the program
 * by. Fails as terminal_replay() does. */
int live_play(struct capture *out, struct transcript *expected, const struct launch *launch,
              const struct game *game, struct error *err);

#endif
