/* The rules that both Hangmans share. A letter is its place in the game's alphabet, from 0.
 * No I/O, clock or allocation; copy a game by assignment. */
#ifndef PLAYTEST_HANGMAN_RULES_H
#define PLAYTEST_HANGMAN_RULES_H

#include "core/base/bits.h"
#include "core/game/game.h"

#include <string.h>

enum {
    HANGMAN_MAX_LETTERS = 64, /* in an alphabet */
    HANGMAN_MAX_LENGTH = 128, /* of a secret */
    HANGMAN_MAX_MISSES = 7,
    HANGMAN_BLOCK = 16, /* places that one vector instruction handles */
};

/* What a place in a secret or an outline holds, if not a letter. */
enum {
    HANGMAN_GIVEN = 0xfe, /* a character outside the alphabet, shown from the start */
    HANGMAN_HIDDEN = 0xff,
};

enum hangman_event {
    HANGMAN_HIT = 1,
    HANGMAN_MISS,
};

enum hangman_status {
    HANGMAN_ONGOING,
    HANGMAN_WON,
    HANGMAN_LOST,
};

struct hangman_secret {
    uint64_t look;    /* equal for secrets that a player cannot tell apart before guessing */
    uint64_t letters; /* the set of those that occur */
    unsigned length, to_guess;
    uint8_t places[HANGMAN_MAX_LENGTH];
};

/* A game in progress. It holds only what the player sees, so it is also the view. */
struct hangman {
    uint64_t look;
    uint64_t guessed; /* a set of letters */
    unsigned length, misses;
    bool is_solved;
    int32_t last_guess;                  /* -1 before the first */
    uint8_t outline[HANGMAN_MAX_LENGTH]; /* the whole secret, once the game is over */
};

static inline enum hangman_status hangman_status(const struct hangman *game)
{
    if (game->is_solved)
        return HANGMAN_WON;
    return game->misses < HANGMAN_MAX_MISSES ? HANGMAN_ONGOING : HANGMAN_LOST;
}

/* Copies one block, or all of them: a size that the compiler knows. */
static inline void hangman_copy_places(uint8_t *to, const uint8_t *from, unsigned length)
{
    if (length <= HANGMAN_BLOCK)
        memcpy(to, from, HANGMAN_BLOCK);
    else
        memcpy(to, from, HANGMAN_MAX_LENGTH);
}

static inline void hangman_start(struct hangman *game, const struct hangman_secret *secret)
{
    game->look = secret->look;
    game->guessed = 0;
    game->length = secret->length;
    game->is_solved = false;
    game->misses = 0;
    game->last_guess = -1;
    memset(game->outline, HANGMAN_HIDDEN, sizeof game->outline);
    for (unsigned i = 0; secret->to_guess < secret->length && i < secret->length; i++)
        if (secret->places[i] == HANGMAN_GIVEN)
            game->outline[i] = HANGMAN_GIVEN;
}

/* No branch on a hit, which the processor could not predict. */
static inline void hangman_uncover(uint8_t *restrict outline, const uint8_t *restrict places,
                                   size_t length, uint8_t letter)
{
    size_t block = 0;

    do {
        for (size_t i = 0; i < HANGMAN_BLOCK; i++)
            outline[block + i] &=
                (uint8_t)(places[block + i] | (places[block + i] == letter ? 0 : HANGMAN_HIDDEN));
        block += HANGMAN_BLOCK;
    } while (block < length);
}

/* Anything not in the secret is a miss, even a repeat, as in the lab.
 * Once the game is won or lost, *game no longer changes. */
static inline int hangman_guess(struct hangman *game, const struct hangman_secret *secret,
                                int32_t guess)
{
    bool is_hit = bits_has(secret->letters, (unsigned)guess);

    if (hangman_status(game) != HANGMAN_ONGOING)
        return GAME_EVENT_NONE;
    if (guess >= 0 && guess < HANGMAN_MAX_LETTERS) {
        hangman_uncover(game->outline, secret->places, secret->length, (uint8_t)guess);
        game->guessed |= bits_one((unsigned)guess);
    }
    game->last_guess = guess;
    game->is_solved = (secret->letters & ~game->guessed) == 0;
    game->misses += !is_hit;
    if (game->misses == HANGMAN_MAX_MISSES)
        hangman_copy_places(game->outline, secret->places, secret->length);
    return is_hit ? HANGMAN_HIT : HANGMAN_MISS;
}

/* For the table of a game whose state starts with a struct hangman. */
static inline bool hangman_is_over(const void *state)
{
    return hangman_status(state) != HANGMAN_ONGOING;
}

static inline const void *hangman_view(const void *state)
{
    return state;
}

/* The metrics "won" and "misses". */
static inline void hangman_measure(int32_t *values, const void *state)
{
    const struct hangman *game = state;

    values[0] = hangman_status(game) == HANGMAN_WON;
    values[1] = (int32_t)game->misses;
}

/* A game ends within 71 guesses unless right ones are repeated. */
static inline uint64_t hangman_move_limit(const void *deal)
{
    (void)deal;
    return 1000;
}

static inline void hangman_forfeit(int32_t *values, const void *deal)
{
    (void)deal;
    values[0] = 0;
    values[1] = HANGMAN_MAX_MISSES;
}

#endif
