#include "core/base/text.h"

#include "core/base/mem.h"
#include "core/base/number.h"
#include "core/base/utf8.h"

#include <string.h>

#define NO_BREAK_SPACE "\xc2\xa0"

enum {
    BOM = 0xfeff,
    REPLACEMENT = 0xfffd
};

/* Bytes 0x80 to 0x9f. The rest of Windows-1252 equals Unicode. */
static const uint16_t windows_1252[32] = {
    0x20ac, 0x81,   0x201a, 0x192,  0x201e, 0x2026, 0x2020, 0x2021, 0x2c6,  0x2030, 0x160,
    0x2039, 0x152,  0x8d,   0x17d,  0x8f,   0x90,   0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
    0x2013, 0x2014, 0x2dc,  0x2122, 0x161,  0x203a, 0x153,  0x9d,   0x17e,  0x178,
};

/* Mostly-Latin UTF-16 has a zero as the high byte of most units, and hardly ever as the low. */
static bool looks_like_utf16(struct span file, size_t high)
{
    size_t high_zeros = 0, low_zeros = 0;

    for (size_t i = 0; i + 1 < file.len; i += 2) {
        high_zeros += file.data[i + high] == 0;
        low_zeros += file.data[i + 1 - high] == 0;
    }
    return file.len % 2 == 0 && high_zeros > file.len / 4 && low_zeros <= high_zeros / 16;
}

static struct text_form detect(struct span *file)
{
    if (span_skip(file, "\xff\xfe"))
        return (struct text_form){.encoding = TEXT_UTF16LE, .has_bom = true};
    if (span_skip(file, "\xfe\xff"))
        return (struct text_form){.encoding = TEXT_UTF16BE, .has_bom = true};

    struct text_form form = {.has_bom = span_skip(file, "\xef\xbb\xbf")};

    if (looks_like_utf16(*file, 1))
        form.encoding = TEXT_UTF16LE;
    else if (looks_like_utf16(*file, 0))
        form.encoding = TEXT_UTF16BE;
    else if (!utf8_is_valid(*file))
        form.encoding = TEXT_WINDOWS_1252;
    return form;
}

static uint32_t utf16_unit(struct span file, size_t at, enum text_encoding encoding)
{
    if (at + 2 > file.len)
        return REPLACEMENT;

    uint32_t first = (unsigned char)file.data[at], second = (unsigned char)file.data[at + 1];

    return encoding == TEXT_UTF16LE ? second << 8 | first : first << 8 | second;
}

static void decode_utf16(struct buf *out, struct span file, enum text_encoding encoding)
{
    for (size_t at = 0; at < file.len; at += 2) {
        uint32_t unit = utf16_unit(file, at, encoding), next = utf16_unit(file, at + 2, encoding);

        if ((unit & 0xfc00) == 0xd800 && (next & 0xfc00) == 0xdc00) {
            utf8_add(out, 0x10000 + ((unit & 0x3ff) << 10 | (next & 0x3ff)));
            at += 2;
        } else {
            utf8_add(out, (unit & 0xf800) == 0xd800 ? REPLACEMENT : unit);
        }
    }
}

static void decode_windows_1252(struct buf *out, struct span file)
{
    for (size_t i = 0; i < file.len; i++) {
        unsigned char byte = (unsigned char)file.data[i];

        utf8_add(out, (byte & 0xe0) == 0x80 ? windows_1252[byte - 0x80] : byte);
    }
}

struct text_form text_to_utf8(struct buf *out, struct span file)
{
    struct text_form form = detect(&file);
    size_t start = out->len;

    if (form.encoding == TEXT_UTF8)
        buf_add(out, file);
    else if (form.encoding == TEXT_WINDOWS_1252)
        decode_windows_1252(out, file);
    else
        decode_utf16(out, file, form.encoding);
    form.has_cr = span_count(span_from(buf_span(out), start), '\r') > 0;
    return form;
}

struct text_form text_decode(struct buf *out, struct span file)
{
    size_t kept = out->len;
    struct text_form form = text_to_utf8(out, file);

    if (!form.has_cr)
        return form;
    for (size_t i = kept; i < out->len; i++) {
        /* CR CR LF is what a file gets when it is converted for Windows twice. */
        if (span_starts_with(span_from(buf_span(out), i), "\r\r\n"))
            continue;
        if (out->data[i] != '\r')
            out->data[kept++] = out->data[i];
        else if (out->data[i + 1] != '\n')
            out->data[kept++] = '\n';
    }
    buf_truncate(out, kept);
    return form;
}

static char encode_windows_1252(uint32_t character)
{
    for (size_t i = 0; i < COUNT_OF(windows_1252); i++)
        if (windows_1252[i] == character)
            return (char)(0x80 + i);
    return (char)(character < 0x80 || (character >= 0xa0 && character <= 0xff) ? character : '?');
}

