/* One plain sentence about a difference. */
#ifndef PLAYTEST_JUDGE_EXPLAIN_H
#define PLAYTEST_JUDGE_EXPLAIN_H

#include "harness/judge/compare.h"

/* For screens that differ only in white space, from where their bytes part. */
void explain_spacing(struct buf *out, struct parting parting);

/* From where their text parts. wanted_more: the program was left waiting for input. */
void explain_text(struct buf *out, struct parting parting, bool wanted_more);

#endif
