#include "harness/format/chart.h"

#include "core/base/mem.h"
#include "harness/format/escape.h"
#include "harness/format/html.h"

enum {
    MARGIN_LEFT = 58,
    MARGIN_RIGHT = 16,
    MARGIN_TOP = 10,
    MARGIN_BOTTOM = 40,
    MARKS_MAX = 20, /* on one line; more would hide it */
};

/* One for each series in page.css, as a path from the point that it marks. */
static const char *const marks[] = {
    "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
    "m-3.5-3.5h7v7h-7z",
    "m0-5l5 8.5h-10z",
    "m0-5l5 5-5 5-5-5z",
    "m0 5l5-8.5h-10z",
    "m-1.5-5h3v3.5h3.5v3h-3.5v3.5h-3v-3.5h-3.5v-3h3.5z",
};

struct axis {
    double low, high, step;
};

struct frame {
    int width, height;
    struct axis x, y;
};

/* The least of 1, 2 and 5 times a power of ten that cuts a length into at most so many steps. */
static double round_step(double length, int steps, double least)
{
    double power = least;

    while (power * 5 * steps < length)
        power *= 10;
    return power * (power * steps >= length ? 1 : power * 2 * steps >= length ? 2 : 5);
}

/* How many whole steps lie at or below a value, forgiving an error of rounding. */
static long steps_below(double value, double step)
{
    double steps = value / step + 1e-9;

    return (long)steps - (steps < 0);
}

static long steps_above(double value, double step)
{
    return -steps_below(-value, step);
}

/* From zero, or from below it if the values go there, to a round number. */
static struct axis value_axis(double low, double high, int steps)
{
    low = low < 0 ? low : 0;
    high = high > low ? high : low + 1;

    double step = round_step(high - low, steps, 1e-9);

    return (struct axis){(double)steps_below(low, step) * step,
                         (double)steps_above(high, step) * step, step};
}

static double x_of(const struct frame *frame, double value)
{
    return MARGIN_LEFT + (value - frame->x.low) / (frame->x.high - frame->x.low) *
                             (frame->width - MARGIN_LEFT - MARGIN_RIGHT);
}

static double y_of(const struct frame *frame, double value)
{
    return MARGIN_TOP + (frame->y.high - value) / (frame->y.high - frame->y.low) *
                            (frame->height - MARGIN_TOP - MARGIN_BOTTOM);
}

static void add_ticks(struct buf *out, const struct frame *frame)
{
    const struct axis *x = &frame->x, *y = &frame->y;
    int floor = frame->height - MARGIN_BOTTOM;

    for (long i = steps_above(y->low, y->step); i <= steps_below(y->high, y->step); i++) {
        double value = (double)i * y->step, at = y_of(frame, value);

        buf_printf(out,
                   "<path class=\"%s\" d=\"M%d %.1fH%d\"/>"
                   "<text x=\"%d\" y=\"%.1f\" text-anchor=\"end\">%.8g</text>\n",
                   i ? "rule" : "axis", MARGIN_LEFT, at, frame->width - MARGIN_RIGHT,
                   MARGIN_LEFT - 6, at + 4, value);
    }
    for (long i = steps_above(x->low, x->step); i <= steps_below(x->high, x->step); i++) {
        double value = (double)i * x->step, at = x_of(frame, value);

        buf_printf(out,
                   "<path class=\"axis\" d=\"M%.1f %dv4\"/>"
                   "<text x=\"%.1f\" y=\"%d\" text-anchor=\"middle\">%.8g</text>\n",
                   at, floor, at, floor + 17, value);
    }
}

static void add_axis_label(struct buf *out, int x, int y, int degrees, const char *label)
{
    buf_printf(out, "<text transform=\"translate(%d %d) rotate(%d)\" text-anchor=\"middle\">", x, y,
               degrees);
    escape_markup(out, span_of(label));
    buf_add_text(out, "</text>\n");
}

static void open_chart(struct buf *out, const struct frame *frame, struct chart_labels labels,
                       const char *kind)
{
    buf_printf(out, "<figure class=\"%s\">", kind);
    html_element(out, "figcaption", "%s", labels.title);
    buf_printf(out, "\n<svg class=\"chart\" viewBox=\"0 0 %d %d\" role=\"img\">", frame->width,
               frame->height);
    html_element(out, "title", "%s: %s against %s", labels.title, labels.y, labels.x);
    add_ticks(out, frame);
    add_axis_label(out, (MARGIN_LEFT + frame->width - MARGIN_RIGHT) / 2, frame->height - 5, 0,
                   labels.x);
    add_axis_label(out, 12, (MARGIN_TOP + frame->height - MARGIN_BOTTOM) / 2, -90, labels.y);
}

