/* What went wrong in a row's games, by kind: a bot's forfeits, and a program's failures. */
#ifndef PLAYTEST_SIM_INCIDENT_H
#define PLAYTEST_SIM_INCIDENT_H

#include "core/base/buf.h"

#include <stdint.h>

struct incident {
    bool is_failure;       /* of the program; otherwise the bot forfeited */
    const char *kind;      /* one line */
    uint64_t games, first; /* how many, and the earliest */
    const char *detail;    /* lines about that one. Of a failure, only a run's first row has any */
};

/* By their first games. {0} is empty. */
struct incidents {
    struct incident *items;
    size_t count;
};

/* NULL if there is none of that kind. */
struct incident *incidents_find(const struct incidents *incidents, const char *kind);

/* Copies it, or counts it in with the one of its kind. */
void incidents_add(struct incidents *incidents, const struct incident *incident);

uint64_t incidents_games(const struct incidents *incidents, bool are_failures);
void incidents_release(struct incidents *incidents);

#endif
