/* Plays a plan, a few rows at a time, so that a long sweep needs no more memory than a short. */
#ifndef PLAYTEST_SIM_RUNNER_H
#define PLAYTEST_SIM_RUNNER_H

#include "core/base/shard.h"
#include "core/sim/sim.h"
#include "harness/sim/game_rows.h"
#include "harness/sim/trial.h"

struct runner {
    struct shard shard;
    size_t threads;

    /* Gets each row's totals, in order. The request's files and deals are filled in before the
     * first, and a row's incidents before its own. */
    void (*take_row)(void *context, size_t row, const struct totals *totals);
    void *context;

    void (*note)(const char *format, ...); /* gets what a game says about a file that it read */
    void (*progress)(uint64_t done, uint64_t total, const char *unit);

    /* Each is optional. With any, games are played one at a time, in order. */
    const struct arena *arena; /* for a plan with outside bots */
    struct game_rows *rows;
    struct trial *trial;
};

int runner_play(const struct runner *runner, struct plan *plan, struct error *err);

#endif
