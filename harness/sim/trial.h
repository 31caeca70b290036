/* Has a user's program play the games that the bots played, and holds it to the engine. */
#ifndef PLAYTEST_SIM_TRIAL_H
#define PLAYTEST_SIM_TRIAL_H

#include "core/game/referee.h"
#include "harness/run/run.h"
#include "harness/sim/plan.h"

struct trial_game {
    size_t row;
    uint64_t index;
    struct script script;
};

/* Fill in the first five, and leave the rest {0}. */
struct trial {
    struct plan *plan; /* failures become its rows' incidents */
    struct program *program;
    struct limits limits;
    size_t jobs;
    const char *folder; /* for a shrunk transcript of each kind of failure */

    struct trial_game *waiting;
    size_t count;
    uint64_t played, timeouts;
};

/* Takes over a game's script, and plays it now or later. */
int trial_add(struct trial *trial, struct trial_game game, struct error *err);

/* Plays those that wait. */
int trial_flush(struct trial *trial, struct error *err);

void trial_release(struct trial *trial);

#endif
