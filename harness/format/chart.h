/* Labelled SVG charts, each a <figure> for a page that html_open() began. All text is escaped. */
#ifndef PLAYTEST_FORMAT_CHART_H
#define PLAYTEST_FORMAT_CHART_H

#include "core/base/buf.h"

struct chart_labels {
    const char *title, *x, *y;
};

/* Bar i counts the whole numbers from first + i * width, and is heights[i] high. */
struct chart_bars {
    const double *heights;
    size_t count;
    long first, width;
    bool ends_in_one; /* the last bar counts only its first number */
    double top;       /* the axis reaches at least this high, so that charts can share a scale */
    long from, to;    /* and the other covers these numbers, if they differ */
    size_t series;    /* picks the colour */
};

struct chart_point {
    double x, y;
    double low, high; /* the ends of its whisker */
};

struct chart_line {
    const char *name;
    const struct chart_point *points; /* at least one */
    size_t count;
};

/* Small: several fit side by side in a <div class="grid">. */
void chart_histogram(struct buf *out, struct chart_labels labels, struct chart_bars bars);

/* Larger, with a legend. Line i has the colour of series i. */
void chart_lines(struct buf *out, struct chart_labels labels, const struct chart_line *lines,
                 size_t count);

#endif
