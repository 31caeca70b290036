#include "harness/case/judge.h"

#include "core/base/mem.h"
#include "harness/case/difference.h"
#include "harness/format/escape.h"

#include <signal.h>
#include <stdlib.h>

enum {
    ACTUAL_LINES = 3,
    CRASH_LINES = 12, /* room for a stack trace */
    EXCEPTION_BYTES = 120,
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

static bool names_exception(struct span word)
{
    struct span name = span_slice(word, 0, word.len - span_ends_with(word, ":"));
    bool is_qualified = span_count(name, '.');

    return (span_ends_with(name, "Exception") && is_qualified) ||
           (span_ends_with(name, "Error") && (is_qualified || name.len < word.len));
}

/* How a runtime reports an exception that nothing caught. */
struct stack_trace {
    struct span exception; /* the last unindented line that names one, from that name on */
    bool has_frames;
};

static struct stack_trace find_stack_trace(const struct log *log)
{
    struct stack_trace trace = {0};

    for (struct span rest = log_last_output(log); rest.len;) {
        struct span line = span_cut(&rest, '\n'), words = line, word;

        if (span_cut_while(&words, ascii_is_space).len) {
            trace.has_frames |=
                span_starts_with(words, "at ") || span_starts_with(words, "File \"");
            continue;
        }
        while ((word = span_cut_word(&words)).len && !names_exception(word))
            continue;
        if (word.len)
            trace.exception = span_trim(span_from(line, (size_t)(word.data - line.data)));
    }
    return trace;
}

static enum verdict judge_limit(struct buf *reason, const struct capture *actual)
{
    enum limit limit = actual->ending.limit;

    buf_add_text(reason, "the program ");
    limits_describe(reason, &actual->limits, limit);
    if (log_has_ended_input(&actual->log))
        buf_add_text(reason, ", such as one that goes on after the end of input");
    return limit == LIMIT_CPU || limit == LIMIT_WALL ? VERDICT_TIMEOUT : VERDICT_LIMIT;
}

static bool has_status(const struct capture *actual, int status)
{
    return actual->ending.status == status || (status && actual->leftover_status == status);
}

/* What the way that the program ended says against it. */
static enum verdict judge_ending(struct buf *reason, const struct expectation *expected,
                                 const struct capture *actual, bool text_differs)
{
    struct ending ending = actual->ending;

    if (ending.limit != LIMIT_NONE)
        return judge_limit(reason, actual);
    if (actual->wanted_more)
        return VERDICT_PASS;

    struct stack_trace trace = find_stack_trace(&actual->log);

    if (ending.signal)
        explain_signal(reason, ending.signal);
    else if (expected->states_status && !has_status(actual, expected->status))
        buf_printf(reason, "the program ended with exit status %d, not %d", ending.status,
                   expected->status);
    else if (text_differs && ending.status && (!expected->states_status || trace.has_frames))
        buf_printf(reason, "the program stopped with an error (exit status %d)", ending.status);
    else
        return VERDICT_PASS;
    buf_add_text(reason, trace.exception.len ? ": " : "");
    escape_line(reason, span_slice(trace.exception, 0, EXCEPTION_BYTES));
    return VERDICT_CRASH;
}

struct judgement judge(const struct expectation *expected, const struct capture *actual)
{
    struct parting bytes, text;
    bool bytes_differ = logs_part(&bytes, &expected->log, &actual->log, COMPARE_BYTES);

    text = bytes;

    bool text_differs =
        (bytes_differ && logs_part(&text, &expected->log, &actual->log, COMPARE_TEXT)) ||
        actual->wanted_more;
    struct buf reason = {0};
    struct judgement result = {.verdict = judge_ending(&reason, expected, actual, text_differs)};

    if (result.verdict == VERDICT_PASS && text_differs) {
        result.verdict = VERDICT_WRONG;
        explain_text(&reason, text, actual->wanted_more);
    } else if (result.verdict == VERDICT_PASS && bytes_differ) {
        result.verdict = VERDICT_FORMAT;
        explain_spacing(&reason, bytes);
    }
    if (text_differs || bytes_differ)
        result.difference =
            difference_at(text_differs ? text : bytes,
                          result.verdict == VERDICT_CRASH ? CRASH_LINES : ACTUAL_LINES);
    result.reason = reason.len ? buf_take(&reason) : NULL;
    return result;
}

int judge_adopt(struct test_case *test, struct capture *capture, struct error *err)
{
    const struct expectation any_status = {0};
    struct buf reason = {0};

    if (capture->wanted_more)
        return error_input(
            err,
            "the program still asked for input after the last line; give it all that it needs");
    if (judge_ending(&reason, &any_status, capture, false) != VERDICT_PASS) {
        error_set(err, ERROR_INPUT, "%s", buf_text(&reason));
        buf_release(&reason);
        return -1;
    }
    case_expect(test, capture->log);
    test->expected.status = capture->ending.status;
    capture->log = (struct log){0};
    return 0;
}

void judgement_release(struct judgement *judgement)
{
    free(judgement->reason);
    difference_release(&judgement->difference);
    *judgement = (struct judgement){0};
}
