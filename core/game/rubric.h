/* A handout's rules as a marker uses them: which one each difference from the engine's text breaks.
 * A rule is a "clause" here, since a game's rules are its engine. */
#ifndef PLAYTEST_GAME_RUBRIC_H
#define PLAYTEST_GAME_RUBRIC_H

#include "core/base/choice.h"

/* Clauses, kinds of turn, kinds of line and symptoms are each one bit, so that they make sets.
 * Every game has the first of each, and numbers its own from the last. */
enum {
    CLAUSE_TEXT = 1 << 0,     /* it prints the handout's messages, and no others */
    CLAUSE_LIMITS = 1 << 1,   /* what works in ordinary games works at the stated limits */
    CLAUSE_OWN_DEAL = 1 << 2, /* with no arguments, it deals for itself */
    CLAUSE_OF_GAME = 1 << 3,
    CLAUSES_MAX = 16,
    CLAUSE_ALL = (1 << CLAUSES_MAX) - 1,
};

enum {
    TURN_OPENING = 1 << 0,
    TURN_END_OF_INPUT = 1 << 1,
    TURN_BAD_LINE = 1 << 2,
    TURN_AFTER_BAD_LINE = 1 << 3, /* every later one, besides its own kind */
    TURN_OF_GAME = 1 << 4,
    TURN_DETAIL = 1 << 16, /* times a number: what else a smaller game must keep of a turn */
};

enum {
    LINE_UNKNOWN = 1 << 0,
    LINE_OF_GAME = 1 << 1,
};

enum {
    SYMPTOM_CHANGED = 1 << 0,  /* a line holds another value */
    SYMPTOM_REWORDED = 1 << 1, /* a message has its values, in other words */
    SYMPTOM_MISSING = 1 << 2,
    SYMPTOM_EXTRA = 1 << 3,   /* one of the game's lines, or a wait for input, was not due */
    SYMPTOM_ENDED = 1 << 4,   /* the program ended by itself before a line */
    SYMPTOM_CRASHED = 1 << 5, /* or was stopped there */
};

/* How to tell a kind of line: a pattern as in a shell, for the line trimmed and in small letters.
 */
struct line_shape {
    const char *pattern;
    unsigned line;
};

/* A difference goes to the first row that fits it, and with none to CLAUSE_TEXT. */
struct charge {
    unsigned turns, lines; /* 0 is any */
    unsigned symptoms;     /* 0 is any but SYMPTOM_REWORDED */
    unsigned clause;
    const char *rule; /* what should have happened, without a capital or a stop */
    unsigned number;  /* which of the line's numbers changed, from 1; 0 is any difference */
    unsigned also;    /* clauses that explain it just as well, if one of them is broken */
    unsigned hides;   /* clauses that the rest of this game says nothing against */
};

struct game_rubric {
    struct choices clauses; /* the game's own, in order: names for an assignment's "rule:" */
    const struct line_shape *shapes; /* the first that fits counts; ends in {0} */
    unsigned pictures;               /* kinds of line in which every character is a value */
    const struct charge *charges;    /* ends in {0} */

    /* The kinds of a turn in which a line was typed, from the states before and after it. event is
     * GAME_EVENT_NONE for a line that is no action. */
    unsigned (*turn)(const void *before, const void *after, int event);

    size_t ordinary_bytes; /* in the arguments; a game with more is at the limits */
};

#endif
