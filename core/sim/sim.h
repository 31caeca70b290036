/* Many games on many threads. To measure one player:
 *
 *     struct totals totals = {0};
 *
 *     sim_run(&totals, &player, 1, (struct sim){.seed = 1, .games = 1000000, .threads = 4});
 *     printf("%f\n", summary_of(&totals.values[0]).mean);
 *     totals_release(&totals);
 */
#ifndef PLAYTEST_SIM_SIM_H
#define PLAYTEST_SIM_SIM_H

#include "core/game/bot.h"
#include "core/sim/summary.h"

#define SIM_MAX_THREADS 256

/* One player's games, by metric. {0} is empty. */
struct totals {
    struct tally values[GAME_MAX_METRICS];

    /* Game by game, this player's value less the first player's. Empty for the first. */
    struct tally differences[GAME_MAX_METRICS];

    uint64_t forfeits; /* games that it gave up or never finished; the values count them as lost */
};

struct sim {
    uint64_t seed;
    uint64_t first, games; /* games first to first + games - 1, at most TALLY_MAX_GAMES */
    size_t threads;        /* the most to use, the caller's included; it changes no result */

    /* Optional. Called often, on the caller's thread, with how many of the games are done. */
    void (*progress)(void *context, uint64_t done);
    void *context;
};

/* Has one or more players of one setup play the same deals, and adds player i's to totals[i]. */
void sim_run(struct totals *totals, const struct player *players, size_t count, struct sim sim);

/* Adds one game. baseline holds the first player's metrics in it, and is NULL for that player. */
void totals_add(struct totals *totals, const int32_t *metrics, const int32_t *baseline,
                size_t metric_count, uint64_t index);

void totals_merge(struct totals *totals, const struct totals *more);
void totals_release(struct totals *totals);

#endif
