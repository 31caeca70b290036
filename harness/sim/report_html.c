#include "harness/format/html.h"
#include "harness/sim/charts.h"
#include "harness/sim/describe.h"
#include "harness/sim/report.h"

/* A longer table starts folded, so that the charts stay in sight. */
#define UNFOLDED_MAX_ROWS 30

static void write_cells(struct buf *out, const char *const *headings, struct strlist *cells)
{
    buf_add_text(out, "<tr>");
    for (size_t i = 0; i < cells->count; i++)
        html_element(out, headings[i][0] == '>' ? "td class=\"number\"" : "td", "%s",
                     cells->items[i]);
    buf_add_text(out, "</tr>\n");
    strlist_release(cells);
}

static void write_table(const struct sim_report *report, size_t metric, bool of_differences)
{
    const char *const *headings =
        of_differences ? describe_difference_headings : describe_value_headings;
    const struct plan *plan = report->results->plan;
    int decimals = describe_decimals(report->results, metric);
    struct buf *out = report->out;

    buf_printf(out, "<details%s>", plan->row_count <= UNFOLDED_MAX_ROWS ? " open" : "");
    if (of_differences)
        html_element(out, "summary", "Against %s, on the same deals", plan->rows[0].player);
    else
        html_element(out, "summary", "Statistics");
    html_open_table(out, headings);
    for (size_t row = 0; row < plan->row_count; row++) {
        struct strlist cells = {0};

        if (of_differences && !plan_baseline(plan, row))
            continue;
        (of_differences ? describe_difference_cells : describe_value_cells)(&cells, report->results,
                                                                            row, metric, decimals);
        write_cells(out, headings, &cells);
        report->drain(out);
    }
    html_close_table(out);
    if (of_differences)
        html_element(out, "p class=\"muted\"",
                     "Ahead, level and behind are shares of the deals. On average it is "
                     "\"unclear\" if the interval includes 0.");
    buf_add_text(out, "</details>\n");
}

static void write_metric(const struct sim_report *report, size_t metric)
{
    const struct plan *plan = report->results->plan;
    const struct metric *about = &plan->request.game->metrics[metric];

    html_element(report->out, "h2", "%s", about->name);
    html_element(report->out, "p class=\"muted\"", "%s (%s)", about->help,
                 describe_direction(about));
    charts_add_sweeps(report->out, report->results, metric);
    write_table(report, metric, false);
    if (plan->rows_per_point > 1)
        write_table(report, metric, true);
    charts_add_histograms(report->out, report->results, metric);
}

static void write_checks(struct buf *out, const struct suite *checks)
{
    html_element(out, "h2", "Expectations");
    html_open_table(out, (const char *const[]){"result", "condition", "found", NULL});
    for (size_t i = 0; i < checks->count; i++) {
        const struct suite_check *check = &checks->checks[i];
        bool held = check->outcome == OUTCOME_PASSED;

        buf_printf(out, "<tr><td><span class=\"badge %s\">%s</span></td>", held ? "good" : "bad",
                   held ? "held" : "broken");
        html_element(out, "td", "%s", check->name);
        html_element(out, "td", "%s", check->summary);
        buf_add_text(out, "</tr>\n");
    }
    html_close_table(out);
}

/* Empties text. */
static void write_section(struct buf *out, const char *heading, struct buf *text)
{
    if (text->len) {
        html_element(out, "h2", "%s", heading);
        html_element(out, "pre", "%s", buf_text(text));
    }
    buf_release(text);
}

void sim_report_html(const struct sim_report *report)
{
    const struct plan *plan = report->results->plan;
    struct buf *out = report->out, title = {0}, command = {0}, text = {0};

    describe_title(&title, plan);
    describe_sim_command(&command, plan);
    html_open(out, buf_text(&title), (struct span){0}, (struct span){0});
    html_element(out, "pre", "%s", buf_text(&command));
    if (report->checks->count)
        write_checks(out, report->checks);
    describe_on_target(&text, plan, &report->on_target);
    write_section(out, "Target", &text);
    describe_incidents(&text, plan);
    write_section(out, "Games that went wrong", &text);
    for (size_t metric = 0; metric < plan->request.game->metric_count; metric++)
        write_metric(report, metric);
    describe_extremes(&text, report->results);
    write_section(out, "Best and worst games", &text);
    html_close(out);
    buf_release(&title);
    buf_release(&command);
}
