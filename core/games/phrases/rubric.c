#include "core/games/hangman/plot.h"
#include "core/games/phrases/referee.h"
#include "core/games/phrases/rules.h"

static const char *const clauses[] = {"board", "guesses", "points", "input", "ending"};

enum {
    SHOWN = CLAUSE_OF_GAME,
    GUESSES = SHOWN << 1,
    POINTS = SHOWN << 2,
    INPUT = SHOWN << 3,
    ENDING = SHOWN << 4,

    ON_GUESS = TURN_OF_GAME,
    ON_LAST_GUESS = ON_GUESS << 1,
    ON_REPEAT = ON_GUESS << 2, /* besides one of those */

    WELCOME = LINE_OF_GAME,
    CATEGORY = WELCOME << 1,
    TO_GUESS = WELCOME << 2,
    OUTLINE = WELCOME << 3,
    LEFT = WELCOME << 4,
    MISSES = WELCOME << 5,
    SO_FAR = WELCOME << 6,
    PROMPT = WELCOME << 7,
    GOOD = WELCOME << 8,
    SORRY = WELCOME << 9,
    REFUSAL = WELCOME << 10,
    WON = WELCOME << 11,
    LOST = WELCOME << 12,
    FINAL = WELCOME << 13,
    GOODBYE = WELCOME << 14,
    BOARD = OUTLINE | LEFT | MISSES | SO_FAR | PROMPT,
};

static const struct line_shape shapes[] = {
    {"welcome*", WELCOME}, {"category*", CATEGORY}, {"letters*", TO_GUESS}, {"phrase*", OUTLINE},
    {"unused*", LEFT},     {"misses*", MISSES},     {"points*", SO_FAR},    {"guess*", PROMPT},
    {"good,*", GOOD},      {"sorry*", SORRY},       {"please*", REFUSAL},   {"you won*", WON},
    {"you lost*", LOST},   {"final*", FINAL},       {"goodbye*", GOODBYE},  {0},
};

#define REPEATING "a repeated guess should get the same line as before, and a miss count again"
#define REPLY "a guess should get \"Good\", with its number of places, or else \"Sorry\""
#define LAST_GUESS "the last hidden letter should win and the 7th miss lose, and nothing else"

static const struct charge charges[] = {
    {TURN_END_OF_INPUT, 0, 0, INPUT,
     .rule = "when input ends, the program should say goodbye and stop"},
    {TURN_BAD_LINE, 0, 0, INPUT,
     .rule = "a line that is not one letter of the alphabet should be refused, and get the prompt "
             "alone",
     .hides = CLAUSE_ALL},
    {TURN_AFTER_BAD_LINE, 0, 0, INPUT, .rule = "a line that is refused should change nothing",
     .also = SHOWN | GUESSES | POINTS | ENDING, .hides = CLAUSE_ALL},
    {ON_REPEAT, SO_FAR, SYMPTOM_CHANGED, POINTS, .rule = "a repeated guess should earn nothing"},
    {ON_REPEAT, GOOD | SORRY, SYMPTOM_REWORDED, GUESSES, .rule = REPEATING, .also = CLAUSE_TEXT,
     .hides = CLAUSE_ALL},
    {ON_REPEAT, GOOD | SORRY | REFUSAL | MISSES, 0, GUESSES, .rule = REPEATING,
     .hides = CLAUSE_ALL},
    {ON_REPEAT, 0, SYMPTOM_EXTRA | SYMPTOM_ENDED | SYMPTOM_CRASHED, GUESSES, .rule = REPEATING,
     .also = ENDING | SHOWN, .hides = CLAUSE_ALL},
    {0, REFUSAL, 0, INPUT, .rule = "every letter of the alphabet should be taken as a guess",
     .hides = CLAUSE_ALL},
    {0, GOOD | SORRY, SYMPTOM_EXTRA, GUESSES, .rule = REPLY, .hides = CLAUSE_ALL},
    {0, GOOD | SORRY, 0, GUESSES, .rule = REPLY, .hides = POINTS},
    {ON_LAST_GUESS, BOARD, SYMPTOM_EXTRA, ENDING, .rule = LAST_GUESS, .also = SHOWN | GUESSES,
     .hides = CLAUSE_ALL},
    {0, WON | LOST | FINAL, SYMPTOM_EXTRA, ENDING, .rule = LAST_GUESS, .also = SHOWN | GUESSES,
     .hides = CLAUSE_ALL},
    {ON_GUESS, BOARD, SYMPTOM_ENDED, ENDING, .rule = LAST_GUESS, .also = SHOWN | GUESSES},
    {0, WON | LOST, 0, ENDING, .rule = "the ending should tell the whole phrase"},
    {0, MISSES, 0, GUESSES, .rule = "each miss should be counted, and nothing else",
     .hides = ENDING | POINTS},
    {0, SO_FAR, 0, POINTS, .rule = "each place that a guess uncovers should earn 10 points"},
    {0, FINAL, 0, POINTS,
     .rule = "a win should add 20 points for each of the 7 misses not made, and a loss none"},
    {0, LEFT, 0, SHOWN,
     .rule = "\"Unused\" should have the letters not yet guessed, in their order"},
    {0, TO_GUESS, 0, SHOWN,
     .rule = "\"Letters to guess\" should count the places that hold a letter",
     .hides = ENDING | POINTS},
    {0, OUTLINE, 0, SHOWN,
     .rule = "the phrase should have _ for each letter not yet guessed, and no other",
     .hides = ENDING | POINTS},
    {TURN_OPENING, 0, SYMPTOM_ENDED | SYMPTOM_CRASHED | SYMPTOM_CHANGED, SHOWN,
     .rule = "the game should open with the category and the phrase that it was given"},
    {0},
};

static unsigned turn(const void *before, const void *after, int event)
{
    const struct phrases *was = before, *game = after;

    if (event == GAME_EVENT_NONE)
        return TURN_BAD_LINE;
    return (hangman_is_over(game) ? ON_LAST_GUESS : ON_GUESS) |
           (was->hangman.guessed == game->hangman.guessed ? ON_REPEAT : 0) |
           plot_detail(&game->hangman, event);
}

const struct game_rubric phrases_rubric = {
    {clauses, COUNT_OF(clauses), sizeof *clauses}, shapes, OUTLINE | LEFT, charges, turn, 70};
