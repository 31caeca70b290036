#include "harness/sim/charts.h"

#include "harness/format/chart.h"
#include "harness/format/html.h"

#include <stdlib.h>
#include <string.h>

enum {
    LINES_MAX = 12,
    HISTOGRAMS_MAX = 12
};

/* One chart: the rows that differ only in the key make a line. */
struct plot {
    const char *key, *help;
    double low, high; /* of the key */
    struct strlist names;
    struct chart_point *points[LINES_MAX];
    size_t counts[LINES_MAX];
    bool has_left_out;
};

/* "span:cards=4 pairs=8" is on the line "span pairs=8" of a plot against cards. */
static void add_line_name(struct buf *out, const struct row *row, const char *key)
{
    buf_add_text(out, row->bot->name);
    for (const char *word = row->label + strlen(row->bot->name); *word++;) {
        struct span assignment = {word, strcspn(word, ", ")}, value = assignment;

        if (!span_is(span_cut(&value, '='), key) || !row_coordinate(row, key))
            buf_printf(out, " %.*s", SPAN_ARGS(assignment));
        word += assignment.len;
    }
}

static void add_point(struct plot *plot, const struct row *row, double x, const struct summary *y)
{
    struct chart_point point = {x, y->mean, y->low, y->high};
    struct buf name = {0};

    add_line_name(&name, row, plot->key);
    if (!strlist_has(&plot->names, buf_text(&name)) && plot->names.count < LINES_MAX)
        strlist_add(&plot->names, buf_text(&name));

    int line = choice_index(CHOICES_N(plot->names.items, plot->names.count), buf_span(&name));

    if (line >= 0)
        ARRAY_PUSH(plot->points[line], plot->counts[line], point);
    else
        plot->has_left_out = true;
    buf_release(&name);
}

/* False if the key is no number. */
static bool find_ends(struct plot *plot, const struct plan *plan)
{
    bool has_any = false;

    for (size_t row = 0; row < plan->row_count; row++) {
        const struct coordinate *at = row_coordinate(&plan->rows[row], plot->key);

        if (!at || at->setting->kind != SETTING_NUMBER)
            continue;

        double x = strtod(at->value, NULL);

        plot->low = has_any && plot->low < x ? plot->low : x;
        plot->high = has_any && plot->high > x ? plot->high : x;
        plot->help = at->setting->help;
        has_any = true;
    }
    return has_any;
}

/* A bot with no sweep of its own is a level line to compare with. */
static void add_row(struct plot *plot, const struct results *results, size_t index, size_t metric)
{
    const struct row *row = &results->plan->rows[index];
    const struct coordinate *at = row_coordinate(row, plot->key);
    const struct summary *value = &results_at(results, index, metric)->value;

    if (at) {
        add_point(plot, row, strtod(at->value, NULL), value);
    } else if (results->plan->parameters[row->entry].points == 1) {
        add_point(plot, row, plot->low, value);
        add_point(plot, row, plot->high, value);
    }
}

static int compare_points(const void *a, const void *b)
{
    const struct chart_point *left = a, *right = b;

    return (left->x > right->x) - (left->x < right->x);
}

static void finish_plot(struct buf *out, struct plot *plot, const char *metric)
{
    char *title = string_printf("Mean %s against %s, with 95%% intervals (%s: %s)", metric,
                                plot->key, plot->key, plot->help);
    struct chart_line lines[LINES_MAX];

    for (size_t i = 0; i < plot->names.count; i++) {
        qsort(plot->points[i], plot->counts[i], sizeof *plot->points[i], compare_points);
        lines[i] = (struct chart_line){plot->names.items[i], plot->points[i], plot->counts[i]};
    }
    chart_lines(out, (struct chart_labels){title, plot->key, metric}, lines, plot->names.count);
    if (plot->has_left_out)
        html_element(out, "p class=\"muted\"",
                     "The first %d lines are drawn; the table has every row.", LINES_MAX);
    for (size_t i = 0; i < LINES_MAX; i++)
        free(plot->points[i]);
    strlist_release(&plot->names);
    free(title);
}

void charts_add_sweeps(struct buf *out, const struct results *results, size_t metric)
{
    const struct plan *plan = results->plan;

    for (size_t i = 0; i < plan->swept.count; i++) {
        struct plot plot = {.key = plan->swept.items[i]};

        if (!find_ends(&plot, plan))
            continue;
        for (size_t row = 0; row < plan->row_count; row++)
            add_row(&plot, results, row, metric);
        finish_plot(out, &plot, plan->request.game->metrics[metric].name);
    }
}

/* Number i of `picks` that are spread evenly from 0 to count - 1. */
static size_t spread(size_t i, size_t picks, size_t count)
{
    return i ? i * (count - 1) / (picks - 1) : 0;
}

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* The same bots at each of a few settings, so that they can be compared there. */
static size_t pick_rows(size_t *rows, const struct plan *plan)
{
    size_t bots = least(plan->rows_per_point, HISTOGRAMS_MAX / least(plan->settings.points, 2));
    size_t points = least(plan->settings.points, HISTOGRAMS_MAX / bots);

    for (size_t i = 0; i < points * bots; i++)
        rows[i] = spread(i / bots, points, plan->settings.points) * plan->rows_per_point +
                  spread(i % bots, bots, plan->rows_per_point);
    return points * bots;
}

/* A bar's share is divided among its values, so that wide and narrow bars have one scale. Widens
 * the axes of *bars to hold them. */
static void measure_bars(double *heights, struct chart_bars *bars, const struct figures *figures)
{
    const struct histogram *histogram = &figures->histogram;
    long last = (long)(histogram->first + (int64_t)histogram->count * histogram->width - 1);

    bars->heights = heights;
    bars->count = histogram->count;
    bars->first = (long)histogram->first;
    bars->width = (long)histogram->width;
    bars->from = bars->first < bars->from ? bars->first : bars->from;
    bars->to = last > bars->to ? last : bars->to;
    for (size_t i = 0; i < histogram->count; i++) {
        heights[i] = 100 * (double)histogram->games[i] / (double)figures->value.games /
                     (double)histogram->width;
        bars->top = heights[i] > bars->top ? heights[i] : bars->top;
    }
}

void charts_add_histograms(struct buf *out, const struct results *results, size_t metric)
{
    const struct plan *plan = results->plan;
    size_t rows[HISTOGRAMS_MAX], shown = pick_rows(rows, plan);
    struct chart_bars bars = {.from = INT32_MAX};
    double heights[HISTOGRAM_MAX_BARS];

    if (shown < plan->row_count)
        html_element(out, "h3", "Distributions of %zu of the %zu rows", shown, plan->row_count);
    else
        html_element(out, "h3", "Distributions");
    buf_add_text(out, "\n<div class=\"grid\">\n");
    for (size_t i = 0; i < shown; i++)
        measure_bars(heights, &bars, results_at(results, rows[i], metric));
    for (size_t i = 0; i < shown; i++) {
        measure_bars(heights, &bars, results_at(results, rows[i], metric));
        bars.series = plan->rows[rows[i]].entry;
        chart_histogram(out,
                        (struct chart_labels){plan->rows[rows[i]].label,
                                              plan->request.game->metrics[metric].name,
                                              "% of games, per value"},
                        bars);
    }
    buf_add_text(out, "</div>\n");
}
