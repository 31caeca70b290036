/* The bot with perfect recall. It is inline so that the play loop can be compiled for it. */
#ifndef PLAYTEST_MEMORY_PERFECT_H
#define PLAYTEST_MEMORY_PERFECT_H

#include "core/game/bot.h"
#include "core/games/memory/rules.h"

#define PERFECT_NONE (-1)

struct perfect_mind {
    int32_t unseen;                    /* it explores in order, so the first card not yet seen */
    int32_t ready;                     /* a card whose partner it knows, or PERFECT_NONE */
    int32_t last_at[MEMORY_MAX_PAIRS]; /* where it last saw each face, or PERFECT_NONE */
};

static inline void perfect_start(void *state, const struct player *player, const void *seen)
{
    const struct memory_view *view = seen;
    struct perfect_mind *mind = state;

    (void)player;
    for (unsigned face = 0; face < view->pairs; face++)
        mind->last_at[face] = PERFECT_NONE;
    mind->unseen = 0;
    mind->ready = PERFECT_NONE;
}

/* Notes a card, and returns where it saw that face before. */
static inline int32_t perfect_note(struct perfect_mind *mind, struct memory_card card)
{
    int32_t before = mind->last_at[card.face];

    mind->last_at[card.face] = (int32_t)card.place;
    return before;
}

static inline int32_t perfect_or_unseen(struct perfect_mind *mind, int32_t known)
{
    return known >= 0 ? known : mind->unseen++;
}

static inline int32_t perfect_choose(void *state, const void *seen, struct rng *rng)
{
    const struct memory_view *view = seen;
    struct perfect_mind *mind = state;

    (void)rng;
    if (view->phase == MEMORY_FIRST_CARD)
        return perfect_or_unseen(mind, mind->ready);
    if (view->phase == MEMORY_SECOND_CARD)
        return perfect_or_unseen(mind, perfect_note(mind, view->first));
    mind->ready = memory_is_match(view) ? PERFECT_NONE : perfect_note(mind, view->second);
    return MEMORY_END_PAUSE;
}

#endif
