/* Cutting the lines around a difference out of two screens. */
#ifndef PLAYTEST_CASE_DIFFERENCE_H
#define PLAYTEST_CASE_DIFFERENCE_H

#include "harness/case/compare.h"
#include "harness/case/judge.h"

/* actual_lines is how many of the program's lines to keep from the difference on. */
struct difference difference_at(struct parting parting, size_t actual_lines);
/* Replaces the program's side of it. */
void difference_show(struct difference *difference, struct place actual, size_t actual_lines);

/* Says that the first `turn` of a log's lines had been typed. */
void difference_set_typed(struct difference *difference, const struct log *log, size_t turn);

void difference_release(struct difference *difference);

/* The line at a place, in quotation marks, shortened around the place if it is long. */
void difference_quote(struct buf *out, struct place place);

/* For screens that differ only in white space, from where their bytes part. */
void explain_spacing(struct buf *out, struct parting parting);

/* From where their text parts. wanted_more: the program was left waiting for input. */
void explain_text(struct buf *out, struct parting parting, bool wanted_more);

/* If the turn in which they part is right but for some whole lines, missing or extra, says so,
 * moves the parting there and returns true. */
bool explain_whole_lines(struct buf *out, struct parting *parting, const struct rules *rules);

/* If printed has a character that only looks like due's, or differs in capitals alone, says so. */
void explain_lookalike(struct buf *out, struct span due, struct span printed);

/* As explain_text() for a file; and for a line that may stand anywhere, and is nowhere. */
void explain_file(struct buf *out, struct parting parting);
void explain_lost_line(struct buf *out, struct parting parting);

#endif
