/* A judgement, as every report shows it. */
#ifndef PLAYTEST_REPORT_JUDGEMENT_H
#define PLAYTEST_REPORT_JUDGEMENT_H

#include "harness/case/judge.h"
#include "harness/format/json.h"
#include "harness/format/suite.h"

/* Indented lines: the reason, the difference in context with white space made visible, and what
 * had been typed. Nothing for a pass. */
void judgement_write_text(struct buf *out, const struct judgement *judgement);

/* What had been typed before a difference, on one line. */
void difference_write_typed(struct buf *out, const struct difference *difference);

/* Adds "verdict", and "reason" and "difference" where there are any, to an open object. The keys
 * of "difference" are the members of struct difference. */
void judgement_write_json(struct json *json, const struct judgement *judgement);

/* Adds a check with the outcome that the verdict means, summed up as "verdict: reason". */
void judgement_add_to_suite(struct suite *suite, const char *name,
                            const struct judgement *judgement, const char *details);

/* A verdict's name, padded to the longest, and coloured if asked. */
void verdict_write(struct buf *out, enum verdict verdict, bool colour);

#endif
