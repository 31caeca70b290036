#include "core/games/hangman/plot.h"
#include "core/games/hangman/referee.h"

static const char *const clauses[] = {"letters", "scaffold", "ending"};

enum {
    LETTERS = CLAUSE_OF_GAME,
    SCAFFOLD = LETTERS << 1,
    ENDING = LETTERS << 2,

    ON_HIT = TURN_OF_GAME,
    ON_MISS = ON_HIT << 1,
    ON_WIN = ON_HIT << 2,
    ON_LOSS = ON_HIT << 3,

    WELCOME = LINE_OF_GAME,
    GOOD = WELCOME << 1,
    SORRY = WELCOME << 2,
    PROMPT = WELCOME << 3,
    WON = WELCOME << 4,
    LOST = WELCOME << 5,
    PICTURE = WELCOME << 6,
    OUTLINE = WELCOME << 7,
};

static const struct line_shape shapes[] = {
    {"welcome*", WELCOME}, {"good,*", GOOD},
    {"sorry, the*", LOST}, {"sorry,*", SORRY},
    {"enter*", PROMPT},    {"you guessed*", WON},
    {"the word*", LOST},   {"better*", LOST},
    {"*|*", PICTURE},      {"___*", PICTURE},
    {"? ? *", OUTLINE},    {"? ?", OUTLINE},
    {"?", OUTLINE},        {0},
};

#define REPLY \
    "a guess should get one reply: \"Good\" if the word has that letter, or else \"Sorry\""
#define WINNING "finding the last hidden letter should show the word, tell of the win and end"
#define LOSING "the 7th miss should tell the limit and the word, and end"
#define NO_WIN_YET "the game should go on while a letter is still hidden"
#define NO_LOSS_YET "the game should go on until the 7th miss"

static const struct charge charges[] = {
    {TURN_BAD_LINE, 0, 0, LETTERS, .rule = "a line that is not one letter should cost nothing",
     .hides = CLAUSE_ALL},
    {TURN_END_OF_INPUT, 0, 0, LETTERS,
     .rule = "when input ends, the program should say goodbye and stop"},
    {0, GOOD | SORRY, SYMPTOM_EXTRA, LETTERS, .rule = REPLY, .hides = CLAUSE_ALL},
    {0, GOOD | SORRY, 0, LETTERS, .rule = REPLY},
    {ON_HIT | ON_WIN, PICTURE, SYMPTOM_EXTRA, SCAFFOLD,
     .rule = "a hit should not show the scaffold"},
    {0, PICTURE, 0, SCAFFOLD, .rule = "the scaffold should be the one for the misses so far"},
    {ON_WIN, OUTLINE, SYMPTOM_CHANGED, LETTERS,
     .rule = "a hit should show its letter in every place", .also = ENDING, .hides = ENDING},
    {ON_WIN, 0, 0, ENDING, .rule = WINNING, .hides = CLAUSE_ALL},
    {ON_LOSS, 0, 0, ENDING, .rule = LOSING, .hides = CLAUSE_ALL},
    {0, WON, 0, ENDING, .rule = NO_WIN_YET, .also = LETTERS, .hides = CLAUSE_ALL},
    {0, LOST, 0, ENDING, .rule = NO_LOSS_YET, .hides = CLAUSE_ALL},
    {ON_HIT, 0, SYMPTOM_ENDED, ENDING, .rule = NO_WIN_YET},
    {ON_MISS, 0, SYMPTOM_ENDED, ENDING, .rule = NO_LOSS_YET},
    {TURN_OPENING, 0, SYMPTOM_ENDED | SYMPTOM_CRASHED, LETTERS,
     .rule = "the game should open with the word that it was given, and ask for a guess"},
    {0, OUTLINE, 0, LETTERS,
     .rule = "the word should show each letter that is found, and _ for each other",
     .hides = ENDING},
    {0},
};

static unsigned turn(const void *before, const void *after, int event)
{
    (void)before;
    if (event == GAME_EVENT_NONE)
        return TURN_BAD_LINE;
    if (hangman_is_over(after))
        return (event == HANGMAN_HIT ? ON_WIN : ON_LOSS) | plot_detail(after, event);
    return (event == HANGMAN_HIT ? ON_HIT : ON_MISS) | plot_detail(after, event);
}

const struct game_rubric hangman_rubric = {
    {clauses, COUNT_OF(clauses), sizeof *clauses}, shapes, PICTURE | OUTLINE, charges, turn, 12};
