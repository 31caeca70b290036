/* The figures of every row of a plan, which all the reports read. */
#ifndef PLAYTEST_SIM_RESULTS_H
#define PLAYTEST_SIM_RESULTS_H

#include "core/sim/sim.h"
#include "harness/sim/plan.h"

enum percentile {
    P1,
    P5,
    P25,
    P50,
    P75,
    P95,
    P99,
    PERCENTILE_COUNT
};

extern const unsigned percentile_ranks[PERCENTILE_COUNT];

/* Of one metric in one row. */
struct figures {
    struct summary value;
    struct summary difference; /* from the baseline; {0} for a baseline */
    int32_t percentiles[PERCENTILE_COUNT];
    struct histogram histogram;
};

/* Start as {.plan = &plan}. */
struct results {
    const struct plan *plan;
    struct figures *figures;
};

enum extreme {
    EXTREME_BEST,
    EXTREME_WORST,
    EXTREME_COUNT
};

extern const char *const extreme_names[EXTREME_COUNT];

/* One game that was played. */
struct named_game {
    size_t row;
    uint64_t index;
    int32_t value;
};

/* How a row did against its baseline, deal by deal. */
struct comparison {
    uint64_t ahead, level, behind;
    const char *verdict; /* of the 95% interval: "better", "worse", "the same", "unclear"... */
};

void results_set_row(struct results *results, size_t row, const struct totals *totals);
const struct figures *results_at(const struct results *results, size_t row, size_t metric);
void results_release(struct results *results);

/* For a row that is no baseline. */
struct comparison results_compare(const struct results *results, size_t row, size_t metric);

/* Of equally good games, the first. */
struct named_game results_extreme(const struct results *results, size_t row, size_t metric,
                                  enum extreme extreme);

/* The same over all the rows that come from one of the request's bots. */
struct named_game results_extreme_of_entry(const struct results *results, size_t entry,
                                           size_t metric, enum extreme extreme);

#endif
