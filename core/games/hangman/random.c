/* The random bot's short cut. It needs no letters, only which places in its bag are hits. */
#include "core/game/play.h"
#include "core/games/hangman/bots.h"

#include <stdlib.h>

/* The plan is that set for each listed word, in a full bag. */
static int prepare(struct player *player, struct error *err)
{
    const struct secret_list *list = player->setup->shared;
    uint64_t *hits = player->plan = mem_alloc(list->count, sizeof *hits);

    (void)err;
    for (size_t word = 0; word < list->count; word++)
        for (unsigned at = 0; at < list->letter_count; at++)
            hits[word] |= (list->items[word].letters >> list->by_frequency[at] & 1) << at;
    return 0;
}

/* As in letter_bag_take_any(), the first place fills the one that is taken. It asks whether the
 * game is over only once a draw, since that branch is hard to predict. */
static int32_t count_misses(uint64_t hits, unsigned left, struct rng rng)
{
    uint64_t misses = 0;

    while (hits && misses < HANGMAN_MAX_MISSES) {
        struct picker picker = {0};

#pragma GCC unroll 5
        for (int pick = 0; pick < BAG_PICKS_PER_DRAW; pick++) {
            unsigned at = picker_below(&picker, left--, &rng);
            uint64_t taken = hits >> at;

            misses += (taken & 1) < (hits != 0);
            hits = (hits ^ ((taken ^ hits) & 1) << at) >> 1;
        }
    }
    return misses < HANGMAN_MAX_MISSES ? (int32_t)misses : HANGMAN_MAX_MISSES;
}

static void short_cut(const struct batch *any_batch, void *deal)
{
    const struct batch batch = *any_batch;
    const struct game_setup *setup = batch.player->setup;
    const struct secret_list *list = setup->shared;
    const uint64_t *hits = batch.player->plan;

    (void)deal;
    for (size_t i = 0; i < batch.count; i++) {
        struct rng dealer = batch_stream(batch, i, RNG_DEAL);
        uint64_t word = setup->listed ? batch.first + i : rng_below(&dealer, (uint32_t)list->count);
        int32_t misses =
            count_misses(hits[word], list->letter_count, batch_stream(batch, i, RNG_BOT));

        batch.metrics[2 * i] = misses < HANGMAN_MAX_MISSES;
        batch.metrics[2 * i + 1] = misses;
    }
}

const struct bot hangman_random_bot = {HANGMAN_RANDOM_BOT, .prepare = prepare, .release = free,
                                       .compiled = short_cut};
