#include "harness/grade/exam.h"

#include "core/base/utf8.h"
#include "harness/referee/shrink.h"

#include <stdlib.h>

/* A program that hangs on one kind of input must not lose the cases of another, nor may one that
 * always hangs hold up the class. harness/docs/grading.md gives the rule. */
enum {
    FIRST_ROUND_TIMEOUTS = 50,
    SECOND_ROUND_TIMEOUTS = 2, /* in a row */
    SHORT_CPU_MS = 400,
    SHORT_WALL_MS = 1000,
};

struct exam {
    const struct assignment *assignment;
    const struct stand *of_group;
    struct student_result *result;
    /* The first run with each verdict, of those that a student may see. */
    struct evidence {
        const struct assignment_case *asked; /* NULL if there was none */
        struct capture capture;
    } evidence[VERDICT_COUNT];
    struct evidence first_steered; /* that was wrong; its capture has only a log */
};

int exam_play_case(struct case_result *out, struct capture *capture, const struct stand *stand,
                   const struct test_case *test, struct error *err)
{
    if (program_play(capture, stand->program, test, err) != 0)
        return -1;
    if (!stand->checker) {
        out->judgement = judge(&test->expected, capture);
    } else if (checker_judge(&out->judgement, stand->checker, test, capture, err) != 0) {
        capture_release(capture);
        return -1;
    }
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

static void keep_as_evidence(struct exam *exam, const struct assignment_case *asked,
                             enum verdict verdict, struct capture *capture)
{
    struct evidence *kept = &exam->evidence[verdict];

    if (verdict == VERDICT_PASS || exam->assignment->groups[asked->group].hidden ||
        (kept->asked && kept->asked < asked)) {
        capture_release(capture);
        return;
    }
    capture_release(&kept->capture);
    *kept = (struct evidence){asked, *capture};
}

static void shorten(struct limits *limits, enum limit limit, int64_t most)
{
    if (limits->of[limit] > most)
        limits->of[limit] = most;
}

/* Returns whether the case timed out, or -1. One that only a shortened limit stopped stays skipped.
 */
static int play(struct exam *exam, size_t index, bool is_short, struct error *err)
{
    const struct assignment_case *asked = &exam->assignment->cases[index];
    struct case_result *played = &exam->result->cases[index];
    struct test_case test = asked->test;
    struct capture capture;

    if (is_short) {
        shorten(&test.setting.limits, LIMIT_CPU, SHORT_CPU_MS);
        shorten(&test.setting.limits, LIMIT_WALL, SHORT_WALL_MS);
    }
    if (exam_play_case(played, &capture, &exam->of_group[asked->group], &test, err) != 0)
        return -1;

    enum limit passed = capture.ending.limit;

    played->skipped = test.setting.limits.of[passed] < asked->test.setting.limits.of[passed];
    if (played->skipped)
        judgement_release(&played->judgement);
    if (played->judgement.verdict == VERDICT_WRONG && test.setting.steering.is_on &&
        !exam->first_steered.asked)
        exam->first_steered = (struct evidence){asked, {.log = log_copy(&capture.log)}};
    keep_as_evidence(exam, asked, played->judgement.verdict, &capture);
    return passed == LIMIT_CPU || passed == LIMIT_WALL;
}

static const struct stand *stand_of(const struct exam *exam, size_t index)
{
    return &exam->of_group[exam->assignment->cases[index].group];
}

static bool is_due(const struct exam *exam, size_t index)
{
    enum case_kind kind = exam->assignment->cases[index].kind;

    return exam->result->cases[index].skipped && kind != CASE_LIVE && kind != CASE_CONTEST &&
           stand_of(exam, index)->program;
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

/* The second round goes backwards, away from the kind of case that hung first. */
static int play_rounds(struct exam *exam, struct error *err)
{
    size_t count = exam->assignment->case_count;
    int timeouts = 0, in_a_row = 0, timed_out;

    for (size_t i = 0; i < count && timeouts < FIRST_ROUND_TIMEOUTS; i++) {
        if ((timed_out = is_due(exam, i) ? play(exam, i, timeouts > 0, err) : 0) < 0)
            return -1;
        timeouts += timed_out;
    }
    for (size_t i = count; i-- > 0 && in_a_row < SECOND_ROUND_TIMEOUTS;) {
        if (!is_due(exam, i))
            continue;
        if ((timed_out = play(exam, i, false, err)) < 0)
            return -1;
        in_a_row = timed_out ? in_a_row + 1 : 0;
    }
    return 0;
}

/* Returns the worst verdict of those that the student's own main got. */
static enum verdict close_rounds(const struct exam *exam)
{
    struct student_result *result = exam->result;
    enum verdict worst = VERDICT_PASS;
    bool timed_by_silence = false;
    size_t left = 0;

    for (size_t i = 0; i < result->case_count; i++) {
        if (is_due(exam, i)) {
            result->cases[i].judgement.verdict = VERDICT_TIMEOUT;
            result->cases[i].judgement.reason =
                string_copy("not given its full time, because so many other cases timed out");
            left++;
        }
        if (!exam->assignment->groups[result->cases[i].group].drivers.files.count)
            worst = verdict_worse(worst, result->cases[i].judgement.verdict);
        timed_by_silence |= result->cases[i].timed_by_silence;
    }
    if (left)
        strlist_printf(&result->notes,
                       "after repeated timeouts, the other cases were given less time; those that "
                       "did not finish (%zu) earn no points",
                       left);
    if (timed_by_silence)
        strlist_add(&result->notes, CAPTURE_TIMED_BY_SILENCE);
    return worst;
}

/* In a case that steers chance, a program that does not repeat has slipped our hooks, and its
 * failure says nothing. Only under an assignment's own commands can it have read the real clock. */
static void doubt_failure(const struct exam *exam)
{
    const struct evidence *first = &exam->first_steered;
    const struct assignment_case *asked = first->asked;

    if (!asked || !program_varies(exam->of_group[asked->group].program, &asked->test,
                                  &first->capture, exam->assignment->run.count))
        return;

    struct judgement *judgement = &exam->result->cases[asked - exam->assignment->cases].judgement;

    judgement_release(judgement);
    judgement->verdict = VERDICT_ERROR;
    judgement->reason = string_copy("the program does something else on each run, so it must be "
                                    "marked by hand: " CAPTURE_VARIES);
}

/* The worst is shrunk, unless any case timed out. */
static void give_examples(const struct exam *exam)
{
    bool may_run = true;
    size_t given = 0;

    for (size_t i = 0; i < exam->result->case_count; i++)
        may_run &= exam->result->cases[i].judgement.verdict != VERDICT_TIMEOUT;
    for (int verdict = VERDICT_ERROR; verdict > 0 && given < FAILURES_IN_FULL; verdict--) {
        const struct assignment_case *asked = exam->evidence[verdict].asked;

        if (!asked)
            continue;

        bool shrinks = given++ == 0 && may_run && asked->kind != CASE_REPLAYED;

        struct case_result *played = &exam->result->cases[asked - exam->assignment->cases];
        const struct stand *stand = &exam->of_group[asked->group];

        if (!stand->checker)
            played->example = exam_find_example(&asked->test, &exam->evidence[verdict].capture,
                                                stand->program, shrinks ? SHRINK_RUNS : 0);
        if (may_run && !played->example.game)
            exam_trace_line(&played->judgement, stand->program, &asked->test);
    }
}

int exam_sit(struct student_result *result, const struct assignment *assignment,
             const struct stand *of_group, struct error *err)
{
    struct exam exam = {.assignment = assignment, .of_group = of_group, .result = result};
    int rc = play_rounds(&exam, err);
    enum verdict worst = rc == 0 ? close_rounds(&exam) : VERDICT_ERROR;

    for (size_t i = 0; rc == 0 && i < assignment->case_count; i++) {
        const struct stand *stand = stand_of(&exam, i);

        if (!stand->program)
            go_without(&result->cases[i], stand, &assignment->groups[assignment->cases[i].group]);
        else if (assignment->cases[i].kind == CASE_LIVE)
            rc = exam_play_live(&result->cases[i], worst, stand->program, assignment, err);
        else if (assignment->cases[i].kind == CASE_CONTEST)
            rc = exam_play_contest(&result->cases[i], stand->program, assignment, err);
    }
    if (rc == 0) {
        give_examples(&exam);
        doubt_failure(&exam);
    }
    capture_release(&exam.first_steered.capture);
    for (size_t i = 0; i < VERDICT_COUNT; i++)
        capture_release(&exam.evidence[i].capture);
    return rc;
}
