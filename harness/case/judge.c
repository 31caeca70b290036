#include "harness/case/judge.h"

#include "core/base/mem.h"
#include "core/base/text.h"
#include "core/base/utf8.h"
#include "harness/case/difference.h"
#include "harness/case/pattern.h"
#include "harness/case/pauses.h"
#include "harness/case/resolve.h"
#include "harness/format/escape.h"

#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>

enum {
    ACTUAL_LINES = 3,
    CRASH_LINES = 12, /* room for a stack trace */
    EXCEPTION_BYTES = 120,
    DETAIL_LINES = 12,
    DRAWS_WRITTEN = 20,
    DETAIL_BYTES = 200,
};

static const struct {
    int number;
    const char *meaning;
} signals[] = {
    {SIGSEGV, "a segmentation fault; check array indexes, pointers and recursion"},
    {SIGBUS, "a bus error; check array indexes and pointers"},
    {SIGABRT,
     "it aborted; look for an uncaught exception, a failed assertion or an overrun buffer"},
    {SIGFPE, "an arithmetic error; look for a division by zero"},
    {SIGILL, "an illegal instruction; look for a function that fails to return its value"},
    {SIGTRAP, "a trap; look for a function that fails to return its value"},
};

static void explain_signal(struct buf *out, int number)
{
    buf_printf(out, "the program was killed by signal %d", number);
    for (size_t i = 0; i < COUNT_OF(signals); i++)
        if (signals[i].number == number)
            buf_printf(out, ": %s", signals[i].meaning);
}

static enum verdict judge_limit(struct buf *reason, const struct capture *actual)
{
    buf_add_text(reason, "the program ");
    limits_describe(reason, &actual->limits, actual->ending.limit);
    if (log_has_ended_input(&actual->log))
        buf_add_text(reason, ", such as one that goes on after the end of input");
    return ending_is_timeout(actual->ending) ? VERDICT_TIMEOUT : VERDICT_LIMIT;
}

static bool has_status(const struct capture *actual, const struct expectation *expected)
{
    if (expected->refuses_status)
        return actual->ending.status != expected->status;
    return actual->ending.status == expected->status ||
           (expected->status && actual->leftover_status == expected->status);
}

/* What the way that the program ended says against it. A stack trace is no less a crash for being
 * hidden by a pattern, or on a stderr that is ignored. */
static enum verdict judge_ending(struct buf *reason, const struct expectation *expected,
                                 const struct capture *actual, bool text_differs)
{
    struct ending ending = actual->ending;

    if (actual->bad_access) {
        buf_add_text(reason, actual->bad_access);
        return VERDICT_CRASH;
    }
    if (ending.limit != LIMIT_NONE)
        return judge_limit(reason, actual);
    if (actual->wanted_more)
        return VERDICT_PASS;

    struct stack_trace trace = capture_find_stack_trace(actual);
    bool may_hide_trace = expected->holes.count || actual->errors.len;

    if (ending.signal)
        explain_signal(reason, ending.signal);
    else if (expected->states_status && !has_status(actual, expected))
        buf_printf(reason, "the program ended with exit status %d, %s %d", ending.status,
                   expected->refuses_status ? "and should have used any but" : "not",
                   expected->status);
    else if (ending.status &&
             (expected->states_status ? text_differs && trace.has_frames
                                      : text_differs || (may_hide_trace && trace.has_frames)))
        buf_printf(reason, "the program stopped with an error (exit status %d)", ending.status);
    else
        return VERDICT_PASS;
    buf_add_text(reason, trace.exception.len ? ": " : "");
    escape_line(reason, span_slice(trace.exception, 0, EXCEPTION_BYTES));
    return VERDICT_CRASH;
}

/* Without the white space that cannot be seen: at the end of a line, and of all the output. */
static struct log visible_part(const struct log *log)
{
    struct log visible = {0};

