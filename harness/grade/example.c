#include "core/base/words.h"
#include "harness/case/transcript.h"
#include "harness/grade/exam.h"
#include "harness/referee/shrink.h"

static int play_again(struct capture *out, void *program, const struct test_case *game,
                      struct error *err)
{
    return program_play(out, program, game, err);
}

static char *summary_of(const struct test_case *game)
{
    const struct case_script *script = &game->script;
    struct buf text = {0};

    buf_printf(&text, "run with the argument%s ", game->setting.args.count == 1 ? "" : "s");
    words_join(&text, &game->setting.args);
    for (size_t i = 0; i < script->count + script->ends_input; i++) {
        buf_add_text(&text, i ? ", " : " and type ");
        buf_add(&text, i == script->count     ? span_of("(end of input)")
                       : script->lines[i].len ? buf_span(&script->lines[i])
                                              : span_of("(empty line)"));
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

struct example exam_find_example(const struct test_case *test, const struct capture *capture,
                                 struct program *program, size_t runs)
{
    struct failure failure = shrink(test, capture, &(struct rerun){play_again, program, runs});
    struct example example = failure.rule ? example_of(&failure) : (struct example){0};

    failure_release(&failure);
    return example;
}
