/* A case that was played, as `replay` and `check` both report it. */
#ifndef PLAYTEST_REPORT_CASES_H
#define PLAYTEST_REPORT_CASES_H

#include "harness/format/suite.h"
#include "harness/grade/results.h"

/* What to call the game that is shown for it, whose lines may not be the case's. lost is the group
 * whose rule it breaks, or NULL. The caller frees it. */
char *case_title(const struct case_result *played, const struct group_result *lost);

/* A line with the verdict and that title. */
void case_write_heading(struct buf *out, const struct case_result *played,
                        const struct group_result *lost, bool colour);

/* Indented lines on why it failed, from its example if it has one. again, unless it is NULL, is a
 * last line that says how to play it again. Nothing for a pass. */
void case_write_details(struct buf *out, const struct case_result *played, const char *again);

void case_add_to_suite(struct suite *suite, const struct case_result *played, const char *again);

/* Indented lines: the reason, the difference in context with white space made visible, and what
 * had been typed. Nothing for a pass. */
void judgement_write_text(struct buf *out, const struct judgement *judgement);

/* What had been typed before a difference, on one line. */
void difference_write_typed(struct buf *out, const struct difference *difference);

/* Adds a check with the outcome that the verdict means, summed up as "verdict: reason". */
void judgement_add_to_suite(struct suite *suite, const char *name,
                            const struct judgement *judgement, const char *details);

/* A verdict's name, padded to the longest, and coloured if asked. */
void verdict_write(struct buf *out, enum verdict verdict, bool colour);

#endif