    for (size_t i = 0; i <= log->typed_count; i++) {
        struct span rest = log_output_before(log, i);

        for (rest = i < log->typed_count ? rest : span_trim_end(rest); rest.len;) {
            size_t before = rest.len;
            struct span line = span_cut(&rest, '\n');

            log_print(&visible, span_trim_end(line));
            log_print(&visible, span_of(line.len < before ? "\n" : ""));
        }
        if (i < log->typed_count)
            log_type_as(&visible, log, i);
    }
    return visible;
}

/* If they do, only what can be seen is left in the logs, and *at is where that parts. */
static bool drawings_differ(struct resolved *both, const struct rules *rules, struct parting *at)
{
    struct resolved visible = {visible_part(&both->expected), visible_part(&both->actual),
                               .lost_at = SIZE_MAX};

    if (!logs_part(&(struct parting){0}, &visible.expected, &visible.actual, COMPARE_BYTES,
                   rules)) {
        resolved_release(&visible);
        return false;
    }
    resolved_release(both);
    *both = visible;
    return logs_part(at, &both->expected, &both->actual, COMPARE_BYTES, rules);
}

/* Gives `pass`, `format` or `wrong`, and where the logs part. */
static enum verdict compare(struct parting *at, bool *is_spacing, struct resolved *both,
                            const struct rules *rules)
{
    bool bytes_differ = logs_part(at, &both->expected, &both->actual, COMPARE_BYTES, rules);
    struct parting text = *at;

    *is_spacing =
        !(bytes_differ && logs_part(&text, &both->expected, &both->actual, COMPARE_TEXT, rules)) &&
        !both->wanted_more && !both->has_misfit;
    if (!*is_spacing)
        *at = text;
    if (!*is_spacing || (bytes_differ && rules->is_drawing && drawings_differ(both, rules, at)))
        return VERDICT_WRONG;
    if (bytes_differ && (rules->ignored & IGNORE_UNSEEN))
        bytes_differ = drawings_differ(both, rules, at);
    return bytes_differ && !(rules->ignored & IGNORE_SPACING) ? VERDICT_FORMAT : VERDICT_PASS;
}

static void explain(struct buf *reason, struct parting *at, bool is_spacing,
                    const struct resolved *both, const struct rules *rules, bool is_file)
{
    if (is_spacing)
        explain_spacing(reason, *at);
    else if (place_line_start(at->expected) == both->lost_at && !both->wanted_more)
        explain_lost_line(reason, *at);
    else if (is_file)
        explain_file(reason, *at);
    else if (!explain_whole_lines(reason, at, rules))
        explain_text(reason, *at, both->wanted_more);
    if (!is_spacing && rules->numbers.applies && ascii_is_digit((char)place_next(at->expected)))
        buf_printf(reason, " (a number may be off by %s%s)", rules->numbers.amount,
                   rules->numbers.is_percentage ? "%" : "");
}

/* The text alone, of the screen or of a file. */
static struct judgement judge_text(const struct expectation *expected, const struct log *actual,
                                   bool wanted_more, const char *file)
{
    struct judgement result = {.verdict = VERDICT_ERROR};
    struct buf reason = {0};
    struct resolved both;
    struct parting at;
    bool is_spacing;

    if (!resolve(&both, expected, actual, wanted_more)) {
        result.reason = string_copy(
            "the case's patterns take too long on this program's output; make them simpler");
        return result;
    }
    result.verdict = compare(&at, &is_spacing, &both, &expected->rules);
    if (result.verdict != VERDICT_PASS) {
        if (file)
            buf_printf(&reason, "in the file %s, ", file);
        explain(&reason, &at, is_spacing, &both, &expected->rules, file);
        result.reason = buf_take(&reason);
        result.difference = difference_at(at, file ? ACTUAL_LINES : CRASH_LINES);
        result.difference.file = file ? string_copy(file) : NULL;
    }
    resolved_release(&both);
    return result;
}

/* Line ends do not count, since a text file's follow the system that wrote it. */
static struct judgement judge_text_file(const struct named_file *wanted, struct span got,
                                        struct rules rules)
{
    struct expectation expected = {.rules = rules};
    struct log actual = {0};

