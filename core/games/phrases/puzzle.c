#include "core/games/phrases/puzzle.h"

#include "core/base/utf8.h"

#include <stdlib.h>

/* The deals of a seed depend on these and on their order. Several in a category have the same
 * shape, so that knowing the list does not give the answer away. */
static const char *const built_in[][2] = {
    {"Animal", "polar bear"},
    {"Animal", "brown hare"},
    {"Animal", "black swan"},
    {"Animal", "giant clam"},
    {"Animal", "jellyfish"},
    {"Animal", "porcupine"},
    {"Animal", "crocodile"},
    {"Animal", "lynx"},
    {"Computing", "linked list"},
    {"Computing", "binary tree"},
    {"Computing", "source code"},
    {"Computing", "memory leak"},
    {"Computing", "syntax error"},
    {"Computing", "off-by-one error"},
    {"Computing", "hello, world!"},
    {"Computing", "64-bit integer"},
    {"Food", "apple pie"},
    {"Food", "fried egg"},
    {"Food", "green tea"},
    {"Food", "peach jam"},
    {"Food", "fish and chips"},
    {"Food", "quiche"},
    {"Food", "waffle"},
    {"Food", "frozen yoghurt"},
    {"Place", "Copenhagen"},
    {"Place", "Madagascar"},
    {"Place", "Mozambique"},
    {"Place", "New Zealand"},
    {"Place", "Rio de Janeiro"},
    {"Place", "the South Pole"},
    {"Saying", "Better late than never"},
    {"Saying", "Look before you leap"},
    {"Saying", "Practice makes perfect"},
    {"Saying", "Easy come, easy go"},
    {"Saying", "Don't judge a book by its cover"},
    {"Saying", "Many hands make light work"},
};

int puzzle_make(struct puzzle *puzzle, struct span category, struct span phrase, struct error *err)
{
    *puzzle = (struct puzzle){0};
    if (letters_tidy(puzzle->category, PUZZLE_MAX_CATEGORY, category, "category", err) != 0)
        return -1;
    return letters_tidy(puzzle->phrase, HANGMAN_MAX_LENGTH, phrase, "phrase", err);
}

unsigned puzzle_to_guess(const struct puzzle *puzzle, const struct alphabet *alphabet)
{
    unsigned count = 0;

    for (struct span rest = span_of(puzzle->phrase); rest.len;)
        count += alphabet_find(alphabet, utf8_next(&rest)) >= 0;
    return count;
}

bool puzzle_equal(const struct puzzle *a, const struct puzzle *b)
{
    return strcmp(a->category, b->category) == 0 && strcmp(a->phrase, b->phrase) == 0;
}

int puzzle_collection_add(struct puzzle_collection *puzzles, const struct puzzle *puzzle,
                          struct error *err)
{
    if (puzzles->count == PUZZLES_MAX)
        return error_input(err, "a collection holds at most %d puzzles; split it", PUZZLES_MAX);
    ARRAY_PUSH(puzzles->items, puzzles->count, *puzzle);
    return 0;
}

void puzzle_collection_add_built_in(struct puzzle_collection *puzzles)
{
    for (size_t i = 0; i < COUNT_OF(built_in); i++) {
        struct puzzle puzzle = {0};

        memcpy(puzzle.category, built_in[i][0], strlen(built_in[i][0]) + 1);
        memcpy(puzzle.phrase, built_in[i][1], strlen(built_in[i][1]) + 1);
        ARRAY_PUSH(puzzles->items, puzzles->count, puzzle);
    }
}

void puzzle_collection_release(struct puzzle_collection *puzzles)
{
    free(puzzles->items);
    *puzzles = (struct puzzle_collection){0};
}
