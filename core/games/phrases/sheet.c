#include "core/games/phrases/sheet.h"

#include "core/base/csv.h"

#define NO_COLUMN SIZE_MAX

enum {
    MAX_TITLE_ROWS = 10
};

/* The BOM tells Excel that the file is UTF-8. */
static const char new_sheet[] = "\xef\xbb\xbf"
                                "category,phrase\n";

/* Each list ends in NULL. A category's name in another language starts like the English one. */
static const char *const category_stems[] = {"categor", "kategor", "cat\xc3\xa9gor", NULL};
static const char *const category_names[] = {"topic", "theme", "hint", "clue", NULL};
static const char *const phrase_stems[] = {"phrase", "puzzle phrase", "puzzlephrase", NULL};
static const char *const phrase_names[] = {"puzzle", "answer", "solution", "word", NULL};

struct layout {
    size_t category, phrase, width; /* columns */
    size_t first_row;
    const struct csv_row *header; /* or NULL */
};

static size_t next_filled(const struct csv_row *row, size_t from)
{
    for (; from < row->count; from++)
        if (row->fields[from].text.len)
            return from;
    return NO_COLUMN;
}

static size_t count_filled(const struct csv_row *row)
{
    size_t count = 0;

    for (size_t i = 0; i < row->count; i++)
        count += row->fields[i].text.len > 0;
    return count;
}

/* The first cell that is one of the names, with up to `ending` more bytes. */
static size_t find_column(const struct csv_row *row, const char *const *names, size_t ending)
{
    for (; *names; names++) {
        for (size_t i = 0; i < row->count; i++) {
            struct span text = row->fields[i].text;
            size_t len = strlen(*names);

            if (text.len <= len + ending && span_is_nocase(span_slice(text, 0, len), *names))
                return i;
        }
    }
    return NO_COLUMN;
}

/* "Phrase" alone makes no header, since it is also a common category. */
static bool read_header(struct layout *layout, const struct csv_row *row)
{
    size_t category = find_column(row, category_stems, 4);
    size_t phrase = find_column(row, phrase_stems, 2);

    if (phrase == NO_COLUMN)
        phrase = find_column(row, phrase_names, 1);
    if (phrase == NO_COLUMN && category != NO_COLUMN && count_filled(row) == 2)
        phrase = next_filled(row, next_filled(row, 0) == category ? category + 1 : 0);
    if (category == NO_COLUMN)
        category = find_column(row, category_names, 1);
    if (category == NO_COLUMN || phrase == NO_COLUMN)
        return false;
    *layout = (struct layout){category, phrase, row->count, .header = row};
    return true;
}

static int find_layout(struct layout *layout, const struct csv *sheet, const char *path,
                       struct error *err)
{
    size_t rows = sheet->count <= MAX_TITLE_ROWS ? sheet->count : MAX_TITLE_ROWS + 1;

    for (size_t i = 0; i < rows; i++) {
        if (read_header(layout, &sheet->rows[i])) {
            layout->first_row = i + 1;
            return 0;
        }
    }
    for (size_t i = 0; i < rows; i++) {
        if (count_filled(&sheet->rows[i]) > 1) {
            size_t category = next_filled(&sheet->rows[i], 0);
            size_t phrase = next_filled(&sheet->rows[i], category + 1);

            *layout = (struct layout){category, phrase, phrase + 1, .first_row = i};
            return 0;
        }
    }
    *layout = (struct layout){.category = 0, .phrase = 1, .width = 2};
    if (sheet->count == 0)
        return 0;
    return error_at(err, path, sheet->rows[0].line,
                    "a puzzle needs two columns; put its category first and its phrase second");
}

/* Sheets that were pasted together repeat their header. */
static bool repeats_header(const struct csv_row *row, const struct layout *layout)
{
    return layout->header &&
           span_equal(csv_text(row, layout->category),
                      csv_text(layout->header, layout->category)) &&
           span_equal(csv_text(row, layout->phrase), csv_text(layout->header, layout->phrase));
}

static int read_row(struct puzzle_collection *puzzles, const struct csv_row *row,
                    const struct layout *layout, struct error *err)
{
    struct puzzle puzzle;

    if (repeats_header(row, layout))
        return 0;
    if (next_filled(row, layout->width) != NO_COLUMN)
        return error_input(err, "this row has too many cells; put quotes around a phrase that has "
                                "the separator in it, or name every column in a header row that "
                                "has \"category\" and \"phrase\"");
    if (puzzle_make(&puzzle, csv_text(row, layout->category), csv_text(row, layout->phrase), err))
        return -1;
    return puzzle_collection_add(puzzles, &puzzle, err);
}

