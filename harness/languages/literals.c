/* The text that a program's strings print as it stands. */
#include "core/base/utf8.h"
#include "harness/languages/language.h"
#include "harness/languages/sources.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_LITERALS = 5000,
    DEEPEST = 3, /* string within a string's braces */
};

struct scan {
    struct literals *out;
    const struct named_file *file;
    unsigned syntax;
    size_t counted, line; /* a byte of the file, and its line */
};

/* Takes over the text. at is where it ends in the file. */
static void add_literal(struct scan *scan, struct buf *text, const char *at)
{
    struct span all = buf_span(&scan->file->bytes);
    struct buf plain = {0};

    scan->line += span_count(span_slice(all, scan->counted, (size_t)(at - all.data)), '\n');
    scan->counted = at > all.data + scan->counted ? (size_t)(at - all.data) : scan->counted;
    rules_drop_colour(&plain, buf_span(text));
    if (span_trim(buf_span(&plain)).len && scan->out->count < MOST_LITERALS)
        ARRAY_PUSH(scan->out->items, scan->out->count,
                   (struct literal){span_copy(span_trim(buf_span(&plain))),
                                    string_printf("%s:%zu", scan->file->path, scan->line)});
    buf_release(&plain);
    buf_release(text);
}

/* What follows a backslash. Any that prints as white space is a line break. */
static uint32_t take_escape(struct span *rest)
{
    bool is_hex = *rest->data == 'u' || *rest->data == 'x';
    char digits[5] = "", *end;

    memcpy(digits, rest->data + is_hex, span_slice(*rest, is_hex, *rest->data == 'u' ? 5 : 3).len);

    uint32_t code = (uint32_t)strtoul(digits, &end, is_hex ? 16 : 8);

    if (end > digits && (is_hex || ascii_is_digit(*digits))) {
        *rest = span_from(*rest, is_hex + (size_t)(end - digits));
        return code;
    }
    code = utf8_next(rest);
    return code == 'e' ? '\033' : code == 'n' || code == 't' || code == 'r' ? '\n' : code;
}

static bool is_flag(char c)
{
    return ascii_is_digit(c) || (c && strchr("-+#.,*$lhz", c));
}

/* Takes "%-8s", "{name}" or "${name}", and gives what stood between any braces. */
static bool take_value(struct span *rest, struct span *inside)
{
    struct span after = *rest;

    *inside = span_slice(after, 0, 0);
    if (span_skip(&after, "%")) {
        span_cut_while(&after, is_flag);
        if (!after.len || !ascii_is_letter(*after.data))
            return false;
        *rest = span_from(after, 1);
        return true;
    }
    if (!(span_skip(&after, "{") || span_skip(&after, "${")) ||
        !span_count(span_slice(after, 0, 200), '}'))
        return false;
    *inside = span_cut(&after, '}');
    *rest = after;
    return true;
}

static void scan_code(struct scan *scan, struct span code, unsigned depth);

static void scan_string(struct scan *scan, struct span rest, unsigned depth)
{
    struct buf text = {0};
    struct span inside;

    while (rest.len) {
        const char *at = rest.data;

        if (span_skip(&rest, "%%")) {
            buf_add_byte(&text, '%');
        } else if (take_value(&rest, &inside)) {
            add_literal(scan, &text, at);
            scan_code(scan, inside, depth + 1);
        } else {
            uint32_t next =
                rest.len > 1 && span_skip(&rest, "\\") ? take_escape(&rest) : utf8_next(&rest);

            if (next == '\n' || next == 0 || next == UTF8_INVALID)
                add_literal(scan, &text, at);
            else
                utf8_add(&text, next);
        }
    }
    add_literal(scan, &text, rest.data);
}

static void scan_code(struct scan *scan, struct span code, unsigned depth)
{
    struct tokens tokens = depth < DEEPEST ? tokens_read(code, scan->syntax) : (struct tokens){0};

    for (size_t i = 0; i < tokens.count; i++)
        if (tokens.items[i].kind == TOKEN_STRING)
            scan_string(scan, tokens.items[i].text, depth);
        else if (tokens.items[i].kind == TOKEN_DIRECTIVE)
            scan_code(scan, tokens.items[i].text, depth + 1);
    free(tokens.items);
}

void sources_list_literals(struct literals *out, const struct sources *sources)
{
    const struct file_set *code = sources->undriven.count ? &sources->undriven : &sources->code;

    for (size_t i = 0; i < code->count; i++)
        scan_code(&(struct scan){out, &code->items[i],
                                 sources->language ? sources->language->syntax : 0, .line = 1},
                  buf_span(&code->items[i].bytes), 0);
}
