/* What `sim`, `play` and `record` share: a game's setup, bots that are programs, and one game by
 * any bot. */
#ifndef PLAYTEST_CLI_BOT_GAME_H
#define PLAYTEST_CLI_BOT_GAME_H

#include "core/game/referee.h"
#include "harness/cli/arguments.h"
#include "harness/referee/bout.h"

#define SIM_DEFAULT_SEED 1

extern const struct option option_one_bot, option_index, option_listed;

/* Finds the game, applies each --set, reads the files that they name, and tells the user what was
 * left out of those. On success the caller ends *setup with game_setup_release(). */
int game_setup_from_arguments(struct game_setup *setup, const char *name,
                              const struct arguments *args, struct error *err);

/* Chooses the confinement and the limits of outside bots. The caller ends out->toolchains with
 * toolchains_close(), even if this fails. */
int bot_arena_open(struct arena *out, const struct arguments *args, struct error *err);

/* The deal that DEAL names, if the operands after the game hold one, or else --index and --listed.
 * On success the caller frees *deal. */
int bot_deal_from_arguments(void **deal, struct game_setup *setup, uint64_t seed,
                            const struct arguments *args, struct error *err);

/* Adds the lines that --bot types on that deal. Returns 0, or 1 after telling the user why the bot
 * forfeited, or -1. */
int bot_game_play(struct strlist *lines, const struct game_setup *setup, const void *deal,
                  uint64_t seed, const struct arguments *args, struct error *err);

#endif
