/* Playing against a program that chooses its own deal. */
#ifndef PLAYTEST_REFEREE_LIVE_H
#define PLAYTEST_REFEREE_LIVE_H

#include "core/game/game.h"
#include "harness/case/wording.h"
#include "harness/run/run.h"

/* Runs the program with the setting of a case that is otherwise empty. Plays until the game is
 * over, or until no listed deal agrees with the program's text, and makes the case expect the whole
 * game of the deal that agreed for longest. Fails as program_run() does. */
int live_play(struct capture *out, struct test_case *test, struct program *program,
              const struct game *game, const struct wording *wording, struct error *err);

#endif
