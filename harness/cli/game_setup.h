/* From a command line's GAME and --set to a game that is ready to play. */
#ifndef PLAYTEST_CLI_GAME_SETUP_H
#define PLAYTEST_CLI_GAME_SETUP_H

#include "core/game/game.h"
#include "harness/cli/arguments.h"

/* Finds the game, applies each --set, reads the files that they name, and tells the user what was
 * left out of those. On success the caller ends *setup with game_setup_release(). */
int game_setup_from_arguments(struct game_setup *setup, const char *name,
                              const struct arguments *args, struct error *err);

#endif
