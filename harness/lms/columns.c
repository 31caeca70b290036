#include "harness/lms/columns.h"

#include <string.h>

enum {
    MOST_SUBHEADINGS = 20 /* rows between the headings and the first student */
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

bool sheet_identifies(const struct sheet *sheet, size_t column)
{
    return is_one_of(csv_text(sheet->header, column), logins);
}

/* Splits "Lab 7 (1234)". Without brackets, all of it is the title and the result is empty. */
static struct span bracketed(struct span heading, struct span *title)
{
    *title = heading;
    for (size_t i = heading.len; i > 0 && span_ends_with(heading, ")"); i--) {
        if (heading.data[i - 1] == '(') {
            *title = span_trim(span_slice(heading, 0, i - 1));
            return span_slice(heading, i, heading.len - 1);
        }
    }
    return span_of("");
}

static bool is_canvas_total(struct span heading)
{
    static const char *const endings[] = {
        "Current Score", "Current Points", "Current Grade",  "Final Score",     "Final Points",
        "Final Grade",   "Override Score", "Override Grade", "Override Status",
    };

    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++)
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

static bool ends_with_bracketed(struct span text, struct span inner)
{
    size_t start = text.len - 1 - inner.len;

    return text.len >= inner.len + 2 && text.data[start - 1] == '(' &&
           text.data[text.len - 1] == ')' &&
           span_equal_nocase(span_slice(text, start, text.len - 1), inner);
}

/* In any language, the heading "Last modified (grade)" repeats that of the grades. */
static bool is_moodle_grade(const struct sheet *sheet, size_t column)
{
    struct span heading = csv_text(sheet->header, column);

    for (size_t i = column + 1; heading.len && i < sheet->header->count; i++)
        if (ends_with_bracketed(csv_text(sheet->header, i), heading))
            return true;
    return span_is_nocase(heading, "Grade");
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

static bool is_meant(const struct sheet *sheet, size_t column, const char *wanted)
{
    struct span heading = csv_text(sheet->header, column), title, id = bracketed(heading, &title);

    if (!may_hold_grades(sheet, column))
        return false;
    if (!wanted)
        return is_canvas(sheet) || is_moodle_grade(sheet, column);
    return span_is_nocase(heading, wanted) ||
           (is_canvas(sheet) && *wanted && (span_is_nocase(title, wanted) || span_is(id, wanted)));
}

static int cannot_choose(const struct sheet *sheet, const char *wanted, size_t matches,
                         struct error *err)
{
    struct buf text = {0};
    size_t listed = 0;

    if (wanted)
        buf_printf(&text, "%s column of grades is called \"%s\"", matches ? "more than one" : "no",
                   wanted);
    else
        buf_add_text(&text, "cannot tell which column is for these grades");
    for (size_t i = 0; i < sheet->header->count; i++)
        if (matches ? is_meant(sheet, i, wanted) : may_hold_grades(sheet, i))
            buf_printf(&text, "%s \"%.*s\"", listed++ ? "," : "; choose with --column from",
                       SPAN_ARGS(csv_text(sheet->header, i)));
    if (!listed)
        buf_add_text(&text, "; publish the assignment and export the sheet again");

    int rc = error_at(err, sheet->path, sheet->header->line, "%s", buf_text(&text));

    buf_release(&text);
    return rc;
}

int column_choose_grades(struct sheet *sheet, const char *wanted, struct error *err)
{
    size_t matches = 0;

    for (size_t i = 0; i < sheet->header->count; i++) {
        if (is_meant(sheet, i, wanted)) {
            sheet->grade_column = i;
            matches++;
        }
    }
    return matches == 1 ? 0 : cannot_choose(sheet, wanted, matches, err);
}
