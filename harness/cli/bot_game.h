/* What `sim`, `play` and `record` share: a game's setup, bots that are programs, and one game by
 * any bot. */
#ifndef PLAYTEST_CLI_BOT_GAME_H
#define PLAYTEST_CLI_BOT_GAME_H

#include "harness/cli/arguments.h"
#include "harness/referee/bout.h"

#define SIM_DEFAULT_SEED 1

extern const struct option option_one_bot, option_index, option_listed;

/* Chooses the confinement and the limits of outside bots. The caller ends out->toolchains with
 * toolchains_close(), even if this fails. */
int bot_arena_open(struct arena *out, const struct arguments *args, struct error *err);

/* Start as {.seed = ...}, and end with dealt_game_release() whatever fails. */
struct dealt_game {
    struct game_setup setup;
    uint64_t seed, index;
    void *deal;
};

/* Sets up the game that the first operand names, with each --set, and tells the user what was left
 * out of their files. The deal is that of the other operands, or else of --index and --listed. */
int dealt_game_open(struct dealt_game *game, const struct arguments *args, struct error *err);
void dealt_game_release(struct dealt_game *game);

/* Adds the lines that --bot types on that deal. Returns 0, or 1 after telling the user why the bot
 * forfeited, or -1. */
int bot_game_play(struct strlist *lines, const struct dealt_game *game,
                  const struct arguments *args, struct error *err);

#endif
