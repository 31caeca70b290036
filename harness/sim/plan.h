/* What a run of `sim` is, and the rows of results that it gives: for each point of the settings'
 * sweep, each point of each bot's. The first row at a point of the settings is the baseline of the
 * others there. Making a plan opens no file, so `merge` can make it again from a part. */
#ifndef PLAYTEST_SIM_PLAN_H
#define PLAYTEST_SIM_PLAN_H

#include "core/game/bot.h"
#include "harness/sim/incident.h"
#include "harness/sim/sweep.h"

#define PLAN_MAX_BOTS 256

/* As typed, with what playing finds out about the files and the deals. */
struct request {
    const struct game *game;
    uint64_t seed, games; /* 0 games is every deal once */
    struct strlist sets, bots, conditions, targets;
    struct strlist program; /* that the bots play against, if any */
    struct strlist deals;   /* for every deal once: how many at each point, once they are counted */
    struct strlist files;   /* "KEY=SHA256" for each setting that names one, once they are read */
};

/* The value that a row has for something that is swept. */
struct coordinate {
    const struct setting *setting;
    const char *value;
};

struct row {
    const struct bot *bot;
    size_t entry;            /* which of the request's bots it comes from */
    char *player;            /* "span:cards=4" */
    char *label;             /* that, and any settings that are swept: "span:cards=4 pairs=8" */
    struct strlist settings; /* "KEY=VALUE" for each that is given */
    struct coordinate *coordinates;
    size_t coordinate_count;
    struct incidents incidents; /* once it is played */
};

struct plan {
    struct request request;
    struct sweep settings, *parameters; /* the latter for each of the request's bots */
    struct strlist swept;               /* the name of each coordinate that any row has */
    struct row *rows;
    size_t row_count, rows_per_point;
};

/* Completes a plan of which only the request is filled in. Release *plan even when this fails. */
int plan_expand(struct plan *plan, struct error *err);
void plan_release(struct plan *plan);

/* The row that this one is compared with, or NULL if it is a baseline itself. */
const struct row *plan_baseline(const struct plan *plan, size_t row);

/* How many games a row has in the whole run. */
uint64_t plan_games(const struct plan *plan, size_t row);

bool plan_has_outside_bot(const struct plan *plan);

/* The incident whose detail stands for this one: for a failure, the run's first of its kind. */
const struct incident *plan_example(const struct plan *plan, const struct incident *incident);

/* NULL if the row has no coordinate of that name. */
const struct coordinate *row_coordinate(const struct row *row, const char *name);

#endif