static int read_rows(struct puzzle_collection *out, struct layout *layout, const struct csv *sheet,
                     const char *path, struct error *err)
{
    *out = (struct puzzle_collection){0};
    if (find_layout(layout, sheet, path, err) != 0)
        return -1;
    for (size_t i = layout->first_row; i < sheet->count; i++) {
        if (read_row(out, &sheet->rows[i], layout, err) != 0) {
            error_prefix(err, "%s:%zu", path, sheet->rows[i].line);
            puzzle_collection_release(out);
            return -1;
        }
    }
    return 0;
}

int puzzle_sheet_parse(struct puzzle_collection *out, struct span file, const char *path,
                       struct error *err)
{
    struct csv sheet;
    struct layout layout;

    if (csv_parse(&sheet, file, path, PUZZLE_SHEET_MAX_BYTES, err) != 0)
        return -1;

    int rc = read_rows(out, &layout, &sheet, path, err);

    csv_release(&sheet);
    return rc;
}

/* Quotes a cell that holds any separator, so that the file's own stays plain to see. */
static void add_cell(struct buf *out, const char *text)
{
    const char *quote = strpbrk(text, "\",;") ? "\"" : "";

    buf_add_text(out, quote);
    buf_add_replacing(out, span_of(text), "\"", "\"\"");
    buf_add_text(out, quote);
}

static void add_with_row(struct buf *out, const struct csv *sheet, const struct layout *layout,
                         const struct puzzle *puzzle)
{
    struct span source = buf_span(&sheet->source);
    const char *line_end = "\n";
    struct buf text = {0};

    if (span_count(source, '\r'))
        line_end = span_count(source, '\n') ? "\r\n" : "\r";
    buf_add(&text, source);
    if (source.len && !span_ends_with(source, "\n") && !span_ends_with(source, "\r"))
        buf_add_text(&text, line_end);
    for (size_t column = 0; column < layout->width; column++) {
        if (column > 0)
            buf_add_byte(&text, sheet->separator);
        if (column == layout->category || column == layout->phrase)
            add_cell(&text, column == layout->phrase ? puzzle->phrase : puzzle->category);
    }
    buf_add_text(&text, line_end);
    text_from_utf8(out, buf_span(&text), sheet->form);
    buf_release(&text);
}

static int check_is_new(const struct puzzle_collection *puzzles, const struct puzzle *puzzle,
                        const char *path, struct error *err)
{
    for (size_t i = 0; i < puzzles->count; i++)
        if (puzzle_equal(&puzzles->items[i], puzzle))
            return error_input(err, "%s: has that puzzle already, as number %zu", path, i + 1);
    return 0;
}

static int check_reads_back(struct span file, size_t index, const struct puzzle *puzzle,
                            const char *path, struct error *err)
{
    struct puzzle_collection puzzles;

    if (puzzle_sheet_parse(&puzzles, file, path, err) != 0)
        return -1;

    bool reads_back = puzzles.count == index + 1 && puzzle_equal(&puzzles.items[index], puzzle);

    puzzle_collection_release(&puzzles);
    if (reads_back)
        return 0;
    return error_input(err,
                       "%s: cannot hold that puzzle as it is saved; save it as CSV UTF-8, with a "
                       "header row, and add the puzzle again",
                       path);
}

int puzzle_sheet_extend(struct buf *out, struct span file, const struct puzzle *puzzle,
                        const char *path, struct error *err)
{
    struct puzzle_collection puzzles;
    struct csv sheet;
    struct layout layout;
    size_t start = out->len;

    if (csv_parse(&sheet, file.len ? file : span_of(new_sheet), path, PUZZLE_SHEET_MAX_BYTES, err))
        return -1;

    int rc = read_rows(&puzzles, &layout, &sheet, path, err);

    if (rc == 0)
        rc = check_is_new(&puzzles, puzzle, path, err);
    if (rc == 0) {
        add_with_row(out, &sheet, &layout, puzzle);
        rc = check_reads_back(span_from(buf_span(out), start), puzzles.count, puzzle, path, err);
    }
    puzzle_collection_release(&puzzles);
    csv_release(&sheet);
    return rc;
}
