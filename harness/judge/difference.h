/* Cutting the lines around a difference out of two screens. */
#ifndef PLAYTEST_JUDGE_DIFFERENCE_H
#define PLAYTEST_JUDGE_DIFFERENCE_H

#include "harness/judge/compare.h"
#include "harness/judge/judge.h"

/* actual_lines is how many of the program's lines to keep from the difference on. */
struct difference difference_at(struct parting parting, size_t actual_lines);
void difference_release(struct difference *difference);

/* The line at a place, in quotation marks, shortened around the place if it is long. */
void difference_quote(struct buf *out, struct place place);

#endif
