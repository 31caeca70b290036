/* One game by one bot, which may be another program. harness/docs/reference/simulation.md has the
 * protocol. */
#ifndef PLAYTEST_REFEREE_BOUT_H
#define PLAYTEST_REFEREE_BOUT_H

#include "core/game/bot.h"
#include "harness/case/verdict.h"
#include "harness/languages/toolchains.h"
#include "harness/run/run.h"

#define OUTSIDE_PREFIX "run:"

/* What the player of any program has as its bot. Play it only through bout_play(). */
extern const struct bot outside_bot;

/* What outside bots run under. The limits on time are for each game. */
struct arena {
    struct toolchains *toolchains;
    struct limits limits;
    int64_t allowance_us; /* for all games, after which the rest are lost; 0 for none */
};

/* As player_open(), but spec may also be "run:COMMAND". */
int bout_open_player(struct player *player, const struct game_setup *setup, const char *spec,
                     const struct arena *arena, struct error *err);

/* Makes a player of a program, which it borrows. It ends with player_release(). */
void bout_open_program(struct player *player, const struct game_setup *setup,
                       const struct program *program, const struct arena *arena);

/* Start as {0}, or as {.lines = &list} to have what is typed added there. */
struct bout {
    struct strlist *lines;
    int32_t metrics[GAME_MAX_METRICS];

    const char *forfeit;  /* why, as "an illegal move"; NULL if the game was finished */
    enum verdict verdict; /* the nearest to that */
    struct buf detail;    /* lines on what happened, already escaped; the caller releases it */
};

/* Plays a deal as game number index of a seed. Whatever the bot does is a bout; this fails if it
 * cannot be started, or if the trouble is ours. */
int bout_play(struct bout *bout, const struct player *player, const void *deal, uint64_t seed,
              uint64_t index, struct error *err);

#endif
