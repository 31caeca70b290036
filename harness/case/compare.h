/* Walking two logs side by side to where they part. */
#ifndef PLAYTEST_CASE_COMPARE_H
#define PLAYTEST_CASE_COMPARE_H

#include "harness/case/log.h"
#include "harness/case/rules.h"

/* A place on a log, before byte `at` and after `turn` typed lines. */
struct place {
    const struct log *log;
    size_t at, turn;
};

/* What comes next at a place is a byte of output, from 0 to 255, or one of these. */
enum {
    NEXT_INPUT = 256,
    NEXT_END,
};

int place_next(struct place place);

/* The line that holds a place: its number from 1, where it starts, and its text. */
size_t place_line_number(struct place place);
size_t place_line_start(struct place place);
struct span place_line(struct place place);

/* The start of a line, by that number, or the end of the log. */
struct place place_of_line(const struct log *log, size_t number);

/* Of some text within the output of a turn. */
struct place place_of_text(const struct log *log, size_t turn, struct span text);

struct parting {
    struct place expected, actual;
};

enum comparison {
    COMPARE_BYTES,
    COMPARE_TEXT, /* passes over white space in the output, unless it splits a number */
};

/* Returns whether the logs differ, and sets *out to where they first do, or else to their
 * ends. Input must come at the same place in both. Of the rules, only letter case and numbers
 * count. */
bool logs_part(struct parting *out, const struct log *expected, const struct log *actual,
               enum comparison how, const struct rules *rules);

/* Moves both on to where their text next differs, and says whether it does. */
bool parting_advance(struct parting *at, const struct rules *rules);

#endif
