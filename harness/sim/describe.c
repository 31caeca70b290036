#include "harness/sim/describe.h"

#include "core/base/words.h"
#include "harness/case/transcript.h"
#include "harness/format/escape.h"
#include "harness/format/table.h"

#include <inttypes.h>

enum {
    DECIMALS_MIN = 2,
    DECIMALS_MAX = 9
};

static void add_grouped(struct buf *out, uint64_t number)
{
    uint64_t unit = 1;

    while (number / unit >= 1000)
        unit *= 1000;
    buf_printf(out, "%" PRIu64, number / unit);
    while ((unit /= 1000) > 0)
        buf_printf(out, ",%03" PRIu64, number / unit % 1000);
}

void describe_title(struct buf *out, const struct plan *plan)
{
    const struct request *request = &plan->request;

    buf_printf(out, "%s: ", request->game->name);
    if (request->games || plan->settings.points == 1) {
        add_grouped(out, plan_games(plan, 0));
        buf_printf(out, " game%s%s, ", plan_games(plan, 0) > 1 ? "s" : "",
                   plan->row_count > 1 ? " each" : "");
    }
    buf_printf(out, "%sseed %" PRIu64, request->games ? "" : "every deal once, ", request->seed);
    for (size_t i = 0; i < request->sets.count; i++) {
        buf_add_text(out, ", ");
        words_quote(out, request->sets.items[i]);
    }
}

static void add_option(struct buf *out, const char *name, const char *value)
{
    buf_printf(out, " %s ", name);
    words_quote(out, value);
}

static void add_options(struct buf *out, const char *name, const struct strlist *values)
{
    for (size_t i = 0; i < values->count; i++)
        add_option(out, name, values->items[i]);
}

void describe_sim_command(struct buf *out, const struct plan *plan)
{
    const struct request *request = &plan->request;

    buf_printf(out, "playtest sim %s", request->game->name);
    add_options(out, "--bot", &request->bots);
    if (request->games)
        buf_printf(out, " --games %" PRIu64, request->games);
    buf_printf(out, "%s --seed %" PRIu64, request->games ? "" : " --games all", request->seed);
    add_options(out, "--set", &request->sets);
    add_options(out, "--expect", &request->conditions);
    add_options(out, "--target", &request->targets);
    buf_add_text(out, request->program.count ? " -- " : "");
    words_join(out, &request->program);
}

static bool has_namesake(const struct plan *plan, const struct row *row)
{
    for (const struct row *other = plan->rows; other < plan->rows + plan->row_count; other++)
        if (other->bot == row->bot && other->entry != row->entry)
            return true;
    return false;
}

void describe_record_command(struct buf *out, const struct plan *plan, struct named_game game,
                             enum extreme extreme)
{
    const struct row *row = &plan->rows[game.row];

    buf_printf(out, "playtest record -o %s", row->bot->name);
    if (has_namesake(plan, row))
        buf_printf(out, "-%zu", row->entry + 1);
    buf_printf(out, "-%s" TRANSCRIPT_SUFFIX " %s", extreme_names[extreme],
               plan->request.game->name);
    add_option(out, "--bot", row->player);
    buf_printf(out, " --seed %" PRIu64 " --index %" PRIu64, plan->request.seed, game.index);
    buf_add_text(out, plan->request.games ? "" : " --listed");
    add_options(out, "--set", &row->settings);
}

/* The first that says more about a game than yes or no. */
static size_t ranking_metric(const struct game *game)
{
    size_t metric = 0;

    while (metric + 1 < game->metric_count && game->metrics[metric].max == 1)
        metric++;
    return metric;
}

void describe_extremes(struct buf *out, const struct results *results)
{
    const struct plan *plan = results->plan;
    size_t metric = ranking_metric(plan->request.game);

    for (size_t entry = 0; entry < plan->request.bots.count; entry++) {
        for (enum extreme extreme = 0; extreme < EXTREME_COUNT; extreme++) {
            struct named_game game = results_extreme_of_entry(results, entry, metric, extreme);

            buf_printf(out, "# %s game of %s: %s = %" PRId32 "\n", extreme_names[extreme],
                       plan->rows[game.row].label, plan->request.game->metrics[metric].name,
                       game.value);
            describe_record_command(out, plan, game, extreme);
            buf_add_byte(out, '\n');
        }
    }
}

static void add_detail(struct buf *out, const struct incident *incident)
{
    for (struct span rest = span_of(incident->detail); rest.len;)
        escape_after(out, incident->is_failure ? "" : "  ", span_cut(&rest, '\n'));
}

void describe_incident(struct buf *out, const struct plan *plan, size_t row,
                       const struct incident *incident, bool with_detail)
{
    buf_printf(out, incident->is_failure ? "With %s, the program failed " : "%s forfeited ",
               plan->rows[row].label);
    add_grouped(out, incident->games);
    buf_printf(out, " game%s, first game %" PRIu64 ": ", incident->games > 1 ? "s" : "",
               incident->first);
    escape_after(out, "", span_of(incident->kind));
    if (with_detail)
        add_detail(out, plan_example(plan, incident));
}

