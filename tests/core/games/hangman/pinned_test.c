/* A seed names the same games of both Hangmans with every compiler and in every release. */
#include "core/base/words.h"
#include "core/games/games.h"
#include "core/games/phrases/alphabet.h"
#include "tests/support/games.h"
#include "tests/support/test.h"

static const struct {
    const struct game *game;
    uint64_t seed, index;
    const char *deal, *random_guesses;
} pinned[] = {
    {&game_hangman, 0, 0, "class", "mapqhydj"},
    {&game_hangman, 1, 0, "throws", "jyzgraxd"},
    {&game_hangman, 42, 0, "native", "zuptqsfvik"},
    {&game_hangman, UINT64_MAX, 1000000000000, "for", "rbatknjg"},
    {&game_phrases, 0, 0, "Animal jellyfish " ALPHABET_ENGLISH, "mapqhydjizu"},
    {&game_phrases, 1, 0, "Saying 'better late than never' " ALPHABET_ENGLISH, "jyzgraxdvp"},
    {&game_phrases, 42, 7, "Saying 'easy come, easy go' " ALPHABET_ENGLISH, "iabxnuocvk"},
};

TEST_EACH(a_seed_keeps_its_deals_and_its_random_guesses, pinned)
{
    struct game_setup setup;
    struct player player;
    struct strlist args = {0}, lines = {0};
    struct buf deal = {0}, guesses = {0};
    struct error err;

    test_setup_open(&setup, pinned[_i].game, "");
    assert_ok(player_open(&player, &setup, "random", &err));
    player_script(&args, &lines, &player, pinned[_i].seed, pinned[_i].index);
    words_join(&deal, &args);
    strlist_join(&guesses, &lines, "");
    ck_assert_str_eq(buf_text(&deal), pinned[_i].deal);
    ck_assert_str_eq(buf_text(&guesses), pinned[_i].random_guesses);
    buf_release(&deal);
    buf_release(&guesses);
    strlist_release(&args);
    strlist_release(&lines);
    player_release(&player);
    game_setup_release(&setup);
}
