#include "harness/format/json.h"
#include "harness/referee/bout.h"
#include "harness/sim/describe.h"
#include "harness/sim/report.h"

#include <stdlib.h>

static void write_real(struct json *json, const char *key, double value)
{
    json_printf(json, key, REAL_FORMAT, value);
}

static void write_assignments(struct json *json, const char *key, const struct strlist *assignments)
{
    json_open_object(json, key);
    for (size_t i = 0; i < assignments->count; i++) {
        struct span value = span_of(assignments->items[i]);
        char *name = span_copy(span_cut(&value, '='));

        json_span(json, name, value);
        free(name);
    }
    json_close_object(json);
}

static void write_estimate(struct json *json, const struct summary *summary)
{
    write_real(json, "mean", summary->mean);
    write_real(json, "sd", summary->sd);
    write_real(json, "stderr", summary->standard_error);
    json_printf(json, "ci95", "[" REAL_FORMAT ", " REAL_FORMAT "]", summary->low, summary->high);
}

static void write_distribution(struct json *json, const struct figures *figures)
{
    const struct histogram *histogram = &figures->histogram;
    struct buf text = {0};

    json_int(json, "min", figures->value.min);
    for (size_t i = 0; i < PERCENTILE_COUNT; i++) {
        buf_printf(&text, "p%u", percentile_ranks[i]);
        json_int(json, buf_text(&text), figures->percentiles[i]);
        buf_truncate(&text, 0);
    }
    json_int(json, "max", figures->value.max);
    json_open_object(json, "histogram");
    json_int(json, "first", histogram->first);
    json_int(json, "width", histogram->width);
    describe_bars(&text, histogram, ", ");
    json_printf(json, "counts", "[%s]", buf_text(&text));
    json_close_object(json);
    buf_release(&text);
}

static void write_extreme(struct json *json, const struct results *results, size_t row,
                          size_t metric, enum extreme extreme)
{
    struct named_game game = results_extreme(results, row, metric, extreme);
    struct buf command = {0};

    describe_record_command(&command, results->plan, game, extreme);
    json_open_object(json, extreme_names[extreme]);
    json_int(json, "value", game.value);
    json_count(json, "index", game.index);
    json_text(json, "command", buf_text(&command));
    json_close_object(json);
    buf_release(&command);
}

static void write_difference(struct json *json, const struct results *results, size_t row,
                             size_t metric)
{
    struct comparison comparison = results_compare(results, row, metric);

    json_open_object(json, "difference");
    write_estimate(json, &results_at(results, row, metric)->difference);
    json_count(json, "ahead", comparison.ahead);
    json_count(json, "level", comparison.level);
    json_count(json, "behind", comparison.behind);
    json_text(json, "verdict", comparison.verdict);
    json_close_object(json);
}

static void write_metric(struct json *json, const struct results *results, size_t row,
                         size_t metric)
{
    const struct figures *figures = results_at(results, row, metric);

    json_open_object(json, results->plan->request.game->metrics[metric].name);
    write_estimate(json, &figures->value);
    write_distribution(json, figures);
    for (enum extreme extreme = 0; extreme < EXTREME_COUNT; extreme++)
        write_extreme(json, results, row, metric, extreme);
    if (plan_baseline(results->plan, row))
        write_difference(json, results, row, metric);
    json_close_object(json);
}

static void write_coordinates(struct json *json, const struct row *row)
{
    json_open_object(json, "swept");
    for (size_t i = 0; i < row->coordinate_count; i++) {
        const struct coordinate *at = &row->coordinates[i];

        json_printf(json, at->setting->name, at->setting->kind == SETTING_NUMBER ? "%s" : "\"%s\"",
                    at->value);
    }
    json_close_object(json);
}

static void write_incidents(struct json *json, const struct plan *plan, size_t row,
                            bool are_failures)
{
    const struct incidents *incidents = &plan->rows[row].incidents;

    json_open_array(json, are_failures ? "failures" : "forfeits");
    for (size_t i = 0; i < incidents->count; i++) {
        const struct incident *incident = &incidents->items[i];

        if (incident->is_failure != are_failures)
            continue;
        json_open_object(json, NULL);
        json_text(json, "kind", incident->kind);
        json_count(json, "games", incident->games);
        json_count(json, "index", incident->first);
        json_text(json, "example", plan_example(plan, incident)->detail);
        json_close_object(json);
    }
    json_close_array(json);
}

static void write_row(struct json *json, const struct sim_report *report, size_t row)
{
    const struct results *results = report->results;
    const struct plan *plan = results->plan;
    const struct row *baseline = plan_baseline(plan, row);

    json_open_object(json, NULL);
    json_text(json, "bot", plan->rows[row].player);
    json_count(json, "games", plan_games(plan, row));
    write_assignments(json, "settings", &plan->rows[row].settings);
    write_coordinates(json, &plan->rows[row]);
    json_text(json, "baseline", baseline ? baseline->player : NULL);
    if (report->on_target.count)
        json_bool(json, "on_target", report->on_target.items[row][0]);
    if (plan->rows[row].bot == &outside_bot)
        write_incidents(json, plan, row, false);
    if (plan->request.program.count)
        write_incidents(json, plan, row, true);
    json_open_object(json, "metrics");
    for (size_t metric = 0; metric < plan->request.game->metric_count; metric++)
        write_metric(json, results, row, metric);
    json_close_object(json);
    json_close_object(json);
}

static void write_checks(struct json *json, const struct suite *checks)
{
    json_open_array(json, "expectations");
    for (size_t i = 0; i < checks->count; i++) {
        json_open_object(json, NULL);
        json_text(json, "condition", checks->checks[i].name);
        json_bool(json, "held", checks->checks[i].outcome == OUTCOME_PASSED);
        json_text(json, "found", checks->checks[i].summary);
        json_close_object(json);
    }
    json_close_array(json);
}

void sim_report_json(const struct sim_report *report)
{
    const struct plan *plan = report->results->plan;
    struct json json = {.out = report->out};

    json_open_document(&json, 1);
    json_text(&json, "game", plan->request.game->name);
    json_count(&json, "seed", plan->request.seed);
    write_assignments(&json, "file_sha256", &plan->request.files);
    write_checks(&json, report->checks);
    json_open_array(&json, "results");
    for (size_t row = 0; row < plan->row_count; row++) {
        write_row(&json, report, row);
        report->drain(report->out);
    }
    json_close_array(&json);
    json_close_object(&json);
}
