#include "core/games/games.h"
#include "core/games/hangman/candidates.h"
#include "core/games/hangman/words.h"
#include "tests/support/games.h"
#include "tests/support/test.h"

#include <stdlib.h>

struct totals {
    unsigned won, misses, most_misses;
};

static struct hangman play(const struct player *player, const struct hangman_secret *secret)
{
    struct strlist lines = {0};
    struct hangman game;

    player_script_deal(&lines, player, secret, (struct rng){0});
    hangman_start(&game, secret);
    for (size_t i = 0; i < lines.count; i++)
        hangman_guess(&game, secret, lines.items[i][0] - 'a');
    strlist_release(&lines);
    return game;
}

static void open_with_words(struct game_setup *setup, const char *words)
{
    char *setting = string_printf("words=%s", test_file("words", words));

    test_setup_open(setup, &game_hangman, setting);
    free(setting);
}

static struct totals play_every_word(const struct game_setup *setup, const char *bot)
{
    const struct secret_list *list = setup->shared;
    struct totals totals = {0};
    struct player player;
    struct error err;

    assert_ok(player_open(&player, setup, bot, &err));
    for (size_t i = 0; i < list->count; i++) {
        struct hangman_secret secret = {0};

        secret_list_get(&secret, list, i);

        struct hangman game = play(&player, &secret);

        totals.won += game.is_solved;
        totals.misses += game.misses;
        totals.most_misses = game.misses > totals.most_misses ? game.misses : totals.most_misses;
    }
    player_release(&player);
    return totals;
}

TEST(the_bots_meet_the_exact_values_over_the_labs_words)
{
    struct game_setup setup;

    test_setup_open(&setup, &game_hangman, "");

    struct totals optimal = play_every_word(&setup, "optimal");

    ck_assert_uint_eq(((const struct secret_list *)setup.shared)->count, 44);
    ck_assert_uint_eq(play_every_word(&setup, "frequency").won, 4);
    ck_assert_uint_eq(play_every_word(&setup, "greedy").won, 44);
    ck_assert_uint_eq(optimal.misses, 19);
    ck_assert_uint_le(optimal.most_misses, 2);
    game_setup_release(&setup);
}

/* The exact chance is 0.01318406, so 4 standard errors of 200,000 games are 204 wins. */
TEST(random_letters_win_as_often_as_they_should)
{
    struct game_setup setup;
    struct player player;
    struct error err;
    int32_t metrics[1000][2], won = 0;

    test_setup_open(&setup, &game_hangman, "");
    assert_ok(player_open(&player, &setup, "random", &err));
    for (uint64_t first = 0; first < 200000; first += COUNT_OF(metrics)) {
        player_play(&player, 1, first, COUNT_OF(metrics), metrics[0]);
        for (size_t i = 0; i < COUNT_OF(metrics); i++)
            won += metrics[i][0];
    }
    ck_assert_int_le(abs(won - 2637), 204);
    player_release(&player);
    game_setup_release(&setup);
}

/* Each guess rules out one word, so they cost 0, 1, ... 6 misses, and the rest are lost. */
TEST(the_seventh_miss_ends_even_the_best_play)
{
    struct game_setup setup;

    open_with_words(&setup, "bat\ncat\nfat\nhat\nmat\noat\npat\nrat\nsat\nvat\n");
    ck_assert_uint_eq(play_every_word(&setup, "optimal").misses, 21 + 3 * 7);
    ck_assert_uint_eq(play_every_word(&setup, "greedy").won, 7);
    game_setup_release(&setup);
}

/* Tries every untried letter at every turn, with no shortcut. Words have 3 of the letters a to f.
 */
static unsigned search(char (*words)[4], uint32_t set, unsigned tried)
{
    unsigned best = bits_count(set) > 1 ? UINT16_MAX : 0;

    for (unsigned letter = 0; best && letter < 6; letter++) {
        uint32_t parts[8] = {0};

        if (bits_has(tried, letter))
            continue;
        for (uint64_t rest = set; rest;) {
            unsigned word = bits_take(&rest), places = 0;

            for (unsigned i = 0; i < 3; i++)
                places |= (unsigned)(words[word][i] == (char)('a' + letter)) << i;
            parts[places] |= 1U << word;
        }

        unsigned misses = bits_count(parts[0]);

        for (size_t i = 0; i < COUNT_OF(parts); i++)
            misses += search(words, parts[i], tried | 1U << letter);
        best = misses < best ? misses : best;
    }
    return best;
}

