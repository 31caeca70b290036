#include "harness/format/table.h"
#include "harness/sim/describe.h"
#include "harness/sim/report.h"

#define SPARK_MAX_BARS 16

static char *spark_of(const struct histogram *histogram)
{
    static const char *const blocks[] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    size_t joined = (histogram->count + SPARK_MAX_BARS - 1) / SPARK_MAX_BARS;
    uint64_t games[SPARK_MAX_BARS] = {0}, most = 1, levels = COUNT_OF(blocks) - 1;
    struct buf spark = {0};

    for (size_t i = 0; i < histogram->count; i++) {
        games[i / joined] += histogram->games[i];
        most = games[i / joined] > most ? games[i / joined] : most;
    }
    for (size_t i = 0; i * joined < histogram->count; i++)
        buf_add_text(&spark, blocks[(games[i] * levels + most - 1) / most]);
    return buf_take(&spark);
}

/* Adds the cells of the headings, and a letter for each to align. */
static void add_headings(struct table *table, struct buf *align, const char *const *headings)
{
    for (; *headings; headings++) {
        bool is_number = (*headings)[0] == '>';

        buf_add_byte(align, is_number ? 'r' : 'l');
        table_cell(table, "%s", *headings + is_number);
    }
    table->align = buf_text(align);
}

/* Only the table of values has a row for a baseline, and a picture of each distribution. */
static void write_table(struct buf *out, const struct results *results, size_t metric,
                        bool of_differences)
{
    int decimals = describe_decimals(results, metric);
    struct table table = {.indent = 2};
    struct buf align = {0};

    add_headings(&table, &align,
                 of_differences ? describe_difference_headings : describe_value_headings);
    if (!of_differences)
        add_headings(&table, &align, (const char *const[]){"min to max", NULL});
    for (size_t row = 0; row < results->plan->row_count; row++) {
        struct strlist cells = {0};

        if (!of_differences) {
            describe_value_cells(&cells, results, row, metric, decimals);
            strlist_adopt(&cells, spark_of(&results_at(results, row, metric)->histogram));
        } else if (plan_baseline(results->plan, row)) {
            describe_difference_cells(&cells, results, row, metric, decimals);
        }
        for (size_t i = 0; i < cells.count; i++)
            table_cell(&table, "%s", cells.items[i]);
        strlist_release(&cells);
    }
    table_finish(out, &table);
    buf_release(&align);
}

static void write_metric(const struct sim_report *report, size_t metric)
{
    const struct plan *plan = report->results->plan;
    const struct metric *about = &plan->request.game->metrics[metric];
    struct buf *out = report->out;

    buf_printf(out, "\n%s: %s (%s)\n", about->name, about->help, describe_direction(about));
    write_table(out, report->results, metric, false);
    report->drain(out);
    if (plan->rows_per_point > 1) {
        buf_printf(out, "\n  against %s, on the same deals:\n", plan->rows[0].player);
        write_table(out, report->results, metric, true);
    }
}

static void write_checks(struct buf *out, const struct suite *checks)
{
    struct table table = {.align = "lll"};

    for (size_t i = 0; i < checks->count; i++) {
        const struct suite_check *check = &checks->checks[i];

        table_cell(&table, "%s", check->outcome == OUTCOME_PASSED ? "held" : "BROKEN");
        table_cell(&table, "%s", check->name);
        table_cell(&table, "%s", check->summary);
    }
    buf_add_text(out, checks->count ? "\n" : "");
    table_finish(out, &table);
}

void sim_report_text(const struct sim_report *report)
{
    const struct plan *plan = report->results->plan;
    struct buf *out = report->out;

    describe_title(out, plan);
    buf_add_byte(out, '\n');
    for (size_t metric = 0; metric < plan->request.game->metric_count; metric++)
        write_metric(report, metric);
    buf_add_byte(out, '\n');
    describe_extremes(out, report->results);
    describe_on_target(out, plan, &report->on_target);
    describe_incidents(out, plan);
    write_checks(out, report->checks);
}

void sim_report_junit(const struct sim_report *report)
{
    suite_write_junit(report->out, report->checks);
}