static void add_kind(struct buf *out, const struct plan *plan, size_t row,
                     const struct incident *example)
{
    buf_add_byte(out, '\n');
    for (size_t end = example->is_failure ? plan->row_count : row + 1; row < end; row++) {
        const struct incident *alike = incidents_find(&plan->rows[row].incidents, example->kind);

        if (alike)
            describe_incident(out, plan, row, alike, false);
    }
    add_detail(out, example);
}

void describe_incidents(struct buf *out, const struct plan *plan)
{
    for (size_t row = 0; row < plan->row_count; row++) {
        const struct incidents *incidents = &plan->rows[row].incidents;

        for (size_t i = 0; i < incidents->count; i++)
            if (plan_example(plan, &incidents->items[i]) == &incidents->items[i])
                add_kind(out, plan, row, &incidents->items[i]);
    }
}

void describe_on_target(struct buf *out, const struct plan *plan, const struct strlist *found)
{
    struct table table = {.align = "ll", .indent = 2};

    if (found->count == 0)
        return;
    for (size_t row = 0; row < found->count; row++) {
        if (found->items[row][0]) {
            table_cell(&table, "%s", plan->rows[row].label);
            table_cell(&table, "%s", found->items[row]);
        }
    }
    buf_printf(out, "\nOn target in %zu of %zu rows: ", table.cells.count / 2, found->count);
    strlist_join(out, &plan->request.targets, " and ");
    buf_add_byte(out, '\n');
    table_finish(out, &table);
}

void describe_words(struct buf *out, const struct strlist *words)
{
    struct buf line = {0};

    words_join(&line, words);
    buf_add_byte(out, ',');
    escape_csv(out, buf_span(&line));
    buf_release(&line);
}

void describe_coordinates(struct buf *out, const struct plan *plan, size_t row)
{
    for (size_t i = 0; i < plan->swept.count; i++) {
        const struct coordinate *at = row_coordinate(&plan->rows[row], plan->swept.items[i]);

        buf_printf(out, ",%s", at ? at->value : "");
    }
}

void describe_bars(struct buf *out, const struct histogram *histogram, const char *separator)
{
    for (size_t i = 0; i < histogram->count; i++)
        buf_printf(out, "%s%" PRIu64, i ? separator : "", histogram->games[i]);
}

const char *const describe_value_headings[] = {
    "bot", ">mean", ">sd", ">stderr", ">95% interval", ">min", ">p5", ">p50", ">p95", ">max", NULL,
};

void describe_value_cells(struct strlist *cells, const struct results *results, size_t row,
                          size_t metric, int decimals)
{
    const struct figures *figures = results_at(results, row, metric);
    const struct summary *value = &figures->value;
    const int32_t ranks[] = {value->min, figures->percentiles[P5], figures->percentiles[P50],
                             figures->percentiles[P95], value->max};

    strlist_add(cells, results->plan->rows[row].label);
    strlist_printf(cells, "%.*f", decimals, value->mean);
    strlist_printf(cells, "%.3f", value->sd);
    strlist_printf(cells, "%.*f", decimals, value->standard_error);
    strlist_printf(cells, "%.*f to %.*f", decimals, value->low, decimals, value->high);
    for (size_t i = 0; i < COUNT_OF(ranks); i++)
        strlist_printf(cells, "%" PRId32, ranks[i]);
}

const char *const describe_difference_headings[] = {
    "bot",     ">difference", ">stderr", ">95% interval", ">ahead", ">level",
    ">behind", "on average",  NULL,
};

void describe_difference_cells(struct strlist *cells, const struct results *results, size_t row,
                               size_t metric, int decimals)
{
    const struct summary *difference = &results_at(results, row, metric)->difference;
    struct comparison comparison = results_compare(results, row, metric);
    const uint64_t deals[] = {comparison.ahead, comparison.level, comparison.behind};

    strlist_add(cells, results->plan->rows[row].label);
    strlist_printf(cells, "%+.*f", decimals, difference->mean);
    strlist_printf(cells, "%.*f", decimals, difference->standard_error);
    strlist_printf(cells, "%+.*f to %+.*f", decimals, difference->low, decimals, difference->high);
    for (size_t i = 0; i < COUNT_OF(deals); i++)
        strlist_printf(cells, "%.1f%%", 100 * (double)deals[i] / (double)difference->games);
    strlist_add(cells, comparison.verdict);
}

int describe_decimals(const struct results *results, size_t metric)
{
    int decimals = DECIMALS_MIN;
    double two_digits = 0.1;

    for (size_t row = 0; row < results->plan->row_count; row++) {
        double error = results_at(results, row, metric)->value.standard_error;

        for (; error > 0 && error < two_digits && decimals < DECIMALS_MAX; decimals++)
            two_digits /= 10;
    }
    return decimals;
}

const char *describe_direction(const struct metric *metric)
{
    return metric->more_is_better ? "more is better" : "less is better";
}
