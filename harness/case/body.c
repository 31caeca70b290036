#include "core/base/mem.h"
#include "core/base/number.h"
#include "core/base/utf8.h"
#include "harness/case/pattern.h"
#include "harness/case/transcript.h"

#define TYPED_OPEN "{{"
#define TYPED_CLOSE "}}"
#define END_OF_INPUT "^D"
#define LINE_END "\\$"
#define NO_LINE_END "\\c"

/* The byte that text starts by spelling as \xHH, or -1. Any other backslash is itself, so that
 * drawings need no escapes. */
static int escaped_byte(struct span text)
{
    if (!span_skip(&text, "\\x") || text.len < 2)
        return -1;

    int high = number_hex_digit(text.data[0]), low = number_hex_digit(text.data[1]);

    return high < 0 || low < 0 ? -1 : high * 16 + low;
}

static void add_unescaped(struct buf *out, struct span text)
{
    for (size_t at; (at = span_find(text, span_of("\\x"))) != SPAN_NOT_FOUND;) {
        int byte = escaped_byte(span_from(text, at));

        buf_add(out, span_slice(text, 0, at));
        buf_add_byte(out, (char)(byte < 0 ? '\\' : byte));
        text = span_from(text, at + (byte < 0 ? 1 : 4));
    }
    buf_add(out, text);
}

static bool drop_suffix(struct span *text, const char *suffix)
{
    if (!span_ends_with(*text, suffix))
        return false;
    text->len -= span_of(suffix).len;
    return true;
}

/* A body being read. */
struct body {
    struct text_reader *reader;
    struct test_case *test;
    struct log log;
    struct holes holes;
};

static int end_waiting(struct body *body, struct error *err)
{
    struct expectation *expected = &body->test->expected;

    expected->ends_waiting = true;
    if (expected->states_status || expected->rules.is_batch)
        return text_error(body->reader, err, "a case that ends at {{^C}} %s; remove one of the two",
                          expected->states_status ? "has no exit status"
                                                  : "cannot have its input all at once");
    if (body->reader->rest.len)
        return text_error(body->reader, err, "{{^C}} ends the case; remove what follows it");
    return 0;
}

static int read_typed(struct body *body, struct span text, struct error *err)
{
    const struct text_reader *reader = body->reader;
    struct buf line = {0};
    int rc = 0;

    if (!drop_suffix(&text, TYPED_CLOSE))
        return text_error(
            reader, err,
            "typed input must end its line with }}; if the program prints {{ here, write \\x7b{");
    if (log_has_ended_input(&body->log))
        return text_error(
            reader, err, "nothing can be typed after {{^D}}, the end of input; remove one of them");
    add_unescaped(&line, text);
    if (span_is(text, END_OF_INPUT))
        log_end_input(&body->log);
    else if (span_is(text, STILL_WAITING) && body->test->is_version_2)
        rc = end_waiting(body, err);
    else if (span_count(buf_span(&line), '\n'))
        rc =
            text_error(reader, err, "a typed line cannot hold \\x0a; give each line its own {{ }}");
    else
        log_type(&body->log, buf_span(&line));
    buf_release(&line);
    return rc;
}

static bool is_at_line_start(const struct log *log)
{
    return !log_last_output(log).len || span_ends_with(log_last_output(log), "\n");
}

static int read_hole(struct body *body, struct span text, struct hole hole, struct error *err)
{
    struct hole placed = {body->log.bytes.len,
                          hole.len + (hole.kind == HOLE_LINES || hole.kind == HOLE_PAUSE),
                          hole.kind};

    if (pattern_check(text, hole, err) != 0)
        return error_within(err, "%s:%zu", body->reader->path, body->reader->line);
    ARRAY_PUSH(body->holes.items, body->holes.count, placed);
    log_print(&body->log, span_slice(text, 0, hole.len));
    return 0;
}

static int read_line(struct body *body, struct span line, struct error *err)
{
    struct span rest = line;
    struct hole hole;

    for (size_t at = 0; at < rest.len; at++) {
        if (rest.data[at] != *TYPED_OPEN && rest.data[at] != '[')
            continue;

        struct span here = span_from(rest, at);

        if (span_skip(&here, TYPED_OPEN)) {
            add_unescaped(&body->log.bytes, span_slice(rest, 0, at));
            return read_typed(body, here, err);
        }
        if (*here.data != '[' || !body->test->is_version_2 ||
            !pattern_starts(&hole, here, here.len == line.len && is_at_line_start(&body->log)))
            continue;
        add_unescaped(&body->log.bytes, span_slice(rest, 0, at));
        if (read_hole(body, here, hole, err) != 0)
            return -1;
        rest = span_from(here, hole.len);
        at = (size_t)-1;
    }

    bool ends = drop_suffix(&rest, LINE_END) || !drop_suffix(&rest, NO_LINE_END);

    add_unescaped(&body->log.bytes, rest);
    log_print(&body->log, span_of(ends ? "\n" : ""));
    return 0;
}