    expected.rules.is_batch = false;
    text_decode(&expected.log.bytes, buf_span(&wanted->bytes));
    expected.holes = pattern_find_all(buf_span(&expected.log.bytes));
    span_skip(&got, "\xef\xbb\xbf");
    buf_add_replacing(&actual.bytes, got, "\r\n", "\n");

    struct judgement result = judge_text(&expected, &actual, false, wanted->path);

    log_release(&expected.log);
    free(expected.holes.items);
    log_release(&actual);
    return result;
}

static struct judgement judge_file(const struct named_file *wanted, const struct named_file *got,
                                   const struct rules *rules)
{
    struct judgement result = {.verdict = VERDICT_WRONG};
    struct span bytes = buf_span(&wanted->bytes);
    size_t same = 0;

    if (!got) {
        result.reason = string_printf("the program should have written the file %s", wanted->path);
        return result;
    }
    if (span_equal(bytes, buf_span(&got->bytes)))
        return (struct judgement){0};
    if (file_is_text(bytes))
        return judge_text_file(wanted, buf_span(&got->bytes), *rules);
    while (same < bytes.len && same < got->bytes.len && bytes.data[same] == got->bytes.data[same])
        same++;
    result.reason =
        string_printf("the file %s differs from byte %zu on; it has %zu bytes, and should have %zu",
                      wanted->path, same + 1, got->bytes.len, bytes.len);
    return result;
}

static void keep_worse(struct judgement *result, struct judgement other)
{
    struct judgement dropped = other.verdict > result->verdict ? *result : other;

    if (other.verdict > result->verdict)
        *result = other;
    judgement_release(&dropped);
}

static const char *ordinal_suffix(uint64_t number)
{
    static const char *const suffixes[] = {"th", "st", "nd", "rd"};

    return suffixes[number % 10 > 3 || number / 10 % 10 == 1 ? 0 : number % 10];
}

/* Of the first draw that had another range than the case's, or else of the very first. */
static void add_draw(struct judgement *result, const struct capture *actual)
{
    const struct steering *steering = &actual->steering;
    struct buf reason = {0};
    size_t at = 0;

    while (at < steering->pick_count && at < actual->draw_count &&
           (!actual->draws[at].pick.n || actual->draws[at].pick.n == steering->picks[at].n))
        at++;
    at = at < steering->pick_count && at < actual->draw_count ? at : 0;

    struct pick due = steering->picks[at];
    const struct drawn *got = at < actual->draw_count ? &actual->draws[at] : NULL;

    buf_printf(&reason, "%s; ", result->reason);
    if (steering->pick_count > 1)
        buf_printf(&reason, "for its %zu%s draw, ", at + 1, ordinal_suffix(at + 1));
    buf_printf(&reason, "the case draws the %" PRIu64 "%s of %" PRIu64, due.k,
               ordinal_suffix(due.k), due.n);
    if (!got)
        buf_add_text(&reason, ", and your program drew nothing");
    else if (got->pick.n)
        buf_printf(&reason, ", and your program got %" PRId64 " (from %" PRId64 " to %" PRId64 ")",
                   got->low + (int64_t)got->pick.k - 1, got->low,
                   got->low + (int64_t)got->pick.n - 1);
    if (actual->draw_count > steering->pick_count && steering->pick_count < DRAWS_WRITTEN)
        buf_printf(&reason, "; it then drew again, though the case states only %zu draw%s",
                   steering->pick_count, steering->pick_count == 1 ? "" : "s");

    free(result->reason);
    result->reason = buf_take(&reason);
}