TEST(optimal_equals_an_exhaustive_search)
{
    for (int round = 0; round < 20; round++) {
        char words[24][4] = {{0}};
        struct game_setup setup;
        struct buf file = {0};

        for (size_t i = 0; i < COUNT_OF(words); i++) {
            do {
                for (size_t k = 0; k < 3; k++)
                    words[i][k] = (char)('a' + test_random(6));
            } while (strstr(buf_text(&file), words[i]));
            buf_printf(&file, "%s\n", words[i]);
        }
        open_with_words(&setup, buf_text(&file));
        ck_assert_uint_eq(play_every_word(&setup, "optimal").misses, search(words, 0xffffff, 0));
        game_setup_release(&setup);
        buf_release(&file);
    }
}

/* Greedy by its definition, with no tree. */
static int32_t count_afresh(void *mind, const void *view, struct rng *rng)
{
    const struct hangman *game = view;

    (void)rng;
    if (game->guessed)
        candidates_narrow(mind, game);
    return candidates_likeliest(mind, game->guessed).letter;
}

/* The long words differ only past their 64th place, and every second word is not in the list. */
TEST(greedys_tree_guesses_as_counting_afresh_does)
{
    static const struct bot afresh = {.start = candidates_start, .choose = count_afresh};
    struct hangman_secret secrets[600] = {0};
    struct secret_groups groups;
    struct game_setup setup;
    struct player greedy;
    struct buf file = {0}, word = {0};
    struct error err;

    for (size_t i = 0; i < COUNT_OF(secrets); i++) {
        buf_truncate(&word, 0);
        while (i % 3 == 0 && word.len < 70)
            buf_add_text(&word, "no");
        for (size_t left = 2 + test_random(3); left > 0; left--)
            buf_add_byte(&word, (char)('a' + test_random(left == 1 ? 26 : 3)));
        assert_ok(hangman_word_read(&secrets[i], buf_span(&word), &err));
        buf_printf(&file, "%s\n", i % 2 ? "" : buf_text(&word));
    }
    open_with_words(&setup, buf_text(&file));
    assert_ok(player_open(&greedy, &setup, "greedy", &err));
    secret_groups_init(&groups, setup.shared);

    struct player plain = {&setup, &afresh, .plan = &groups, .mind_size = candidates_size(&groups)};

    for (size_t i = 0; i < COUNT_OF(secrets); i++) {
        struct hangman ours = play(&greedy, &secrets[i]), theirs = play(&plain, &secrets[i]);

        ck_assert(ours.guessed == theirs.guessed && ours.last_guess == theirs.last_guess);
    }
    secret_groups_release(&groups);
    player_release(&greedy);
    game_setup_release(&setup);
    buf_release(&file);
    buf_release(&word);
}

TEST(optimal_refuses_a_list_too_large_to_solve)
{
    struct game_setup setup;
    struct player player;
    struct buf file = {0};
    struct error err;

    for (int i = 0; i < 65; i++)
        buf_printf(&file, "%c%c\n", 'a' + i / 10, 'a' + i % 10);
    open_with_words(&setup, buf_text(&file));
    assert_fails(player_open(&player, &setup, "optimal", &err), "65 of its entries look alike");
    game_setup_release(&setup);
    buf_truncate(&file, 0);
    for (int i = 0; i < 64; i++)
        buf_printf(&file, "%c%c\n", 'a' + i % 26, (int)('a' + test_random(26)));
    open_with_words(&setup, buf_text(&file));
    assert_fails(player_open(&player, &setup, "optimal", &err), "over 100000 positions");
    game_setup_release(&setup);
    buf_release(&file);
}

static const char *const unlisted[][2] = {
    {"greedy", "e"}, {"optimal", "e"}, {"greedy", "it"}, {"optimal", "it"}};

TEST_EACH(a_bot_that_knows_the_list_can_win_a_word_outside_it, unlisted)
{
    struct hangman_secret secret;
    struct game_setup setup;
    struct player player;
    struct error err;

    test_setup_open(&setup, &game_hangman, "");
    assert_ok(player_open(&player, &setup, unlisted[_i][0], &err));
    assert_ok(hangman_word_read(&secret, span_of(unlisted[_i][1]), &err));
    ck_assert(play(&player, &secret).is_solved);
    player_release(&player);
    game_setup_release(&setup);
}
