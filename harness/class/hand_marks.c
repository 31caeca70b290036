#include "harness/class/hand_marks.h"

#include "core/base/mem.h"
#include "core/base/utf8.h"
#include "harness/format/escape.h"
#include "harness/lms/columns.h"
#include "harness/os/file.h"
#include "harness/os/path.h"

#include <stdlib.h>
#include <string.h>

#define NOBODY SIZE_MAX

struct reading {
    struct hand_marks *marks;
    const char *path;
    struct csv csv;
    const struct csv_row *header;
    size_t id_column, name_column;
    size_t *columns; /* of each group */
    size_t width, new_width;
    bool *has_row; /* for each student */
};

void hand_marks_add(struct hand_marks *marks, const struct student_result *result)
{
    for (size_t i = 0; !marks->ids.count && i < result->group_count; i++) {
        size_t count = marks->groups.count;

        if (result->groups[i].by_hand) {
            ARRAY_PUSH(marks->maxima, count, result->groups[i].max_score);
            strlist_add(&marks->groups, result->groups[i].name);
        }
    }
    strlist_add(&marks->ids, result->id);
    strlist_add(&marks->names, result->name);
}

/* Without what keeps a cell from being a formula, or what a script adds to a number. */
static struct span bare(struct span text)
{
    span_skip(&text, "'");
    return span_without_end(text, ".0");
}

/* Whether a cell could be a text that we wrote, even if a spreadsheet took it for a number. */
static bool is_saved_as(const char *text, struct span cell)
{
    struct buf shown = {0};

    escape_line(&shown, span_trim(span_of(text)));

    struct span rest = bare(buf_span(&shown));
    bool is_same = span_equal_nocase(rest, bare(cell));

    while (!is_same && rest.len > 1 && span_skip(&rest, "0"))
        is_same = span_equal(rest, bare(cell));
    buf_release(&shown);
    return is_same;
}

static size_t find_only(const struct strlist *texts, struct span cell)
{
    size_t found = NOBODY, count = 0;

    for (size_t i = 0; i < texts->count; i++)
        if (is_saved_as(texts->items[i], cell) && count++ == 0)
            found = i;
    return count == 1 ? found : NOBODY;
}

/* The name decides only where the id has been lost, as a long one is in "1.23457E+11". */
static size_t student_in(const struct reading *reading, const struct csv_row *row)
{
    const struct strlist *ids = &reading->marks->ids;
    char *id = span_copy(csv_text(row, reading->id_column));
    size_t exact = strlist_search(ids, span_of(id));
    size_t student = exact != SIZE_MAX ? exact : find_only(ids, span_of(id));

    if (student == NOBODY && (!*id || strcasestr(id, "E+")))
        student = find_only(&reading->marks->names, csv_text(row, reading->name_column));
    free(id);
    return student;
}

/* A heading that is retyped counts too, unless it is another group's. */
static bool heads(const struct strlist *groups, size_t group, struct span heading)
{
    return is_saved_as(groups->items[group], heading) ||
           (column_words_equal(span_of(groups->items[group]), heading) &&
            find_only(groups, heading) == NOBODY);
}

/* A group that has no column gets a new one. */
static int find_columns(struct reading *reading, struct error *err)
{
    const struct csv_row *header = reading->header = column_find_header(&reading->csv, "id");
    const struct strlist *groups = &reading->marks->groups;

    if (!header)
        return error_at(err, reading->path, 1, "no column is headed id; put that heading back");
    reading->id_column = column_find(header, "id");
    reading->name_column = column_find(header, "name");
    for (size_t i = 0; i < reading->csv.count; i++)
        if (reading->csv.rows[i].count > reading->width)
            reading->width = reading->csv.rows[i].count;
    reading->new_width = reading->width;
    for (size_t group = 0; group < groups->count; group++) {
        size_t *found = &reading->columns[group], count = 0;

        for (size_t i = 0; i < header->count; i++)
            if (i != reading->id_column && i != reading->name_column &&
                heads(groups, group, csv_text(header, i)) && count++ == 0)
                *found = i;
        if (count > 1)
            return error_at(err, reading->path, header->line,
                            "two columns are headed \"%s\"; rename one", groups->items[group]);
        if (count == 0)
            *found = reading->new_width++;
    }
    return 0;
}

