/* Cases that a game's engine makes from a seed. harness/docs/reference/referee.md lists them. */
#ifndef PLAYTEST_REFEREE_GENERATE_H
#define PLAYTEST_REFEREE_GENERATE_H

#include "core/game/game.h"
#include "harness/case/case.h"

#define GENERATE_MAX_RANDOM 1000 /* games in one request */

struct generated_case {
    char *name;
    struct test_case test; /* empty for the live case */
    bool is_live;
    bool is_at_limits; /* it is larger or odder than an ordinary game */
};

/* Start with the game and the seed, and the rest {0}. */
struct generator {
    const struct game *game;
    uint64_t seed;
    bool spans_limits; /* every second random game is wide */
    size_t random_games;
    struct strlist names;         /* that are taken; the caller releases them */
    struct generated_case *cases; /* the caller owns them and all that is in them */
    size_t count;
};

/* Adds the cases of a request: the name of a set of edges, "random N" or "live". A set that is
 * asked for again gives other games. A case depends on its name, the seed and spans_limits alone.
 */
int generator_make(struct generator *generator, struct span request, struct error *err);

#endif
