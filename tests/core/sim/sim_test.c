#include "core/games/games.h"
#include "core/sim/sim.h"
#include "tests/support/games.h"
#include "tests/support/test.h"

enum {
    FIRST = 123456789,
    GAMES = 4501,
    METRICS = 2
};

static void assert_tally_of(const struct tally *tally, const int32_t *values)
{
    struct tally whole = tally_of(values, METRICS, GAMES, FIRST);

    ck_assert_uint_eq(tally->count, whole.count);
    ck_assert(tally->min_game == whole.min_game && tally->max_game == whole.max_game);
    for (size_t i = 0; i < whole.count; i++)
        ck_assert(tally->bins[i].value == whole.bins[i].value &&
                  tally->bins[i].games == whole.bins[i].games);
    tally_release(&whole);
}

static void follow(void *latest, uint64_t done)
{
    ck_assert(done >= *(uint64_t *)latest && done < GAMES);
    *(uint64_t *)latest = done;
}

static const size_t thread_counts[] = {0, 1, 2, 7, 1000};

TEST_EACH(any_number_of_threads_tallies_each_game_once, thread_counts)
{
    static int32_t first[GAMES * METRICS], second[GAMES * METRICS], gaps[GAMES * METRICS];
    struct game_setup setup;
    struct player players[2];
    struct totals totals[2] = {0};
    struct error err;
    uint64_t latest = 0;

    test_setup_open(&setup, &game_memory, "pairs=3");
    assert_ok(player_open(&players[0], &setup, "span:cards=1", &err));
    assert_ok(player_open(&players[1], &setup, "random", &err));
    sim_run(totals, players, 2, (struct sim){5, FIRST, GAMES, thread_counts[_i], follow, &latest});
    player_play(&players[0], 5, FIRST, GAMES, first);
    player_play(&players[1], 5, FIRST, GAMES, second);
    for (size_t i = 0; i < COUNT_OF(gaps); i++)
        gaps[i] = second[i] - first[i];
    for (size_t metric = 0; metric < METRICS; metric++) {
        assert_tally_of(&totals[0].values[metric], first + metric);
        assert_tally_of(&totals[1].values[metric], second + metric);
        assert_tally_of(&totals[1].differences[metric], gaps + metric);
        ck_assert_uint_eq(totals[0].differences[metric].count, 0);
    }
    ck_assert(thread_counts[_i] > 1 || latest > 0);
    for (size_t i = 0; i < 2; i++) {
        totals_release(&totals[i]);
        player_release(&players[i]);
    }
    game_setup_release(&setup);
}

static int32_t choose_4(void *mind, const void *view, struct rng *rng)
{
    (void)mind;
    (void)view;
    (void)rng;
    return 4;
}

/* In Hangman 4 is the letter e, which is right for ever in some words. */
static const struct {
    const struct game *game;
    size_t metric;
    int32_t lost;
} stuck[] = {{&game_hangman, 1, 7},
             {&game_phrases, 0, 0},
             {&game_memory, 0, 18},
             {&game_whack, 0, 0},
             {&game_duel, 1, 8}};

TEST_EACH(a_game_without_end_is_forfeited, stuck)
{
    static const struct bot bot = {.name = "stuck", .choose = choose_4};
    struct game_setup setup;
    struct player player;
    struct totals totals = {0};
    struct error err;

    test_setup_open(&setup, stuck[_i].game, "");
    assert_ok(player_open_bot(&player, &setup, &bot, "", &err));
    sim_run(&totals, &player, 1, (struct sim){.games = 20, .threads = 2});
    ck_assert_uint_gt(totals.forfeits, 0);
    ck_assert(summary_of(&totals.values[stuck[_i].metric]).mean == stuck[_i].lost);
    totals_release(&totals);
    player_release(&player);
    game_setup_release(&setup);
}