int body_read(struct test_case *test, struct text_reader *reader, struct error *err)
{
    struct body body = {.reader = reader, .test = test};
    struct span line;
    int rc = 0;

    /* We write a no-break space as an escape, so one that stands here was pasted. */
    if (test->is_version_2)
        text_reader_make_spaces_plain(reader);
    /* Editors add and remove white space at the end of a line or of the file, so none counts. */
    reader->rest = span_trim_end(reader->rest);
    while (rc == 0 && text_reader_next(reader, &line))
        rc = read_line(&body, span_trim_end(line), err);
    case_expect(test, body.log);
    test->expected.holes = body.holes;
    return rc;
}

/* A body being written. */
struct writer {
    struct buf *out;
    const struct test_case *test;
    size_t hole; /* the next */
};

static bool would_be_misread(struct span rest, bool before_typed)
{
    return escaped_byte(rest) >= 0 || span_is(rest, LINE_END) || span_is(rest, NO_LINE_END) ||
           span_starts_with(rest, TYPED_OPEN) || (before_typed && span_is(rest, "{"));
}

/* The length of the hole that text, which lies in the log, starts with; or 0. */
static size_t take_hole(struct writer *writer, struct span text)
{
    const struct expectation *expected = &writer->test->expected;

    if (writer->hole == expected->holes.count ||
        text.data != expected->log.bytes.data + expected->holes.items[writer->hole].at)
        return 0;
    return span_slice(text, 0, expected->holes.items[writer->hole++].len).len;
}

static void add_escaped(struct writer *writer, struct span text, bool before_typed)
{
    while (text.len) {
        struct span character = text;
        size_t hole = take_hole(writer, text);
        bool is_false_hole = writer->test->is_version_2 &&
                             (span_starts_with(text, "[[.") || span_starts_with(text, "[[/") ||
                              span_starts_with(text, PAUSE_OPEN));
        bool is_plain = utf8_is_visible(utf8_next(&text)) && !is_false_hole &&
                        !would_be_misread(character, before_typed);

        text = hole ? span_from(character, hole) : text;
        character.len -= text.len;
        if (is_plain || hole)
            buf_add(writer->out, character);
        for (size_t i = 0; !is_plain && !hole && i < character.len; i++)
            buf_printf(writer->out, "\\x%02x", (unsigned char)character.data[i]);
    }
}

/* Writes the whole lines of some output, and returns what is left after them. */
static struct span write_lines(struct writer *writer, struct span output, bool ends_file)
{
    for (size_t left = span_count(output, '\n'); left; left--) {
        struct span line = span_cut(&output, '\n');
        bool is_last_and_blank = ends_file && line.len == 0 && output.len == 0;

        add_escaped(writer, line, false);
        buf_add_text(writer->out,
                     span_ends_with(line, " ") || is_last_and_blank ? LINE_END "\n" : "\n");
    }
    return output;
}

static void write_typed(struct writer *writer, const struct log *log, size_t index)
{
    struct span line = index < log->typed_count ? log_typed_line(log, index) : span_of("");

    buf_add_text(writer->out, TYPED_OPEN);
    if (index == log->typed_count || log->typed[index].is_end)
        buf_add_text(writer->out, index == log->typed_count ? STILL_WAITING : END_OF_INPUT);
    else if (span_is(line, END_OF_INPUT) ||
             (span_is(line, STILL_WAITING) && writer->test->is_version_2))
        buf_printf(writer->out, "\\x5e%c", line.data[1]);
    else
        add_escaped(writer, line, false);
    buf_add_text(writer->out, TYPED_CLOSE "\n");
}

void body_write(struct buf *out, const struct test_case *test)
{
    const struct log *log = &test->expected.log;
    struct writer writer = {out, test, 0};

    for (size_t i = 0; i < log->typed_count + test->expected.ends_waiting; i++) {
        add_escaped(&writer, write_lines(&writer, log_output_before(log, i), false), true);
        write_typed(&writer, log, i);
    }
    if (test->expected.ends_waiting)
        return;

    struct span unended = write_lines(&writer, log_last_output(log), true);

    add_escaped(&writer, unended, false);
    buf_add_text(out, unended.len ? NO_LINE_END "\n" : "");
}
