#include "harness/format/escape.h"
#include "harness/sim/describe.h"
#include "harness/sim/report.h"

#include <inttypes.h>

/* The columns that depend on the run come last, so that the others keep their places. */
static void write_heading(struct buf *out, const struct plan *plan)
{
    buf_add_text(out, "game,bot,settings,seed,games,metric,mean,sd,stderr,ci95_low,ci95_high,min");
    for (size_t i = 0; i < PERCENTILE_COUNT; i++)
        buf_printf(out, ",p%u", percentile_ranks[i]);
    buf_add_text(out, ",max,histogram_first,histogram_width,histogram_counts,best_index,"
                      "worst_index,baseline,difference,difference_sd,difference_stderr,"
                      "difference_ci95_low,difference_ci95_high,ahead,level,behind,verdict");
    for (size_t i = 0; i < plan->swept.count; i++)
        buf_printf(out, ",%s", plan->swept.items[i]);
    buf_printf(out, "%s%s%s\n", plan->request.targets.count ? ",on_target" : "",
               plan_has_outside_bot(plan) ? ",forfeits" : "",
               plan->request.program.count ? ",failures" : "");
}

static void write_text(struct buf *out, const char *text)
{
    buf_add_byte(out, ',');
    escape_csv(out, span_of(text));
}

static void write_identity(struct buf *out, const struct plan *plan, size_t row, size_t metric)
{
    const struct request *request = &plan->request;

    buf_add_text(out, request->game->name);
    write_text(out, plan->rows[row].player);
    describe_words(out, &plan->rows[row].settings);
    buf_printf(out, ",%" PRIu64 ",%" PRIu64 ",%s", request->seed, plan_games(plan, row),
               request->game->metrics[metric].name);
}

static void write_estimate(struct buf *out, const struct summary *summary)
{
    const double reals[] = {summary->mean, summary->sd, summary->standard_error, summary->low,
                            summary->high};

    for (size_t i = 0; i < COUNT_OF(reals); i++)
        buf_printf(out, "," REAL_FORMAT, reals[i]);
}

static void write_distribution(struct buf *out, const struct figures *figures)
{
    buf_printf(out, ",%" PRId32, figures->value.min);
    for (size_t i = 0; i < PERCENTILE_COUNT; i++)
        buf_printf(out, ",%" PRId32, figures->percentiles[i]);
    buf_printf(out, ",%" PRId32 ",%" PRId64 ",%" PRId64 ",", figures->value.max,
               figures->histogram.first, figures->histogram.width);
    describe_bars(out, &figures->histogram, " ");
}

static void write_difference(struct buf *out, const struct results *results, size_t row,
                             size_t metric)
{
    const struct row *baseline = plan_baseline(results->plan, row);

    if (!baseline) {
        buf_add_text(out, ",,,,,,,,,,");
        return;
    }

    struct comparison comparison = results_compare(results, row, metric);

    write_text(out, baseline->player);
    write_estimate(out, &results_at(results, row, metric)->difference);
    buf_printf(out, ",%" PRIu64 ",%" PRIu64 ",%" PRIu64 ",%s", comparison.ahead, comparison.level,
               comparison.behind, comparison.verdict);
}

static void write_line(const struct sim_report *report, size_t row, size_t metric)
{
    const struct results *results = report->results;
    struct buf *out = report->out;
    const struct plan *plan = results->plan;

    write_identity(out, plan, row, metric);
    write_estimate(out, &results_at(results, row, metric)->value);
    write_distribution(out, results_at(results, row, metric));
    for (enum extreme extreme = 0; extreme < EXTREME_COUNT; extreme++)
        buf_printf(out, ",%" PRIu64, results_extreme(results, row, metric, extreme).index);
    write_difference(out, results, row, metric);
    describe_coordinates(out, plan, row);
    if (plan->request.targets.count)
        buf_add_text(out, report->on_target.items[row][0] ? ",yes" : ",no");
    if (plan_has_outside_bot(plan))
        buf_printf(out, ",%" PRIu64, incidents_games(&plan->rows[row].incidents, false));
    if (plan->request.program.count)
        buf_printf(out, ",%" PRIu64, incidents_games(&plan->rows[row].incidents, true));
    buf_add_byte(out, '\n');
}

void sim_report_csv(const struct sim_report *report)
{
    const struct plan *plan = report->results->plan;

    write_heading(report->out, plan);
    for (size_t row = 0; row < plan->row_count; row++) {
        for (size_t metric = 0; metric < plan->request.game->metric_count; metric++)
            write_line(report, row, metric);
        report->drain(report->out);
    }
}
