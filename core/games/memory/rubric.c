#include "core/games/memory/referee.h"
#include "core/games/memory/rules.h"

static const char *const clauses[] = {"cards", "face-up", "win", "input"};

enum {
    CARDS = CLAUSE_OF_GAME,
    FACE_UP = CARDS << 1,
    WIN = CARDS << 2,
    INPUT = CARDS << 3,

    ON_FLIP = TURN_OF_GAME,
    ON_MATCH = ON_FLIP << 1,
    ON_NO_MATCH = ON_FLIP << 2,
    ON_WIN = ON_FLIP << 3, /* besides ON_MATCH */
    ON_CARD_UP = ON_FLIP << 5,
    ON_THIRD_CARD = ON_FLIP << 6,

    WELCOME = LINE_OF_GAME,
    PAIRS = WELCOME << 1,
    ROW = WELCOME << 2,
    ASKS_FIRST = WELCOME << 3,
    ASKS_SECOND = WELCOME << 4,
    ASKS_ENTER = WELCOME << 5,
    MATCHED = WELCOME << 6,
    UNMATCHED = WELCOME << 7,
    NO_CARD = WELCOME << 8,
    ALREADY_UP = WELCOME << 9,
    ONLY_TWO = WELCOME << 10,
    WON = WELCOME << 11,
};

static const struct line_shape shapes[] = {
    {"welcome*", WELCOME},
    {"pairs*", PAIRS},
    {"first*", ASKS_FIRST},
    {"second*", ASKS_SECOND},
    {"press*", ASKS_ENTER},
    {"a match*", MATCHED},
    {"no match*", UNMATCHED},
    {"please*", NO_CARD},
    {"that card*", ALREADY_UP},
    {"only two*", ONLY_TWO},
    {"you won*", WON},
    {"[0-9]*[!a-z0-9 ]*", ROW},
    {0},
};

#define PAUSING "two cards should be followed by the pause, which only an empty line ends"
#define MATCHING "two cards should match if their faces are the same, and only then"
#define WINNING "the game should end when the last pair is found, and not before"

static const struct charge charges[] = {
    {TURN_END_OF_INPUT, 0, 0, INPUT,
     .rule = "when input ends, the program should say goodbye and stop"},
    {TURN_BAD_LINE, 0, 0, INPUT,
     .rule = "a line that is no card's number should be refused, and the same card asked for again",
     .also = CARDS, .hides = CLAUSE_ALL},
    {ON_CARD_UP, 0, 0, FACE_UP,
     .rule = "a card that is already face up should be refused, and the same card asked for again",
     .also = CARDS, .hides = CLAUSE_ALL},
    {ON_THIRD_CARD, 0, 0, INPUT, .rule = PAUSING, .hides = CLAUSE_ALL},
    {TURN_AFTER_BAD_LINE, 0, 0, INPUT, .rule = "a line that is refused should change nothing",
     .also = CARDS | FACE_UP | WIN, .hides = CLAUSE_ALL},
    {ON_FLIP, NO_CARD, 0, INPUT, .rule = "every card's number should be taken", .also = CARDS,
     .hides = CLAUSE_ALL},
    {ON_FLIP, ALREADY_UP, 0, FACE_UP, .rule = "a card that is face down should turn over",
     .also = CARDS, .hides = CLAUSE_ALL},
    {ON_FLIP, MATCHED | UNMATCHED | ASKS_ENTER, 0, INPUT, .rule = PAUSING, .hides = CLAUSE_ALL},
    {0, ONLY_TWO | NO_CARD, 0, INPUT, .rule = PAUSING, .hides = CLAUSE_ALL},
    {0, MATCHED | UNMATCHED, SYMPTOM_EXTRA, CARDS, .rule = MATCHING, .hides = CLAUSE_ALL},
    {0, MATCHED, SYMPTOM_CHANGED, CARDS, .rule = "a match should leave one pair less to find",
     .hides = WIN},
    {0, MATCHED | UNMATCHED, 0, CARDS, .rule = MATCHING},
    {ON_MATCH, ROW, SYMPTOM_CHANGED, CARDS, .rule = "two cards that match should stay face up",
     .hides = FACE_UP},
    {ON_NO_MATCH, ROW, SYMPTOM_CHANGED, CARDS,
     .rule = "two cards that differ should turn face down, and no others", .hides = FACE_UP},
    {ON_MATCH | ON_NO_MATCH, ROW, 0, CARDS,
     .rule = "the table should be shown once after each turn"},
    {0, ROW, 0, CARDS,
     .rule = "the table should show every card's number, and the faces that are up"},
    {0, PAIRS, 0, CARDS, .rule = "the game should open with the number of pairs", .hides = WIN},
    {TURN_OPENING, 0, SYMPTOM_ENDED | SYMPTOM_CRASHED, CARDS,
     .rule = "the game should open with the cards that it was given, and ask for one"},
    {0, WON, SYMPTOM_CHANGED, WIN, .rule = "each two cards flipped should count as one turn"},
    {ON_WIN, 0, 0, WIN, .rule = WINNING, .also = CARDS},
    {0, WON, 0, WIN, .rule = WINNING, .also = CARDS, .hides = CLAUSE_ALL},
    {0, 0, SYMPTOM_ENDED, WIN, .rule = WINNING, .also = CARDS},
    {0},
};

static unsigned turn(const void *before, const void *after, int event)
{
    const struct memory_view *view = &((const struct memory *)after)->view;

    (void)before;
    switch (event) {
    case MEMORY_FLIPPED:
        return ON_FLIP;
    case MEMORY_MATCHED:
        return ON_MATCH | (view->phase == MEMORY_WON ? ON_WIN : 0);
    case MEMORY_TURNED_BACK:
        return ON_NO_MATCH;
    case MEMORY_ALREADY_UP:
        return ON_CARD_UP;
    default:
        return view->phase == MEMORY_PAUSE ? ON_THIRD_CARD : TURN_BAD_LINE;
    }
}

const struct game_rubric memory_rubric = {
    {clauses, COUNT_OF(clauses), sizeof *clauses}, shapes, ROW, charges, turn, 100};
