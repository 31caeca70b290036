#include "core/games/games.h"
#include "core/games/whack/rules.h"
#include "tests/support/games.h"
#include "tests/support/means.h"
#include "tests/support/test.h"

#include <stdlib.h>

#define INSTANT_MEAN 45.514286
#define INSTANT_SD 4.816807

/* The exact scores come from a Markov chain over one hole's frames, apart from the engine. */
static const struct {
    struct sample_plan plan;
    double exact;
} known[] = {
    {{"", "delay:ms=250", "score", 40000}, 41.684983},
    {{"", "delay:ms=500", "score", 40000}, 37.560389},
    {{"", "instant", "missed", 100}, 0},
    {{"", "delay:ms=333", "reaction_ms", 100}, 250},
    {{"fps=60", "delay:ms=333", "reaction_ms", 100}, 317},
    {{"", "human:reaction=0,spread=0,travel=0,per_bit=0", "score", 5000}, INSTANT_MEAN},
    /* With no waits, a mole is up at tick 10 and then every 21 ticks, or 22 if it is left. */
    {{"rise=1 stay=1", "instant", "score", 10}, 9 * 17},
    {{"rise=1 stay=1", "delay:ms=200", "missed", 10}, 9 * 16},
    {{"fps=1 seconds=9", "random:ms=0", "reaction_ms", 10}, 0},
};

TEST_EACH(a_bot_meets_its_exact_mean, known)
{
    assert_sample_mean(&game_whack, known[_i].plan, known[_i].exact);
}

TEST(instant_meets_its_exact_mean_and_standard_deviation)
{
    struct sample_plan plan = {"", "instant", "score", 100000};
    double *scores = test_sample(&game_whack, plan);

    assert_mean(scores, plan.games, INSTANT_MEAN);
    for (size_t i = 0; i < plan.games; i++)
        scores[i] = (scores[i] - INSTANT_MEAN) * (scores[i] - INSTANT_MEAN);
    assert_mean(scores, plan.games, INSTANT_SD * INSTANT_SD);
    free(scores);
}

/* At 50 ticks a second. Holes 1, 2, 9 and 7 come up at ticks 10, 11, 12 and 13, and stay. */
static const struct whack_deal four_moles = {
    10,
    50,
    {[0] = {1, {{1, 500}}}, [1] = {1, {{2, 500}}}, [8] = {1, {{3, 500}}}, [6] = {1, {{4, 500}}}},
};

static void add_lines(struct strlist *lines, const char *bot, uint64_t seed)
{
    struct game_setup setup;
    struct player player;
    struct error err;

    test_setup_open(&setup, &game_whack, "");
    assert_ok(player_open(&player, &setup, bot, &err));
    player_script_deal(lines, &player, &four_moles, (struct rng){seed});
    player_release(&player);
    game_setup_release(&setup);
}

/* A move takes 231 + 230 + 166 log2(D / W + 1) ms: 36 ticks to the next hole, 39 to one that is
 * diagonally next, 42 across a side, 43 for a knight's move and 45 across the diagonal. */
static const struct {
    const char *bot, *lines;
} hands[] = {
    {"human:spread=0", "y||w 39|w 38|w 37|w 36|1|w 36|2|w 43|9|w 42|7||n"},
    {"human:spread=0,target=newest", "y||w 39|w 38|w 37|w 36|1|w 42|7|w 42|9|w 43|2||n"},
    {"human:spread=0,target=nearest", "y||w 39|w 38|w 37|w 36|1|w 36|2|w 43|7|w 42|9||n"},
    {"human:spread=0,per_bit=0,travel=0,age=85", "y||w 12|w 11|w 10|w 9|1|w 12|2|w 12|9|w 12|7||n"},
    {"human:spread=0,per_bit=0,age=8", "y||w 44|w 43|w 42|w 41|1|w 44|2|w 44|9|w 44|7||n"},
    {"human:spread=0,per_bit=0,age=4", "y||w 67|w 66|w 65|w 64|1|w 67|2|w 67|9|w 67|7||n"},
    {"delay:ms=100", "y||w 5|w 4|w 3|w 2|1|w 1|2|w 1|9|w 1|7||n"},
};

TEST_EACH(a_bot_takes_its_time_and_its_choice_of_mole, hands)
{
    struct strlist lines = {0};
    struct buf joined = {0};

    add_lines(&lines, hands[_i].bot, 0);
    strlist_join(&joined, &lines, "|");
    ck_assert_str_eq(buf_text(&joined), hands[_i].lines);
    buf_release(&joined);
    strlist_release(&lines);
}

TEST(spread_is_the_standard_deviation_of_the_reaction_time)
{
    double errors[2000], squares[COUNT_OF(errors)];

    for (size_t seed = 0; seed < COUNT_OF(errors); seed++) {
        struct strlist lines = {0};

        /* Half a tick more than 500 ticks, so that rounding down leaves the mean at 500. */
        add_lines(&lines, "human:reaction=10010,spread=1000,travel=0,per_bit=0", seed);
        errors[seed] = strtod(lines.items[2] + 2, NULL) * 20 - 10000;
        squares[seed] = errors[seed] * errors[seed];
        strlist_release(&lines);
    }
    assert_mean(errors, COUNT_OF(errors), 0);
    assert_mean(squares, COUNT_OF(squares), 1000 * 1000);
}

/* A move of 300 ms is 0.3 of a tick, and a swing that misses half the time is made twice. */
static const struct {
    const char *bot;
    double ms;
} slow_ticks[] = {
    {"human:reaction=300,spread=0,travel=0,per_bit=0", 0},
    {"human:reaction=300,spread=0,travel=0,per_bit=0,rounding=fair", 300},
    {"human:reaction=300,spread=0,travel=0,per_bit=0,rounding=fair,miss=0.5", 600},
};

TEST_EACH(fair_rounding_keeps_the_mean_time_at_one_tick_a_second, slow_ticks)
{
    static const struct whack_deal one_mole = {300, 1, {{1, {{1, 200}}}}};
    struct game_setup setup;
    struct player player;
    struct error err;
    double times[2000];

    test_setup_open(&setup, &game_whack, "");
    assert_ok(player_open(&player, &setup, slow_ticks[_i].bot, &err));
    for (size_t seed = 0; seed < COUNT_OF(times); seed++) {
        int32_t metrics[GAME_MAX_METRICS];

        player_play_deal(metrics, NULL, &player, &one_mole, rng_stream(seed, 0, RNG_BOT));
        times[seed] = metrics[2];
    }
    assert_mean(times, COUNT_OF(times), slow_ticks[_i].ms);
    player_release(&player);
    game_setup_release(&setup);
}
