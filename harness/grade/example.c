#include "harness/grade/example.h"

#include "core/base/words.h"
#include "harness/referee/shrink.h"
#include "harness/report/feedback.h"

void evidence_add(struct evidence *evidence, const struct assignment *assignment,
                  const struct assignment_case *asked, enum verdict verdict,
                  struct capture *capture)
{
    if (verdict == VERDICT_PASS || evidence->of[verdict].asked ||
        assignment->groups[asked->group].hidden) {
        log_release(&capture->log);
        return;
    }
    evidence->of[verdict].asked = asked;
    evidence->of[verdict].capture = *capture;
}

static int run_on_stage(struct capture *out, void *stage, const struct transcript *game,
                        struct error *err)
{
    return stage_play(out, stage, game, err);
}

static void add_line(struct buf *out, const struct log *log, size_t index)
{
    struct span line = log_typed_line(log, index);

    if (log->typed[index].is_end)
        buf_add_text(out, "(end of input)");
    else if (line.len == 0)
        buf_add_text(out, "(empty line)");
    else
        buf_add(out, line);
}

static char *summary_of(const struct transcript *game)
{
    struct buf text = {0};

    buf_printf(&text, "run with the argument%s ", game->args.count == 1 ? "" : "s");
    words_join(&text, &game->args);
    for (size_t i = 0; i < game->log.typed_count; i++) {
        buf_add_text(&text, i ? ", " : " and type ");
        add_line(&text, &game->log, i);
    }
    return buf_take(&text);
}

/* A rule of the game says nothing about white space. */
static struct example example_of(struct failure *failure)
{
    struct example example = {.game = summary_of(&failure->game), .judgement = failure->judgement};
    struct buf transcript = {0};

    if (example.judgement.verdict != VERDICT_FORMAT)
        example.rule = string_copy(failure->rule);
    transcript_write(&transcript, &failure->game);
    example.transcript = buf_take(&transcript);
    failure->judgement = (struct judgement){0};
    return example;
}

static bool has_timed_out(const struct student_result *result)
{
    for (size_t i = 0; i < result->case_count; i++)
        if (result->cases[i].judgement.verdict == VERDICT_TIMEOUT)
            return true;
    return false;
}

bool failure_is_confirmed(const struct stage *stage, const struct transcript *game,
                          const struct judgement *claimed)
{
    struct capture capture;
    struct error unused;

    if (!stage->has_warm_failure)
        return true;
    if (stage_play_afresh(&capture, stage, game, &unused) != 0)
        return false;

    struct judgement found = judge(game, &capture);
    bool agrees = found.reason && found.verdict == claimed->verdict &&
                  found.difference.line == claimed->difference.line &&
                  span_is(span_of(found.reason), claimed->reason);

    judgement_release(&found);
    log_release(&capture.log);
    return agrees;
}

bool evidence_give_examples(struct student_result *result, const struct evidence *evidence,
                            const struct assignment *assignment, struct stage *stage)
{
    bool may_run = !has_timed_out(result), is_confirmed = true;
    size_t given = 0;

    for (int verdict = VERDICT_ERROR; verdict > 0 && given < FEEDBACK_FAILURES_IN_FULL; verdict--) {
        const struct assignment_case *asked = evidence->of[verdict].asked;

        if (!asked)
            continue;

        bool shrinks = given++ == 0 && may_run && asked->kind != CASE_REPLAYED;
        struct runner runner = {run_on_stage, stage, shrinks ? SHRINK_RUNS : 0};
        struct failure failure =
            shrink(&asked->transcript, &evidence->of[verdict].capture, &runner);

        /* Only a new process reaches a limit, so those need no second run. */
        is_confirmed =
            is_confirmed && (verdict >= VERDICT_TIMEOUT ||
                             failure_is_confirmed(stage, &failure.game, &failure.judgement));
        if (failure.rule)
            result->cases[asked - assignment->cases].example = example_of(&failure);
        failure_release(&failure);
    }
    return is_confirmed;
}

void evidence_release(struct evidence *evidence)
{
    for (size_t i = 0; i < VERDICT_COUNT; i++)
        log_release(&evidence->of[i].capture.log);
    *evidence = (struct evidence){0};
}
