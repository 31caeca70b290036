/* Memory for two, by the rules of Zwick and Paterson (1993). Actions and events are Memory's. The
 * other player is part of the game, and flips both cards when a pause ends. */
#ifndef PLAYTEST_DUEL_RULES_H
#define PLAYTEST_DUEL_RULES_H

#include "core/games/duel/mind.h"

struct duel_opponent {
    char name[64]; /* as a player has it */
    struct duel_style style;
};

struct duel_deal {
    struct memory_deal cards;
    struct duel_opponent opponent;
    uint32_t chance;       /* seeds the opponent */
    struct duel_plan plan; /* the rows up to cards.pairs */
};

/* memory.view is the table, whose phase is MEMORY_WON once the game is over, however it ended.
 * Which cards have been seen is no secret either, though a bot that forgets must not look. */
struct duel_view {
    struct memory memory;
    bool is_mine;          /* the turn */
    unsigned mine, theirs; /* pairs */
    unsigned passes; /* the latest turns in a row that showed no new card and matched nothing */
};

struct duel {
    struct duel_view view;
    struct duel_mind opponent;
    struct rng rng;
};

/* For a struct game_rules. */
void duel_start(void *state, const void *dealt);
int duel_step(void *state, const void *dealt, int32_t action);

#endif
