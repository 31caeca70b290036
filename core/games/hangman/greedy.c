/* The bot that guesses whichever letter is likeliest to be a hit. */
#include "core/games/hangman/bots.h"
#include "core/games/hangman/candidates.h"

#include <stdlib.h>

struct plan {
    struct secret_groups groups; /* first, so that a mind's groups lead back to the plan */
    uint8_t *openings;           /* each group's first guess, which is the dearest to work out */
};

static int prepare(struct player *player, struct error *err)
{
    struct plan *plan = mem_alloc(1, sizeof *plan);

    (void)err;
    secret_groups_init(&plan->groups, player->setup->shared);
    plan->openings = mem_alloc(plan->groups.count, 1);
    player->plan = plan;
    player->mind_size = candidates_size(&plan->groups);

    struct candidates *candidates = mem_alloc(1, player->mind_size);

    for (size_t i = 0; i < plan->groups.count; i++) {
        candidates_start(candidates, &plan->groups, plan->groups.items[i].look);
        plan->openings[i] = candidates_likeliest(candidates, 0).letter;
    }
    free(candidates);
    return 0;
}

static void release(void *any_plan)
{
    struct plan *plan = any_plan;

    free(plan->openings);
    secret_groups_release(&plan->groups);
    free(plan);
}

static int32_t choose(void *mind, const void *view, struct rng *rng)
{
    struct candidates *candidates = mind;
    const struct plan *plan = (const struct plan *)candidates->groups;
    const struct hangman *game = view;

    (void)rng;
    if (game->guessed)
        candidates_narrow(candidates, game);
    else if (candidates->group)
        return plan->openings[candidates->group - plan->groups.items];
    return candidates_likeliest(candidates, game->guessed).letter;
}

const struct bot hangman_greedy_bot = {
    .name = "greedy",
    .summary = "knows the list; the letter likeliest to be a hit",
    .prepare = prepare,
    .release = release,
    .start = candidates_start_mind,
    .choose = choose,
};
