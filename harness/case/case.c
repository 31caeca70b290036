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
    free(test->expected.holes.items);
    test->expected.holes = (struct holes){0};
    test->script.ends_input = log_has_ended_input(&log);
    for (size_t i = 0; i + test->script.ends_input < log.typed_count; i++)
        case_script_add(&test->script, log_typed_line(&log, i));
}

void case_expect_batch(struct test_case *test, struct span output)
{
    struct log log = {0};

    for (size_t i = 0; i < test->script.count; i++)
        log_type(&log, buf_span(&test->script.lines[i]));
    log_print(&log, output);
    case_expect(test, log);
}

bool case_has_pauses(const struct test_case *test)
{
    for (size_t i = 0; i < test->expected.holes.count; i++)
        if (test->expected.holes.items[i].kind == HOLE_PAUSE)
            return true;
    return false;
}

void case_settle(struct test_case *test, const struct rules *outer)
{
    const struct file_set *files = &test->expected.files;

    rules_inherit(&test->expected.rules, outer);
    test->setting.is_batch = test->expected.rules.is_batch;
    test->setting.splits_errors = test->expected.rules.ignored & IGNORE_STDERR;
    test->setting.steering.is_on |= test->is_version_2;
    test->setting.steering.is_watched = test->setting.steering.pick_count || case_has_pauses(test);
    strlist_release(&test->setting.wanted);
    for (size_t i = 0; i < files->count; i++)
        strlist_add(&test->setting.wanted, files->items[i].path);
}

void case_set_limits(struct test_case *test, const struct limits *limits)
{
    int64_t needed = 2 * (int64_t)test->expected.log.bytes.len;

    test->setting.limits = *limits;
    if (limits->of[LIMIT_OUTPUT] < needed)
        test->setting.limits.of[LIMIT_OUTPUT] = needed;
}

void case_follow(struct test_case *test, const struct test_case *model)
{
    test->is_version_2 = model->is_version_2;
    test->setting.steering = model->setting.steering;
    test->expected.states_status = model->expected.states_status;
    test->expected.refuses_status = model->expected.refuses_status;
    test->expected.status = model->expected.status;
    file_set_add_all(&test->setting.files, &model->setting.files);
    file_set_add_all(&test->expected.files, &model->expected.files);
    test->expected.rules = model->expected.rules;
    case_settle(test, &model->expected.rules);
    case_set_limits(test, &model->setting.limits);
}

struct test_case case_copy(const struct test_case *test)
{
    struct test_case copy = {.expected.ends_waiting = test->expected.ends_waiting};

    copy.game = test->game ? string_copy(test->game) : NULL;
    strlist_add_all(&copy.setting.args, &test->setting.args);
    case_expect(&copy, log_copy(&test->expected.log));
    for (size_t i = 0; i < test->expected.holes.count; i++)
        ARRAY_PUSH(copy.expected.holes.items, copy.expected.holes.count,
                   test->expected.holes.items[i]);
    case_follow(&copy, test);
    return copy;
}

void case_release(struct test_case *test)
{
    strlist_release(&test->setting.args);
    file_set_release(&test->setting.files);
    strlist_release(&test->setting.wanted);
    case_script_release(&test->script);
    log_release(&test->expected.log);
    free(test->expected.holes.items);
    file_set_release(&test->expected.files);
    strlist_release(&test->comments);
    free(test->game);
    *test = (struct test_case){0};
}
