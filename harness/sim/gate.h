/* All of a run's conditions, as the checks of a suite. */
#ifndef PLAYTEST_SIM_GATE_H
#define PLAYTEST_SIM_GATE_H

#include "harness/format/suite.h"
#include "harness/sim/results.h"

/* Refuses a bad condition or target, before any game is played. */
int gate_validate(const struct plan *plan, struct error *err);

/* Adds a check for each condition, which gate_validate() has passed. Its summary says what was
 * found, and its details name each row that broke it. A run against a program also gets one for
 * each row. Returns whether all held. */
bool gate_judge(struct suite *suite, const struct results *results);

/* If there are targets, adds a text for each row: what was found if it meets all that apply to it,
 * and otherwise nothing. */
void gate_find_on_target(struct strlist *found, const struct results *results);

#endif
