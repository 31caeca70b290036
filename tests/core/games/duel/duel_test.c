#include "core/games/duel/rules.h"
#include "core/games/games.h"
#include "core/sim/sim.h"
#include "tests/support/games.h"
#include "tests/support/means.h"
#include "tests/support/test.h"

#include <stdlib.h>

/* Zwick and Paterson's theorem. */
TEST(the_plan_is_the_published_one)
{
    static struct duel_plan plan;

    duel_plan_solve(&plan);
    for (unsigned n = 2; n <= MEMORY_MAX_PAIRS; n++) {
        for (unsigned k = 0; k < n; k++) {
            bool is_odd = (n + k) % 2;
            int due = is_odd && 3 * k >= 2 * (n + 1)              ? 0
                      : (k >= 1 && !is_odd) || (n == 6 && k == 1) ? 1
                                                                  : 2;

            if (plan.new_cards[DUEL_PLAN_AT(n, k)] != due)
                ck_abort_msg("%u pairs and %u known: not %d new cards", n, k, due);
        }
    }
}

static const struct {
    const char *settings;
    double lead;
} leads[] = {
    {"pairs=2", -2.0 / 3}, {"pairs=3", -1.0 / 5}, {"pairs=4", -4.0 / 35}, {"pairs=5", -1.0 / 35}};

TEST_EACH(every_deal_played_once_gives_the_exact_lead, leads)
{
    struct game_setup setup;
    struct player player;
    struct totals totals = {0};
    struct error err;

    test_setup_open(&setup, &game_duel, leads[_i].settings);
    assert_ok(game_setup_list(&setup, &err));
    assert_ok(player_open(&player, &setup, "optimal", &err));
    sim_run(&totals, &player, 1, (struct sim){.games = setup.listed});

    double error =
        summary_of(&totals.values[0]).mean - summary_of(&totals.values[1]).mean - leads[_i].lead;

    ck_assert(error > -1e-12 && error < 1e-12);
    totals_release(&totals);
    player_release(&player);
    game_setup_release(&setup);
}

TEST(memory_that_is_never_lost_is_perfect_and_none_is_random)
{
    assert_sample_mean(&game_duel, (struct sample_plan){"pairs=2", "forgetful:p=0", "mine", 3000},
                       2.0 / 3);
    assert_sample_mean(&game_duel, (struct sample_plan){"pairs=2", "span:cards=4", "mine", 3000},
                       2.0 / 3);

    double *none = test_sample(&game_duel, (struct sample_plan){"", "span:cards=0", "mine", 50});
    double *blind = test_sample(&game_duel, (struct sample_plan){"", "random", "mine", 50});

    ck_assert_mem_eq(none, blind, 50 * sizeof *none);
    free(none);
    free(blind);
}

static const struct {
    const char *deal, *typed, *part;
} plays[] = {
    {"a a b b", "1\n2\n\n3\n4\n\n", "Pairs: you 2, opponent 0.\nYou won!"},
    {"a b a b", "1\n2\n\n", "No match. Pairs: you 0, opponent 0.\nYour opponent flips 3 and 1."},
    {"a b a b", "1\n2\n\n\n\n", "you 0, opponent 2.\nYou lost."},
    {"opponent=perfect a b c d a b c d", "1\n2\n\n", "Your opponent flips 3 and 4."},
    {"a b c d e a b c d e", "1\n2\n\n\n1\n2\n\n\n", "so the game ends.\nIt is a draw."},
};

TEST_EACH(a_match_keeps_the_turn_and_two_passes_end_the_game, plays)
{
    char *text = test_dialogue(&game_duel, plays[_i].deal, plays[_i].typed);

    assert_contains(text, plays[_i].part);
    free(text);
}
