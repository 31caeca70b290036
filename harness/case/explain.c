#include "core/base/utf8.h"
#include "harness/case/difference.h"
#include "harness/case/message.h"

#include <stdlib.h>

static bool starts_line(struct place place)
{
    return place_line_start(place) == place.at;
}

static size_t column_of(struct place place)
{
    return utf8_length(span_slice(place_line(place), 0, place.at - place_line_start(place))) + 1;
}

static struct place after_spaces(struct place place)
{
    while (place_next(place) == ' ')
        place.at++;
    return place;
}

static bool only_spaces_remain(struct place place)
{
    int next = place_next(after_spaces(place));

    return next == '\n' || next == '\r' || next == NEXT_END;
}

/* One side has spaces where the other, at `bare`, has none. */
static void explain_spaces(struct buf *out, struct place spaced, struct place bare,
                           bool are_missing)
{
    struct place actual = are_missing ? bare : spaced;
    size_t count = after_spaces(spaced).at - spaced.at;
    bool has_some = !starts_line(bare) && bare.log->bytes.data[bare.at - 1] == ' ';
    bool is_prompt = place_next(bare) == NEXT_INPUT;

    buf_printf(out, "%soutput line %zu ", is_prompt ? "the prompt on " : "",
               place_line_number(actual));
    if (count == 1)
        buf_add_text(out, !are_missing ? "has an extra space"
                          : has_some   ? "needs one more space"
                                       : "needs a space");
    else if (are_missing)
        buf_printf(out, "needs %zu %sspaces", count, has_some ? "more " : "");
    else
        buf_printf(out, "has %zu extra spaces", count);
    if (is_prompt || only_spaces_remain(spaced))
        buf_add_text(out, " at its end");
    else if (span_trim(span_slice(place_line(actual), 0, actual.at - place_line_start(actual)))
                 .len == 0)
        buf_add_text(out, " at its start");
    else
        buf_printf(out, " at column %zu", column_of(actual));
}

static void explain_missing_break(struct buf *out, struct place actual)
{
    size_t line = place_line_number(actual);

    if (starts_line(actual) && place_next(actual) == NEXT_END)
        buf_add_text(out, "a blank line is missing at the very end");
    else if (starts_line(actual))
        buf_printf(out, "a blank line is missing before output line %zu", line);
    else if (place_next(actual) >= NEXT_INPUT)
        buf_printf(out, "output line %zu needs a line break at its end", line);
    else
        buf_printf(out, "output line %zu needs a line break at column %zu", line,
                   column_of(actual));
}

static void explain_extra_break(struct buf *out, struct parting parting)
{
    size_t line = place_line_number(parting.actual);
    int wanted = place_next(after_spaces(parting.expected));

    if (starts_line(parting.actual))
        buf_printf(out, "output line %zu is a blank line too many", line);
    else if (wanted == NEXT_INPUT)
        buf_printf(out, "the prompt on output line %zu should not end with a line break", line);
    else if (wanted == NEXT_END)
        buf_printf(out, "output line %zu should not end with a line break", line);
    else
        buf_printf(out, "output line %zu ends too early: what follows belongs on the same line",
                   line);
}

/* The name of white space other than a space or a line break, or NULL. */
static const char *unusual_space(int next)
{
    switch (next) {
    case '\t':
        return "a tab";
    case '\r':
        return "a carriage return (\\r)";
    case '\v':
    case '\f':
        return "a page control code";
    default:
        return NULL;
    }
}

void explain_spacing(struct buf *out, struct parting parting)
{
    int wanted = place_next(parting.expected), got = place_next(parting.actual);
    size_t line = place_line_number(parting.actual), column = column_of(parting.actual);

    if (unusual_space(got))
        buf_printf(out, "output line %zu should not have %s at column %zu", line,
                   unusual_space(got), column);
    else if (unusual_space(wanted))
        buf_printf(out, "output line %zu needs %s at column %zu", line, unusual_space(wanted),
                   column);
    else if (wanted == '\n' && (got != ' ' || !only_spaces_remain(parting.actual)))
        explain_missing_break(out, parting.actual);
    else if (got == '\n' && (wanted != ' ' || !only_spaces_remain(parting.expected)))
        explain_extra_break(out, parting);
    else if (wanted == ' ')
        explain_spaces(out, parting.expected, parting.actual, true);
    else
        explain_spaces(out, parting.actual, parting.expected, false);
}

/* Adds words, then the line at a place in quotation marks. */
static void add_quoting(struct buf *out, const char *words, struct place place)
{
    buf_add_text(out, words);
    difference_quote(out, place);
}

static void explain_early_end(struct buf *out, struct parting parting)
{
    if (parting.actual.log->bytes.len == 0)
        buf_add_text(out, "the program ended without printing anything");
    else
        buf_printf(out, "the program stopped early, at output line %zu",
                   place_line_number(parting.actual));
    if (place_next(parting.expected) == NEXT_INPUT)
        buf_add_text(out, ", when it should have waited for input");
    else
        add_quoting(out, ", when it should have printed ", parting.expected);
}

static void explain_extra_question(struct buf *out, struct parting parting)
{
    bool lacks_text = place_next(parting.expected) != NEXT_END;

    buf_add_text(out, "the program asked for more input when it should have ");
    if (lacks_text)
        add_quoting(out, "printed ", parting.expected);
    buf_add_text(out, lacks_text ? " and ended" : "ended");
    if (place_next(parting.actual) != NEXT_END)
        add_quoting(out, "; it printed ", parting.actual);
    else if (!lacks_text)
        buf_add_text(out, "; its output is right, so look for a read at its very end");
}

