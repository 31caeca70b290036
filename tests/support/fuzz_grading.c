/* Fuzz targets for what a teacher writes, and for what grading stores. */
#include "core/base/mem.h"
#include "harness/assignment/assignment.h"
#include "harness/class/hand_marks.h"
#include "harness/class/overrides.h"
#include "harness/lms/gradebook.h"
#include "harness/report/results_json.h"
#include "harness/report/student_page.h"
#include "tests/support/fuzz.h"

#include <stdlib.h>
#include <string.h>

/* How the file was saved makes no difference to its hash. */
static void check_resaved(const struct assignment *assignment, struct span file)
{
    struct buf text = {0}, windows = {0}, resaved = {0};
    struct assignment again;
    struct error err;

    text_decode(&text, file);
    buf_add_replacing(&windows, buf_span(&text), "\n", "\r\n");
    text_from_utf8(&resaved, buf_span(&windows), (struct text_form){TEXT_UTF16LE, true});
    if (resaved.len <= ASSIGNMENT_MAX_BYTES) {
        PROMISE(assignment_parse(&again, buf_span(&resaved), FUZZ_PATH, &err) == 0);
        PROMISE(!strcmp(sha256_finish(assignment->hash).hex, sha256_finish(again.hash).hex));
        assignment_release(&again);
    }
    buf_release(&text);
    buf_release(&windows);
    buf_release(&resaved);
}

bool fuzz_assignment(struct span input)
{
    struct assignment assignment;
    struct error err;
    int64_t total = 0;

    if (!fuzz_accepted(assignment_parse(&assignment, input, FUZZ_PATH, &err), &err, FUZZ_PATH))
        return false;
    for (size_t i = 0; i < assignment.group_count; i++) {
        PROMISE(assignment.groups[i].points >= 0);
        total += assignment.groups[i].points;
    }
    PROMISE(assignment.group_count > 0 && total <= MARK_MAX);
    check_resaved(&assignment, input);
    assignment_release(&assignment);
    return true;
}

/* Once the file has been extended, it has the same marks and needs nothing more. */
bool fuzz_hand_marks(struct span input)
{
    struct group_result group = {"style", .by_hand = true, .max_score = 2000};
    struct hand_marks marks = {0};
    struct buf extended = {0}, again = {0};
    struct strlist warnings = {0};
    struct error err;

    hand_marks_add(&marks, &(struct student_result){"1", "A", .groups = &group, .group_count = 1});
    hand_marks_add(&marks, &(struct student_result){"2", "B", .groups = &group, .group_count = 1});

    bool accepted = fuzz_accepted(
        hand_marks_parse(&marks, &extended, input, FUZZ_PATH, &warnings, &err), &err, FUZZ_PATH);

    if (accepted && extended.len) {
        int64_t first = marks.marks[0], second = marks.marks[1];

        PROMISE(hand_marks_parse(&marks, &again, buf_span(&extended), FUZZ_PATH, &warnings, &err) ==
                0);
        PROMISE(!again.len && marks.marks[0] == first && marks.marks[1] == second);
    }
    hand_marks_release(&marks);
    strlist_release(&warnings);
    buf_release(&extended);
    return accepted;
}

bool fuzz_teams(struct span input)
{
    struct sheet sheet;
    struct error err;

    PROMISE(sheet_parse(&sheet, span_of("Student,ID,Lab\nA,1,\nB,2,\n"), FUZZ_PATH, NULL, &err) ==
            0);

    bool accepted = fuzz_accepted(sheet_add_teams(&sheet, input, FUZZ_PATH, &err), &err, FUZZ_PATH);

    sheet_release(&sheet);
    return accepted;
}

bool fuzz_overrides(struct span input)
{
    struct overrides overrides = {0};
    struct error err;
    bool accepted =
        fuzz_accepted(overrides_parse(&overrides, input, FUZZ_PATH, &err), &err, FUZZ_PATH);

    for (size_t i = 0; accepted && i < overrides.count; i++) {
        struct student_result result = {
            .id = string_copy(overrides.items[i].student), .has_score = true, .score = MARK_POINT};

        PROMISE(overrides_find(&overrides, result.id).count > 0);
        overrides_apply(&overrides, &result);
        PROMISE(result.override && result.score >= 0 && result.score <= MARK_MAX);
        student_result_release(&result);
    }
    overrides_release(&overrides);
    return accepted;
}

