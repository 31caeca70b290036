/* Expected output as lines that may hold patterns, and matching one such line. */
#ifndef PLAYTEST_CASE_PATTERN_H
#define PLAYTEST_CASE_PATTERN_H

#include "harness/case/case.h"

#include <regex.h>

#define ANY_LINES "[[...]]"
#define PAUSE_OPEN "[[pause "

/* Finds the pattern that text starts with, if any. starts_line: nothing comes before it on its
 * line. at is 0. */
bool pattern_starts(struct hole *out, struct span text, bool starts_line);

/* Every pattern in a file's text. The caller frees the items. */
struct holes pattern_find_all(struct span text);

/* Refuses an expression that is not POSIX's, or that takes too long to compile. */
int pattern_check(struct span text, struct hole hole, struct error *err);

/* Fixed text, or the patterns between two pieces of it. */
struct pattern_part {
    struct buf text; /* as it was written */
    bool is_hole;
    struct buf words;      /* for a reader, in place of a hole */
    struct buf expression; /* empty if any text will do */
    regex_t *regex;        /* once it is needed */
};

struct pattern_line {
    struct pattern_part *parts;
    size_t count;
    bool is_any_lines, ends; /* in a line break */
};

/* {0} is empty. */
struct pattern {
    struct pattern_line *lines;
    size_t count;
};

/* Each goes on with the last line, unless that has ended. spelt is a hole's own text. */
void pattern_add_text(struct pattern *pattern, struct span text);
void pattern_add_hole(struct pattern *pattern, enum hole_kind kind, struct span spelt);
void pattern_drop_last_line(struct pattern *pattern);
void pattern_release(struct pattern *pattern);

bool pattern_line_has_holes(const struct pattern_line *line);
bool pattern_line_is_blank(const struct pattern_line *line);

/* Whether a line of output, without its line break, fits; if is_loose, whatever its white space. If
 * so, and out is not NULL, adds the line with each hole filled from the output. */
bool pattern_line_fits(struct buf *out, struct pattern_line *line, struct span text,
                       const struct rules *rules, bool is_loose);

/* For one that does not fit: adds the line with its holes filled for as long as the output agrees,
 * and in words after that. Returns how many bytes of the output agreed. */
size_t pattern_line_describe(struct buf *out, struct pattern_line *line, struct span text,
                             const struct rules *rules);

#endif
