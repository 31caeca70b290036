#include "core/base/words.h"

#include "core/base/mem.h"
#include "core/base/number.h"
#include "core/base/utf8.h"

#include <string.h>

static char take(struct span *rest)
{
    char byte = rest->data[0];

    *rest = span_from(*rest, 1);
    return byte;
}

static int read_hex_escape(struct buf *word, struct span *rest, struct error *err)
{
    int high = span_skip(rest, "x") && rest->len >= 2 ? number_hex_digit(take(rest)) : -1;
    int low = high >= 0 ? number_hex_digit(take(rest)) : -1;

    if (low < 0 || high + low == 0)
        return error_input(err, "inside $'...', write a backslash only as \\x01 to \\xff");
    buf_add_byte(word, (char)(high * 16 + low));
    return 0;
}

static int read_quoted(struct buf *word, struct span *rest, char quote, bool has_hex,
                       struct error *err)
{
    while (rest->len) {
        char byte = take(rest);

        if (byte == quote)
            return 0;
        if (byte == '\\' && has_hex) {
            if (read_hex_escape(word, rest, err) != 0)
                return -1;
            continue;
        }
        if (byte == '\\' && quote == '"' && rest->len && strchr("\"\\$`", rest->data[0]))
            byte = take(rest);
        buf_add_byte(word, byte);
    }
    return error_input(
        err,
        "a quotation is not closed; add the closing %c, or write \\%c for the character itself",
        quote, quote);
}

static int read_word(struct buf *word, struct span *rest, struct error *err)
{
    int rc = 0;

    while (rc == 0 && rest->len && !ascii_is_space(rest->data[0])) {
        char byte = take(rest);

        if (byte == '$' && span_skip(rest, "'"))
            rc = read_quoted(word, rest, '\'', true, err);
        else if (byte == '\'' || byte == '"')
            rc = read_quoted(word, rest, byte, false, err);
        else
            buf_add_byte(word, (char)(byte == '\\' && rest->len ? take(rest) : byte));
    }
    return rc;
}

int words_split(struct strlist *out, struct span line, struct error *err)
{
    int rc = 0;

    while (rc == 0 && (line = span_trim(line)).len) {
        struct buf word = {0};

        rc = read_word(&word, &line, err);
        strlist_adopt(out, buf_take(&word));
    }
    return rc;
}

int words_split_typed(struct strlist *out, struct span line, struct error *err)
{
    static const char *const curly[] = {"\u2018", "\u2019", "\u201c", "\u201d", "\u201e"};

    for (struct span rest = line; rest.len;) {
        struct span word = span_cut_word(&rest);

        for (size_t i = 0; i < COUNT_OF(curly); i++)
            if (span_starts_with(word, curly[i]))
                return error_input(err, "%s is a curly quotation mark; type ' or \" in its place",
                                   curly[i]);
    }
    return words_split(out, line, err);
}

static bool is_all_visible(struct span text)
{
    while (text.len)
        if (!utf8_is_visible(utf8_next(&text)))
            return false;
    return true;
}

static bool needs_quotes(const char *word)
{
    for (const char *c = word; *c; c++)
        if (!ascii_is_letter(*c) && !ascii_is_digit(*c) && !(*c & 0x80) &&
            !strchr("_-+=.,:/@%", *c))
            return true;
    return !*word;
}

static void quote_as_hex(struct buf *out, const char *word)
{
    buf_add_text(out, "$'");
    for (const unsigned char *c = (const unsigned char *)word; *c; c++) {
        if (*c >= ' ' && *c <= '~' && *c != '\\' && *c != '\'')
            buf_add_byte(out, (char)*c);
        else
            buf_printf(out, "\\x%02x", *c);
    }
    buf_add_byte(out, '\'');
}

void words_quote(struct buf *out, const char *word)
{
    if (!is_all_visible(span_of(word))) {
        quote_as_hex(out, word);
    } else if (needs_quotes(word)) {
        buf_add_byte(out, '\'');
        buf_add_replacing(out, span_of(word), "'", "'\\''");
        buf_add_byte(out, '\'');
    } else {
        buf_add_text(out, word);
    }
}

void words_join(struct buf *out, const struct strlist *words)
{
    for (size_t i = 0; i < words->count; i++) {
        buf_add_text(out, i ? " " : "");
        words_quote(out, words->items[i]);
    }
}
