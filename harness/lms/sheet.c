#include "harness/lms/sheet.h"

#include "core/base/mem.h"
#include "harness/assignment/mark.h"
#include "harness/lms/columns.h"

#include <stdlib.h>
#include <string.h>

/* A point or a comma with one or two digits after it; otherwise NUL. "1,000" may be either. */
static char decimal_mark(struct span text)
{
    for (size_t back = 2; back <= 3 && back < text.len; back++)
        if (text.data[text.len - back] == '.' || text.data[text.len - back] == ',')
            return text.data[text.len - back];
    return 0;
}

bool sheet_number(struct span text, int64_t *hundredths)
{
    char mark = decimal_mark(text);
    struct buf plain = {0};

    if (!mark && span_count(text, '.') + span_count(text, ',') > 0)
        return false;
    buf_add_replacing(&plain, text, mark == ',' ? "." : ",", "");

    bool is_number = mark_parse(buf_span(&plain), hundredths);

    buf_release(&plain);
    return is_number;
}

static const struct csv_row *end_of(const struct sheet *sheet)
{
    return sheet->csv.rows + sheet->csv.count;
}

/* The number in "Participant 12", in any language; empty if the cell is not like that. */
static struct span participant_number(struct span cell)
{
    size_t start = cell.len;

    while (start && ascii_is_digit(cell.data[start - 1]))
        start--;
    return start && !ascii_is_digit(cell.data[0]) ? span_from(cell, start) : span_of("");
}

/* Takes over text. */
static struct span keep(struct sheet *sheet, char *text)
{
    strlist_adopt(&sheet->texts, text);
    return span_of(text);
}

/* A script that read the ids as numbers may have written them back as "12.0". */
static struct span id_in(const struct csv_row *row, size_t column)
{
    return span_without_end(csv_text(row, column), ".0");
}

static bool read_canvas_header(struct sheet *sheet, const struct csv_row *row)
{
    size_t name = column_find(row, "Student|LastName"), given = column_find(row, "FirstName");

    sheet->id_column = column_find(row, "ID");
    if (name == COLUMN_NONE || sheet->id_column == COLUMN_NONE)
        return false;
    sheet->lms = "Canvas";
    for (sheet->header = row++; row < end_of(sheet); row++) {
        struct sheet_student student = {
            .row = row, .id = id_in(row, sheet->id_column), .name = csv_text(row, name)};

        if (csv_text(row, given).len)
            student.name = keep(sheet, string_printf("%.*s, %.*s", SPAN_ARGS(student.name),
                                                     SPAN_ARGS(csv_text(row, given))));
        if (student.id.len)
            ARRAY_PUSH(sheet->students, sheet->count, student);
    }
    return true;
}

/* A translated worksheet is known by its shape: participants come first, and two headings have
 * brackets, of which one may have been deleted. */
static bool looks_like_moodle(const struct sheet *sheet, const struct csv_row *row)
{
    if (row + 1 == end_of(sheet) || participant_number(csv_text(row, 0)).len ||
        !participant_number(csv_text(row + 1, 0)).len)
        return false;
    for (size_t i = 1; i < row->count; i++)
        if (column_bracketed(csv_text(row, i)).len)
            return true;
    return false;
}

static bool read_moodle_header(struct sheet *sheet, const struct csv_row *row)
{
    sheet->id_column = column_find(row, "Identifier");
    if (sheet->id_column == COLUMN_NONE && !looks_like_moodle(sheet, row))
        return false;

    size_t name = column_find(row, "Full name");

    if (sheet->id_column == COLUMN_NONE) {
        sheet->id_column = 0;
        name = 1;
    }
    sheet->lms = "Moodle";
    for (sheet->header = row++; row < end_of(sheet); row++) {
        struct span id = participant_number(csv_text(row, sheet->id_column));

        if (id.len)
            ARRAY_PUSH(sheet->students, sheet->count,
                       (struct sheet_student){.row = row, .id = id, .name = csv_text(row, name)});
    }
    return true;
}

static int find_students(struct sheet *sheet, struct error *err)
{
    for (size_t i = 0; !sheet->header && i < sheet->csv.count && i < COLUMN_TITLE_ROWS; i++)
        if (!read_canvas_header(sheet, &sheet->csv.rows[i]))
            read_moodle_header(sheet, &sheet->csv.rows[i]);
    if (!sheet->header)
        return error_at(
            err, sheet->path, 1,
            "found neither Canvas's headings (Student, ID) nor Moodle's (Identifier, Grade); "
            "give Canvas's gradebook export or Moodle's grading worksheet");
    if (sheet->header->count > SHEET_MAX_COLUMNS)
        return error_at(err, sheet->path, sheet->header->line,
                        "there are more than %d columns; delete those of other assignments",
                        SHEET_MAX_COLUMNS);
    if (!sheet->count)
        return error_at(err, sheet->path, sheet->header->line,
                        "there are no students under the headings; export the sheet again");
    return 0;
}

/* Such a quote pairs up with a later one, so a new grade could change where the cells end. */
static int check_quotes(const struct sheet *sheet, struct error *err)
{
    for (size_t i = 0; i < sheet->csv.count; i++) {
        const struct csv_row *row = &sheet->csv.rows[i];

        for (size_t column = 0; column < row->count; column++) {
            struct span raw = span_trim(row->fields[column].raw);

            if (span_starts_with(raw, "\"") && span_count(raw, '"') % 2)
                return error_at(
                    err, sheet->path, row->line,
                    "a quote (\") opens column %zu and does not close it; close or remove it",
                    column + 1);
        }
    }
    return 0;
}

