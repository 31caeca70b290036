#include "harness/grade/exam.h"

#include "core/base/utf8.h"
#include "harness/languages/program.h"

#include <stdlib.h>

int exam_judge(struct case_result *out, const struct capture *capture, const struct stand *stand,
               const struct test_case *test, struct error *err)
{
    if (!stand->checker)
        out->judgement = judge(&test->expected, capture);
    else if (checker_judge(&out->judgement, stand->checker, test, capture, err) != 0)
        return -1;
    out->timed_by_silence = capture->timed_by_silence;
    out->skipped = false;
    return 0;
}

void exam_trace_line(struct judgement *judgement, struct program *program,
                     const struct test_case *test)
{
    const struct difference *difference = &judgement->difference;
    struct test_case apart = *test;
    struct capture capture;

    if (judgement->verdict != VERDICT_WRONG || test->setting.splits_errors || difference->file ||
        !difference->actual.count)
        return;
    apart.setting.splits_errors = true;
    if (program_play(&capture, program, &apart, &(struct error){0}) != 0)
        return;

    struct span line = span_of(difference->actual.items[0]);
    struct span rest = span_trim(span_from(line, utf8_first(line, difference->column).len));
    char *reason = judgement->reason;

    if (rest.len && span_find(buf_span(&capture.errors), rest) != SPAN_NOT_FOUND &&
        span_find(buf_span(&capture.log.bytes), span_trim(line)) == SPAN_NOT_FOUND) {
        judgement->reason =
            string_printf("%s; that text went to stderr, which counts here too", reason);
        free(reason);
    }
    capture_release(&capture);
}

/* The rest of the program was built, so this costs only the cases that needed this build. */
static void go_without(struct case_result *played, const struct stand *stand,
                       const struct group *group)
{
    played->is_excused = played->skipped = !stand->failure;
    if (played->is_excused) {
        played->judgement.reason =
            string_copy("not played, since it has no driver in this language");
        return;
    }
    judgement_set(&played->judgement, VERDICT_WRONG,
                  string_printf("the program could not be built %s: %.*s",
                                group->drivers.files.count
                                    ? "with the teacher's driver, which calls its functions"
                                    : "for this group",
                                SPAN_ARGS(build_failure_line(stand->failure))));
    judgement_add_details(&played->judgement, span_of(stand->failure));
}

/* In a case that steers chance, a program that does not repeat has slipped our hooks, and its
 * failure says nothing. Only under an assignment's own commands can it have read the real clock. */
static void doubt_failure(const struct exam *exam)
{
    const struct assignment *assignment = exam->assignment;
    size_t at = 0;

    while (at < assignment->case_count &&
           !(exam_is_wrong(exam, at) &&
             exam->result->cases[at].judgement.verdict == VERDICT_WRONG &&
             assignment->cases[at].test.setting.steering.is_on))
        at++;
    if (at < assignment->case_count &&
        program_varies(exam_stand(exam, at)->program, &assignment->cases[at].test,
                       &exam->captures[at], assignment->run.count))
        judgement_set(&exam->result->cases[at].judgement, VERDICT_ERROR,
                      string_copy("the program does something else on each run, so it must be "
                                  "marked by hand: " CAPTURE_VARIES));
}

static void recall_passes(const struct exam *exam, const struct memo *earlier)
{
    for (size_t i = 0; earlier && i < exam->result->case_count; i++)
        if (exam_is_due(exam, i) &&
            strlist_has(&earlier->passes, exam->assignment->cases[i].digest.hex))
            exam->result->cases[i].skipped = false;
}

static void note_passes(const struct exam *exam)
{
    for (size_t i = 0; i < exam->result->case_count; i++) {
        const struct case_result *played = &exam->result->cases[i];

        if (!played->skipped && !played->judgement.verdict && !played->timed_by_silence)
            strlist_add(&exam->result->memo.passes, exam->assignment->cases[i].digest.hex);
    }
}

static int play_the_rest(struct exam *exam, struct error *err)
{
    const struct assignment *assignment = exam->assignment;
    int rc = 0;

    for (size_t i = 0; rc == 0 && i < assignment->case_count; i++) {
        const struct stand *stand = exam_stand(exam, i);
        struct case_result *played = &exam->result->cases[i];

        if (!stand->program)
            go_without(played, stand, &assignment->groups[played->group]);
        else if (assignment->cases[i].kind == CASE_LIVE)
            rc = exam_play_live(exam, i, err);
        else if (assignment->cases[i].kind == CASE_CONTEST)
            rc = exam_play_contest(played, stand->program, assignment, err);
    }
    return rc;
}

static int sit(struct exam *exam, const struct memo *earlier, struct error *err)
{
    recall_passes(exam, earlier);
    if (exam_play_rounds(exam, err) != 0)
        return -1;
    note_passes(exam);
    if (exam_reword(exam, err) != 0 || play_the_rest(exam, err) != 0)
        return -1;
    wording_describe(&exam->result->slips, &exam->wording, exam->slips);
    if (assignment_has_rules(exam->assignment))
        exam_mark_rules(exam);
    exam_give_examples(exam);
    exam_give_hints(exam);
    doubt_failure(exam);
    exam_mark_forfeits(exam);
    return 0;
}

int exam_sit(struct student_result *result, const struct assignment *assignment,
             const struct stands *stands, const struct memo *earlier, struct error *err)
{
    struct exam exam = {assignment, stands, result,
                        .captures = mem_alloc(assignment->case_count, sizeof *exam.captures)};
    int rc = sit(&exam, earlier, err);

    for (size_t i = 0; i < assignment->case_count; i++)
        capture_release(&exam.captures[i]);
    free(exam.captures);
    wording_release(&exam.wording);
    literals_release(&exam.literals);
    return rc;
}
