#include "harness/case/case.h"

#include "core/base/mem.h"

#include <stdlib.h>

void case_script_add(struct case_script *script, struct span line)
{
    ARRAY_PUSH(script->lines, script->count, (struct buf){0});
    buf_add(&script->lines[script->count - 1], line);
}

void case_script_release(struct case_script *script)
{
    for (size_t i = 0; i < script->count; i++)
        buf_release(&script->lines[i]);
    free(script->lines);
    *script = (struct case_script){0};
}

void case_expect(struct test_case *test, struct log log)
{
    case_script_release(&test->script);
    log_release(&test->expected.log);
    test->expected.log = log;
    test->script.ends_input = log_has_ended_input(&log);
    for (size_t i = 0; i + test->script.ends_input < log.typed_count; i++)
        case_script_add(&test->script, log_typed_line(&log, i));
}

void case_set_limits(struct test_case *test, const struct limits *limits)
{
    int64_t needed = 2 * (int64_t)test->expected.log.bytes.len;

    test->setting.limits = *limits;
    if (limits->of[LIMIT_OUTPUT] < needed)
        test->setting.limits.of[LIMIT_OUTPUT] = needed;
}

struct test_case case_copy(const struct test_case *test)
{
    struct test_case copy = {.setting.limits = test->setting.limits, .expected = test->expected};

    copy.game = test->game ? string_copy(test->game) : NULL;
    strlist_add_all(&copy.setting.args, &test->setting.args);
    copy.expected.log = (struct log){0};
    case_expect(&copy, log_copy(&test->expected.log));
    return copy;
}

void case_release(struct test_case *test)
{
    strlist_release(&test->setting.args);
    case_script_release(&test->script);
    log_release(&test->expected.log);
    strlist_release(&test->comments);
    free(test->game);
    *test = (struct test_case){0};
}
