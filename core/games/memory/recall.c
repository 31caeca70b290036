#include "core/games/memory/recall.h"

#include "core/games/memory/rules.h"

#include <string.h>

#define MILLION 1000000

/* Every card that is face down is in one of the two lists. */
struct recall {
    unsigned span, loss_per_million;
    unsigned known_count, unknown_count;
    struct memory_card known[MEMORY_MAX_CARDS]; /* oldest first */
    uint16_t unknown[MEMORY_MAX_CARDS];
};

static void start(struct recall *mind, const struct memory_view *view, int64_t span, int64_t loss)
{
    mind->span = (unsigned)span;
    mind->loss_per_million = (unsigned)loss;
    mind->known_count = 0;
    mind->unknown_count = 2 * view->pairs;
    for (unsigned card = 0; card < mind->unknown_count; card++)
        mind->unknown[card] = (uint16_t)card;
}

static int32_t take_unknown(struct recall *mind, struct rng *rng)
{
    unsigned at = rng_below(rng, mind->unknown_count);
    uint16_t card = mind->unknown[at];

    mind->unknown[at] = mind->unknown[--mind->unknown_count];
    return card;
}

/* Takes the card with this face from among the oldest `count` known, or else an unknown one. */
static int32_t take_face(struct recall *mind, unsigned face, unsigned count, struct rng *rng)
{
    for (unsigned at = 0; at < count; at++) {
        struct memory_card found = mind->known[at];

        if (found.face == face) {
            mind->known_count--;
            memmove(&mind->known[at], &mind->known[at + 1],
                    (mind->known_count - at) * sizeof found);
            return (int32_t)found.place;
        }
    }
    return take_unknown(mind, rng);
}

/* A pair is taken as soon as it is known, so only the newest card can have a known partner. */
static int32_t take_first(struct recall *mind, struct rng *rng)
{
    if (mind->known_count == 0)
        return take_unknown(mind, rng);

    unsigned newest = mind->known_count - 1;

    return take_face(mind, mind->known[newest].face, newest, rng);
}

static void learn(struct recall *mind, struct memory_card card)
{
    mind->known[mind->known_count++] = card;
}

static void forget(struct recall *mind, struct rng *rng)
{
    unsigned kept = 0;

    for (unsigned at = 0; at < mind->known_count; at++) {
        bool too_old = mind->known_count - at > mind->span;

        if (too_old || (mind->loss_per_million && rng_below(rng, MILLION) < mind->loss_per_million))
            mind->unknown[mind->unknown_count++] = (uint16_t)mind->known[at].place;
        else
            mind->known[kept++] = mind->known[at];
    }
    mind->known_count = kept;
}

static int32_t choose(void *state, const void *seen, struct rng *rng)
{
    const struct memory_view *view = seen;
    struct recall *mind = state;

    if (view->phase == MEMORY_FIRST_CARD)
        return take_first(mind, rng);
    if (view->phase == MEMORY_SECOND_CARD)
        return take_face(mind, view->first.face, mind->known_count, rng);
    if (!memory_is_match(view)) {
        learn(mind, view->first);
        learn(mind, view->second);
    }
    forget(mind, rng);
    return MEMORY_END_PAUSE;
}

static void start_random(void *mind, const struct player *player, const void *view)
{
    (void)player;
    start(mind, view, 0, 0);
}

static void start_span(void *mind, const struct player *player, const void *view)
{
    start(mind, view, player->parameters.values[0].number, 0);
}

static void start_forgetful(void *mind, const struct player *player, const void *view)
{
    start(mind, view, MEMORY_MAX_CARDS, player->parameters.values[0].number);
}

const struct bot memory_random_bot = {
    .name = "random",
    .summary = "any two different cards that are not matched",
    .mind_size = sizeof(struct recall),
    .start = start_random,
    .choose = choose,
};

static const struct setting span_parameters[] = {
    {"cards", "unmatched cards that it keeps in mind", SETTING_NUMBER, "4",
     .max = MEMORY_MAX_CARDS},
};

const struct bot memory_span_bot = {
    .name = "span",
    .summary = "remembers the last few cards that it saw",
    .parameters = SETTING_TABLE(span_parameters),
    .mind_size = sizeof(struct recall),
    .start = start_span,
    .choose = choose,
};

static const struct setting forgetful_parameters[] = {
    {"p", "chance of losing each card, each turn", SETTING_NUMBER, "0.1", .places = 6,
     .max = MILLION},
};

const struct bot memory_forgetful_bot = {
    .name = "forgetful",
    .summary = "may lose any card from its mind after each turn",
    .parameters = SETTING_TABLE(forgetful_parameters),
    .mind_size = sizeof(struct recall),
    .start = start_forgetful,
    .choose = choose,
};
