#include "core/games/games.h"
#include "harness/referee/rehearsal.h"
#include "harness/referee/shrink.h"
#include "tests/support/test.h"

#include <string.h>

/* A program that is right until it prints a text, and stops after another in that turn. */
struct stopper {
    const char *after, *until;
    size_t shortest_word; /* with a shorter one it crashes, or hangs */
    bool hangs;
    size_t runs;
};

static int run_stopper(struct capture *out, void *context, const struct test_case *game,
                       struct error *err)
{
    struct stopper *program = context;
    const struct log *log = &game->expected.log;

    (void)err;
    program->runs++;
    *out = (struct capture){0};
    if (strlen(game->setting.args.items[0]) < program->shortest_word) {
        out->ending =
            program->hangs ? (struct ending){.limit = LIMIT_CPU} : (struct ending){.signal = 11};
        return 0;
    }
    for (size_t i = 0;; i++) {
        struct span output = log_output_before(log, i);
        size_t at = span_find(output, span_of(program->after));

        at = at == SPAN_NOT_FOUND
                 ? at
                 : span_find(output, span_of(program->until)) + strlen(program->until);

        log_print(&out->log, span_slice(output, 0, at));
        if (at != SPAN_NOT_FOUND || i == log->typed_count)
            return 0;
        log_type(&out->log, log_typed_line(log, i));
    }
}

static struct test_case hangman_game(const char *word, const char *guesses)
{
    struct test_case game = {0};
    struct script script = {0};
    struct error err;

    strlist_add(&script.args, word);
    for (; *guesses; guesses++)
        strlist_printf(&script.lines, "%c", *guesses);
    assert_ok(rehearse(&game, &game_hangman, &script, &err));
    script_release(&script);
    return game;
}

/* Releases the game. The runs that are counted are the shrinker's. */
static struct failure shrink_game(struct test_case game, struct stopper *program, size_t runs)
{
    struct capture capture;

    run_stopper(&capture, program, &game, NULL);
    program->runs = 0;

    struct failure failure = shrink(&game, &capture, &(struct rerun){run_stopper, program, runs});

    capture_release(&capture);
    case_release(&game);
    return failure;
}

#define SIXTH_MISS "/|\\", "_|\n"
#define LONG_LOSS hangman_game("computer", "etaoinshrdl")

TEST(a_loss_shrinks_to_its_misses_and_one_letter)
{
    struct stopper program = {SIXTH_MISS};
    struct failure first = shrink_game(LONG_LOSS, &program, SHRINK_RUNS);
    struct failure again = shrink_game(LONG_LOSS, &program, SHRINK_RUNS);

    ck_assert_str_eq(first.rule, "the game should go on until the 7th miss");
    ck_assert_int_eq(first.judgement.verdict, VERDICT_WRONG);
    ck_assert_uint_eq(strlen(first.game.setting.args.items[0]), 1);
    ck_assert_uint_eq(first.game.expected.log.typed_count, 7);
    ck_assert(log_equal(&first.game.expected.log, &again.game.expected.log));
    failure_release(&first);
    failure_release(&again);
}

TEST(another_kind_of_failure_is_not_taken_for_this_one)
{
    struct stopper program = {SIXTH_MISS, .shortest_word = 4};
    struct failure failure = shrink_game(LONG_LOSS, &program, SHRINK_RUNS);

    ck_assert_int_eq(failure.judgement.verdict, VERDICT_WRONG);
    ck_assert_uint_eq(strlen(failure.game.setting.args.items[0]), 4);
    ck_assert_uint_le(program.runs, SHRINK_RUNS);
    failure_release(&failure);
}

TEST_LOOP(no_more_runs_are_made_than_allowed, 4)
{
    struct stopper program = {SIXTH_MISS, .shortest_word = 8};
    struct failure failure = shrink_game(LONG_LOSS, &program, _i);

    ck_assert_uint_eq(program.runs, _i);
    ck_assert_str_eq(failure.game.setting.args.items[0], "computer");
    failure_release(&failure);
}

TEST(a_timeout_is_not_shrunk_and_ends_a_search)
{
    for (size_t shortest = 8; shortest <= 9; shortest++) {
        struct stopper program = {SIXTH_MISS, shortest, .hangs = true};
        struct failure failure = shrink_game(LONG_LOSS, &program, SHRINK_RUNS);

        ck_assert_uint_eq(program.runs, shortest == 8);
        ck_assert_int_eq(failure.judgement.verdict,
                         shortest == 8 ? VERDICT_WRONG : VERDICT_TIMEOUT);
        failure_release(&failure);
    }
}

TEST(a_transcript_with_other_text_than_the_engines_is_left_alone)
{
    struct stopper program = {SIXTH_MISS};
    struct test_case game = LONG_LOSS;

    log_replace(&game.expected.log, "Welcome", "Hello");

    struct failure failure = shrink_game(game, &program, SHRINK_RUNS);

    ck_assert_ptr_null(failure.rule);
    ck_assert_uint_eq(program.runs, 0);
    failure_release(&failure);
}

TEST(open_input_stays_if_the_failure_needs_it)
{
    struct stopper program = {"Please type", "Please"};
    struct failure failure = shrink_game(hangman_game("float", "fxl oat"), &program, SHRINK_RUNS);

    assert_bytes(log_typed_line(&failure.game.expected.log, 0), span_of(" "));
    ck_assert_uint_eq(failure.game.expected.log.typed_count, 2);
    failure_release(&failure);
}
