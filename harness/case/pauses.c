#include "harness/case/pauses.h"

#include "harness/case/message.h"
#include "harness/case/pattern.h"
#include "harness/format/escape.h"

#include <stdlib.h>

enum {
    QUOTED_BYTES = 60
};

/* A pause stands in a turn, after so many lines that are not blank. */
struct spot {
    size_t turn, lines;
    bool is_loose; /* lines cannot be counted, because [[...]] comes before */
};

int64_t pause_length_ms(struct span spelt)
{
    struct limits length = {0};

    span_skip(&spelt, PAUSE_OPEN);
    limits_set(&length, span_of("wall"), span_cut(&spelt, ']'), &(struct error){0});
    return length.of[LIMIT_WALL];
}

static struct spot spot_of(const struct log *log, size_t at, bool is_batch)
{
    struct spot spot = {0};

    for (size_t i = 0; i <= log->typed_count; i++) {
        struct span output = log_output_before(log, i);
        size_t start = (size_t)(output.data - buf_span(&log->bytes).data);

        if (start > at)
            break;
        spot = is_batch ? spot : (struct spot){.turn = i};
        output = span_slice(output, 0, at - start);
        for (size_t left = span_count(output, '\n'); left; left--) {
            struct span line = span_cut(&output, '\n');

            spot.is_loose |= span_is(line, ANY_LINES);
            spot.lines += span_trim(line).len && !span_is(line, ANY_LINES) &&
                          !span_starts_with(line, PAUSE_OPEN);
        }
    }
    return spot;
}

static bool is_near(int64_t us, int64_t wanted_ms)
{
    return us >= wanted_ms * 900 && us <= wanted_ms * 1100;
}

static const struct log *printed(const struct capture *actual)
{
    return actual->unmended ? actual->unmended : &actual->log;
}

/* All that it slept at a spot. For a loose one, at whichever spot in the turn is right. */
static int64_t slept_us(const struct capture *actual, struct spot wanted, int64_t wanted_ms)
{
    int64_t total = 0;
    size_t lines = wanted.lines;

    for (size_t i = 0; i < actual->nap_count; i++) {
        struct spot spot = spot_of(printed(actual), actual->naps[i].at, false);

        if (spot.turn > wanted.turn || (spot.turn == wanted.turn && spot.lines > lines &&
                                        (!wanted.is_loose || is_near(total, wanted_ms))))
            break;
        if (spot.turn < wanted.turn || spot.lines < lines)
            continue;
        total = (spot.lines == lines ? total : 0) + actual->naps[i].us;
        lines = spot.lines;
    }
    return total;
}

static size_t count_lines(const struct log *log, size_t turn)
{
    struct lines lines = lines_of(log_output_before(log, turn));

    free(lines.items);
    return lines.count;
}

/* Free wording before a pause may take more or fewer lines. */
static struct spot after_free_wording(struct spot spot, const struct capture *actual)
{
    if (spot.turn <= actual->log.typed_count)
        spot.lines +=
            count_lines(printed(actual), spot.turn) - count_lines(&actual->log, spot.turn);
    return spot;
}

static void add_time(struct buf *out, int64_t ms)
{
    limits_add_value(out, &(struct limits){.of = {[LIMIT_WALL] = ms}}, LIMIT_WALL);
}

bool pauses_differ(struct buf *reason, const struct expectation *expected,
                   const struct capture *actual)
{
    struct span text = buf_span(&expected->log.bytes);
    int64_t wanted_ms = 0;

    for (size_t i = 0; i < expected->holes.count; i++) {
        const struct hole *hole = &expected->holes.items[i];
        size_t end = hole->at + hole->len;

        wanted_ms += hole->kind == HOLE_PAUSE ? pause_length_ms(span_from(text, hole->at)) : 0;
        if (hole->kind != HOLE_PAUSE ||
            span_starts_with(span_trim(span_from(text, end)), PAUSE_OPEN))
            continue;

        struct spot spot = spot_of(&expected->log, hole->at, expected->rules.is_batch);
        int64_t got_us = slept_us(actual, spot, wanted_ms);

        if (!is_near(got_us, wanted_ms) &&
            !is_near(slept_us(actual, after_free_wording(spot, actual), wanted_ms), wanted_ms)) {
            struct span before = span_trim_end(span_slice(text, 0, hole->at));

            buf_add_text(reason, "the program should sleep for ");
            add_time(reason, wanted_ms);
            while (span_count(before, '\n'))
                span_cut(&before, '\n');
            buf_add_text(reason, before.len ? " after \"" : " at its start");
            escape_line(reason, span_slice(before, 0, QUOTED_BYTES));
            buf_printf(reason, "%s, but %s", before.len ? "\"" : "",
                       got_us ? "slept for " : "did not sleep there");
            if (got_us)
                add_time(reason, got_us / 1000);
            return true;
        }
        wanted_ms = 0;
    }
    return false;
}