static int read_max(struct sheet_student *student, const struct sheet *sheet,
                    const struct csv_row *row, size_t column, struct error *err)
{
    struct span cell = csv_text(row, column);

    if (cell.len && !sheet_number(cell, &student->max))
        return error_at(
            err, sheet->path, row->line,
            "cannot read \"%.*s\" as the most points that can be had; write it like 100 or 12.5",
            SPAN_ARGS(cell));
    return 0;
}

/* Above the students, only the row of points has digits in it, whatever its label has become. */
static bool is_points_row(const struct sheet *sheet, const struct csv_row *row)
{
    struct span cell = csv_text(row, sheet->grade_column);

    if (csv_text(row, sheet->id_column).len)
        return false;
    return column_find(row, "Points Possible") != COLUMN_NONE ||
           (row < sheet->students[0].row && cell.len && ascii_is_digit(cell.data[0]));
}

static int read_canvas_maxima(struct sheet *sheet, struct error *err)
{
    for (const struct csv_row *row = sheet->header + 1; row < end_of(sheet); row++)
        if (is_points_row(sheet, row) &&
            read_max(&sheet->students[0], sheet, row, sheet->grade_column, err) != 0)
            return -1;
    for (size_t i = 1; i < sheet->count; i++)
        sheet->students[i].max = sheet->students[0].max;
    return 0;
}

/* In any language the maximum comes just after the grade, unless grades are words of a scale. */
static int read_moodle_maxima(struct sheet *sheet, struct error *err)
{
    size_t column = column_find(sheet->header, "Maximum Grade");
    int64_t max;

    if (column_find(sheet->header, "Scale") != COLUMN_NONE)
        return error_at(err, sheet->path, sheet->header->line,
                        "the assignment is graded on a scale; set its grade type to Point and "
                        "download the worksheet again");
    if (column == COLUMN_NONE &&
        sheet_number(csv_text(sheet->students[0].row, sheet->grade_column + 1), &max))
        column = sheet->grade_column + 1;
    for (size_t i = 0; i < sheet->count; i++)
        if (read_max(&sheet->students[i], sheet, sheet->students[i].row, column, err) != 0)
            return -1;
    return 0;
}

/* As the sheet's own numbers are written; failing those, a semicolon implies a decimal comma. */
static bool finds_decimal_comma(const struct sheet *sheet)
{
    int64_t number;

    for (const struct csv_row *row = sheet->header + 1; row < end_of(sheet); row++)
        for (size_t i = sheet->grade_column; i < row->count; i++)
            if (decimal_mark(csv_text(row, i)) && sheet_number(csv_text(row, i), &number))
                return decimal_mark(csv_text(row, i)) == ',';
    return sheet->csv.separator == ';';
}

int sheet_parse(struct sheet *out, struct span file, const char *path, const char *column,
                struct error *err)
{
    struct sheet sheet = {.path = path};

    if (csv_parse(&sheet.csv, file, path, SHEET_MAX_BYTES, err) != 0)
        return -1;
    if (find_students(&sheet, err) != 0 || check_quotes(&sheet, err) != 0 ||
        column_choose_grades(&sheet, column, err) != 0 ||
        (strcmp(sheet.lms, "Canvas") == 0 ? read_canvas_maxima : read_moodle_maxima)(&sheet, err) !=
            0) {
        sheet_release(&sheet);
        return -1;
    }
    sheet.has_decimal_comma = finds_decimal_comma(&sheet);
    *out = sheet;
    return 0;
}

#define TEAM_IDS "canvas_user_id|ID"
#define TEAM_NAMES "group_name|Team|Group"

static int join_team(struct sheet *sheet, struct span id, struct span team)
{
    for (size_t i = 0; team.len && i < sheet->count; i++) {
        struct sheet_student *student = &sheet->students[i];

        if (!span_equal(student->id, id))
            continue;
        if (student->team.len && !span_equal_nocase(student->team, team))
            return -1;
        student->team = keep(sheet, span_copy(team));
    }
    return 0;
}

int sheet_add_teams(struct sheet *sheet, struct span file, const char *path, struct error *err)
{
    struct csv csv;

    if (csv_parse(&csv, file, path, TEAMS_MAX_BYTES, err) != 0)
        return -1;

    const struct csv_row *header = column_find_header(&csv, TEAM_IDS);
    size_t ids = header ? column_find(header, TEAM_IDS) : COLUMN_NONE;
    size_t teams = header ? column_find(header, TEAM_NAMES) : COLUMN_NONE;
    int rc = 0;

    if (teams == COLUMN_NONE)
        rc = error_at(err, path, header ? header->line : 1,
                      "it needs the headings id and team, or Canvas's canvas_user_id and "
                      "group_name");
    for (const struct csv_row *row = header; rc == 0 && ++row < csv.rows + csv.count;)
        if (join_team(sheet, id_in(row, ids), csv_text(row, teams)) != 0)
            rc = error_at(err, path, row->line, "%.*s is in two teams; keep one of the rows",
                          SPAN_ARGS(id_in(row, ids)));
    csv_release(&csv);
    return rc;
}

void sheet_release(struct sheet *sheet)
{
    csv_release(&sheet->csv);
    free(sheet->students);
    strlist_release(&sheet->texts);
}
