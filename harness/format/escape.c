#include "harness/format/escape.h"

#include "core/base/utf8.h"

#include <string.h>

/* How a format writes ASCII characters; NULL where it has no spelling of its own. */
typedef const char *const spellings[128];

static void add_hex(struct buf *out, struct span bytes, const char *backslash)
{
    for (size_t i = 0; i < bytes.len; i++)
        buf_printf(out, "%sx%02x", backslash, (unsigned char)bytes.data[i]);
}

/* Persian and Indic words are spelt with joiners, which shape the letters before them. */
static bool shapes_letter(uint32_t before, uint32_t character)
{
    return (character == 0x200c || character == 0x200d) && before >= 0x600 && before < 0xe00;
}

static void escape(struct buf *out, struct span bytes, spellings special)
{
    bool shows_spaces = special[' '];
    uint32_t before = 0;

    while (bytes.len) {
        struct span taken = bytes;
        uint32_t character = utf8_next(&bytes);

        taken.len -= bytes.len;
        if (character < 128 && special[character])
            buf_add_text(out, special[character]);
        else if (utf8_is_visible(character) || (!shows_spaces && shapes_letter(before, character)))
            buf_add(out, taken);
        else
            add_hex(out, taken, special['\\'] ? special['\\'] : "\\");
        before = character;
    }
}

void escape_text(struct buf *out, struct span bytes)
{
    static spellings special = {['\n'] = "\n", ['\t'] = "\t"};

    escape(out, bytes, special);
}

void escape_line(struct buf *out, struct span bytes)
{
    static spellings special = {['\n'] = "\\n", ['\r'] = "\\r", ['\t'] = "\\t"};

    escape(out, bytes, special);
}

void escape_after(struct buf *out, const char *before, struct span bytes)
{
    buf_add_text(out, before);
    escape_line(out, bytes);
    buf_add_byte(out, '\n');
}

void escape_each_after(struct buf *out, const char *before, struct span bytes)
{
    while (bytes.len) {
        buf_add_text(out, before);
        escape_text(out, span_cut(&bytes, '\n'));
        buf_add_byte(out, '\n');
    }
}

void escape_spaces(struct buf *out, struct span bytes)
{
    static spellings special = {[' '] = "·", ['\t'] = "→", ['\r'] = "\\r", ['\n'] = "\\n"};

    escape(out, bytes, special);
}

void escape_markup(struct buf *out, struct span bytes)
{
    static spellings special = {['\n'] = "\n",  ['\t'] = "\t",    ['&'] = "&amp;", ['<'] = "&lt;",
                                ['>'] = "&gt;", ['"'] = "&quot;", ['\''] = "&#39;"};

    escape(out, bytes, special);
}

void escape_json(struct buf *out, struct span bytes)
{
    buf_add_byte(out, '"');
    while (bytes.len) {
        struct span taken = bytes;
        uint32_t character = utf8_next(&bytes);

        taken.len -= bytes.len;
        if (character == UTF8_INVALID)
            add_hex(out, taken, "\\\\");
        else if (character == '"' || character == '\\')
            buf_printf(out, "\\%c", (char)character);
        else if (character == '\n')
            buf_add_text(out, "\\n");
        else if (!utf8_is_visible(character))
            buf_printf(out, "\\u%04x", character);
        else
            buf_add(out, taken);
    }
    buf_add_byte(out, '"');
}

void escape_csv(struct buf *out, struct span bytes)
{
    static spellings special = {['"'] = "\"\"", ['\n'] = "\n"};
    struct span trimmed = span_trim(bytes);
    bool is_formula = trimmed.len && trimmed.data[0] && strchr("=+-@", trimmed.data[0]);
    bool needs_quotes = false;

    for (const char *mark = ",;\"\n"; *mark; mark++)
        needs_quotes |= span_count(bytes, *mark) > 0;
    buf_add_text(out, needs_quotes ? "\"" : "");
    buf_add_text(out, is_formula ? "'" : "");
    escape(out, bytes, special);
    buf_add_text(out, needs_quotes ? "\"" : "");
}

void escape_tap(struct buf *out, struct span bytes)
{
    static spellings special = {['#'] = "\\#", ['\\'] = "\\\\"};

    escape(out, bytes, special);
}
