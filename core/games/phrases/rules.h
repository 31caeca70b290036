/* Phrase Hangman: the shared Hangman rules, with a category, any alphabet and points. */
#ifndef PLAYTEST_PHRASES_RULES_H
#define PLAYTEST_PHRASES_RULES_H

#include "core/games/phrases/puzzle.h"

enum {
    PHRASES_POINTS_PER_PLACE = 10,
    PHRASES_POINTS_PER_SPARE_MISS = 20,
    PHRASES_MAX_POINTS = PHRASES_POINTS_PER_PLACE * HANGMAN_MAX_LENGTH +
                         PHRASES_POINTS_PER_SPARE_MISS * HANGMAN_MAX_MISSES,
};

/* What the player is shown before guessing. */
struct phrases_board {
    struct alphabet alphabet;
    char category[LETTERS_SIZE(PUZZLE_MAX_CATEGORY)];
    uint32_t given[HANGMAN_MAX_LENGTH]; /* each place's character if it is shown, otherwise 0 */
    unsigned to_guess;
};

struct phrases_deal {
    struct hangman_secret secret;
    struct phrases_board board;
};

/* A game in progress, and its view. hangman_status(&game->hangman) is ongoing, won or lost. */
struct phrases {
    struct hangman hangman;
    struct phrases_board board;
    unsigned uncovered; /* places */
};

/* Sets a game's puzzle and its alphabet. False if that leaves nothing to guess. */
bool phrases_deal_set(struct phrases_deal *deal, const struct puzzle *puzzle,
                      const struct alphabet *alphabet);

/* The puzzle that was set, with its phrase in small letters. */
struct puzzle phrases_deal_puzzle(const struct phrases_deal *deal);

void phrases_start(struct phrases *game, const struct phrases_deal *deal);

/* As hangman_guess(), except that a number which is no letter of the alphabet changes nothing. */
int phrases_guess(struct phrases *game, const struct phrases_deal *deal, int32_t letter);

/* How many places show a letter. */
unsigned phrases_occurrences(const struct phrases *game, int32_t letter);

/* So far: for each place uncovered, and on a win for each of the 7 misses not made. */
int32_t phrases_points(const struct phrases *game);

/* The phrase with '_' for each hidden place, and `between` between places. */
void phrases_add_outline(struct buf *out, const struct phrases *game, const char *between);
void phrases_add_remaining_alphabet(struct buf *out, const struct phrases *game);

#endif
