/* All of a run's conditions, as the checks of a suite. */
#ifndef PLAYTEST_SIM_GATE_H
#define PLAYTEST_SIM_GATE_H

#include "harness/format/suite.h"
#include "harness/sim/results.h"

/* Refuses a bad condition, before any game is played. */
int gate_validate(const struct plan *plan, struct error *err);

/* Adds a check for each condition, which gate_validate() has passed. Its summary says what was
 * found, and its details name each row that broke it. Returns whether all held. */
bool gate_judge(struct suite *suite, const struct results *results);

#endif