/* result is the judgement of the output. */
static struct judgement judge_rest(struct judgement result, const struct expectation *expected,
                                   const struct capture *actual)
{
    struct buf reason = {0};
    enum verdict ending = judge_ending(&reason, expected, actual, result.verdict == VERDICT_WRONG);

    if (ending != VERDICT_PASS) {
        free(result.reason);
        result.verdict = ending;
        result.reason = buf_take(&reason);
    }
    if (ending == VERDICT_CRASH)
        judgement_add_details(&result, buf_span(&actual->errors));
    strlist_truncate(&result.difference.actual,
                     ending == VERDICT_CRASH ? CRASH_LINES : ACTUAL_LINES);
    for (size_t i = 0; i < expected->files.count && result.verdict < VERDICT_WRONG; i++)
        keep_worse(&result, judge_file(&expected->files.items[i],
                                       file_set_find(&actual->files, expected->files.items[i].path),
                                       &expected->rules));
    if (actual->steering.pick_count &&
        (result.verdict == VERDICT_WRONG || result.verdict == VERDICT_CRASH))
        add_draw(&result, actual);
    if (result.verdict < VERDICT_WRONG && pauses_differ(&reason, expected, actual))
        keep_worse(&result,
                   (struct judgement){.verdict = VERDICT_WRONG, .reason = buf_take(&reason)});
    if (actual->leak)
        keep_worse(&result, (struct judgement){.verdict = VERDICT_WRONG,
                                               .reason = string_copy(actual->leak)});
    if (result.difference.line && (expected->rules.is_batch || result.difference.file))
        difference_set_typed(&result.difference, &expected->log, expected->log.typed_count);
    return result;
}

struct judgement judge(const struct expectation *expected, const struct capture *actual)
{
    return judge_rest(judge_text(expected, &actual->log, actual->wanted_more, NULL), expected,
                      actual);
}

/* A program that read other input than the case's has not answered it. */
struct judgement judge_all_but_output(const struct expectation *expected,
                                      const struct capture *actual)
{
    size_t lines = expected->log.typed_count - log_has_ended_input(&expected->log);
    struct stack_trace trace = capture_find_stack_trace(actual);

    if (actual->wanted_more != expected->ends_waiting ||
        (actual->ending.status && trace.has_frames) ||
        (!expected->rules.is_batch && actual->log.typed_count < lines))
        return judge(expected, actual);
    return judge_rest((struct judgement){0}, expected, actual);
}

void judgement_set(struct judgement *judgement, enum verdict verdict, char *reason)
{
    judgement_release(judgement);
    *judgement = (struct judgement){verdict, .reason = reason};
}

void judgement_add_details(struct judgement *judgement, struct span text)
{
    for (text = span_trim_end(text); text.len && judgement->details.count < DETAIL_LINES;) {
        struct span line = span_cut(&text, '\n');
        struct buf shown = {0};

        escape_text(&shown, span_slice(line, 0, utf8_start(line, DETAIL_BYTES)));
        strlist_adopt(&judgement->details, buf_take(&shown));
    }
}

/* Any that are left out come from the seed, as they did. */
static void adopt_draws(struct steering *steering, const struct capture *capture)
{
    for (size_t i = steering->pick_count;
         !steering->states_seed && i < capture->draw_count && i < DRAWS_WRITTEN; i++) {
        if (!capture->draws[i].pick.n || capture->draws[i].pick.n > INT32_MAX)
            break;
        steering->picks[steering->pick_count++] = capture->draws[i].pick;
    }
}

int judge_adopt(struct test_case *test, const struct capture *capture, struct error *err)
{
    const struct expectation any_status = {0};
    struct buf reason = {0};

    if (capture->wanted_more && !test->expected.ends_waiting)
        return error_input(
            err,
            "the program still asked for input after the last line; give it all that it needs");
    if (judge_ending(&reason, &any_status, capture, false) != VERDICT_PASS) {
        error_set(err, ERROR_INPUT, "%s", buf_text(&reason));
        buf_release(&reason);
        return -1;
    }
    if (test->setting.is_batch)
        case_expect_batch(test, buf_span(&capture->log.bytes));
    else
        case_expect(test, log_copy(&capture->log));
    adopt_draws(&test->setting.steering, capture);
    test->expected.status = capture->ending.status;
    test->expected.ends_waiting = capture->wanted_more;

    return 0;
}

void judgement_release(struct judgement *judgement)
{
    free(judgement->reason);
    free(judgement->spacing);
    strlist_release(&judgement->details);
    difference_release(&judgement->difference);
    *judgement = (struct judgement){0};
}
