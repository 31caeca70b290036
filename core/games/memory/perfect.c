#include "core/games/memory/perfect.h"

#include "core/base/bits.h"
#include "core/game/play.h"
#include "core/games/memory/deal.h"
#include "core/games/memory/shuffle.h"

#define PERFECT_NONE (-1)
#define FACE_WORDS ((MEMORY_MAX_PAIRS + 63) / 64)

struct perfect_mind {
    int32_t unseen;                    /* it explores in order, so the first card not yet seen */
    int32_t ready;                     /* a card whose partner it knows, or PERFECT_NONE */
    int32_t last_at[MEMORY_MAX_PAIRS]; /* where it last saw each face, or PERFECT_NONE */
};

static void perfect_start(void *state, const struct player *player, const void *seen)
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
static int32_t perfect_note(struct perfect_mind *mind, struct memory_card card)
{
    int32_t before = mind->last_at[card.face];

    mind->last_at[card.face] = (int32_t)card.place;
    return before;
}

static int32_t perfect_or_unseen(struct perfect_mind *mind, int32_t known)
{
    return known >= 0 ? known : mind->unseen++;
}

static int32_t perfect_choose(void *state, const void *seen, struct rng *rng)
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

/* New cards come in order, so one scan counts the turns, with no branch to mispredict. A turn shows
 * a second new card if its first matches none that was seen. It then finds a pair only by luck, and
 * every other turn finds one. words is a constant, and enough for a set of the faces. */
static ALWAYS_INLINE void scan(int32_t *values, const struct memory_deal *deal, unsigned words)
{
    uint64_t unseen[FACE_WORDS] = {UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX};
    uint64_t seconds = 0, lucky = 0, is_second = 0, before = 0;

    for (const uint32_t *pair = deal->faces; pair < deal->faces + 2 * (size_t)deal->pairs;
         pair += 2) {
#pragma GCC unroll 2
        for (int i = 0; i < 2; i++) {
            uint64_t face = pair[i], *word = &unseen[face / 64 % words];

            seconds += is_second;
            lucky += (face ^ before) < is_second;
            is_second = (is_second ^ 1) & *word >> face % 64;
            *word ^= bits_one(face % 64);
            before = face;
        }
    }
    values[0] = (int32_t)(deal->pairs + seconds - lucky);
    values[1] = (int32_t)lucky;
}

static void short_cut(const struct batch *given, void *room)
{
    const struct batch batch = *given;
    const struct game_setup *setup = batch.player->setup;
    struct memory_deal *deal = room;
    bool is_uniform =
        !setup->listed && setup->settings.values[MEMORY_SETTING_SHUFFLE].number == SHUFFLE_UNIFORM;

    deal->pairs = (unsigned)setup->settings.values[MEMORY_SETTING_PAIRS].number;
    for (size_t i = 0; i < batch.count; i++) {
        struct rng rng = batch_stream(batch, i, RNG_DEAL);

        if (is_uniform)
            memory_shuffle(deal->faces, deal->pairs, &rng);
        else
            game_deal_fill(deal, setup->game, setup, batch.seed, batch.first + i);
        if (deal->pairs <= 64)
            scan(batch.metrics + 2 * i, deal, 1);
        else
            scan(batch.metrics + 2 * i, deal, FACE_WORDS);
    }
}

const struct bot memory_perfect_bot = {
    .name = "perfect",
    .summary = "remembers every card, and tries new ones in order",
    .mind_size = sizeof(struct perfect_mind),
    .start = perfect_start,
    .choose = perfect_choose,
    .compiled = short_cut,
};
