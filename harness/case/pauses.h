/* Whether a program slept where a transcript says [[pause 2s]]. */
#ifndef PLAYTEST_CASE_PAUSES_H
#define PLAYTEST_CASE_PAUSES_H

#include "harness/case/capture.h"
#include "harness/case/case.h"

/* Of a pause as it is spelt; 0 if that cannot be read. */
int64_t pause_length_ms(struct span spelt);

/* For output that is otherwise right. Adds why and returns true if a pause is missing, or is off by
 * more than a tenth. Other sleeps are free. */
bool pauses_differ(struct buf *reason, const struct expectation *expected,
                   const struct capture *actual);

#endif