static int read_cell(struct reading *reading, const struct csv_row *row, size_t student,
                     size_t group, struct error *err)
{
    const struct hand_marks *marks = reading->marks;
    struct span cell = csv_text(row, reading->columns[group]);
    int64_t *kept = &marks->marks[student * marks->groups.count + group], mark;

    if (!cell.len)
        return 0;
    if (!mark_parse(cell, &mark) || mark > marks->maxima[group])
        return error_at(err, reading->path, row->line,
                        "\"%.*s\" is not a mark for \"%s\"; write a number from 0 to %s with at "
                        "most two decimals, or nothing",
                        SPAN_ARGS(cell), marks->groups.items[group],
                        mark_text(marks->maxima[group]).text);
    if (*kept != HAND_MARK_NONE && *kept != mark)
        return error_at(err, reading->path, row->line,
                        "%s has another mark for \"%s\" further up; keep one of the two",
                        marks->ids.items[student], marks->groups.items[group]);
    *kept = mark;
    return 0;
}

static int read_row(struct reading *reading, const struct csv_row *row, struct strlist *warnings,
                    struct error *err)
{
    size_t student = student_in(reading, row);
    const struct strlist *names = &reading->marks->names;
    struct span name = csv_text(row, reading->name_column);
    bool has_mark = false;

    /* As when one column was sorted without the others. */
    if (student != NOBODY && !is_saved_as(names->items[student], name) &&
        find_only(names, name) != NOBODY)
        return error_at(err, reading->path, row->line,
                        "the id is %s's, but the name is another student's; correct one of them",
                        names->items[student]);

    /* "17,5" without its quotes would be read as 17. */
    for (size_t i = reading->header->count; i < row->count; i++)
        if (csv_text(row, i).len)
            return error_at(err, reading->path, row->line,
                            "\"%.*s\" is under no heading; write decimals with a point, or give "
                            "the column a heading",
                            SPAN_ARGS(csv_text(row, i)));
    for (size_t group = 0; group < reading->marks->groups.count; group++) {
        has_mark |= csv_text(row, reading->columns[group]).len > 0;
        if (student != NOBODY && read_cell(reading, row, student, group, err) != 0)
            return -1;
    }
    if (student != NOBODY)
        reading->has_row[student] = true;
    else if (has_mark)
        strlist_printf(warnings,
                       "%s:%zu: \"%.*s\" is not the id of anyone in this class, so the row is kept "
                       "and not used",
                       reading->path, row->line, SPAN_ARGS(csv_text(row, reading->id_column)));
    return 0;
}

/* Adds cells from one column on: to a row of the file, or else to a new one for a student. */
static void add_cells(struct buf *out, const struct reading *reading, size_t from,
                      const struct csv_row *row, size_t student)
{
    const struct hand_marks *marks = reading->marks;

    for (size_t i = from; i < reading->new_width; i++) {
        if (i > 0)
            buf_add_byte(out, reading->csv.separator);
        if (student != NOBODY && (i == reading->id_column || i == reading->name_column))
            escape_csv(
                out, span_of((i == reading->id_column ? marks->ids : marks->names).items[student]));
        for (size_t group = 0; row == reading->header && group < marks->groups.count; group++)
            if (reading->columns[group] == i)
                escape_csv(out, span_of(marks->groups.items[group]));
    }
}

/* Spreadsheets know UTF-8 by its BOM. An 8-bit file stays so, unless it lacks a new name's letters.
 */
static void encode(struct buf *out, struct span text, struct text_form form)
{
    text_from_utf8(out, text, form);
    if (form.encoding == TEXT_UTF8 ? utf8_length(text) == text.len
                                   : form.encoding != TEXT_WINDOWS_1252 ||
                                         span_count(buf_span(out), '?') == span_count(text, '?'))
        return;
    buf_truncate(out, 0);
    text_from_utf8(out, text, (struct text_form){.encoding = TEXT_UTF8, .has_bom = true});
}

