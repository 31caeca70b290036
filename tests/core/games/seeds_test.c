/* A seed names the same games of Memory and Whack-a-Mole with every compiler and in every release.
 */
#include "core/games/games.h"
#include "tests/support/games.h"
#include "tests/support/test.h"

static const struct {
    const struct game *game;
    const char *settings, *bot;
    uint64_t seed, index;
    const char *deal, *lines;
} pinned[] = {
    {&game_memory, "", "perfect", 0, 0, "frog heart bird bird frog heart", "1|2||3|4||5|1||6|2|"},
    {&game_memory, "", "random", 1, 0, "heart frog bird frog heart bird",
     "6|5||2|5||3|4||1|5||3|2||6|3||2|4|"},
    {&game_memory, "shuffle=swaps", "span:cards=2", 42, 0, "bird frog frog bird heart heart",
     "6|1||5|6||4|1||3|2|"},
    {&game_memory, "pairs=5", "forgetful:p=0.25", UINT64_MAX, 1000000000000,
     "frog frog moon heart bird star bird moon star heart",
     "4|1||8|2||1|2||9|5||10|4||9|3||3|8||6|9||7|5|"},
    {&game_whack, "seconds=3", "instant", 0, 0,
     "3 12 none 2,64 21,58 none none 22,20 none none none", "y||2||3||6||n"},
    {&game_whack, "seconds=3", "random:ms=750", 1, 0,
     "3 12 8,3 none 9,5 15,129 none 1,10 none none 5,74",
     "y|w 9|8|w 9|w 5|w 2|w 1|9|w 9|w 4|3|w 9|n"},
    {&game_whack, "seconds=4", "human", UINT64_MAX, 1000000000000,
     "4 12 none 15,92 38,15 17,8 none 32,22 none none none", "y||w 8|w 6|2|w 9|4|w 10|w 4|n"},
};

static void assert_joined(struct strlist *list, const char *separator, const char *expected)
{
    struct buf joined = {0};

    strlist_join(&joined, list, separator);
    ck_assert_str_eq(buf_text(&joined), expected);
    buf_release(&joined);
    strlist_release(list);
}

TEST_EACH(a_seed_keeps_its_deals_and_its_bots_games, pinned)
{
    struct strlist args = {0}, lines = {0};
    struct game_setup setup;
    struct player player;
    struct error err;

    test_setup_open(&setup, pinned[_i].game, pinned[_i].settings);
    assert_ok(player_open(&player, &setup, pinned[_i].bot, &err));
    player_script(&args, &lines, &player, pinned[_i].seed, pinned[_i].index);
    assert_joined(&args, " ", pinned[_i].deal);
    assert_joined(&lines, "|", pinned[_i].lines);
    player_release(&player);
    game_setup_release(&setup);
}
