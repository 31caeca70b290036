/* The bot with perfect recall. It is inline so that the play loop can be compiled for it. */
#ifndef PLAYTEST_MEMORY_PERFECT_H
#define PLAYTEST_MEMORY_PERFECT_H

#include "core/game/bot.h"
#include "core/games/memory/rules.h"

struct perfect_mind {
    int32_t unseen;                     /* it explores in order, so the first card not yet seen */
    bool knows_pair;                    /* the last turn's second card, and one seen before it */
    int16_t found_at[MEMORY_MAX_PAIRS]; /* where it first saw each face, or -1 */
};

static inline void perfect_start(void *state, const struct player *player, const void *seen)
{
    const struct memory_view *view = seen;
    struct perfect_mind *mind = state;

    (void)player;
    mind->unseen = 0;
    mind->knows_pair = false;
    memset(mind->found_at, -1, view->pairs * sizeof *mind->found_at);
}

/* Where it first saw the face of a card that is up. For a new face, that is the card itself. */
static inline int32_t perfect_note(struct perfect_mind *mind, const struct memory_view *view,
                                   unsigned card)
{
    unsigned face = view->shown[card];

    if (mind->found_at[face] < 0)
        mind->found_at[face] = (int16_t)card;
    return mind->found_at[face];
}

static inline int32_t perfect_choose(void *state, const void *seen, struct rng *rng)
{
    const struct memory_view *view = seen;
    struct perfect_mind *mind = state;

    (void)rng;
    if (view->phase == MEMORY_FIRST_CARD)
        return mind->knows_pair ? (int32_t)view->second : mind->unseen++;
    if (view->phase == MEMORY_SECOND_CARD) {
        int32_t partner = perfect_note(mind, view, view->first);

        return partner != (int32_t)view->first ? partner : mind->unseen++;
    }
    mind->knows_pair =
        !memory_is_match(view) && perfect_note(mind, view, view->second) != (int32_t)view->second;
    return MEMORY_END_PAUSE;
}

#endif
