/* What does not count when output is compared, as a transcript, a group or an assignment says it.
 */
#ifndef PLAYTEST_CASE_RULES_H
#define PLAYTEST_CASE_RULES_H

#include "core/base/choice.h"
#include "core/base/error.h"

#include <stdint.h>

enum rule {
    RULE_IGNORE,
    RULE_LAYOUT,
    RULE_NUMBERS,
    RULE_INPUT,
    RULE_COUNT,
};

enum ignore {
    IGNORE_PROMPTS = 1 << 0,
    IGNORE_CASE = 1 << 1,
    IGNORE_SPACING = 1 << 2,
    IGNORE_COLOUR = 1 << 3,
    IGNORE_STDERR = 1 << 4,
    IGNORE_UNSEEN =
        1 << 5, /* white space at the ends of lines and of all, which an answer file cannot state */
};

/* {0} is byte for byte, on a terminal. */
struct rules {
    bool is_stated[RULE_COUNT];
    unsigned ignored;        /* a set of enum ignore */
    unsigned always_ignored; /* those of them that no setting takes back */
    bool is_drawing;
    struct tolerance {
        bool applies, is_percentage;
        char amount[32]; /* as it was written, with a decimal point */
    } numbers;
    bool is_batch; /* all the input is there at once */
};

/* name is "ignore", "layout", "numbers" or "input". The caller puts the file and line before an
 * error. */
int rules_read(struct rules *rules, const char *name, struct span value, struct error *err);

/* A line of "name: value" for each that is stated. */
void rules_write(struct buf *out, const struct rules *rules);

/* Takes from outer whichever *rules does not state. */
void rules_inherit(struct rules *rules, const struct rules *outer);

/* A place in some text, with what comes before it. */
struct cursor {
    struct span text;
    size_t at;
};

/* Moves it past any white space, and returns whether some text is left. */
bool cursor_skip_space(struct cursor *cursor);

/* If the next character of each counts as the same, or the next number, moves both past it. */
bool rules_step(const struct rules *rules, struct cursor *expected, struct cursor *actual);

/* Adds text without its colour, cursor and clearing codes. */
void rules_drop_colour(struct buf *out, struct span text);
/* Adds text, without those codes if the rules ignore them. */
void rules_add_counted(struct buf *out, struct span text, const struct rules *rules);

#endif
