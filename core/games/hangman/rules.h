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
    unsigned length, hidden, misses;
    int32_t last_guess;
    uint8_t outline[HANGMAN_MAX_LENGTH]; /* the whole secret, once the game is over */
};

static inline enum hangman_status hangman_status(const struct hangman *game)
{
    if (game->hidden == 0)
        return HANGMAN_WON;
    return game->misses < HANGMAN_MAX_MISSES ? HANGMAN_ONGOING : HANGMAN_LOST;
}

static inline void hangman_start(struct hangman *game, const struct hangman_secret *secret)
{
    game->look = secret->look;
    game->guessed = 0;
    game->length = secret->length;
    game->hidden = secret->to_guess;
    game->misses = 0;
    game->last_guess = -1;
    memset(game->outline, HANGMAN_HIDDEN, sizeof game->outline);
    for (unsigned i = 0; secret->to_guess < secret->length && i < secret->length; i++)
        if (secret->places[i] == HANGMAN_GIVEN)
            game->outline[i] = HANGMAN_GIVEN;
}

static inline void hangman_uncover(struct hangman *game, const struct hangman_secret *secret,
                                   uint8_t letter)
{
    for (unsigned i = 0; i < secret->length; i++) {
        unsigned found = secret->places[i] == letter;

        /* Without a branch, which the processor could not predict. */
        game->outline[i] &= (uint8_t)(letter | (found - 1));
        game->hidden -= found;
    }
}

/* Anything not in the secret is a miss, even a repeat, as in the lab.
 * Once the game is won or lost, *game no longer changes. */
static inline int hangman_guess(struct hangman *game, const struct hangman_secret *secret,
                                int32_t guess)
{
    uint64_t letter = (uint32_t)guess < HANGMAN_MAX_LETTERS ? bits_one((unsigned)guess) : 0;

    if (hangman_status(game) != HANGMAN_ONGOING)
        return GAME_EVENT_NONE;
    if (letter & secret->letters & ~game->guessed)
        hangman_uncover(game, secret, (uint8_t)guess);
    game->guessed |= letter;
    game->last_guess = guess;
    if (letter & secret->letters)
        return HANGMAN_HIT;
    if (++game->misses == HANGMAN_MAX_MISSES)
        memcpy(game->outline, secret->places, sizeof game->outline);
    return HANGMAN_MISS;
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

#endif