static void add_utf16_unit(struct buf *out, uint32_t unit, enum text_encoding encoding)
{
    buf_add_byte(out, (char)(encoding == TEXT_UTF16LE ? unit : unit >> 8));
    buf_add_byte(out, (char)(encoding == TEXT_UTF16LE ? unit >> 8 : unit));
}

static void encode(struct buf *out, uint32_t character, enum text_encoding encoding)
{
    if (encoding == TEXT_UTF8) {
        utf8_add(out, character);
    } else if (encoding == TEXT_WINDOWS_1252) {
        buf_add_byte(out, encode_windows_1252(character));
    } else if (character < 0x10000) {
        add_utf16_unit(out, character, encoding);
    } else {
        add_utf16_unit(out, 0xd800 | (character - 0x10000) >> 10, encoding);
        add_utf16_unit(out, 0xdc00 | (character & 0x3ff), encoding);
    }
}

void text_from_utf8(struct buf *out, struct span text, struct text_form form)
{
    /* A UTF-8 BOM before Windows-1252 text is a mistake that editors do make. */
    if (form.has_bom)
        encode(out, BOM, form.encoding == TEXT_WINDOWS_1252 ? TEXT_UTF8 : form.encoding);
    while (text.len) {
        uint32_t character = utf8_next(&text);

        encode(out, character == UTF8_INVALID ? '?' : character, form.encoding);
    }
}

/* What editors save in place of plain text. RTF, and some PDF, would otherwise pass for it. */
static const char *document_kind(struct span file)
{
    static const struct {
        const char *start, *kind;
    } kinds[] = {
        {"{\\rtf", "rich text (RTF)"},
        {"%PDF-", "a PDF"},
        {"PK\3\4", "a zip or an office document"},
        {"\xd0\xcf\x11\xe0", "an office document"},
    };

    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (span_starts_with(file, kinds[i].start))
            return kinds[i].kind;
    return NULL;
}

int text_reader_open(struct text_reader *reader, struct span file, const char *path,
                     size_t max_bytes, struct error *err)
{
    const char *kind = document_kind(file);

    if (kind)
        return error_at(err, path, 1, "this is %s; save it as plain text in UTF-8", kind);
    if (file.len > max_bytes)
        return error_input(
            err, "%s: larger than the limit of %zu bytes; check that it is the right file", path,
            max_bytes);
    *reader = (struct text_reader){.path = path};
    text_decode(&reader->text, file);
    reader->rest = buf_span(&reader->text);

    struct span before_nul = span_of(reader->rest.data);

    if (before_nul.len == reader->rest.len)
        return 0;

    size_t line = span_count(before_nul, '\n') + 1;

    text_reader_release(reader);
    return error_at(err, path, line, "this is not a text file; save it as plain text in UTF-8");
}

bool text_reader_next(struct text_reader *reader, struct span *line)
{
    if (reader->rest.len == 0)
        return false;
    *line = span_cut(&reader->rest, '\n');
    reader->line++;
    return true;
}

/* Rewrites a part of the reader's own text, and pads what it no longer fills. */
static struct span with_plain_spaces(struct text_reader *reader, struct span part)
{
    if (!span_has(part, NO_BREAK_SPACE))
        return part;

    char *out = reader->text.data + (part.data - reader->text.data);
    size_t len = 0;

    for (struct span rest = part; rest.len; len++) {
        if (span_skip(&rest, NO_BREAK_SPACE)) {
            out[len] = ' ';
        } else {
            out[len] = rest.data[0];
            rest = span_from(rest, 1);
        }
    }
    memset(out + len, ' ', part.len - len);
    return (struct span){out, len};
}

void text_reader_make_spaces_plain(struct text_reader *reader)
{
    reader->rest = with_plain_spaces(reader, reader->rest);
}

bool text_reader_next_entry(struct text_reader *reader, struct span *line)
{
    while (text_reader_next(reader, line)) {
        *line = span_trim(with_plain_spaces(reader, *line));
        if (line->len && line->data[0] != '#')
            return true;
    }
    return false;
}

int text_reader_version(struct text_reader *reader, const char *format, int newest,
                        struct error *err)
{
    struct span line;
    uint64_t version;

    if (!text_reader_next_entry(reader, &line) ||
        !span_is_nocase(span_cut_word(&line), "playtest") ||
        !span_is_nocase(span_cut_word(&line), format) || !number_parse(span_trim(line), &version) ||
        version == 0)
        return text_error(reader, err,
                          "not a playtest %s file; one starts with the line \"playtest %s %d\"",
                          format, format, newest);
    if (version > (uint64_t)newest)
        return text_error(reader, err,
                          "this %s file has version %.*s, and this playtest reads up to version "
                          "%d; upgrade playtest",
                          format, SPAN_ARGS(span_trim(line)), newest);
    return 0;
}

void text_reader_release(struct text_reader *reader)
{
    buf_release(&reader->text);
    reader->rest = (struct span){0};
}
