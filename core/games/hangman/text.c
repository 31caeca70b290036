#include "core/games/hangman/text.h"

#include "core/base/utf8.h"

static const char prompt[] = "Enter a guess:  ";

/* The rows that change, by the number of misses. The lab's row for 2 to 4 misses is a byte
 * shorter than the others. */
static const char *const figure[HANGMAN_MAX_MISSES + 1][4] = {
    {"        ", "        ", "        ", "        "},
    {"    O   ", "        ", "        ", "        "},
    {"    O   ", "    |  ", "        ", "        "},
    {"    O   ", "    |  ", "    |   ", "        "},
    {"    O   ", "    |  ", "    |   ", "   /    "},
    {"    O   ", "   /|   ", "    |   ", "   /    "},
    {"    O   ", "   /|\\  ", "    |   ", "   /    "},
    {"    O   ", "   /|\\  ", "    |   ", "   / \\  "},
};

static void add_scaffold(struct buf *out, unsigned misses)
{
    buf_add_text(out, "     ______   \n"
                      "     |    |   \n");
    for (size_t row = 0; row < COUNT_OF(figure[0]); row++)
        buf_printf(out, "     |%s\n", figure[misses][row]);
    buf_add_text(out, "   __|_____   \n"
                      "   |      |___\n"
                      "   |_________|\n\n");
}

void hangman_add_word(struct buf *out, const uint8_t *letters, unsigned length)
{
    for (unsigned i = 0; i < length; i++)
        buf_add_byte(out, (char)('a' + letters[i]));
}

static void add_outline(struct buf *out, const struct hangman *game)
{
    for (unsigned i = 0; i < game->length; i++)
        buf_printf(out, "%c ", game->outline[i] == HANGMAN_HIDDEN ? '_' : 'a' + game->outline[i]);
    buf_add_text(out, "\n\n");
}

static void add_what_follows(struct buf *out, const struct hangman *game)
{
    if (hangman_status(game) == HANGMAN_LOST) {
        buf_printf(out, "Sorry, the limit for incorrect guesses is %d.\nThe word was \"",
                   HANGMAN_MAX_MISSES);
        hangman_add_word(out, game->outline, game->length);
        buf_add_text(out, "\".\nBetter luck next time you play Hangman!\n");
        return;
    }
    add_outline(out, game);
    buf_add_text(out, hangman_is_over(game) ? "You guessed all of the word; very good!\n" : prompt);
}

void hangman_opening(struct buf *out, const void *view)
{
    buf_add_text(out, "Welcome to the game of Hangman!\n\n");
    add_scaffold(out, 0);
    add_what_follows(out, view);
}

bool hangman_read_action(int32_t *action, struct buf *out, const void *view, struct span line)
{
    struct span rest = span_trim(line);
    uint32_t character = rest.len ? utf8_next(&rest) : UTF8_INVALID;

    (void)view;
    if (rest.len || !utf8_is_visible(character)) {
        buf_printf(out, "Please type one letter.\n\n%s", prompt);
        return false;
    }
    if (character < 0x80 && ascii_is_letter((char)character))
        *action = ascii_lower((char)character) - 'a';
    else
        *action = HANGMAN_OTHER_GUESS + (int32_t)character;
    return true;
}

void hangman_write_action(struct buf *line, const void *view, int32_t action)
{
    (void)view;
    utf8_add(line, action < HANGMAN_OTHER_GUESS ? 'a' + (uint32_t)action
                                                : (uint32_t)(action - HANGMAN_OTHER_GUESS));
}

void hangman_event(struct buf *out, const void *view, int event)
{
    const struct hangman *game = view;

    buf_add_text(out, event == HANGMAN_HIT ? "Good, '" : "Sorry, '");
    hangman_write_action(out, view, game->last_guess);
    buf_printf(out, "' is %sin the word.\n\n", event == HANGMAN_HIT ? "" : "not ");
    if (event == HANGMAN_MISS)
        add_scaffold(out, game->misses);
    add_what_follows(out, game);
}

void hangman_farewell(struct buf *out, const void *view)
{
    (void)view;
    buf_add_text(out, "\nGoodbye!\n");
}
