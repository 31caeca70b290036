#include "core/base/csv.h"

#include "core/base/mem.h"

#include <stdlib.h>

enum {
    SAMPLE_ROWS = 1000
};

struct scanner {
    struct span rest;
    char separator;
    size_t line;
};

struct token {
    struct span raw;
    struct span inside; /* between the quotes, or all of a field that has none */
    bool is_quoted, has_stray_quote, is_open, ends_row;
};

static bool is_line_end(char c)
{
    return c == '\n' || c == '\r';
}

static size_t count_line_ends(struct span text)
{
    size_t count = span_count(text, '\n');

    for (size_t i = 0; i < text.len; i++)
        count += text.data[i] == '\r' && !span_starts_with(span_from(text, i), "\r\n") &&
                 !span_starts_with(span_from(text, i), "\r\r\n");
    return count;
}

static size_t skip_spaces(struct span text, size_t at)
{
    while (at < text.len && text.data[at] == ' ')
        at++;
    return at;
}

/* The first quote from there on that is not doubled, or the end of the text. */
static size_t closing_quote(struct span text, size_t at)
{
    for (; at < text.len; at++) {
        if (text.data[at] != '"')
            continue;
        if (!span_starts_with(span_from(text, at), "\"\""))
            break;
        at++;
    }
    return at;
}

static size_t field_end(const struct scanner *scanner, size_t at)
{
    struct span text = scanner->rest;

    while (at < text.len && text.data[at] != scanner->separator && !is_line_end(text.data[at]))
        at++;
    return at;
}

/* A field such as `"Hi" she said` was typed, not saved by a spreadsheet: its quotes are text. */
static struct token find_field(const struct scanner *scanner)
{
    struct span text = scanner->rest, plain = span_slice(text, 0, field_end(scanner, 0));
    size_t open = skip_spaces(text, 0);

    if (open == text.len || text.data[open] != '"')
        return (struct token){plain, plain, .has_stray_quote = span_count(plain, '"') > 0};

    size_t close = closing_quote(text, open + 1);

    if (close == text.len)
        return (struct token){text, text, .has_stray_quote = true, .is_open = true};

    size_t end = field_end(scanner, close + 1);

    if (span_trim(span_slice(text, close + 1, end)).len)
        return (struct token){plain, plain, .has_stray_quote = true};
    return (struct token){span_slice(text, 0, end), span_slice(text, open + 1, close),
                          .is_quoted = true};
}

static struct token take_field(struct scanner *scanner)
{
    struct token token = find_field(scanner);
    struct span *rest = &scanner->rest;

    *rest = span_from(*rest, token.raw.len);
    token.ends_row = !rest->len || rest->data[0] != scanner->separator;
    scanner->line += count_line_ends(token.raw) + token.ends_row;
    if (!span_skip(rest, "\r\r\n") && !span_skip(rest, "\r\n"))
        *rest = span_from(*rest, 1);
    return token;
}

/* How well a separator makes a table: it splits rows, evenly, and leaves no quote in mid-field. */
static size_t fitness(struct span text, char separator)
{
    struct scanner scanner = {text, separator, 1};
    size_t rows = 0, split = 0, even = 0, clean = 0, width = 0;

    while (scanner.rest.len && rows < SAMPLE_ROWS) {
        struct token token;
        size_t fields = 0, filled = 0, strays = 0;

        do {
            token = take_field(&scanner);
            fields++;
            filled += span_trim(token.inside).len > 0;
            strays += token.has_stray_quote;
        } while (!token.ends_row);
        rows += filled > 0;
        if (fields > 1 && filled) {
            split++;
            even += fields == width;
            clean += strays == 0;
            width = fields;
        }
    }
    return split && split * 4 >= rows ? (split + even + clean) * SAMPLE_ROWS / rows : 0;
}

/* Commas lose a tie, because they are the likeliest to be part of the text. */
static char guess_separator(struct span text)
{
    char best = ',';
    size_t best_fitness = 0;

    for (const char *candidate = "\t;,"; *candidate; candidate++) {
        size_t fit = fitness(text, *candidate);

        if (fit > best_fitness) {
            best = *candidate;
            best_fitness = fit;
        }
    }
    return best;
}

static struct scanner start_scanning(struct span text)
{
    struct scanner scanner = {text, '\n', 1};
    struct span hint = span_slice(text, 0, field_end(&scanner, 0));

    span_skip(&hint, "\"");
    if (hint.len < 5 || !span_is_nocase(span_slice(hint, 0, 4), "sep=") || hint.data[4] == '"')
        return (struct scanner){text, guess_separator(text), 1};
    scanner.separator = hint.data[4];
    scanner.rest = span_from(text, (size_t)(hint.data + hint.len - text.data));
    return scanner;
}

/* Copies the field's text to *room, and moves *room past it. */
static struct span unquote(char **room, struct token token)
{
    char *start = *room;

    for (size_t i = 0; i < token.inside.len; i++) {
        *(*room)++ = token.inside.data[i];
        i += token.is_quoted && token.inside.data[i] == '"';
    }
    return span_trim((struct span){start, (size_t)(*room - start)});
}

static int read_rows(struct csv *csv, const char *path, struct error *err)
{
    struct scanner scanner = start_scanning(buf_span(&csv->source));
    char *room = csv->texts = mem_alloc(csv->source.len, 1);

    if ((unsigned char)scanner.separator >= 0x80)
        return error_at(err, path, 1,
                        "the separator after sep= is not an ASCII character; save the sheet with "
                        "commas, semicolons or tabs");
    csv->separator = scanner.separator;
    while (scanner.rest.len) {
        struct csv_row row = {.line = scanner.line};
        struct token token;
        size_t bytes = 0;

        do {
            token = take_field(&scanner);
            ARRAY_PUSH(row.fields, row.count, (struct csv_field){unquote(&room, token), token.raw});
            bytes += row.fields[row.count - 1].text.len;
        } while (!token.ends_row);
        if (bytes)
            ARRAY_PUSH(csv->rows, csv->count, row);
        else
            free(row.fields);
        if (token.is_open)
            return error_at(err, path, row.line,
                            "a quote (\") opens a field and is never closed; close or remove it");
    }
    return 0;
}

int csv_parse(struct csv *out, struct span file, const char *path, size_t max_bytes,
              struct error *err)
{
    struct text_reader reader;
    struct csv csv = {0};

    if (span_starts_with(file, "PK\3\4") || span_starts_with(file, "\xd0\xcf\x11\xe0"))
        return error_at(err, path, 1, "this is a workbook, not text; save the sheet as CSV");
    if (text_reader_open(&reader, file, path, max_bytes, err) != 0)
        return -1;
    text_reader_release(&reader);
    csv.form = text_to_utf8(&csv.source, file);
    if (read_rows(&csv, path, err) != 0) {
        csv_release(&csv);
        return -1;
    }
    *out = csv;
    return 0;
}

struct span csv_text(const struct csv_row *row, size_t column)
{
    return column < row->count ? row->fields[column].text : span_of("");
}

void csv_release(struct csv *csv)
{
    for (size_t i = 0; i < csv->count; i++)
        free(csv->rows[i].fields);
    free(csv->rows);
    free(csv->texts);
    buf_release(&csv->source);
    *csv = (struct csv){0};
}
