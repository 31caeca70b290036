#include "core/games/games.h"
#include "tests/support/games.h"
#include "tests/support/test.h"

static void start_counting(void *mind, const struct player *player, const void *view)
{
    (void)view;
    *(int32_t *)mind = (int32_t)player->parameters.values[0].number;
}

static int32_t count_on(void *mind, const void *view, struct rng *rng)
{
    (void)view;
    (void)rng;
    return (*(int32_t *)mind)++;
}

static const struct setting parameters[] = {
    {"from", "", SETTING_NUMBER, "0", .max = 25},
    {"p", "", SETTING_NUMBER, "0", .places = 2, .max = 100},
};

static const struct bot alphabetical = {
    .name = "alphabetical",
    .parameters = SETTING_TABLE(parameters),
    .mind_size = sizeof(int32_t),
    .start = start_counting,
    .choose = count_on,
};

TEST(a_bot_from_outside_the_game_plays_with_its_parameters)
{
    struct game_setup setup;
    struct player player;
    struct strlist args = {0}, lines = {0};
    struct error err;

    test_setup_open(&setup, &game_hangman, "");
    assert_ok(player_open_bot(&player, &setup, &alphabetical, "p=.50,from=2", &err));
    ck_assert_str_eq(player.name, "alphabetical:from=2,p=0.5");
    player_script(&args, &lines, &player, 1, 0);
    ck_assert_str_eq(lines.items[0], "c");
    ck_assert_str_eq(lines.items[1], "d");
    player_release(&player);
    assert_fails(player_open_bot(&player, &setup, &alphabetical, "from=26", &err),
                 "bot alphabetical: from takes a whole number from 0 to 25");
    assert_fails(player_open(&player, &setup, "gredy", &err), "random, frequency, greedy, optimal");
    assert_fails(player_open(&player, &setup, "random:p=1", &err), "unknown parameter \"p\"");
    strlist_release(&args);
    strlist_release(&lines);
    game_setup_release(&setup);
}
