/* A group in which the student's program is a bot, and is marked by how well it plays. */
#ifndef PLAYTEST_ASSIGNMENT_CONTEST_H
#define PLAYTEST_ASSIGNMENT_CONTEST_H

#include "core/game/bot.h"

struct assignment;

/* The games are the first of the assignment's seed. */
struct contest {
    struct game_setup setup;
    struct settings terms; /* by enum contest_term */
    size_t games, metric;
    double zero, full;   /* the two bots' means, which differ, the second being the better */
    int32_t *full_games; /* that one's figure in each game */
};

enum contest_term {
    CONTEST_GAMES,
    CONTEST_METRIC,
    CONTEST_ZERO,
    CONTEST_FULL,
};

/* Reads a group's KEY=VALUE words, and has the two bots play. The caller ends *out with
 * contest_free(), even if this fails. */
int contest_open(struct contest **out, const struct assignment *assignment,
                 const struct strlist *words, struct error *err);

/* NULL is allowed. */
void contest_free(struct contest *contest);

#endif
