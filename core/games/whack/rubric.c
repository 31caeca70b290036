#include "core/games/whack/referee.h"
#include "core/games/whack/rules.h"

static const char *const clauses[] = {"moles", "status", "ending", "rounds", "input"};

enum {
    MOLES = CLAUSE_OF_GAME,
    SHOWN = MOLES << 1,
    ENDING = MOLES << 2,
    ROUNDS = MOLES << 3,
    INPUT = MOLES << 4,
    PLAY = MOLES | SHOWN | ENDING | ROUNDS | INPUT,

    ON_START = TURN_OF_GAME,
    ON_SWING = ON_START << 1,
    ON_WAIT = ON_START << 2,
    ON_EXPIRY = ON_START << 3,
    ON_LEAVING = ON_START << 4,
    IN_LATER_ROUND = ON_START << 6, /* besides one of the first four */

    WELCOME = LINE_OF_GAME,
    ASKS_PLAY = WELCOME << 1,
    ASKS_AGAIN = WELCOME << 2,
    ASKS_MOVE = WELCOME << 3,
    STATUS = WELCOME << 4,
    HOLES = WELCOME << 5,
    NO_MOLE = WELCOME << 6,
    HIT_WORD = WELCOME << 7,
    EXPIRED = WELCOME << 8,
    GAME_OVER = WELCOME << 9,
    PRIZE = WELCOME << 10,
    REFUSAL = WELCOME << 11,
    GOODBYE = WELCOME << 12,
};

static const struct line_shape shapes[] = {
    {"welcome*", WELCOME},
    {"type *", WELCOME},
    {"play again*", ASKS_AGAIN},
    {"play*", ASKS_PLAY},
    {"your move*", ASKS_MOVE},
    {"*sec*tick*", STATUS},
    {"[[(]*", HOLES},
    {"no mole*", NO_MOLE},
    {"expired*", EXPIRED},
    {"game over*", GAME_OVER},
    {"no prize*", PRIZE},
    {"you win*", PRIZE},
    {"please*", REFUSAL},
    {"goodbye*", GOODBYE},
    {"* *", LINE_UNKNOWN},
    {"[a-z]*", HIT_WORD},
    {0},
};

#define SWING "a swing should take no time, and score 1 if that mole is up, which then goes down"
#define WAITING "a wait should stop at its limit, or at the first tick at which a mole comes up"
#define LAST_TICK "a round should end when a wait goes past its last tick, and not before"
#define AGAIN "after each round, y should start another and n should end the program"

static const struct charge charges[] = {
    {TURN_END_OF_INPUT, 0, 0, INPUT,
     .rule = "when input ends, the program should say goodbye and stop"},
    {TURN_BAD_LINE, 0, 0, INPUT,
     .rule = "any other line should be refused, and get the prompt alone", .hides = CLAUSE_ALL},
    {TURN_AFTER_BAD_LINE, 0, 0, INPUT, .rule = "a line that is refused should change nothing",
     .also = MOLES | SHOWN | ENDING | ROUNDS, .hides = CLAUSE_ALL},
    {ON_WAIT | ON_EXPIRY, REFUSAL, 0, MOLES,
     .rule = "an empty line, or w and any number, should be a wait", .also = INPUT,
     .hides = CLAUSE_ALL},
    {0, REFUSAL, 0, INPUT, .rule = "y, n and the number of every hole should be taken",
     .hides = CLAUSE_ALL},
    {0, HIT_WORD, SYMPTOM_CHANGED | SYMPTOM_MISSING | SYMPTOM_CRASHED, SHOWN,
     .rule =
         "the hit words should go in order, from the first in each round and again after the 14th",
     .also = MOLES | ROUNDS},
    {0, STATUS, SYMPTOM_CHANGED, SHOWN, .rule = "the seconds should be SECONDS - (tick - 1) / FPS",
     .number = 1},
    {0, ASKS_AGAIN | ASKS_PLAY, SYMPTOM_MISSING | SYMPTOM_ENDED, ROUNDS, .rule = AGAIN},
    {ON_LEAVING, 0, SYMPTOM_EXTRA, ROUNDS, .rule = AGAIN},
    {IN_LATER_ROUND, 0, 0, ROUNDS,
     .rule = "a new round should start afresh, with the lists moved along by one more hole",
     .also = MOLES | ENDING, .hides = PLAY},
    {ON_SWING, HIT_WORD | NO_MOLE, 0, MOLES, .rule = SWING, .hides = CLAUSE_ALL},
    {0, STATUS, SYMPTOM_CHANGED, MOLES, .rule = "the score should be the number of moles hit",
     .number = 3, .hides = SHOWN | ENDING | ROUNDS},
    {ON_SWING, STATUS | HOLES | EXPIRED, 0, MOLES, .rule = SWING, .hides = PLAY},
    {ON_WAIT, EXPIRED | GAME_OVER | PRIZE | ASKS_AGAIN, 0, ENDING, .rule = LAST_TICK, .also = MOLES,
     .hides = CLAUSE_ALL},
    {ON_EXPIRY, STATUS | HOLES | ASKS_MOVE, 0, ENDING, .rule = LAST_TICK, .also = MOLES,
     .hides = CLAUSE_ALL},
    {ON_START, STATUS | HOLES, 0, MOLES, .rule = "a round should start at tick 1, with no mole up",
     .hides = PLAY},
    {0, STATUS, 0, MOLES, .rule = WAITING, .hides = PLAY},
    {0, HOLES, 0, MOLES,
     .rule = "a mole should be up from the start of each visit until its stay is over",
     .hides = PLAY},
    {0, GAME_OVER, 0, ENDING,
     .rule = "a round should end with its score and the visits that started in it", .also = MOLES},
    {0, PRIZE, 0, ENDING, .rule = "the prize should be the one that the score and the visits earn"},
    {TURN_OPENING, 0, SYMPTOM_ENDED | SYMPTOM_CRASHED, MOLES,
     .rule = "the program should read the lists that it was given, and ask whether to play"},
    {ON_EXPIRY, 0, SYMPTOM_ENDED | SYMPTOM_CRASHED, ENDING, .rule = LAST_TICK, .also = MOLES},
    {0},
};

static unsigned turn(const void *before, const void *after, int event)
{
    static const unsigned kinds[] = {
        [GAME_EVENT_NONE] = TURN_BAD_LINE,
        [WHACK_STARTED] = ON_START,
        [WHACK_HIT] = ON_SWING,
        [WHACK_MISS] = ON_SWING,
        [WHACK_WAITED] = ON_WAIT,
        [WHACK_EXPIRED] = ON_EXPIRY,
        [WHACK_LEFT] = ON_LEAVING,
        [WHACK_REFUSED] = TURN_BAD_LINE,
    };
    const struct whack *game = after;

    (void)before;
    return kinds[event] |
           (kinds[event] >= ON_START && kinds[event] < ON_LEAVING && game->first_list != 1
                ? IN_LATER_ROUND
                : 0);
}

const struct game_rubric whack_rubric = {{clauses, COUNT_OF(clauses), sizeof *clauses},
                                         shapes,
                                         HOLES | HIT_WORD | PRIZE,
                                         charges,
                                         turn,
                                         120};
