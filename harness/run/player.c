#include "harness/run/player.h"

#include "harness/case/judge.h"

static enum move follow_script(struct buf *line, void *context, const struct log *so_far)
{
    const struct case_script *script = context;

    if (so_far->typed_count >= script->count)
        return script->ends_input ? MOVE_END_INPUT : MOVE_STOP;
    buf_add(line, buf_span(&script->lines[so_far->typed_count]));
    return MOVE_LINE;
}

struct run_player player_of_script(const struct case_script *script)
{
    return (struct run_player){.context = (void *)script, .move = follow_script};
}

static enum move follow_case(struct buf *line, void *context, const struct log *so_far)
{
    return follow_script(line, &((struct test_case *)context)->script, so_far);
}

static size_t count_text(struct span bytes, size_t enough)
{
    size_t count = 0;

    for (size_t i = 0; i < bytes.len && count < enough; i++)
        count += !ascii_is_space(bytes.data[i]);
    return count;
}

enum progress progress_of(struct span output, struct span due)
{
    size_t printed = count_text(output, due.len);

    if (printed < count_text(due, printed + 1))
        return PROGRESS_LACKS_TEXT;
    return output.len < due.len ? PROGRESS_LACKS_SPACE : PROGRESS_COMPLETE;
}

static enum progress progress_in_case(void *context, const struct log *so_far)
{
    const struct expectation *expected = &((struct test_case *)context)->expected;
    const unsigned changes_size = IGNORE_PROMPTS | IGNORE_SPACING | IGNORE_COLOUR;

    if (so_far->typed_count >= expected->log.typed_count + expected->ends_waiting)
        return PROGRESS_ALL_TYPED;

    struct span output = log_last_output(so_far),
                due = log_output_before(&expected->log, so_far->typed_count);

    if (expected->holes.count || (expected->rules.ignored & changes_size) ||
        expected->rules.numbers.applies)
        return span_equal(output, due) ? PROGRESS_COMPLETE : PROGRESS_UNKNOWN;
    return progress_of(output, due);
}

static bool passes_case(void *context, const struct capture *capture)
{
    struct judgement judgement = judge(&((struct test_case *)context)->expected, capture);
    bool passes = judgement.verdict == VERDICT_PASS;

    judgement_release(&judgement);
    return passes;
}

struct run_player player_of_case(const struct test_case *test)
{
    return (struct run_player){(void *)test, follow_case, progress_in_case, passes_case};
}
