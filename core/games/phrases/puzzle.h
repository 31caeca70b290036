/* Puzzles, and collections of them. */
#ifndef PLAYTEST_PHRASES_PUZZLE_H
#define PLAYTEST_PHRASES_PUZZLE_H

#include "core/base/letter.h"
#include "core/games/phrases/alphabet.h"

#define PUZZLE_MAX_CATEGORY 64
#define PUZZLES_MAX 10000

struct puzzle {
    char category[LETTERS_SIZE(PUZZLE_MAX_CATEGORY)];
    char phrase[LETTERS_SIZE(HANGMAN_MAX_LENGTH)];
};

/* Tidies both texts as letters_tidy() does. */
int puzzle_make(struct puzzle *puzzle, struct span category, struct span phrase, struct error *err);

/* How many of the phrase's characters are hidden at the start. */
unsigned puzzle_to_guess(const struct puzzle *puzzle, const struct alphabet *alphabet);

bool puzzle_equal(const struct puzzle *a, const struct puzzle *b);

/* {0} is an empty collection. */
struct puzzle_collection {
    struct puzzle *items;
    size_t count;
};

/* Refuses more than PUZZLES_MAX. */
int puzzle_collection_add(struct puzzle_collection *puzzles, const struct puzzle *puzzle,
                          struct error *err);
void puzzle_collection_add_built_in(struct puzzle_collection *puzzles);
void puzzle_collection_release(struct puzzle_collection *puzzles);

#endif
