/* Assignments to a game's settings or a bot's parameters, each of which may name several values:
 * "pairs=3..26", "ms=0..1000:250", "shuffle=swaps,uniform". A point is one choice of them all. */
#ifndef PLAYTEST_SIM_SWEEP_H
#define PLAYTEST_SIM_SWEEP_H

#include "core/base/settings.h"

#define SWEEP_MAX_POINTS 4096

struct sweep_axis {
    const struct setting *setting;
    struct strlist values; /* at least one, each in its one spelling */
};

struct sweep {
    struct sweep_axis axes[SETTINGS_MAX];
    size_t count;
    size_t points;
};

/* noun is as for settings_assign(). Release *sweep even when this fails. */
int sweep_parse(struct sweep *sweep, struct setting_table table, const struct strlist *assignments,
                const char *noun, struct error *err);

/* An axis's value at a point. The last axis changes fastest. */
const char *sweep_value(const struct sweep *sweep, size_t axis, size_t point);

void sweep_release(struct sweep *sweep);

#endif
