#include "core/base/words.h"
#include "core/games/games.h"
#include "harness/sim/plan.h"
#include "tests/support/test.h"

static int expand(struct plan *plan, const char *sets, const char *bots, struct error *err)
{
    *plan = (struct plan){.request.game = &game_memory};
    words_split(&plan->request.sets, span_of(sets), err);
    words_split(&plan->request.bots, span_of(bots), err);
    return plan_expand(plan, err);
}

static const struct {
    const char *sets, *bots, *labels;
} plans[] = {
    {"pairs=8", "perfect span:cards=04", "perfect|span:cards=4|"},
    {"pairs=3..4", "random perfect",
     "random pairs=3|perfect pairs=3|random pairs=4|perfect pairs=4|"},
    {"", "span:cards=0..9:4", "span:cards=0|span:cards=4|span:cards=8|"},
    {"", "span:cards=7,1..2", "span:cards=7|span:cards=1|span:cards=2|"},
    {"", "forgetful:p=.8..1", "forgetful:p=0.8|forgetful:p=0.9|forgetful:p=1|"},
    {"", "forgetful:p=0.09..0.1", "forgetful:p=0.09|forgetful:p=0.1|"},
    {"", "forgetful:p=0..1:0.5", "forgetful:p=0|forgetful:p=0.5|forgetful:p=1|"},
    {"'pairs = 2, 5' shuffle=swaps..uniform", "perfect",
     "perfect pairs=2 shuffle=swaps|perfect pairs=2 shuffle=uniform|"
     "perfect pairs=5 shuffle=swaps|perfect pairs=5 shuffle=uniform|"},
};

TEST_EACH(sweeps_become_rows, plans)
{
    struct buf labels = {0};
    struct plan plan;
    struct error err;

    assert_ok(expand(&plan, plans[_i].sets, plans[_i].bots, &err));
    for (size_t row = 0; row < plan.row_count; row++)
        buf_printf(&labels, "%s|", plan.rows[row].label);
    ck_assert_str_eq(buf_text(&labels), plans[_i].labels);
    buf_release(&labels);
    plan_release(&plan);
}

static const struct {
    const char *sets, *bots, *message;
} refusals[] = {
    {"", "", "1 to 256 bots"},
    {"", "perfekt", "random, perfect, span"},
    {"pears=3", "perfect", "pairs, shuffle"},
    {"pairs", "perfect", "pairs needs a value"},
    {"pairs=", "perfect", "pairs takes a whole number from 1 to"},
    {"pairs=3 pairs=4..5", "perfect", "given twice"},
    {"pairs=3..99999", "perfect", "from 1 to"},
    {"pairs=3..", "perfect", "from 1 to"},
    {"pairs=9..3", "perfect", "runs backwards"},
    {"pairs=3..9:0", "perfect", "above 0"},
    {"pairs=3..9:0.5", "perfect", "whole number above 0"},
    {"", "span:size=1..2", "bot span: "},
    {"", "forgetful:p=0..1:0.000001", "at most 4096 points"},
    {"pairs=1..50", "forgetful:p=0..1:0.01", "more than 4096 rows"},
};

TEST_EACH(a_bad_sweep_says_what_is_allowed, refusals)
{
    struct plan plan;
    struct error err;

    assert_fails(expand(&plan, refusals[_i].sets, refusals[_i].bots, &err), refusals[_i].message);
    plan_release(&plan);
}
