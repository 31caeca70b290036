#include "core/base/number.h"
#include "core/base/utf8.h"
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
    while (text.len) {
        int byte = escaped_byte(text);

        buf_add_byte(out, (char)(byte < 0 ? text.data[0] : byte));
        text = span_from(text, byte < 0 ? 1 : 4);
    }
}

static bool drop_suffix(struct span *text, const char *suffix)
{
    if (!span_ends_with(*text, suffix))
        return false;
    text->len -= span_of(suffix).len;
    return true;
}

static int read_typed(struct log *log, struct span text, const struct text_reader *reader,
                      struct error *err)
{
    struct buf line = {0};
    int rc = 0;

    if (!drop_suffix(&text, TYPED_CLOSE))
        return text_error(
            reader, err,
            "typed input must end its line with }}; if the program prints {{ here, write \\x7b{");
    if (log_has_ended_input(log))
        return text_error(
            reader, err, "nothing can be typed after {{^D}}, the end of input; remove one of them");
    add_unescaped(&line, text);
    if (span_is(text, END_OF_INPUT))
        log_end_input(log);
    else if (span_count(buf_span(&line), '\n'))
        rc =
            text_error(reader, err, "a typed line cannot hold \\x0a; give each line its own {{ }}");
    else
        log_type(log, buf_span(&line));
    buf_release(&line);
    return rc;
}

static int read_line(struct log *log, struct span line, const struct text_reader *reader,
                     struct error *err)
{
    size_t typed_at = span_find(line, span_of(TYPED_OPEN));

    if (typed_at != SPAN_NOT_FOUND) {
        add_unescaped(&log->bytes, span_slice(line, 0, typed_at));
        return read_typed(log, span_from(line, typed_at + 2), reader, err);
    }

    bool ends = drop_suffix(&line, LINE_END) || !drop_suffix(&line, NO_LINE_END);

    add_unescaped(&log->bytes, line);
    log_print(log, span_of(ends ? "\n" : ""));
    return 0;
}

int body_read(struct log *log, struct text_reader *reader, struct error *err)
{
    struct span line;

    /* Editors add and remove white space at the end of a line or of the file, so none counts. */
    reader->rest = span_trim_end(reader->rest);
    while (text_reader_next(reader, &line))
        if (read_line(log, span_trim_end(line), reader, err) != 0)
            return -1;
    return 0;
}

static bool would_be_misread(struct span rest, bool before_typed)
{
    return escaped_byte(rest) >= 0 || span_is(rest, LINE_END) || span_is(rest, NO_LINE_END) ||
           span_starts_with(rest, TYPED_OPEN) || (before_typed && span_is(rest, "{"));
}

static void add_escaped(struct buf *out, struct span text, bool before_typed)
{
    while (text.len) {
        struct span character = text;
        bool is_plain =
            utf8_is_visible(utf8_next(&text)) && !would_be_misread(character, before_typed);

        character.len -= text.len;
        if (is_plain)
            buf_add(out, character);
        for (size_t i = 0; !is_plain && i < character.len; i++)
            buf_printf(out, "\\x%02x", (unsigned char)character.data[i]);
    }
}

/* Writes the whole lines of some output, and returns what is left after them. */
static struct span write_lines(struct buf *out, struct span output, bool ends_file)
{
    for (size_t left = span_count(output, '\n'); left; left--) {
        struct span line = span_cut(&output, '\n');
        bool is_last_and_blank = ends_file && line.len == 0 && output.len == 0;

        add_escaped(out, line, false);
        buf_add_text(out, span_ends_with(line, " ") || is_last_and_blank ? LINE_END "\n" : "\n");
    }
    return output;
}

static void write_typed(struct buf *out, const struct log *log, size_t index)
{
    struct span line = log_typed_line(log, index);

    buf_add_text(out, TYPED_OPEN);
    if (log->typed[index].is_end)
        buf_add_text(out, END_OF_INPUT);
    else if (span_is(line, END_OF_INPUT))
        buf_add_text(out, "\\x5eD");
    else
        add_escaped(out, line, false);
    buf_add_text(out, TYPED_CLOSE "\n");
}

void body_write(struct buf *out, const struct log *log)
{
    for (size_t i = 0; i < log->typed_count; i++) {
        add_escaped(out, write_lines(out, log_output_before(log, i), false), true);
        write_typed(out, log, i);
    }

    struct span unended = write_lines(out, log_last_output(log), true);

    add_escaped(out, unended, false);
    buf_add_text(out, unended.len ? NO_LINE_END "\n" : "");
}
