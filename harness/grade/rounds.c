/* A program that hangs on one kind of input must not lose the cases of another, nor may one that
 * always hangs hold up the class. harness/docs/reference/grading.md gives the rule. */
#include "harness/grade/exam.h"
#include "harness/run/series.h"

#include <stdlib.h>
#include <string.h>

enum {
    ROUND_TIMEOUTS = 50,
    QUICK_CPU_MS = 400,
    QUICK_WALL_MS = 1000,
    QUICK_ANSWER_MS = 120, /* twice what a JVM needs to load streams and formats for its first */
    FEW_LEFT = 8,
    KEPT_EXCESS = 16 << 10, /* bytes of a flood that are kept, beyond what is expected */
};

static void keep_capture(struct capture *kept, struct capture *capture,
                         const struct test_case *test, bool has_passed)
{
    struct buf *bytes = &capture->log.bytes;
    size_t last_turn = bytes->len - log_last_output(&capture->log).len;

    capture_release(kept);
    if (has_passed) {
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

static bool was_cut_short(const struct capture *capture, const struct test_case *test)
{
    return capture->limits.of[capture->ending.limit] <
           test->setting.limits.of[capture->ending.limit];
}

bool exam_was_cut_short(const struct exam *exam, size_t index)
{
    return was_cut_short(&exam->captures[index], &exam->assignment->cases[index].test);
}

/* Takes the capture over. A case stays skipped if lesser limits may be why it failed: one of them
 * stopped it, or they made a line come early, which the program may have thrown away. */
static int settle(struct exam *exam, size_t index, struct capture *capture, struct error *err)
{
    const struct test_case *test = &exam->assignment->cases[index].test;
    const struct limits *own = &test->setting.limits;
    struct case_result *played = &exam->result->cases[index];
    bool was_hurried = capture->took_offer && memcmp(&capture->limits, own, sizeof *own) != 0;
    int rc = was_cut_short(capture, test)
                 ? 0
                 : exam_judge(played, capture, exam_stand(exam, index), test, err);

    if (was_hurried && played->judgement.verdict != VERDICT_PASS) {
        judgement_release(&played->judgement);
        played->skipped = true;
    }
    keep_capture(&exam->captures[index], capture, test,
                 !played->skipped && !played->judgement.verdict);
    return rc;
}

/* One pass over some cases, which ends after ROUND_TIMEOUTS. */
struct round {
    size_t *cases, count;
    int timeouts;       /* that count against it already */
    struct limits most; /* from its first timeout on */
};

static struct round round_of_due(const struct exam *exam)
{
    struct round round = {0};

    for (size_t i = 0; i < exam->assignment->case_count; i++)
        if (exam_is_due(exam, i))
            ARRAY_PUSH(round.cases, round.count, i);
    return round;
}

/* The next cases, as far as they have one program. */
static struct series plan_series(const struct exam *exam, const struct round *round, size_t at)
{
    struct series series = {exam_stand(exam, round->cases[at])->program, .most = round->most};

    for (; at < round->count && series.count < SERIES_MAX &&
           exam_stand(exam, round->cases[at])->program == series.program;
         at++)
        series.tests[series.count++] = &exam->assignment->cases[round->cases[at]].test;
    return series;
}

/* Returns how many timed out, or -1. */
static int play_round(struct exam *exam, const struct round *round, struct error *err)
{
    struct capture *captures = mem_alloc(SERIES_MAX, sizeof *captures);
    int timeouts = 0, rc = 0;

    for (size_t at = 0;
         rc == 0 && at < round->count && round->timeouts + timeouts < ROUND_TIMEOUTS;) {
        struct series series = plan_series(exam, round, at);

        series.timeouts = ROUND_TIMEOUTS - round->timeouts - timeouts;
        series.awaits_timeout = !timeouts && round->most.of[LIMIT_CPU];

        int played = series_play(captures, &series, err);

        rc = played < 0 ? -1 : 0;
        for (int i = 0; i < played; i++, at++) {
            timeouts += ending_is_timeout(captures[i].ending);
            if (rc == 0)
                rc = settle(exam, round->cases[at], &captures[i], err);
            else
                capture_release(&captures[i]);
        }
    }
    free(captures);
    return rc == 0 ? timeouts : -1;
}

/* By what it had read and printed. One that no limit stopped might go all the way. */
static size_t how_far(const struct exam *exam, size_t index)
{
    return exam->captures[index].ending.limit ? exam->captures[index].log.bytes.len : SIZE_MAX;
}

/* What it should have printed after the last line that it read. */
static struct span answer_due(const struct exam *exam, size_t index)
{
    const struct log *expected = &exam->assignment->cases[index].test.expected.log;
    size_t read = exam->captures[index].log.typed_count;

    return span_trim(read < expected->typed_count ? log_output_before(expected, read)
                                                  : log_last_output(expected));
}

static size_t lines_answered(const struct exam *exam, size_t index)
{
    return span_count(log_last_output(&exam->captures[index].log), '\n');
}

/* At one place in its code, as nearly as a dialogue shows: that mostly gives answers of one length
 * and first word. */
static bool stopped_alike(const struct exam *exam, size_t a, size_t b)
{
    struct span first = answer_due(exam, a), second = answer_due(exam, b);

    return exam_stand(exam, a)->program == exam_stand(exam, b)->program &&
           lines_answered(exam, a) == lines_answered(exam, b) &&
           span_count(first, '\n') == span_count(second, '\n') &&
           span_equal(span_cut_while(&first, ascii_is_letter),
                      span_cut_while(&second, ascii_is_letter));
}

/* Of each set that was stopped alike, the soonest; and of all, the furthest. */
static struct round choose_samples(const struct exam *exam, const struct round *left)
{
    struct round samples = {0};
    size_t furthest = left->cases[0];

    for (size_t i = 0; i < left->count && samples.count < ROUND_TIMEOUTS; i++) {
        size_t index = left->cases[i], at = 0;

        while (at < samples.count && !stopped_alike(exam, samples.cases[at], index))
            at++;
        if (at == samples.count)
            ARRAY_PUSH(samples.cases, samples.count, index);
        else if (how_far(exam, index) < how_far(exam, samples.cases[at]))
            samples.cases[at] = index;
        if (how_far(exam, index) >= how_far(exam, furthest))
            furthest = index;
    }
    for (size_t at = 0; at < samples.count; at++)
        if (samples.cases[at] == furthest)
            return samples;
    ARRAY_PUSH(samples.cases, samples.count, furthest);
    return samples;
}

/* Returns how many timeouts the cases that are left have used up, or -1. That is all of them if
 * every sample hangs just where it was stopped; one that gets further was only slow. */
static int try_samples(struct exam *exam, struct error *err)
{
    struct round left = round_of_due(exam);
    struct round samples = left.count > FEW_LEFT ? choose_samples(exam, &left) : (struct round){0};
    size_t *before = mem_alloc(samples.count, sizeof *before);

    for (size_t i = 0; i < samples.count; i++)
        before[i] = how_far(exam, samples.cases[i]);

    int timeouts = play_round(exam, &samples, err);
    bool all_hang = timeouts > 0 && (size_t)timeouts == samples.count;

    for (size_t i = 0; all_hang && i < samples.count; i++)
        all_hang = how_far(exam, samples.cases[i]) <= before[i];
    free(before);
    free(samples.cases);
    free(left.cases);
    return all_hang ? ROUND_TIMEOUTS : timeouts;
}

static int play_due(struct exam *exam, int timeouts, struct limits most, struct error *err)
{
    struct round round = round_of_due(exam);

    round.timeouts = timeouts;
    round.most = most;
    timeouts = play_round(exam, &round, err);
    free(round.cases);
    return timeouts < 0 ? -1 : 0;
}

/* A case that is taken to hang shows all that it would have with its full time, so it is judged. */
static int close_rounds(const struct exam *exam, struct error *err)
{
    struct student_result *result = exam->result;
    bool timed_by_silence = false;

    for (size_t i = 0; i < result->case_count; i++) {
        if (exam_was_cut_short(exam, i) &&
            exam_judge(&result->cases[i], &exam->captures[i], exam_stand(exam, i),
                       &exam->assignment->cases[i].test, err) != 0)
            return -1;
        if (exam_is_due(exam, i))
            capture_release(&exam->captures[i]);
        timed_by_silence |= result->cases[i].timed_by_silence;
    }
    if (timed_by_silence)
        strlist_add(&result->notes, CAPTURE_TIMED_BY_SILENCE);
    return 0;
}

void exam_mark_forfeits(const struct exam *exam)
{
    size_t count = 0;

    for (size_t i = 0; i < exam->result->case_count; i++) {
        struct case_result *played = &exam->result->cases[i];

        if (!exam_is_due(exam, i) && !exam_was_cut_short(exam, i))
            continue;
        judgement_set(
            &played->judgement, VERDICT_TIMEOUT,
            string_copy("not given its full time, because so many other cases timed out"));
        played->skipped = true;
        count++;
    }
    if (count)
        strlist_printf(&exam->result->notes,
                       "after repeated timeouts, the other cases were given less time; those that "
                       "did not finish (%zu) count as timeouts",
                       count);
}

int exam_play_rounds(struct exam *exam, struct error *err)
{
    /* No turn of a built-in game needs much computing; another assignment's may. */
    const struct limits quick = {.of = {[LIMIT_CPU] = QUICK_CPU_MS, [LIMIT_WALL] = QUICK_WALL_MS},
                                 .answer_cpu_ms = exam->assignment->game ? QUICK_ANSWER_MS : 0};
    int timeouts = play_due(exam, 0, quick, err) == 0 ? try_samples(exam, err) : -1;

    if (timeouts < 0 || play_due(exam, timeouts, (struct limits){0}, err) != 0)
        return -1;
    return close_rounds(exam, err);
}
