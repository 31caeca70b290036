#include "core/games/phrases/rules.h"

#include "core/base/utf8.h"
#include "core/games/hangman/secrets.h"

static uint64_t look_of(const struct phrases_board *board, unsigned length)
{
    uint64_t look = 0;

    for (const char *byte = board->category; *byte; byte++)
        look = rng_mix(look + (uint8_t)*byte);
    for (unsigned i = 0; i < length; i++)
        look = rng_mix(look + RNG_INCREMENT + board->given[i]);
    return look << 8 | length; /* so that equal looks have equal lengths for certain */
}

bool phrases_deal_set(struct phrases_deal *deal, const struct puzzle *puzzle,
                      const struct alphabet *alphabet)
{
    *deal = (struct phrases_deal){.board.alphabet = *alphabet};
    memcpy(deal->board.category, puzzle->category, sizeof puzzle->category);
    for (struct span rest = span_of(puzzle->phrase); rest.len;) {
        uint32_t character = utf8_next(&rest);
        int letter = alphabet_find(alphabet, character);

        if (letter < 0)
            deal->board.given[deal->secret.length] = letter_lower(character);
        secret_add_place(&deal->secret, letter < 0 ? HANGMAN_GIVEN : (uint8_t)letter);
    }
    deal->secret.look = look_of(&deal->board, deal->secret.length);
    deal->board.to_guess = deal->secret.to_guess;
    return deal->secret.to_guess > 0;
}

static void add_places(struct buf *out, const struct phrases_board *board, const uint8_t *places,
                       unsigned length, const char *between)
{
    for (unsigned i = 0; i < length; i++) {
        if (i > 0)
            buf_add_text(out, between);
        if (places[i] == HANGMAN_HIDDEN)
            buf_add_byte(out, '_');
        else if (places[i] == HANGMAN_GIVEN)
            utf8_add(out, board->given[i]);
        else
            utf8_add(out, board->alphabet.characters[places[i]]);
    }
}

struct puzzle phrases_deal_puzzle(const struct phrases_deal *deal)
{
    struct puzzle puzzle = {0};
    struct buf phrase = {0};

    add_places(&phrase, &deal->board, deal->secret.places, deal->secret.length, "");
    memcpy(puzzle.category, deal->board.category, sizeof puzzle.category);
    memcpy(puzzle.phrase, buf_text(&phrase), phrase.len);
    buf_release(&phrase);
    return puzzle;
}

void phrases_start(struct phrases *game, const struct phrases_deal *deal)
{
    hangman_start(&game->hangman, &deal->secret);
    game->board = deal->board;
    game->uncovered = 0;
}

unsigned phrases_occurrences(const struct phrases *game, int32_t letter)
{
    unsigned count = 0;

    for (unsigned i = 0; i < game->hangman.length; i++)
        count += game->hangman.outline[i] == letter;
    return count;
}

int phrases_guess(struct phrases *game, const struct phrases_deal *deal, int32_t letter)
{
    if ((uint32_t)letter >= game->board.alphabet.count)
        return GAME_EVENT_NONE;

    bool is_new = !bits_has(game->hangman.guessed, (unsigned)letter);
    int event = hangman_guess(&game->hangman, &deal->secret, letter);

    if (event == HANGMAN_HIT && is_new)
        game->uncovered += phrases_occurrences(game, letter);
    return event;
}

int32_t phrases_points(const struct phrases *game)
{
    unsigned spare = game->hangman.is_solved ? HANGMAN_MAX_MISSES - game->hangman.misses : 0;

    return (int32_t)(PHRASES_POINTS_PER_PLACE * game->uncovered +
                     PHRASES_POINTS_PER_SPARE_MISS * spare);
}

void phrases_add_outline(struct buf *out, const struct phrases *game, const char *between)
{
    add_places(out, &game->board, game->hangman.outline, game->hangman.length, between);
}

void phrases_add_remaining_alphabet(struct buf *out, const struct phrases *game)
{
    alphabet_add(out, &game->board.alphabet, ~game->hangman.guessed);
}
