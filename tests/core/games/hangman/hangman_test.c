#include "core/games/games.h"
#include "core/games/hangman/words.h"
#include "tests/support/games.h"
#include "tests/support/test.h"

#include <stdlib.h>

static const struct {
    const char *why, *word, *guesses;
    unsigned misses;
    enum hangman_status status;
} plays[] = {
    {"the lab's lost game", "computer", "etaoinshrdl", 7, HANGMAN_LOST},
    {"the lab's won game", "science", "aeiotnsc", 3, HANGMAN_WON},
    {"a repeated miss counts again", "do", "zz", 2, HANGMAN_ONGOING},
    {"a repeated hit changes nothing", "do", "dd", 0, HANGMAN_ONGOING},
    {"six misses leave a win open", "a", "bcdefga", 6, HANGMAN_WON},
    {"guesses after a win are ignored", "do", "doz", 0, HANGMAN_WON},
    {"a letter past the first block counts", "aaaaaaaaaaaaaaaab", "a", 0, HANGMAN_ONGOING},
};

TEST_EACH(misses_are_counted_as_in_the_lab, plays)
{
    struct hangman_secret secret;
    struct hangman game;
    struct error err;

    assert_ok(hangman_word_read(&secret, span_of(plays[_i].word), &err));
    hangman_start(&game, &secret);
    for (const char *guess = plays[_i].guesses; *guess; guess++)
        hangman_guess(&game, &secret, *guess - 'a');
    ck_assert_msg(game.misses == plays[_i].misses, "%s: got %u", plays[_i].why, game.misses);
    ck_assert_int_eq(hangman_status(&game), plays[_i].status);
}

static const char *const replies[][3] = {
    {"Do", " D\r\n", "Good, 'd' is in the word.\n\nd _ \n\n"},
    {"do", "\n", "Enter a guess:  Please type one letter.\n\nEnter a guess:  \nGoodbye!\n"},
    {"do", "do\n", "Please type one letter."},
    {"do", "7\n", "Sorry, '7' is not in the word."},
    {"do", "é\n", "Sorry, 'é' is not in the word."},
    {"abcdefghijklmnopqrs", "r\n", "_ _ r _ \n"},
    {"abcdefghijklmnopqrs", "z\nz\nz\nz\nz\nz\nz\n", "was \"abcdefghijklmnopqrs\"."},
};

TEST_EACH(what_the_lab_leaves_open_gets_a_sensible_reply, replies)
{
    char *printed = test_dialogue(&game_hangman, replies[_i][0], replies[_i][1]);

    assert_contains(printed, replies[_i][2]);
    free(printed);
}

TEST(a_word_is_letters_within_the_limit)
{
    struct hangman_secret secret;
    struct buf word = {0};
    struct error err;

    assert_fails(hangman_word_read(&secret, span_of("c++"), &err), "more than the letters a to z");
    assert_fails(hangman_word_read(&secret, span_of(""), &err), "1 to 128 letters");
    buf_repeat(&word, "a", HANGMAN_MAX_LENGTH);
    assert_ok(hangman_word_read(&secret, buf_span(&word), &err));
    buf_add_byte(&word, 'a');
    assert_fails(hangman_word_read(&secret, buf_span(&word), &err), "not 129");
    buf_release(&word);
}

/* The list's words, each followed by a line end. */
static void add_listed(struct buf *out, struct span file, struct buf *note)
{
    struct secret_list list;
    struct error err;

    assert_ok(hangman_words_parse(&list, note, file, "w", &err));
    for (size_t i = 0; i < list.count; i++) {
        for (size_t k = 0; k < list.items[i].length; k++)
            buf_add_byte(out, (char)('a' + secret_list_places(&list, i)[k]));
        buf_add_byte(out, '\n');
    }
    secret_list_release(&list);
}

TEST(a_word_list_follows_the_documented_rule)
{
    struct secret_list list;
    struct buf words = {0}, note = {0};
    struct error err;

    add_listed(&words,
               span_of("\ufeff# mine\r\nZoo\r\n\r\nzoo's\r\nÉclair\r\n\"cafe\u0301\";;\r\n;;\r\n"
                       "ice cream\r\n zoo \r\nsmørrebrød"),
               &note);
    ck_assert_str_eq(buf_text(&words), "cafe\neclair\nzoo\n");
    assert_contains(buf_text(&note), "w: left out 3 lines that are not one word of letters, "
                                     "starting at line 4");
    assert_fails(hangman_words_parse(&list, &note, span_of("a, b\n"), "w", &err), "w:1: no words");
    assert_fails(hangman_words_parse(&list, &note, BYTES("abcdef\0"), "w", &err), "not a text");
    buf_release(&words);
    buf_release(&note);
}

TEST_LOOP(any_word_list_reads_back_as_it_was_understood, 5)
{
    struct buf file = {0}, words = {0}, again = {0}, note = {0};

    buf_add_text(&file, "a\n");
    for (int i = 0; i < 60 * (_i + 1); i++) {
        struct buf line = {0};

        test_random_bytes(&line, "abcXYZ' \n", 8);
        buf_printf(&file, "%s\n", buf_text(&line));
        buf_release(&line);
    }
    add_listed(&words, buf_span(&file), &note);
    add_listed(&again, buf_span(&words), &note);
    ck_assert_uint_gt(words.len, 10);
    assert_bytes(buf_span(&again), buf_span(&words));
    buf_release(&file);
    buf_release(&words);
    buf_release(&again);
    buf_release(&note);
}