static void add_bar(struct buf *out, const struct frame *frame, const struct chart_bars *bars,
                    size_t index)
{
    long from = bars->first + (long)index * bars->width;
    double left = x_of(frame, (double)from - 0.5);
    double room = x_of(frame, (double)(from + bars->width) - 0.5) - left;
    double floor = y_of(frame, 0), height = floor - y_of(frame, bars->heights[index]);

    height = height < 1 ? 1 : height; /* so that a rare value still shows */
    buf_printf(out, "<rect class=\"bar\" x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\">",
               left + room * 0.07, floor - height, room * 0.86, height);
    buf_printf(out, "<title>%ld", from);
    if (bars->width > 1 && !(bars->ends_in_one && index + 1 == bars->count))
        buf_printf(out, " to %ld", from + bars->width - 1);
    buf_printf(out, ": %.4g</title></rect>\n", bars->heights[index]);
}

void chart_histogram(struct buf *out, struct chart_labels labels, struct chart_bars bars)
{
    double low = (double)bars.first - 0.5, length = (double)bars.count * (double)bars.width;

    if (bars.from < bars.to) {
        low = (double)bars.from - 0.5;
        length = (double)(bars.to - bars.from + 1);
    }
    for (size_t i = 0; i < bars.count; i++)
        if (bars.heights[i] > bars.top)
            bars.top = bars.heights[i];

    struct frame frame = {
        340, 190, {low, low + length, round_step(length, 8, 1)}, value_axis(0, bars.top, 5)};

    open_chart(out, &frame, labels, "bars");
    buf_printf(out, "<g class=\"s%zu\">\n", bars.series % COUNT_OF(marks));
    for (size_t i = 0; i < bars.count; i++)
        if (bars.heights[i] > 0)
            add_bar(out, &frame, &bars, i);
    buf_add_text(out, "</g></svg></figure>\n");
}

static void stretch(struct axis *axis, double value)
{
    axis->low = value < axis->low ? value : axis->low;
    axis->high = value > axis->high ? value : axis->high;
}

static struct frame frame_lines(const struct chart_line *lines, size_t count)
{
    struct axis x = {lines[0].points[0].x, lines[0].points[0].x, 0}, y = {0};

    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < lines[i].count; j++) {
            const struct chart_point *point = &lines[i].points[j];

            stretch(&x, point->x);
            stretch(&y, point->high);
        }
    }
    x.high = x.high > x.low ? x.high : x.low + 1;
    x.step = round_step(x.high - x.low, 7, x.high - x.low > 1 ? 1 : 1e-9);
    return (struct frame){360, 240, x, value_axis(y.low, y.high, 6)};
}

/* When the colours come round again the marks move on, so that no two lines look the same. */
static const char *mark_of(size_t series)
{
    return marks[(series + series / COUNT_OF(marks)) % COUNT_OF(marks)];
}

static void add_point(struct buf *out, const struct frame *frame, const struct chart_point *point,
                      const char *mark)
{
    double x = x_of(frame, point->x);

    buf_printf(out, "<path class=\"whisker\" d=\"M%.1f %.1fV%.1f\"/>", x, y_of(frame, point->low),
               y_of(frame, point->high));
    if (mark)
        buf_printf(out, "<path class=\"mark\" d=\"M%.1f %.1f%s\"><title>%.8g: %.6g</title></path>",
                   x, y_of(frame, point->y), mark, point->x, point->y);
    buf_add_byte(out, '\n');
}

static void add_line(struct buf *out, const struct frame *frame, const struct chart_line *line,
                     size_t series)
{
    size_t mark_every = (line->count + MARKS_MAX - 1) / MARKS_MAX;

    buf_printf(out, "<g class=\"s%zu\"><path class=\"line\" d=\"", series % COUNT_OF(marks));
    for (size_t i = 0; i < line->count; i++)
        buf_printf(out, "%c%.1f %.1f", i ? 'L' : 'M', x_of(frame, line->points[i].x),
                   y_of(frame, line->points[i].y));
    buf_add_text(out, "\"/>\n");
    for (size_t i = 0; i < line->count; i++)
        add_point(out, frame, &line->points[i], i % mark_every ? NULL : mark_of(series));
    buf_add_text(out, "</g>\n");
}

static void add_legend(struct buf *out, const struct chart_line *lines, size_t count)
{
    buf_add_text(out, "<ul class=\"legend\">\n");
    for (size_t i = 0; i < count; i++) {
        buf_printf(
            out,
            "<li><svg class=\"s%zu\" width=\"40\" height=\"12\" aria-hidden=\"true\">"
            "<path class=\"line\" d=\"M0 6H40\"/><path class=\"mark\" d=\"M20 6%s\"/></svg> ",
            i % COUNT_OF(marks), mark_of(i));
        escape_markup(out, span_of(lines[i].name));
        buf_add_text(out, "</li>\n");
    }
    buf_add_text(out, "</ul>");
}

void chart_lines(struct buf *out, struct chart_labels labels, const struct chart_line *lines,
                 size_t count)
{
    struct frame frame = frame_lines(lines, count);

    open_chart(out, &frame, labels, "lines");
    for (size_t i = 0; i < count; i++)
        add_line(out, &frame, &lines[i], i);
    buf_add_text(out, "</svg>");
    add_legend(out, lines, count);
    buf_add_text(out, "</figure>\n");
}
