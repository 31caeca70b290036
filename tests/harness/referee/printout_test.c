#include "core/games/games.h"
#include "harness/referee/printout.h"
#include "harness/referee/rehearsal.h"
#include "tests/support/test.h"

static void add_game(struct buf *out, const struct game *game, const char *args, const char *typed)
{
    struct test_case played = {0};
    struct script script = {0};
    struct error err;

    for (struct span rest = span_of(args); rest.len;)
        strlist_add_span(&script.args, span_cut_word(&rest));
    for (; *typed; typed++)
        strlist_add_span(&script.lines, (struct span){typed, *typed != '.'});
    assert_ok(rehearse(&played, game, &script, &err));
    buf_add(out, buf_span(&played.expected.log.bytes));
    case_release(&played);
    script_release(&script);
}

/* Releases the text. */
static struct printout verify(const struct game *game, struct buf *text)
{
    struct printout printout;
    struct error err;

    assert_ok(printout_verify(&printout, game, buf_span(text), "game.txt", &err));
    buf_release(text);
    return printout;
}

static const struct {
    const char *word, *typed, *before, *old, *with, *after;
    const char *outcome;
    size_t line;
    const char *detail;
} printouts[] = {
    {"do", "dzo", "", "x", "x", "", "won", 1, "\"do\", with 1 miss"},
    {"try", "abcdefg", "", "x", "x", "", "lost", 1, "\"try\", with 7 misses"},
    {"do", "zzdo", "", "x", "x", "", "won", 1, "2 misses"},
    {"do", "dzo", "\xef\xbb\xbf", "\n", "\r\n", "", "won", 1, "do"},
    {"do", "dzo", "", " \n", "\n", "", "won", 1, "do"},
    {"do", "dzo", "", " ", "\xc2\xa0", "", "won", 1, "do"},
    {"do", "dzo", "$ java Hangman\n", "x", "x", "$ exit\n\n", "won", 2, "do"},
    {"do", "dzo", "C:\\> ", "x", "x", "C:\\>", "won", 1, "do"},
    {"do", "do", "", "Good, 'o'", "Good, 'a'", "", NULL, 21, "it would be \"Good, 'o' is in"},
    {"do", "zdo", "", "O", " ", "", NULL, 20, "cannot be right"},
    {"do", "do", "", "guess:  d", "guess: d", "", NULL, 15, "\"Enter a guess:  \""},
    {"do", "Do", "", "'d'", "'D'", "", NULL, 16, "leaves open what was typed on line 15"},
    {"do", "d", "", "\nGoodbye!", "", "", NULL, 21, "stops before the game is over"},
    {"do", "do", "", "x", "x", "Enter a guess:  ", NULL, 26, "the game was over at line 25"},
    {"do", "do", "", "x", "x", "Better luck next time you play Hangman!", NULL, 26, "was over"},
    {"do", "do", "", "Welcome", "Hello", "", NULL, 1, "no game starts here"},
    {"go", "go", "", "x", "x", "", NULL, 16, "right for \"go\", but that is not one of the lab's"},
    {"a", "bcdefgh", "", "x", "x", "", NULL, 13, "right for \"a\""},
    {"try", "abcdefg", "", "\"try\"", "\"for\"", "", NULL, 119, "The word was \"for\""},
};

TEST_EACH(a_printout_is_held_against_the_lab_words, printouts)
{
    struct buf game = {0}, text = {0};

    add_game(&game, &game_hangman, printouts[_i].word, printouts[_i].typed);
    buf_add_text(&text, printouts[_i].before);
    buf_add_replacing(&text, buf_span(&game), printouts[_i].old, printouts[_i].with);
    buf_add_text(&text, printouts[_i].after);

    struct printout printout = verify(&game_hangman, &text);

    ck_assert_uint_eq(printout.count, 1);
    assert_contains(printout.games[0].detail, printouts[_i].detail);
    ck_assert_pstr_eq(printout.games[0].outcome, printouts[_i].outcome);
    ck_assert_uint_eq(printout.games[0].line, printouts[_i].line);
    printout_release(&printout);
    buf_release(&game);
}

TEST(two_games_may_share_a_file)
{
    struct buf text = {0};

    add_game(&text, &game_hangman, "try", "abcdefg");
    buf_add_text(&text, "$ java Hangman\n");
    add_game(&text, &game_hangman, "if", "fi");

    struct printout printout = verify(&game_hangman, &text);

    ck_assert_uint_eq(printout.count, 2);
    ck_assert_str_eq(printout.games[0].outcome, "lost");
    ck_assert_str_eq(printout.games[1].outcome, "won");
    printout_release(&printout);
}

TEST(a_game_of_memory_is_verified_too)
{
    struct buf text = {0};

    add_game(&text, &game_memory, "frog bird frog heart heart bird", "12.13.45.26.");

    struct printout printout = verify(&game_memory, &text);

    ck_assert_str_eq(printout.games[0].detail, "3 pairs in 4 turns");
    printout_release(&printout);
}

/* A typed letter is the only thing that could change and leave a real game, and its echo would
 * then disagree. */
TEST(any_changed_character_is_found_on_its_line_or_the_next)
{
    for (int round = 0; round < 60; round++) {
        struct buf text = {0};
        size_t at;

        add_game(&text, &game_hangman, "while", "ezwhxil");
        do
            at = test_random(text.len);
        while (ascii_is_space(text.data[at]));
        text.data[at] = '#';

        size_t line = span_count(span_slice(buf_span(&text), 0, at), '\n') + 1;
        struct printout printout = verify(&game_hangman, &text);

        ck_assert_ptr_null(printout.games[0].outcome);
        ck_assert_uint_le(printout.games[0].line - line, 1);
        printout_release(&printout);
    }
}
