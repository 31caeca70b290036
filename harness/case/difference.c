#include "harness/case/difference.h"

#include "core/base/utf8.h"
#include "harness/format/escape.h"

#include <stdlib.h>

enum {
    CONTEXT_LINES = 3,
    EXPECTED_LINES = 3,
    TYPED_LINES = 40,
    LINE_WIDTH = 120,
    QUOTE_WIDTH = 60,
};

/* Adds about width bytes of a line, chosen to include byte focus, and returns how many characters
 * were added before that one. */
static size_t add_window(struct buf *out, struct span line, size_t focus, size_t width)
{
    size_t start = out->len;
    size_t from = utf8_start(line, focus > width * 3 / 4 ? focus - width / 2 : 0);
    size_t to = utf8_start(line, from + width);

    focus = utf8_start(line, focus);
    buf_add_text(out, from ? "..." : "");
    escape_line(out, span_slice(line, from, focus));

    size_t column = utf8_length(span_from(buf_span(out), start));

    escape_line(out, span_slice(line, focus, to));
    buf_add_text(out, to < line.len ? "..." : "");
    return column;
}

static size_t add_line(struct strlist *lines, struct span line, size_t focus)
{
    struct buf shown = {0};
    size_t column = add_window(&shown, line, focus, LINE_WIDTH);

    strlist_adopt(lines, buf_take(&shown));
    return column;
}

static size_t add_lines_from(struct strlist *lines, struct place place, size_t most)
{
    size_t start = place_line_start(place);
    struct span rest = span_from(buf_span(&place.log->bytes), start);
    size_t column = rest.len ? add_line(lines, span_cut(&rest, '\n'), place.at - start) : 0;

    while (rest.len && lines->count < most)
        add_line(lines, span_cut(&rest, '\n'), 0);
    return column;
}

static void add_context(struct strlist *lines, struct place place)
{
    size_t end = place.at = place_line_start(place);

    for (size_t i = 0; i < CONTEXT_LINES && place.at > 0; i++) {
        place.at--;
        place.at = place_line_start(place);
    }
    for (struct span rest = span_slice(buf_span(&place.log->bytes), place.at, end); rest.len;)
        add_line(lines, span_cut(&rest, '\n'), 0);
}

void difference_set_typed(struct difference *difference, const struct log *log, size_t turn)
{
    strlist_release(&difference->typed);
    difference->turn = turn;
    for (size_t i = turn > TYPED_LINES ? turn - TYPED_LINES : 0; i < turn; i++)
        add_line(&difference->typed, log->typed[i].is_end ? span_of("^D") : log_typed_line(log, i),
                 0);
}

void difference_show(struct difference *difference, struct place actual, size_t actual_lines)
{
    strlist_release(&difference->context);
    strlist_release(&difference->actual);
    difference->line = place_line_number(actual);
    add_context(&difference->context, actual);
    difference->column = add_lines_from(&difference->actual, actual, actual_lines);
}

struct difference difference_at(struct parting parting, size_t actual_lines)
{
    struct difference difference = {0};

    difference_set_typed(&difference, parting.actual.log, parting.actual.turn);
    add_lines_from(&difference.expected, parting.expected, EXPECTED_LINES);
    difference_show(&difference, parting.actual, actual_lines);
    return difference;
}

void difference_release(struct difference *difference)
{
    strlist_release(&difference->typed);
    strlist_release(&difference->context);
    strlist_release(&difference->expected);
    strlist_release(&difference->actual);
    free(difference->file);
    *difference = (struct difference){0};
}

void difference_quote(struct buf *out, struct place place)
{
    size_t start = place_line_start(place);
    struct span line = place_line(place);
    struct place end = place;

    /* What was typed after a prompt is not the program's to print. */
    while (end.at < start + line.len && place_next(end) != NEXT_INPUT)
        end.at++;
    line.len = end.at - start;
    buf_add_byte(out, '"');
    add_window(out, line, place.at - start, QUOTE_WIDTH);
    buf_add_byte(out, '"');
}
