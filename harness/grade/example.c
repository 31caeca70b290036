#include "core/base/utf8.h"
#include "core/base/words.h"
#include "core/game/rubric.h"
#include "harness/case/transcript.h"
#include "harness/grade/exam.h"
#include "harness/referee/shrink.h"

enum {
    LONGEST_ARGUMENTS = 200,
    RUNS_IN_ALL = 2 * SHRINK_RUNS,
};

static char *summary_of(const struct test_case *game)
{
    const struct case_script *script = &game->script;
    struct buf text = {0};

    buf_printf(&text, "run with the argument%s ", game->setting.args.count == 1 ? "" : "s");
    words_join(&text, &game->setting.args);
    if (text.len > LONGEST_ARGUMENTS) {
        buf_truncate(&text, utf8_start(buf_span(&text), LONGEST_ARGUMENTS));
        buf_printf(&text, "... (%zu in all)", game->setting.args.count);
    }
    for (size_t i = 0; i < script->count + script->ends_input; i++) {
        buf_add_text(&text, i ? ", " : " and type ");
        buf_add(&text, i == script->count     ? span_of("(end of input)")
                       : script->lines[i].len ? buf_span(&script->lines[i])
                                              : span_of("(empty line)"));
    }
    return buf_take(&text);
}

static struct example example_of(struct failure *failure)
{
    struct example example = {.game = summary_of(&failure->game),
                              .rule = failure->rule ? string_copy(failure->rule) : NULL,
                              .is_smaller = failure->is_smaller,
                              .judgement = failure->judgement};
    struct buf transcript = {0};

    transcript_write(&transcript, &failure->game);
    example.transcript = buf_take(&transcript);
    failure->judgement = (struct judgement){0};
    return example;
}

/* The game is made smaller in up to that many more runs. */
static void give_example(const struct exam *exam, size_t index, unsigned clauses, size_t runs)
{
    const struct assignment_case *asked = &exam->assignment->cases[index];
    const struct stand *stand = exam_stand(exam, index);

    if (stand->checker)
        return;

    struct failure failure = shrink(
        &asked->test, &exam->captures[index],
        &(struct rerun){rerun_program, stand->program, asked->kind == CASE_REPLAYED ? 0 : runs,
                        &exam->wording, clauses & ~(unsigned)CLAUSE_LIMITS});

    /* What goes wrong at a limit has its cause there, whatever it looks like. */
    failure.rule = clauses == CLAUSE_LIMITS ? NULL : failure.rule;
    if (failure.is_engines)
        exam->result->cases[index].example = example_of(&failure);
    failure_release(&failure);
}

static void show_broken_rules(const struct exam *exam, bool may_run)
{
    const struct student_result *result = exam->result;
    size_t broken = 0;

    for (size_t i = 0; i < result->rule_count; i++)
        broken += result->rules[i].evidence != NULL;
    for (size_t i = 0; i < result->rule_count; i++) {
        const struct case_result *evidence = result->rules[i].evidence;
        unsigned clause = result->rules[i].clause;

        if (evidence && clause != CLAUSE_OWN_DEAL)
            give_example(exam, (size_t)(evidence - result->cases), clause,
                         !may_run || clause == CLAUSE_LIMITS ? 0
                         : broken > 2                        ? RUNS_IN_ALL / broken
                                                             : SHRINK_RUNS);
    }
}

/* The first with a verdict, of those that a student may see and no rule speaks for; or none. */
static size_t first_with(const struct exam *exam, enum verdict verdict)
{
    for (size_t i = 0; i < exam->result->case_count; i++) {
        const struct case_result *played = &exam->result->cases[i];
        const struct group *group = &exam->assignment->groups[played->group];

        if (played->judgement.verdict == verdict && !played->skipped && !group->hidden &&
            !played->example.game && !exam_was_cut_short(exam, i) &&
            exam->assignment->cases[i].kind != CASE_LIVE &&
            (verdict == VERDICT_FORMAT ||
             (exam_is_wrong(exam, i) && (group->points || !exam->result->rule_count))))
            return i;
    }
    return SIZE_MAX;
}

/* Nothing is run again once a case has timed out. */
void exam_give_examples(const struct exam *exam)
{
    bool may_run = true;
    size_t given = 0;

    for (size_t i = 0; i < exam->result->case_count; i++)
        may_run &= exam->result->cases[i].judgement.verdict != VERDICT_TIMEOUT;
    show_broken_rules(exam, may_run);
    for (int verdict = VERDICT_LIMIT; verdict > 0 && given < FAILURES_IN_FULL; verdict--) {
        size_t index = first_with(exam, (enum verdict)verdict);

        if (index == SIZE_MAX)
            continue;

        struct case_result *played = &exam->result->cases[index];

        give_example(exam, index, 0, given++ == 0 && may_run ? SHRINK_RUNS : 0);
        if (may_run && !played->example.game)
            exam_trace_line(&played->judgement, exam_stand(exam, index)->program,
                            &exam->assignment->cases[index].test);
    }
}
