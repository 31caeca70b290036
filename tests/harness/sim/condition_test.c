#include "core/games/games.h"
#include "harness/sim/condition.h"
#include "tests/support/test.h"

/* Two rows of 100 games. Turns have mean 4 and a standard error of 0.1005 in the first, and are 1
 * higher in the second. No game is lucky. */
static void make_results(struct plan *plan, struct results *results)
{
    struct tally_bin low[] = {{3, 50}, {5, 50}}, high[] = {{4, 50}, {6, 50}};
    struct tally_bin zero = {0, 100}, one = {1, 100};
    struct error err;

    *plan = (struct plan){.request = {.game = &game_memory, .games = 100}};
    *results = (struct results){.plan = plan};
    strlist_add(&plan->request.sets, "pairs=3");
    strlist_add(&plan->request.bots, "perfect");
    strlist_add(&plan->request.bots, "span:cards=2");
    assert_ok(plan_expand(plan, &err));
    results_set_row(results, 0, &(struct totals){{{low, 2}, {&zero, 1}}});
    results_set_row(results, 1, &(struct totals){{{high, 2}, {&zero, 1}}, {{&one, 1}, {&zero, 1}}});
}

/* For each row: it Holds, is Broken, or does not apply. Or else, part of the error. */
static const struct {
    const char *text, *outcome;
} conditions[] = {
    {"turns<4", "BB"},
    {"turns<=4", "HB"},
    {" turns > 4 ", "BH"},
    {"turns.mean >= 4", "HH"},
    {"turns = 8/2", "HB"},
    {"turns == 5.0", "BH"},
    {"turns = 4.4 within 4 se", "HB"},
    {"turns = 4.41 within 4se", "BB"},
    {"turns = 3.6 within 4 se", "HB"},
    {"turns = 3.59 within 4 se", "BB"},
    {"turns = 4.5 within 0.5", "HH"},
    {"lucky = 0 within 0 se", "HH"},
    {"lucky = 0.03 within 4 se", "HH"},
    {"lucky = 0.13 within 4 se", "HH"},
    {"lucky = 0.14 within 4 se", "BB"},
    {"turns.difference > 0", "-H"},
    {"turns.difference = 1.2 within 4 se", "-B"},
    {"turns.difference > -1 for span", "-H"},
    {"turns.min = 3", "HB"},
    {"turns.max = 6", "BH"},
    {"turns.p50 = 3", "HB"},
    {"turns.p75 = 5", "HB"},
    {"turns.sd = 1.005 within 0.001", "HH"},
    {"turns.stderr < 0.1", "BB"},
    {"turns < 9 for perfect", "H-"},
    {"turns < 9 for span:cards=2 pairs=3", "-H"},
    {"turns < 9 for cards=2", "-H"},
    {"turns < 9 for default", "H-"},
    {"turns < 9 for span shuffle=uniform", "-H"},
    {"turns < 9 for span:cards=4", "applies to no row"},
    {"turns < 9 for span:cards=20", "applies to no row"},
    {"turns.difference < 9 for perfect", "the first bot has no difference"},
    {"score < 9", "turns, lucky"},
    {"turns.median < 9", "p50"},
    {"turns.max = 9 within 2 se", "only a mean"},
    {"turns < 9 within 2", "write a condition like"},
    {"turns = 9 within -2", "write a condition like"},
    {"turns = 1/0", "write a condition like"},
    {"turns < 1,5", "write a condition like"},
    {"turns < 1e3", "write a condition like"},
    {"turns < 9 for ", "write a condition like"},
    {"turns 9", "write a condition like"},
    {"", "write a condition like"},
};

static void describe(struct buf *out, struct span text, const struct results *results)
{
    struct condition condition;
    struct buf found = {0};
    struct error err;

    if (condition_parse(&condition, text, results->plan, &err) != 0)
        buf_add_text(out, err.text);
    else
        for (size_t row = 0; row < 2; row++)
            buf_add_text(out, !condition_applies(&condition, results->plan, row)  ? "-"
                              : condition_holds(&found, &condition, results, row) ? "H"
                                                                                  : "B");
    buf_release(&found);
    condition_release(&condition);
}

TEST_EACH(conditions_hold_break_or_are_refused, conditions)
{
    struct plan plan;
    struct results results;
    struct buf outcome = {0};

    make_results(&plan, &results);
    describe(&outcome, span_of(conditions[_i].text), &results);
    assert_contains(buf_text(&outcome), conditions[_i].outcome);
    buf_release(&outcome);
    results_release(&results);
    plan_release(&plan);
}

TEST(a_written_bound_reads_back_exactly)
{
    struct plan plan;
    struct results results;
    struct error err;

    make_results(&plan, &results);
    for (int round = 0; round < 500; round++) {
        size_t whole = test_random(100000), thousandths = test_random(1000);
        struct buf text = {0};
        struct condition condition;

        buf_printf(&text, "lucky%*s>=%zu.%03zu", (int)test_random(3), "", whole, thousandths);
        assert_ok(condition_parse(&condition, buf_span(&text), &plan, &err));
        ck_assert(condition.metric == 1 && condition.target == (whole * 1000 + thousandths) / 1e3);
        condition_release(&condition);
        buf_release(&text);
    }
    results_release(&results);
    plan_release(&plan);
}
