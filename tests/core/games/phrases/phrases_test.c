#include "core/base/words.h"
#include "core/games/games.h"
#include "core/games/phrases/rules.h"
#include "tests/support/games.h"
#include "tests/support/test.h"

#include <stdlib.h>

TEST(the_game_has_each_operation_of_the_handout)
{
    struct alphabet danish;
    struct puzzle puzzle;
    struct phrases_deal deal;
    struct phrases game;
    struct buf text = {0};
    struct error err;

    assert_ok(alphabet_read(&danish, span_of("abdlrÆØÅ"), &err));
    assert_ok(puzzle_make(&puzzle, span_of("Farver"), span_of("Blå, RØD ål!"), &err));
    ck_assert_uint_eq(puzzle_to_guess(&puzzle, &danish), 8);
    ck_assert(phrases_deal_set(&deal, &puzzle, &danish));
    puzzle = phrases_deal_puzzle(&deal);
    ck_assert_str_eq(puzzle.category, "Farver");
    ck_assert_str_eq(puzzle.phrase, "blå, rød ål!");
    phrases_start(&game, &deal);
    ck_assert_int_eq(phrases_guess(&game, &deal, alphabet_find(&danish, 0xc5)), HANGMAN_HIT);
    ck_assert_int_eq(phrases_guess(&game, &deal, 0), HANGMAN_MISS);
    ck_assert_int_eq(phrases_guess(&game, &deal, 8), GAME_EVENT_NONE);
    phrases_add_outline(&text, &game, "");
    phrases_add_remaining_alphabet(&text, &game);
    ck_assert_str_eq(buf_text(&text), "__å, ___ å_!bdlræø");
    ck_assert_int_eq(phrases_points(&game), 20);
    ck_assert_int_eq(hangman_status(&game.hangman), HANGMAN_ONGOING);
    buf_release(&text);
}

static const char *const games_played[][3] = {
    {"c 'a-a b'", "a\nz\nb\n", "You won! The phrase was \"a-a b\".\nFinal points: 150\n"},
    {"c 'a-a b'", "a\na\nz\nz\nz\nz\nz\nz\nz\n",
     "lost. The phrase was \"a-a b\".\nFinal points: 20"},
    {"c ab", " A \n", "Good, 'a' occurs 1 time.\n"},
    {"c åb åb", "a\u030a\n", "Good, 'å' occurs 1 time.\n"},
    {"c a-b", "-\n\nab\n", "Please type one letter of the alphabet.\nGuess: \nGoodbye!\n"},
};

TEST_EACH(points_and_replies_follow_the_handout, games_played)
{
    char *printed = test_dialogue(&game_phrases, games_played[_i][0], games_played[_i][1]);

    assert_contains(printed, games_played[_i][2]);
    free(printed);
}

static const char *const bad_deals[][2] = {
    {"one", "a deal is CATEGORY PHRASE [ALPHABET]"},
    {"Year 1984", "has no letter of the alphabet"},
    {"'' ab", "the category is empty"},
    {"c ab abA", "has \"A\" twice"},
    {"c ab 'a b'", "the alphabet has a space"},
};

TEST_EACH(a_bad_deal_is_explained, bad_deals)
{
    struct strlist args = {0};
    struct dialogue dialogue;
    struct buf out = {0};
    struct error err;

    assert_ok(words_split(&args, span_of(bad_deals[_i][0]), &err));
    assert_fails(dialogue_open(&dialogue, &out, &game_phrases, &args, &err), bad_deals[_i][1]);
    strlist_release(&args);
}

/* The category alone tells these apart, and the alphabet has the most letters that one may. */
TEST(bots_use_the_category_and_the_whole_alphabet)
{
    char *settings = string_printf(
        "puzzles=%s alphabet=abcdefghijklmnopqrstuvwxyzабвгдежзийклмнопрстуфхцчшщъыьэюяæøå012",
        test_file("p.csv", "a,2я\nb,æø\nc,?!\n"));
    struct game_setup setup;
    struct player player;
    int32_t metrics[20][3];
    struct error err;

    test_setup_open(&setup, &game_phrases, settings);
    assert_contains(buf_text(&setup.note), "left out 1 puzzle with no letter of the alphabet");
    assert_ok(player_open(&player, &setup, "greedy", &err));
    player_play(&player, 1, 0, COUNT_OF(metrics), metrics[0]);
    for (size_t i = 0; i < COUNT_OF(metrics); i++)
        ck_assert_int_eq(metrics[i][2], 2 * 10 + 7 * 20);
    player_release(&player);
    game_setup_release(&setup);
    free(settings);
}