static void extend(struct buf *out, const struct reading *reading)
{
    const char *line_end = reading->csv.form.has_cr ? "\r\n" : "\n";
    struct span rest = buf_span(&reading->csv.source);
    struct buf text = {0};
    bool has_grown = reading->new_width > reading->width;

    for (const struct csv_row *row = reading->header;
         has_grown && row < reading->csv.rows + reading->csv.count; row++) {
        struct span last = row->fields[row->count - 1].raw;
        size_t len = (size_t)(last.data + last.len - rest.data);

        buf_add(&text, span_slice(rest, 0, len));
        add_cells(&text, reading, row->count, row, NOBODY);
        rest = span_from(rest, len);
    }
    buf_add(&text, rest);
    buf_add_text(&text, span_ends_with(rest, "\n") ? "" : line_end);
    for (size_t i = 0; i < reading->marks->ids.count; i++) {
        if (reading->has_row[i])
            continue;
        add_cells(&text, reading, 0, NULL, i);
        buf_add_text(&text, line_end);
        has_grown = true;
    }
    if (has_grown)
        encode(out, buf_span(&text), reading->csv.form);
    buf_release(&text);
}

int hand_marks_parse(struct hand_marks *marks, struct buf *extended, struct span file,
                     const char *path, struct strlist *warnings, struct error *err)
{
    struct reading reading = {.marks = marks, .path = path};
    size_t cells = marks->ids.count * marks->groups.count;

    if (csv_parse(&reading.csv, file.len ? file : span_of("id,name\n"), path, HAND_MARKS_MAX_BYTES,
                  err) != 0)
        return -1;
    reading.columns = mem_alloc(marks->groups.count, sizeof *reading.columns);
    reading.has_row = mem_alloc(marks->ids.count, sizeof *reading.has_row);
    marks->marks = mem_resize(marks->marks, cells, sizeof *marks->marks);
    for (size_t i = 0; i < cells; i++)
        marks->marks[i] = HAND_MARK_NONE;

    int rc = find_columns(&reading, err);

    for (const struct csv_row *row = reading.header;
         rc == 0 && ++row < reading.csv.rows + reading.csv.count;)
        rc = read_row(&reading, row, warnings, err);
    if (rc == 0)
        extend(extended, &reading);
    csv_release(&reading.csv);
    free(reading.columns);
    free(reading.has_row);
    return rc;
}

int hand_marks_load(struct hand_marks *marks, const char *folder, struct strlist *warnings,
                    struct error *err)
{
    const char *path = PATH_IN(folder, HAND_MARKS_FILE);
    struct buf file = {0}, extended = {0};
    int rc = path_exists(path) ? file_read(&file, path, HAND_MARKS_MAX_BYTES, err) : 0;

    if (rc == 0)
        rc = hand_marks_parse(marks, &extended, buf_span(&file), path, warnings, err);
    if (rc == 0 && extended.len)
        rc = file_write(path, buf_span(&extended), err);
    buf_release(&file);
    buf_release(&extended);
    return rc;
}

void hand_marks_apply(const struct hand_marks *marks, size_t student, struct student_result *result)
{
    size_t next = 0;

    if (!marks->marks)
        return;
    result->is_provisional = false;
    for (size_t i = 0; i < result->group_count && next < marks->groups.count; i++) {
        struct group_result *group = &result->groups[i];

        if (!group->by_hand)
            continue;

        int64_t mark = marks->marks[student * marks->groups.count + next++];

        group->is_unmarked = mark == HAND_MARK_NONE;
        group->score = group->is_unmarked ? 0 : mark;
        result->score += group->score;
        result->is_provisional |= group->is_unmarked;
    }
}

void hand_marks_release(struct hand_marks *marks)
{
    strlist_release(&marks->ids);
    strlist_release(&marks->names);
    strlist_release(&marks->groups);
    free(marks->maxima);
    free(marks->marks);
}
