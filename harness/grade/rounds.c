/* A program that hangs on one kind of input must not lose the cases of another, nor may one that
 * always hangs hold up the class. harness/docs/reference/grading.md gives the rule. */
#include "harness/grade/exam.h"
#include "harness/run/series.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_TIMEOUTS = 50,
    QUICK_CPU_MS = 400,
    QUICK_WALL_MS = 1000,
    QUICK_ANSWER_MS = 120, /* twice what a JVM needs to load streams and formats for its first */
    FEW_LEFT = 8,
    LAST_TIMEOUTS = 25,
    KEPT_EXCESS = 16 << 10, /* bytes of a flood that are kept, beyond what is expected */
};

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

/* Takes the capture over. A case stays skipped if lesser limits may be why it failed: one of them
 * stopped it, or they made a line come early, which the program may have thrown away. */
static int settle(struct exam *exam, size_t index, struct capture *capture, struct error *err)
{
    const struct test_case *test = &exam->assignment->cases[index].test;
    const struct limits *own = &test->setting.limits;
    struct case_result *played = &exam->result->cases[index];
    enum limit passed = capture->ending.limit;
    bool was_cut_short = capture->limits.of[passed] < own->of[passed];
    bool was_hurried = capture->took_offer && memcmp(&capture->limits, own, sizeof *own) != 0;
    int rc = was_cut_short ? 0 : exam_judge(played, capture, exam_stand(exam, index), test, err);

    if (was_hurried && played->judgement.verdict != VERDICT_PASS) {
        judgement_release(&played->judgement);
        played->skipped = true;
    }
    keep_capture(&exam->captures[index], capture, test, played->judgement.verdict);
    return rc;
}

/* One pass over some cases, which ends after so many timeouts. */
struct round {
    size_t *cases, count;
    int timeouts;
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

    for (size_t at = 0; rc == 0 && at < round->count && timeouts < round->timeouts;) {
        struct series series = plan_series(exam, round, at);

        series.timeouts = round->timeouts - timeouts;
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

/* By the lines that it had read. One that no limit stopped might go all the way. */
static size_t how_far(const struct capture *capture)
{
    return capture->ending.limit ? capture->log.typed_count : SIZE_MAX;
}

/* The two that are least alike, so that one of them finishes if the program is only slow. */
static void choose_samples(size_t samples[2], const struct exam *exam, const struct round *left)
{
    samples[0] = samples[1] = left->cases[0];
    for (size_t i = 1; i < left->count; i++) {
        size_t far = how_far(&exam->captures[left->cases[i]]);

        if (far < how_far(&exam->captures[samples[0]]))
            samples[0] = left->cases[i];
        if (far >= how_far(&exam->captures[samples[1]]))
            samples[1] = left->cases[i];
    }
}

/* Returns 1 if the cases that are left deserve their full time, 0 if not, or -1. */
static int try_samples(struct exam *exam, struct error *err)
{
    struct round left = round_of_due(exam);
    size_t samples[2];
    int timeouts = 0;

    if (left.count > FEW_LEFT) {
        choose_samples(samples, exam, &left);
        timeouts = play_round(exam, &(struct round){samples, 2, .timeouts = 2}, err);
    }
    free(left.cases);
    return timeouts < 0 ? -1 : timeouts < 2;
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

static void close_rounds(const struct exam *exam)
{
    struct student_result *result = exam->result;
    bool timed_by_silence = false;
    size_t left = 0;

    for (size_t i = 0; i < result->case_count; i++) {
        if (exam_is_due(exam, i)) {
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

int exam_play_rounds(struct exam *exam, struct error *err)
{
    /* No turn of a built-in game needs much computing; another assignment's may. */
    const struct limits quick = {.of = {[LIMIT_CPU] = QUICK_CPU_MS, [LIMIT_WALL] = QUICK_WALL_MS},
                                 .answer_cpu_ms = exam->assignment->game ? QUICK_ANSWER_MS : 0};
    int rc = play_due(exam, FIRST_TIMEOUTS, quick, err);

    if (rc == 0 && (rc = try_samples(exam, err)) > 0)
        rc = play_due(exam, LAST_TIMEOUTS, (struct limits){0}, err);
    if (rc == 0)
        close_rounds(exam);
    return rc;
}
