#include "harness/lms/columns.h"

#include "core/base/letter.h"
#include "core/base/mem.h"

#include <string.h>

enum {
    MOST_SUBHEADINGS = 20, /* rows between the headings and the first student */
    MOST_AFTER_GRADE = 20, /* columns from Moodle's grades to the time that they were given */
};

static const char logins[] =
    "SIS User ID|SIS Login ID|Integration ID|Email address|ID number|Username";

static bool is_one_of(struct span heading, const char *headings)
{
    for (struct span rest = span_of(headings); rest.len;)
        if (span_equal_nocase(heading, span_cut(&rest, '|')))
            return true;
    return false;
}

size_t column_find(const struct csv_row *header, const char *headings)
{
    for (size_t i = 0; i < header->count; i++)
        if (is_one_of(csv_text(header, i), headings))
            return i;
    return COLUMN_NONE;
}

const struct csv_row *column_find_header(const struct csv *csv, const char *headings)
{
    for (size_t i = 0; i < csv->count && i < COLUMN_TITLE_ROWS; i++)
        if (column_find(&csv->rows[i], headings) != COLUMN_NONE)
            return &csv->rows[i];
    return NULL;
}

bool sheet_identifies(const struct sheet *sheet, size_t column)
{
    return is_one_of(csv_text(sheet->header, column), logins);
}

struct span column_bracketed(struct span heading)
{
    struct span found = span_of("");

    for (const char *start = NULL; heading.len;) {
        const char *at = heading.data;

        if (span_skip(&heading, "(") || span_skip(&heading, "（"))
            start = heading.data;
        else if (start && (span_skip(&heading, ")") || span_skip(&heading, "）")))
            found = (struct span){start, (size_t)(at - start)};
        else
            heading = span_from(heading, 1);
    }
    return found;
}

static bool is_canvas_total(struct span heading)
{
    static const char *const endings[] = {
        "Current Score", "Current Points", "Current Grade",  "Final Score",     "Final Points",
        "Final Grade",   "Override Score", "Override Grade", "Override Status",
    };

    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (span_ends_with_nocase(heading, endings[i]))
            return true;
    return false;
}

static bool is_canvas_assignment(const struct sheet *sheet, size_t column)
{
    struct span heading = csv_text(sheet->header, column);

    for (const struct csv_row *row = sheet->header + 1;
         row < sheet->students[0].row && row - sheet->header <= MOST_SUBHEADINGS; row++)
        if (span_is_nocase(csv_text(row, column), "(read only)"))
            return false;
    return heading.len && !is_canvas_total(heading) && !sheet_identifies(sheet, column) &&
           !is_one_of(heading, "Student|LastName|FirstName|ID|Section|Root Account|Notes");
}

bool column_words_equal(struct span a, struct span b)
{
    struct buf first = {0}, second = {0};

    letters_fold(&first, a);
    letters_fold(&second, b);

    bool is_same = span_equal(buf_span(&first), buf_span(&second));

    buf_release(&first);
    buf_release(&second);
    return is_same;
}

/* In many languages, the heading "Last modified (grade)" repeats that of the grades. */
static bool is_headed_as_grade(const struct sheet *sheet, size_t column)
{
    struct span heading = csv_text(sheet->header, column);

    for (size_t i = column + 1; i < sheet->header->count && i <= column + MOST_AFTER_GRADE; i++)
        if (column_words_equal(column_bracketed(csv_text(sheet->header, i)), heading))
            return true;
    return span_is_nocase(heading, "Grade");
}

/* In all of them, the grades are followed by the same maximum in every row, and then by words. */
static bool is_placed_as_grade(const struct sheet *sheet, size_t column)
{
    struct span max = csv_text(sheet->students[0].row, column + 1);
    int64_t number;

    for (size_t i = 0; i < sheet->count; i++) {
        const struct csv_row *row = sheet->students[i].row;
        struct span grade = csv_text(row, column);

        if ((grade.len && !sheet_number(grade, &number)) ||
            !span_equal(csv_text(row, column + 1), max) ||
            sheet_number(csv_text(row, column + 2), &number))
            return false;
    }
    return sheet_number(max, &number) && number > 0;
}

static bool is_canvas(const struct sheet *sheet)
{
    return strcmp(sheet->lms, "Canvas") == 0;
}

static bool may_hold_grades(const struct sheet *sheet, size_t column)
{
    if (is_canvas(sheet))
        return is_canvas_assignment(sheet, column);
    return column != sheet->id_column && csv_text(sheet->header, column).len;
}

/* wanted is the teacher's heading, or NULL; by_place is for when no heading tells. */
struct search {
    const char *wanted;
    bool by_place;
};

static bool is_meant(const struct sheet *sheet, size_t column, struct search search)
{
    struct span heading = csv_text(sheet->header, column), id = column_bracketed(heading);
    struct span title = span_trim(span_slice(heading, 0, heading.len - (id.len ? id.len + 2 : 0)));
    const char *wanted = search.wanted;

    if (!may_hold_grades(sheet, column))
        return false;
    if (!wanted)
        return is_canvas(sheet) ||
               (search.by_place ? is_placed_as_grade : is_headed_as_grade)(sheet, column);
    return column_words_equal(heading, span_of(wanted)) ||
           (is_canvas(sheet) && *wanted && (span_is_nocase(title, wanted) || span_is(id, wanted)));
}

static int cannot_choose(const struct sheet *sheet, struct search search, size_t matches,
                         struct error *err)
{
    struct buf text = {0};
    size_t listed = 0;

    if (search.wanted)
        buf_printf(&text, "%s column of grades is called \"%s\"", matches ? "more than one" : "no",
                   search.wanted);
    else
        buf_add_text(&text, "cannot tell which column is for these grades");
    for (size_t i = 0; i < sheet->header->count; i++)
        if (matches ? is_meant(sheet, i, search) : may_hold_grades(sheet, i))
            buf_printf(&text, "%s \"%.*s\"", listed++ ? "," : "; choose with --column from",
                       SPAN_ARGS(csv_text(sheet->header, i)));
    if (!listed)
        buf_add_text(&text, "; publish the assignment and export the sheet again");

    int rc = error_at(err, sheet->path, sheet->header->line, "%s", buf_text(&text));

    buf_release(&text);
    return rc;
}

/* Returns how many columns could be meant. */
static size_t choose(struct sheet *sheet, struct search search)
{
    size_t matches = 0;

    for (size_t i = 0; i < sheet->header->count; i++) {
        if (is_meant(sheet, i, search)) {
            sheet->grade_column = i;
            matches++;
        }
    }
    return matches;
}

int column_choose_grades(struct sheet *sheet, const char *wanted, struct error *err)
{
    struct search search = {.wanted = wanted};

    search.by_place = choose(sheet, search) == 0;

    size_t matches = choose(sheet, search);

    return matches == 1 ? 0 : cannot_choose(sheet, search, matches, err);
}
