#include "core/games/phrases/text.h"

#include "core/base/utf8.h"

static const char prompt[] = "Guess: ";

static void add_board(struct buf *out, const struct phrases *game)
{
    buf_add_text(out, "\nPhrase: ");
    phrases_add_outline(out, game, " ");
    buf_add_text(out, "\nUnused: ");
    phrases_add_remaining_alphabet(out, game);
    buf_printf(out, "\nMisses: %u of %d\nPoints: %d\n%s", game->hangman.misses, HANGMAN_MAX_MISSES,
               (int)phrases_points(game), prompt);
}

static void add_ending(struct buf *out, const struct phrases *game)
{
    buf_printf(out, "\nYou %s The phrase was \"", game->hangman.is_solved ? "won!" : "lost.");
    phrases_add_outline(out, game, "");
    buf_printf(out, "\".\nFinal points: %d\n", (int)phrases_points(game));
}

void phrases_opening(struct buf *out, const void *view)
{
    const struct phrases *game = view;

    buf_printf(out, "Welcome to Phrase Hangman!\nCategory: %s\nLetters to guess: %u\n",
               game->board.category, game->board.to_guess);
    add_board(out, game);
}

bool phrases_read_action(int32_t *action, struct buf *out, const void *view, struct span line)
{
    const struct phrases *game = view;
    char typed[LETTERS_SIZE(1)];
    struct error not_one_character;

    if (letters_tidy(typed, 1, line, "guess", &not_one_character) == 0) {
        struct span character = span_of(typed);

        *action = alphabet_find(&game->board.alphabet, utf8_next(&character));
        if (*action >= 0)
            return true;
    }
    buf_printf(out, "Please type one letter of the alphabet.\n%s", prompt);
    return false;
}

void phrases_write_action(struct buf *line, const void *view, int32_t action)
{
    const struct phrases *game = view;

    utf8_add(line, game->board.alphabet.characters[action]);
}

void phrases_event(struct buf *out, const void *view, int event)
{
    const struct phrases *game = view;
    unsigned times = phrases_occurrences(game, game->hangman.last_guess);

    buf_add_text(out, event == HANGMAN_HIT ? "Good, '" : "Sorry, '");
    phrases_write_action(out, view, game->hangman.last_guess);
    if (event == HANGMAN_HIT)
        buf_printf(out, "' occurs %u %s.\n", times, times == 1 ? "time" : "times");
    else
        buf_add_text(out, "' is not in the phrase.\n");
    if (hangman_is_over(game))
        add_ending(out, game);
    else
        add_board(out, game);
}