void explain_lookalike(struct buf *out, struct span due, struct span printed)
{
    static const struct {
        uint32_t character;
        char meant;
        const char *name;
    } lookalikes[] = {
        {0x2018, '\'', "a curly apostrophe"},
        {0x2019, '\'', "a curly apostrophe"},
        {0xb4, '\'', "an accent"},
        {'`', '\'', "a backtick"},
        {0x201c, '"', "a curly quotation mark"},
        {0x201d, '"', "a curly quotation mark"},
        {0x2013, '-', "a dash"},
        {0x2014, '-', "a dash"},
        {0x2212, '-', "a minus sign"},
        {0x2026, '.', "an ellipsis"},
        {0xa0, ' ', "a no-break space"},
    };
    uint32_t wanted = 0, got = 0;

    if (texts_agree(due, printed, &(struct rules){.ignored = IGNORE_CASE}) &&
        !texts_agree(due, printed, &(struct rules){0}))
        buf_add_text(out, " (capitals count)");
    while (wanted == got && due.len && printed.len) {
        wanted = utf8_next(&due);
        got = utf8_next(&printed);
    }

    for (size_t i = 0; i < COUNT_OF(lookalikes); i++)
        if (got == lookalikes[i].character && wanted == (uint32_t)lookalikes[i].meant)
            buf_printf(out, " (the program has %s, U+%04X; type a plain \"%c\")",
                       lookalikes[i].name, (unsigned)got, lookalikes[i].meant);
}

/* How many lines both start with, if the longer is the shorter with more lines put in there. */
static size_t find_insertion(const struct lines *due, const struct lines *got,
                             const struct rules *rules)
{
    size_t same = 0, fewer = due->count < got->count ? due->count : got->count;

    while (same < fewer && texts_agree(due->items[same], got->items[same], rules))
        same++;
    for (size_t back = 1; back <= fewer - same; back++)
        if (!texts_agree(due->items[due->count - back], got->items[got->count - back], rules))
            return SIZE_MAX;
    return same < fewer ? same : SIZE_MAX;
}

bool explain_whole_lines(struct buf *out, struct parting *parting, const struct rules *rules)
{
    struct place *expected = &parting->expected, *actual = &parting->actual;
    struct lines due = lines_of(log_output_before(expected->log, expected->turn));
    struct lines got = lines_of(log_output_before(actual->log, actual->turn));
    size_t at = find_insertion(&due, &got, rules), alike = 0;

    if (at != SIZE_MAX) {
        bool is_missing = due.count > got.count;
        size_t count = is_missing ? due.count - got.count : got.count - due.count;
        struct span line = (is_missing ? due : got).items[at];

        while (alike < at && texts_agree(due.items[at - alike - 1], line, rules))
            alike++;
        *expected = place_of_text(expected->log, expected->turn, due.items[at]);
        *actual = place_of_text(actual->log, actual->turn, got.items[at]);
        buf_printf(out, "%zu line%s %s output line %zu", count, count == 1 ? " is" : "s are",
                   is_missing ? "missing above" : "too many at", place_line_number(*actual));
        add_quoting(out, count == 1 ? ": " : ", from ", is_missing ? *expected : *actual);
        if (alike && count == 1)
            buf_printf(out, " (there should be %zu like that in a row)", alike + is_missing);
    }
    free(due.items);
    free(got.items);
    return at != SIZE_MAX;
}

void explain_text(struct buf *out, struct parting parting, bool wanted_more)
{
    int wanted = place_next(parting.expected), got = place_next(parting.actual);
    size_t line = place_line_number(parting.actual);

    if (wanted_more && parting.expected.turn == parting.expected.log->typed_count) {
        explain_extra_question(out, parting);
    } else if (got == NEXT_END) {
        explain_early_end(out, parting);
    } else if (got == NEXT_INPUT) {
        buf_printf(out, "the program waited for input at output line %zu", line);
        add_quoting(out, ", before it had printed ", parting.expected);
        buf_add_text(out, "; print and flush that first, and read one line at a time");
    } else if (wanted >= NEXT_INPUT) {
        buf_printf(out, "the program should have %s at output line %zu",
                   wanted == NEXT_END ? "ended" : "waited for input", line);
        add_quoting(out, ", but printed ", parting.actual);
    } else {
        buf_printf(out, "output line %zu", line);
        add_quoting(out, " should be ", parting.expected);
        add_quoting(out, ", not ", parting.actual);
        explain_lookalike(out, span_trim(place_line(parting.expected)),
                          span_trim(place_line(parting.actual)));
    }
}

void explain_file(struct buf *out, struct parting parting)
{
    size_t line = place_line_number(parting.actual);

    if (place_next(parting.actual) == NEXT_END && starts_line(parting.actual)) {
        buf_printf(out, "line %zu is missing", line);
        add_quoting(out, "; it should be ", parting.expected);
    } else if (place_next(parting.expected) == NEXT_END && starts_line(parting.actual)) {
        buf_printf(out, "line %zu is one too many", line);
        add_quoting(out, ": ", parting.actual);
    } else {
        buf_printf(out, "line %zu", line);
        add_quoting(out, " should be ", parting.expected);
        add_quoting(out, ", not ", parting.actual);
    }
}

void explain_lost_line(struct buf *out, struct parting parting)
{
    buf_printf(out, "from output line %zu on", place_line_number(parting.actual));
    add_quoting(out, ", there should be a line like ", parting.expected);
}
