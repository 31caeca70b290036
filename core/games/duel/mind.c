#include "core/games/duel/mind.h"

#include <stdlib.h>

/* Leads that are closer than this are equal, and then the turn that shows more is chosen. */
#define ROUNDING_ERROR 1e-12

/* lead holds the mover's expected lead from here on, for fewer pairs or more known cards. */
static uint8_t solve_position(double *lead, unsigned n, unsigned k)
{
    double unknown = 2 * n - k, rest = unknown - 1, hit = k / unknown;
    double by_first = k ? hit * (1 + lead[DUEL_PLAN_AT(n - 1, k - 1)]) : 0;
    double by_kind[3] = {0, by_first, by_first};
    uint8_t best = 2;

    if (k < n) {
        /* The second card matches the first, and is ours; or a known one, and is theirs. */
        double second = (1.0 - k) / rest * (1 + lead[DUEL_PLAN_AT(n - 1, k)]);

        if (k + 1 < n)
            second -= (rest - 1 - k) / rest * lead[DUEL_PLAN_AT(n, k + 2)];
        by_kind[1] -= (1 - hit) * lead[DUEL_PLAN_AT(n, k + 1)];
        by_kind[2] += (1 - hit) * second;
    }
    for (uint8_t kind = 2; kind-- > 0;)
        if (k + kind >= 2 && by_kind[kind] > by_kind[best] + ROUNDING_ERROR)
            best = kind;
    lead[DUEL_PLAN_AT(n, k)] = by_kind[best];
    return best;
}

void duel_plan_solve(struct duel_plan *plan)
{
    double *lead = mem_alloc(COUNT_OF(plan->new_cards), sizeof *lead);

    for (unsigned n = 1; n <= MEMORY_MAX_PAIRS; n++)
        for (unsigned k = n + 1; k-- > 0;)
            plan->new_cards[DUEL_PLAN_AT(n, k)] = solve_position(lead, n, k);
    free(lead);
}

/* One that forgets nothing goes in order, so that playing every deal gives exact figures. */
static int32_t pick_unknown(const struct duel_mind *mind, const struct memory_view *table,
                            struct rng *rng)
{
    bool is_known[MEMORY_MAX_CARDS] = {0};
    int32_t unknown[MEMORY_MAX_CARDS];
    uint32_t count = 0;

    for (unsigned at = 0; at < mind->count; at++)
        is_known[mind->known[at].place] = true;
    for (unsigned card = 0; card < 2 * table->pairs; card++)
        if (!is_known[card] && table->shown[card] == MEMORY_FACE_DOWN)
            unknown[count++] = (int32_t)card;
    if (count == 0)
        return MEMORY_END_PAUSE; /* never: some card's partner is not known */
    return unknown[mind->style.span == MEMORY_MAX_CARDS && !mind->style.loss
                       ? 0
                       : rng_below(rng, count)];
}

static int32_t choose_first(struct duel_mind *mind, const struct memory_view *table,
                            const struct duel_plan *plan, struct rng *rng)
{
    bool has_face[MEMORY_MAX_PAIRS] = {0};

    for (const struct memory_card *card = mind->known; card < mind->known + mind->count; card++) {
        if (has_face[card->face])
            return (int32_t)card->place;
        has_face[card->face] = true;
    }
    mind->new_cards =
        mind->style.follows_plan
            ? plan->new_cards[DUEL_PLAN_AT(table->pairs - table->matches, mind->count)]
            : 2;
    return mind->new_cards ? pick_unknown(mind, table, rng) : (int32_t)mind->known[1].place;
}

int32_t duel_mind_choose(struct duel_mind *mind, const struct memory_view *table,
                         const struct duel_plan *plan, struct rng *rng)
{
    if (table->phase == MEMORY_FIRST_CARD)
        return choose_first(mind, table, plan, rng);
    for (const struct memory_card *card = mind->known; card < mind->known + mind->count; card++)
        if (card->face == table->first.face && card->place != table->first.place)
            return (int32_t)card->place;
    return mind->new_cards == 2 ? pick_unknown(mind, table, rng) : (int32_t)mind->known[0].place;
}

void duel_mind_watch(struct duel_mind *mind, const struct memory_view *table, struct rng *rng)
{
    unsigned count = 0;

    for (unsigned at = 0; at < mind->count; at++)
        if (table->shown[mind->known[at].place] == MEMORY_FACE_DOWN)
            mind->known[count++] = mind->known[at];
    if (!memory_is_match(table)) {
        mind->known[count++] = table->first;
        mind->known[count++] = table->second;
    }
    mind->count = 0;
    for (unsigned at = count > mind->style.span ? count - mind->style.span : 0; at < count; at++)
        if (!mind->style.loss || rng_below(rng, DUEL_CERTAIN) >= mind->style.loss)
            mind->known[mind->count++] = mind->known[at];
}
