#include "harness/lms/gradebook.h"

#include <stdlib.h>
#include <string.h>

struct filling {
    const struct sheet *sheet;
    struct gradebook *gradebook;
    struct buf text;
    const char *copied_to; /* in the sheet's source */
};

static void copy_up_to(struct filling *filling, const char *end)
{
    buf_add(&filling->text, (struct span){filling->copied_to, (size_t)(end - filling->copied_to)});
    filling->copied_to = end;
}

/* A row may stop short of the column, because some programs drop empty fields at the end. */
static void write_grade(struct filling *filling, const struct csv_row *row, int64_t grade)
{
    const struct sheet *sheet = filling->sheet;
    bool is_short = sheet->grade_column >= row->count;
    struct span old = row->fields[is_short ? row->count - 1 : sheet->grade_column].raw;
    struct mark_text number = mark_text(grade);
    char *point = strchr(number.text, '.');

    if (is_short)
        old = span_from(old, old.len);
    if (point && sheet->has_decimal_comma)
        *point = ',';

    const char *quote =
        span_starts_with(old, "\"") || strchr(number.text, sheet->csv.separator) ? "\"" : "";

    copy_up_to(filling, old.data);
    for (size_t i = row->count; i <= sheet->grade_column; i++)
        buf_add_byte(&filling->text, sheet->csv.separator);
    buf_printf(&filling->text, "%s%s%s", quote, number.text, quote);
    filling->copied_to += old.len;
    filling->gradebook->filled++;
}

static int64_t scale(const struct ledger_row *mark, int64_t max)
{
    return max && mark->max_score ? (mark->score * max + mark->max_score / 2) / mark->max_score
                                  : mark->score;
}

static void remark(struct filling *filling, const char *what, const struct sheet_student *student)
{
    struct span old = csv_text(student->row, filling->sheet->grade_column);

    strlist_printf(&filling->gradebook->remarks, "%s: %.*s (%.*s)%s%.*s", what,
                   SPAN_ARGS(student->name), SPAN_ARGS(student->id),
                   old.len ? "; the sheet had " : "", SPAN_ARGS(old));
}

static void fill_student(struct filling *filling, const struct sheet_student *student,
                         const struct ledger_row *mark)
{
    struct span old = csv_text(student->row, filling->sheet->grade_column);
    int64_t grade = scale(mark, student->max), old_grade;

    if (!mark->has_score) {
        remark(filling, "Not graded because of an error, so not filled in", student);
    } else if (mark->is_provisional) {
        remark(filling, "Not marked by hand yet, so not filled in", student);
    } else if (span_is_nocase(old, "EX") || span_is_nocase(old, "Excused")) {
        remark(filling, "Excused, so not filled in", student);
    } else {
        if (old.len && (!sheet_number(old, &old_grade) || old_grade != grade))
            remark(filling, "Changed", student);
        write_grade(filling, student->row, grade);
    }
}

static void fill_students(struct filling *filling, const struct ledger *marks,
                          const size_t *mark_of)
{
    const struct sheet *sheet = filling->sheet;

    for (size_t i = 0; i < sheet->count; i++) {
        if (mark_of[i] == MATCH_NONE)
            remark(filling, "No submission", &sheet->students[i]);
        else if (mark_of[i] == MATCH_SEVERAL)
            remark(filling, "Has several submissions, so not filled in", &sheet->students[i]);
        else
            fill_student(filling, &sheet->students[i], &marks->rows[mark_of[i]]);
    }
    copy_up_to(filling, sheet->csv.source.data + sheet->csv.source.len);
}

/* What the teacher should know about where a mark goes, or NULL. */
static const char *doubt_about(const struct sheet *sheet, const struct ledger *marks,
                               const struct ledger_row *mark, size_t student)
{
    if (student == MATCH_NONE)
        return "Not on the sheet";
    if (student == MATCH_SEVERAL)
        return "Fits several rows, so not filled in";
    if (student == MATCH_DOUBTFUL)
        return "Its number is someone else's on the sheet, so not filled in";
    if (strcmp(marks->run.layout, "Canvas") == 0 && !sheet->students[student].team.len &&
        !match_names_agree(span_of(mark->name), sheet->students[student].name))
        return "Filled in for one student; if it is a team, list its members in " TEAMS_FILE;
    return NULL;
}

/* Returns how many marks have no row. */
static size_t remark_on_marks(struct filling *filling, const struct ledger *marks,
                              const size_t *student_of)
{
    size_t missing = 0;

    for (size_t i = 0; i < marks->count; i++) {
        const struct ledger_row *mark = &marks->rows[i];
        const char *doubt = doubt_about(filling->sheet, marks, mark, student_of[i]);

        missing += student_of[i] == MATCH_NONE || student_of[i] == MATCH_DOUBTFUL;
        if (doubt)
            strlist_printf(&filling->gradebook->remarks, "%s: %s (%s)", doubt, mark->name,
                           mark->id);
    }
    return missing;
}

/* In a ragged or garbled sheet, the new grades can change how its cells divide. */
static int check_reads_back(const struct gradebook *filled, const struct sheet *sheet,
                            struct error *err)
{
    struct csv again = {0};
    bool is_alike = csv_parse(&again, buf_span(&filled->file), sheet->path, SIZE_MAX, err) == 0 &&
                    again.separator == sheet->csv.separator &&
                    again.form.encoding == sheet->csv.form.encoding;

    csv_release(&again);
    if (is_alike)
        return 0;
    return error_input(err, "%s: its rows are too uneven to fill in safely; export it again",
                       sheet->path);
}

int gradebook_fill(struct gradebook *out, const struct sheet *sheet, const struct ledger *marks,
                   struct error *err)
{
    bool is_plain = strcmp(marks->run.layout, "plain") == 0;

    *out = (struct gradebook){0};
    if (!is_plain && strcmp(marks->run.layout, sheet->lms) != 0)
        return error_input(err,
                           "%s: this sheet is from %s, but the submissions are from %s, whose ids "
                           "mean other people; take the marks from grades.csv",
                           sheet->path, sheet->lms, marks->run.layout);

    struct matching matching = match_marks(sheet, marks);
    struct filling filling = {sheet, out, .copied_to = sheet->csv.source.data};
    size_t missing = remark_on_marks(&filling, marks, matching.student_of_mark);

    fill_students(&filling, marks, matching.mark_of_student);
    text_from_utf8(&out->file, buf_span(&filling.text), sheet->csv.form);
    strlist_sort(&out->remarks);
    buf_release(&filling.text);
    free(matching.student_of_mark);
    free(matching.mark_of_student);
    if (missing == marks->count)
        return error_input(err, "%s: none of the %zu submissions is of a student on this sheet; %s",
                           sheet->path, marks->count,
                           is_plain ? "name each one by the student's id, login or full name"
                                    : "export it from the same course and assignment, keep its "
                                      "names and groups, and save it as UTF-8");
    return check_reads_back(out, sheet, err);
}

void gradebook_release(struct gradebook *gradebook)
{
    buf_release(&gradebook->file);
    strlist_release(&gradebook->remarks);
}
