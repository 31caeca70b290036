/* How either player of a duel remembers cards and chooses among them. */
#ifndef PLAYTEST_DUEL_MIND_H
#define PLAYTEST_DUEL_MIND_H

#include "core/games/memory/rules.h"

#define DUEL_CERTAIN 1000000 /* a chance of 1 */

/* With n pairs left and k known cards, no two alike: how many new cards a turn should show if the
 * first matches nothing. Row n has k from 0 to n. */
#define DUEL_PLAN_AT(n, k) ((size_t)(n) * ((n) + 1) / 2 + (k))

struct duel_plan {
    uint8_t new_cards[DUEL_PLAN_AT(MEMORY_MAX_PAIRS + 1, 0)];
};

/* For the best expected lead against a player who does likewise. */
void duel_plan_solve(struct duel_plan *plan);

struct duel_style {
    unsigned span, loss; /* cards that it keeps, and the chance of losing each after a turn */
    bool follows_plan;   /* or else it shows two new cards */
};

/* To start, set the style and a count of 0. */
struct duel_mind {
    struct duel_style style;
    unsigned new_cards; /* of this turn */
    unsigned count;
    struct memory_card known[MEMORY_MAX_CARDS]; /* oldest first */
};

/* The card to flip, in a turn of its own. */
int32_t duel_mind_choose(struct duel_mind *mind, const struct memory_view *table,
                         const struct duel_plan *plan, struct rng *rng);

/* Call it in the pause of every turn, whoever's it is. */
void duel_mind_watch(struct duel_mind *mind, const struct memory_view *table, struct rng *rng);

#endif
