#include "core/base/rng.h"
#include "harness/case/compare.h"
#include "tests/support/test.h"

static const struct rules each_rule[] = {
    {.ignored = 0},
    {.ignored = IGNORE_CASE},
    {.numbers = {.applies = true, .amount = "0.5"}},
};

static void add_pieces(struct log *log, struct rng *rng, uint32_t count)
{
    static const char *const pieces[] = {" ", "\n", "1", "2", ".", "a", "A", "é", "É", "1 2"};

    while (count--) {
        struct span piece = span_of(pieces[rng_below(rng, COUNT_OF(pieces))]);
        uint32_t kind = log_has_ended_input(log) ? 9 : rng_below(rng, 20);

        if (kind == 0)
            log_end_input(log);
        else if (kind < 5)
            log_type(log, span_is(piece, "\n") ? span_of("") : piece);
        else
            log_print(log, piece);
    }
}

TEST_EACH(passing_what_is_the_same_ends_where_a_walk_from_the_start_does, each_rule)
{
    struct rng rng = {7};

    for (int round = 0; round < 20000; round++) {
        struct log expected = {0}, actual;

        add_pieces(&expected, &rng, rng_below(&rng, 10));
        actual = log_copy(&expected);
        add_pieces(&expected, &rng, rng_below(&rng, 4));
        add_pieces(&actual, &rng, rng_below(&rng, 4));

        struct parting quick, walked = {{.log = &expected}, {.log = &actual}};

        logs_part(&quick, &expected, &actual, COMPARE_TEXT, &each_rule[_i]);
        parting_advance(&walked, &each_rule[_i]);
        if (quick.expected.at != walked.expected.at || quick.actual.at != walked.actual.at ||
            quick.expected.turn != walked.expected.turn || quick.actual.turn != walked.actual.turn)
            ck_abort_msg("\"%s\" and \"%s\"", buf_text(&expected.bytes), buf_text(&actual.bytes));
        log_release(&expected);
        log_release(&actual);
    }
}
