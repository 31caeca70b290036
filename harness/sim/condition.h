/* What --expect states:
 *
 *   METRIC[.STATISTIC] (< | <= | > | >= | =) NUMBER [within NUMBER [se]] [for WHO...]
 *
 * NUMBER may be a fraction, 13/3. Each WHO is something that a row must have: a bot's name, a
 * KEY=VALUE, or "default" for a bot that was given no parameters. */
#ifndef PLAYTEST_SIM_CONDITION_H
#define PLAYTEST_SIM_CONDITION_H

#include "harness/sim/results.h"

#define CONDITION_MAX_BYTES 1024

struct condition {
    size_t metric, statistic, relation;
    double target, tolerance;
    bool in_standard_errors;
    struct strlist who;
    bool names_presets; /* no row was given those values, so defaults count */
};

/* Refuses a condition that applies to none of the plan's rows. Release *out even when it fails. */
int condition_parse(struct condition *out, struct span text, const struct plan *plan,
                    struct error *err);
void condition_release(struct condition *condition);

bool condition_applies(const struct condition *condition, const struct plan *plan, size_t row);

/* Whether it holds for a row that it applies to. Adds what was found: "mean 12.4". */
bool condition_holds(struct buf *found, const struct condition *condition,
                     const struct results *results, size_t row);

#endif
