/* A teacher's program that judges output. */
#include "core/base/utf8.h"
#include "harness/format/escape.h"
#include "harness/grade/stand.h"

#include <stdlib.h>

enum {
    REASON_CHARACTERS = 200
};

int checker_open(struct program *out, const struct assignment *assignment, size_t group,
                 struct toolchains *toolchains, struct error *err)
{
    const struct named_files *checker = &assignment->groups[group].checker;
    struct sources sources = {0};
    char *failure = NULL;

    *out = (struct program){0};
    if (!checker->words.count)
        return 0;
    file_set_add_all(&sources.data, &checker->files);
    file_set_add_all(&sources.data, &assignment->provided.files);

    int rc = program_build(out, &failure, &sources, &(struct recipe){.run = checker->words},
                           toolchains, err);

    if (rc == 0 && failure)
        rc = error_system(err, "%s", failure);
    if (rc != 0)
        error_prefix(err, "the checker of the group \"%s\"", assignment->groups[group].name);
    free(failure);
    sources_release(&sources);
    return rc;
}

static void add_output(struct file_set *files, const char *name, const struct log *log)
{
    struct buf output = {0};

    for (size_t i = 0; i <= log->typed_count; i++)
        buf_add(&output, log_output_before(log, i));
    file_set_add(files, name, buf_span(&output));
    buf_release(&output);
}

static int run_checker(struct capture *out, struct program *checker, const struct test_case *test,
                       const struct capture *capture, struct error *err)
{
    struct case_setting setting = {
        .limits = limits_for_running, .is_batch = true, .splits_errors = true};
    struct run_player player = player_of_script(&(struct case_script){0});
    struct log input = {0};

    for (size_t i = 0; i < test->script.count; i++)
        log_type(&input, buf_span(&test->script.lines[i]));
    file_set_add(&setting.files, "input", buf_span(&input.bytes));
    add_output(&setting.files, "expected", &test->expected.log);
    add_output(&setting.files, "actual", &capture->log);
    file_set_add_all(&setting.files, &test->setting.files);

    int rc = program_run(out, checker, &setting, &player, err);

    file_set_release(&setting.files);
    log_release(&input);
    return rc;
}

/* A script that dies also ends with 1, and that is no refusal. */
static struct judgement read_answer(const struct capture *answer)
{
    struct span said =
        span_trim(buf_span(answer->log.bytes.len ? &answer->log.bytes : &answer->errors));
    struct stack_trace trace = capture_find_stack_trace(answer);
    struct judgement result = {.verdict = VERDICT_WRONG};
    struct buf reason = {0};

    if (answer->ending.status == 1 && !(answer->errors.len && trace.has_frames)) {
        escape_line(&reason, utf8_first(span_cut(&said, '\n'), REASON_CHARACTERS));
        result.reason = string_copy(reason.len ? buf_text(&reason)
                                               : "the teacher's checker refused the output");
        judgement_add_details(&result, said);
        buf_release(&reason);
        return result;
    }
    buf_add_text(&reason, "the teacher's checker ");
    if (answer->ending.limit)
        limits_describe(&reason, &answer->limits, answer->ending.limit);
    else
        buf_printf(&reason,
                   "failed with %s %d; mend it so that it ends with 0 or 1, whatever the output",
                   answer->ending.signal ? "signal" : "status",
                   answer->ending.signal ? answer->ending.signal : answer->ending.status);
    result = (struct judgement){.verdict = VERDICT_ERROR, .reason = buf_take(&reason)};
    judgement_add_details(&result, trace.exception);
    return result;
}

int checker_judge(struct judgement *out, struct program *checker, const struct test_case *test,
                  const struct capture *capture, struct error *err)
{
    struct capture answer;

    *out = judge_all_but_output(&test->expected, capture);
    if (out->verdict >= VERDICT_WRONG)
        return 0;
    if (run_checker(&answer, checker, test, capture, err) != 0)
        return -1;
    if (!ending_is_clean(answer.ending)) {
        judgement_release(out);
        *out = read_answer(&answer);
    }
    capture_release(&answer);
    return 0;
}
