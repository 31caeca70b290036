#include "harness/sim/results.h"

#include <stdlib.h>

/* With fewer games than this, an interval rests too much on the values being bell-shaped. */
#define VERDICT_MIN_GAMES 30

const unsigned percentile_ranks[PERCENTILE_COUNT] = {1, 5, 25, 50, 75, 95, 99};
const char *const extreme_names[EXTREME_COUNT] = {"best", "worst"};

void results_set_row(struct results *results, size_t row, const struct totals *totals)
{
    size_t metrics = results->plan->request.game->metric_count;

    if (!results->figures)
        results->figures = mem_alloc(results->plan->row_count * metrics, sizeof *results->figures);
    for (size_t metric = 0; metric < metrics; metric++) {
        struct figures *figures = &results->figures[row * metrics + metric];
        const struct tally *values = &totals->values[metric];

        figures->value = summary_of(values);
        summary_bound(&figures->value, results->plan->request.game->metrics[metric].max);
        figures->histogram = histogram_of(values);
        for (size_t i = 0; i < PERCENTILE_COUNT; i++)
            figures->percentiles[i] = percentile_of(values, percentile_ranks[i]);
        if (plan_baseline(results->plan, row))
            figures->difference = summary_of(&totals->differences[metric]);
    }
}

const struct figures *results_at(const struct results *results, size_t row, size_t metric)
{
    return &results->figures[row * results->plan->request.game->metric_count + metric];
}

void results_release(struct results *results)
{
    free(results->figures);
    *results = (struct results){0};
}

static bool more_is_better(const struct results *results, size_t metric)
{
    return results->plan->request.game->metrics[metric].more_is_better;
}

static const char *verdict_of(const struct summary *difference, bool wants_more)
{
    double gain = wants_more ? difference->mean : -difference->mean;

    if (difference->games < VERDICT_MIN_GAMES)
        return "too few games";
    if (difference->negative == 0 && difference->positive == 0)
        return "the same";
    if (gain > difference->margin)
        return "better";
    return gain < -difference->margin ? "worse" : "unclear";
}

struct comparison results_compare(const struct results *results, size_t row, size_t metric)
{
    const struct summary *difference = &results_at(results, row, metric)->difference;
    bool wants_more = more_is_better(results, metric);

    return (struct comparison){
        .ahead = wants_more ? difference->positive : difference->negative,
        .level = difference->games - difference->positive - difference->negative,
        .behind = wants_more ? difference->negative : difference->positive,
        .verdict = verdict_of(difference, wants_more),
    };
}

static bool is_greatest(const struct results *results, size_t metric, enum extreme extreme)
{
    return more_is_better(results, metric) == (extreme == EXTREME_BEST);
}

struct named_game results_extreme(const struct results *results, size_t row, size_t metric,
                                  enum extreme extreme)
{
    const struct summary *value = &results_at(results, row, metric)->value;

    if (is_greatest(results, metric, extreme))
        return (struct named_game){row, value->max_game, value->max};
    return (struct named_game){row, value->min_game, value->min};
}

struct named_game results_extreme_of_entry(const struct results *results, size_t entry,
                                           size_t metric, enum extreme extreme)
{
    bool wants_greatest = is_greatest(results, metric, extreme), has_one = false;
    struct named_game kept = {0};

    for (size_t row = 0; row < results->plan->row_count; row++) {
        struct named_game game = results_extreme(results, row, metric, extreme);

        if (results->plan->rows[row].entry != entry)
            continue;
        if (!has_one || (wants_greatest ? game.value > kept.value : game.value < kept.value))
            kept = game;
        has_one = true;
    }
    return kept;
}
