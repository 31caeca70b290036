#include "harness/grade/exam.h"

#include "core/base/utf8.h"
#include "harness/languages/program.h"
#include "harness/run/series.h"

#include <stdlib.h>

/* A program that hangs on one kind of input must not lose the cases of another, nor may one that
 * always hangs hold up the class. harness/docs/reference/grading.md gives the rule. */
enum {
    FIRST_TIMEOUTS = 50,
    QUICK_CPU_MS = 400,
    QUICK_WALL_MS = 1000,
    QUICK_ANSWER_MS = 120, /* twice what a JVM needs to load streams and formats for its first */
    LAST_TIMEOUTS = 2,
    KEPT_EXCESS = 16 << 10, /* bytes of a flood that are kept, beyond what is expected */
};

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

static void keep_capture(struct capture *kept, struct capture *capture,
                         const struct test_case *test, enum verdict verdict)
{
    struct buf *bytes = &capture->log.bytes;
    size_t last_turn = bytes->len - log_last_output(&capture->log).len;

    capture_release(kept);
    if (verdict == VERDICT_PASS) {
        capture_release(capture);
        return;
    }
    if (capture->ending.limit) {
        struct buf start = {0};

        buf_add(&start, span_slice(buf_span(bytes), 0,
                                   last_turn + test->expected.log.bytes.len + KEPT_EXCESS));
        buf_release(bytes);
        *bytes = start;
    }
    *kept = *capture;
}

/* Takes the capture over. A case that only a shortened limit stopped stays skipped. */
static int settle(struct exam *exam, size_t index, struct capture *capture, struct error *err)
{
    const struct test_case *test = &exam->assignment->cases[index].test;
    struct case_result *played = &exam->result->cases[index];
    enum limit passed = capture->ending.limit;
    bool was_cut_short = capture->limits.of[passed] < test->setting.limits.of[passed];
    int rc = was_cut_short ? 0 : exam_judge(played, capture, exam_stand(exam, index), test, err);

    keep_capture(&exam->captures[index], capture, test, played->judgement.verdict);
    return rc;
}

static bool is_due(const struct exam *exam, size_t index)
{
    enum case_kind kind = exam->assignment->cases[index].kind;

    return exam->result->cases[index].skipped && kind != CASE_LIVE && kind != CASE_CONTEST &&
           exam_stand(exam, index)->program;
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
    played->judgement.verdict = VERDICT_WRONG;
    played->judgement.reason = string_printf(
        "the program could not be built %s: %.*s",
        group->drivers.files.count ? "with the teacher's driver, which calls its functions"
                                   : "for this group",
        SPAN_ARGS(build_failure_line(stand->failure)));
    judgement_add_details(&played->judgement, span_of(stand->failure));
}

/* One pass over the cases that are due, which ends after so many timeouts. */
struct round {
    size_t passed; /* how many cases are behind it */
    bool is_last;  /* it goes backwards, away from the kind of case that hung first, and counts only
                      timeouts in a row */
    int timeouts;
    struct limits most; /* from its first timeout on */
};

/* The next cases that are due, as far as they have one program. */
static struct series plan_series(size_t indexes[SERIES_MAX], const struct exam *exam,
                                 const struct round *round)
{
    size_t count = exam->assignment->case_count;
    struct series series = {.most = round->most};

    for (size_t at = round->passed; at < count && series.count < SERIES_MAX; at++) {
        size_t index = round->is_last ? count - 1 - at : at;

        if (!is_due(exam, index))
            continue;
        if (series.count && series.program != exam_stand(exam, index)->program)
            break;
        series.program = exam_stand(exam, index)->program;
        indexes[series.count] = index;
        series.tests[series.count++] = &exam->assignment->cases[index].test;
    }
    return series;
}

static int play_round(struct exam *exam, struct round *round, struct error *err)
{
    size_t indexes[SERIES_MAX];
    struct capture *captures = mem_alloc(SERIES_MAX, sizeof *captures);
    int timeouts = 0, played = 0, rc = 0;

    while (rc == 0 && played >= 0 && timeouts < round->timeouts) {
        struct series series = plan_series(indexes, exam, round);

        if (!series.count)
            break;
        series.timeouts = round->timeouts - timeouts;
        series.awaits_timeout = !timeouts && !round->is_last;
        played = series_play(captures, &series, err);
        for (int i = 0; i < played; i++) {
            bool timed_out = ending_is_timeout(captures[i].ending);

            timeouts = timed_out || !round->is_last ? timeouts + timed_out : 0;
            round->passed =
                round->is_last ? exam->assignment->case_count - indexes[i] : indexes[i] + 1;
            if (rc == 0)
                rc = settle(exam, indexes[i], &captures[i], err);
            else
                capture_release(&captures[i]);
        }
    }
    free(captures);
    return played < 0 ? -1 : rc;
}

static int play_rounds(struct exam *exam, struct error *err)
{
    struct round first = {.timeouts = FIRST_TIMEOUTS,
                          .most.of = {[LIMIT_CPU] = QUICK_CPU_MS, [LIMIT_WALL] = QUICK_WALL_MS}};
    struct round last = {.is_last = true, .timeouts = LAST_TIMEOUTS};

    /* No turn of a built-in game needs much computing; another assignment's may. */
    first.most.answer_cpu_ms = exam->assignment->game ? QUICK_ANSWER_MS : 0;
    return play_round(exam, &first, err) == 0 ? play_round(exam, &last, err) : -1;
}

static void close_rounds(const struct exam *exam)
{
    struct student_result *result = exam->result;
    bool timed_by_silence = false;
    size_t left = 0;

    for (size_t i = 0; i < result->case_count; i++) {
        if (is_due(exam, i)) {
            result->cases[i].judgement.verdict = VERDICT_TIMEOUT;
            result->cases[i].judgement.reason =
                string_copy("not given its full time, because so many other cases timed out");
            left++;
        }

        timed_by_silence |= result->cases[i].timed_by_silence;
    }
    if (left)
        strlist_printf(&result->notes,
                       "after repeated timeouts, the other cases were given less time; those that "
                       "did not finish (%zu) earn no points",
                       left);
    if (timed_by_silence)
        strlist_add(&result->notes, CAPTURE_TIMED_BY_SILENCE);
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
    if (at == assignment->case_count ||
        !program_varies(exam_stand(exam, at)->program, &assignment->cases[at].test,
                        &exam->captures[at], assignment->run.count))
        return;

    struct judgement *judgement = &exam->result->cases[at].judgement;

    judgement_release(judgement);
    judgement->verdict = VERDICT_ERROR;
    judgement->reason = string_copy("the program does something else on each run, so it must be "
                                    "marked by hand: " CAPTURE_VARIES);
}

static void recall_passes(const struct exam *exam, const struct memo *earlier)
{
    for (size_t i = 0; earlier && i < exam->result->case_count; i++)
        if (is_due(exam, i) && strlist_has(&earlier->passes, exam->assignment->cases[i].digest.hex))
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
    if (play_rounds(exam, err) != 0)
        return -1;
    close_rounds(exam);
    note_passes(exam);
    if (exam_reword(exam, err) != 0 || play_the_rest(exam, err) != 0)
        return -1;
    wording_describe(&exam->result->slips, &exam->wording, exam->slips);
    if (assignment_has_rules(exam->assignment))
        exam_mark_rules(exam);
    exam_give_examples(exam);
    exam_give_hints(exam);
    doubt_failure(exam);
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