static void check_only_grades_differ(const struct sheet *sheet, const struct csv *filled)
{
    PROMISE(filled->count == sheet->csv.count);
    for (size_t i = 0; i < filled->count; i++) {
        const struct csv_row *before = &sheet->csv.rows[i], *after = &filled->rows[i];

        PROMISE(after->count >= before->count);
        for (size_t column = 0; column < after->count; column++)
            PROMISE(column == sheet->grade_column ||
                    span_equal(csv_text(before, column), csv_text(after, column)));
    }
}

static void check_filling(const struct sheet *sheet, const struct ledger *marks)
{
    struct gradebook filled;
    struct error err;
    struct csv again;

    if (fuzz_accepted(gradebook_fill(&filled, sheet, marks, &err), &err, FUZZ_PATH)) {
        PROMISE(csv_parse(&again, buf_span(&filled.file), FUZZ_PATH, SIZE_MAX, &err) == 0);
        check_only_grades_differ(sheet, &again);
        csv_release(&again);
    }
    gradebook_release(&filled);
}

static void add_marks(struct ledger *marks, const char *layout)
{
    static const char *const ids[] = {"1", "2", "3", "Student A", "b"};

    marks->run.layout = string_copy(layout);
    for (size_t i = 0; i < COUNT_OF(ids); i++)
        ARRAY_PUSH(marks->rows, marks->count,
                   (struct ledger_row){string_copy(ids[i]), string_copy(ids[i]),
                                       .has_score = i != 2, .score = 3333, .max_score = 10000});
}

/* The first line is what --column gives, or empty. */
bool fuzz_gradebook(struct span input)
{
    char *column = span_copy(span_cut(&input, '\n'));
    struct sheet sheet;
    struct error err;
    bool accepted = fuzz_accepted(
        sheet_parse(&sheet, input, FUZZ_PATH, *column ? column : NULL, &err), &err, FUZZ_PATH);

    free(column);
    if (!accepted)
        return false;
    for (int is_plain = 0; is_plain <= 1; is_plain++) {
        struct ledger marks = {0};

        add_marks(&marks, is_plain ? "plain" : sheet.lms);
        check_filling(&sheet, &marks);
        ledger_release(&marks);
    }
    sheet_release(&sheet);
    return true;
}

static void check_marks(const struct ledger *marks)
{
    struct sheet sheet;
    struct error err;

    for (size_t i = 0; i < marks->count; i++) {
        PROMISE(ledger_find(marks, marks->rows[i].id) == &marks->rows[i]);
        PROMISE(marks->rows[i].score >= 0 && marks->rows[i].score <= MARK_MAX);
    }
    PROMISE(sheet_parse(&sheet,
                        span_of("Student,ID,Section,Lab (7)\nPoints Possible,,,20\na,1,S,\n"),
                        FUZZ_PATH, NULL, &err) == 0);
    check_filling(&sheet, marks);
    sheet_release(&sheet);
}

bool fuzz_marks(struct span input)
{
    struct ledger marks;
    struct error err;
    bool accepted = fuzz_accepted(ledger_parse(&marks, input, FUZZ_PATH, &err), &err, FUZZ_PATH);

    if (accepted)
        check_marks(&marks);
    ledger_release(&marks);
    return accepted;
}

static void write_pages(struct student_result *result)
{
    struct student_page page = {"Title", "lab", result, &(struct file_set){0}};
    struct buf out = {0};

    student_result_reason(&out, result);
    student_result_redact(result);
    student_page_write_html(&out, &page);
    student_page_write_text(&out, &page);
    buf_release(&out);
}

/* Parses a record, adds it as it would be written, and draws the pages that a merge would. */
static bool rewrite_record(struct buf *out, struct span file)
{
    struct json_document document;
    struct student_result result;
    struct json json = {.out = out};
    struct error err;

    if (!fuzz_accepted(json_document_parse(&document, file, FUZZ_PATH, RESULTS_VERSION, &err), &err,
                       FUZZ_PATH))
        return false;
    student_result_read_json(&result, &document.root);

    bool accepted = fuzz_accepted(json_document_check(&document, &err), &err, FUZZ_PATH);

    if (accepted) {
        json_open_document(&json, RESULTS_VERSION);
        student_result_write_json(&json, &result);
        json_close_object(&json);
        write_pages(&result);
    }
    student_result_release(&result);
    json_document_release(&document);
    return accepted;
}

bool fuzz_record(struct span input)
{
    struct buf written = {0}, rewritten = {0};
    bool accepted = rewrite_record(&written, input);

    PROMISE(!accepted || rewrite_record(&rewritten, buf_span(&written)));
    PROMISE(fuzz_same(&written, &rewritten));
    return accepted;
}
