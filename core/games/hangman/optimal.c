/* The bot with the fewest expected misses when every listed secret is equally likely.
 *
 * A position is the set of a group's secrets that still fit, and the misses left. A letter that
 * all of them hold costs nothing and can only help, so it is always guessed first. Every other
 * position that play can reach is solved beforehand, by trying each letter that tells the secrets
 * apart. */
#include "core/games/hangman/bots.h"
#include "core/games/hangman/candidates.h"

#include <stdlib.h>

enum {
    MAX_GROUP = 64, /* so that a set of secrets is one word */
    MAX_POSITIONS = 100000,
    TABLE_SLOTS = 1 << 18,
};

struct position {
    uint64_t set; /* 0 in a free slot */
    uint32_t group;
    uint16_t misses; /* over all of the set's secrets, with the best play */
    uint8_t lives, letter;
};

struct plan {
    struct secret_groups groups; /* first, so that a mind's groups lead back to the plan */
    struct position *table;
    size_t solved;
};

/* One group, as sets of its members. */
struct solver {
    struct plan *plan;
    uint32_t group;
    uint64_t holders[HANGMAN_MAX_LETTERS];
    uint64_t alike[HANGMAN_MAX_LETTERS][MAX_GROUP]; /* with the letter where this member has it */
};

/* The position's slot, or the free one where it belongs. */
static struct position *find_slot(struct position *table, uint32_t group, uint64_t set,
                                  unsigned lives)
{
    for (uint64_t at = rng_mix(set + rng_mix((uint64_t)group << 8 | lives));; at++) {
        struct position *slot = &table[at % TABLE_SLOTS];

        if (!slot->set || (slot->set == set && slot->group == group && slot->lives == lives))
            return slot;
    }
}

static unsigned fewest_misses(struct solver *solver, uint64_t set, unsigned lives);

/* The misses that follow from guessing a letter, or at least `enough` if they are that many. */
static unsigned misses_after(struct solver *solver, uint64_t set, unsigned lives, uint8_t letter,
                             unsigned enough)
{
    uint64_t hit = set & solver->holders[letter], missed = set & ~hit;
    unsigned misses = bits_count(missed);

    while (hit && misses < enough) {
        uint64_t part = hit & solver->alike[letter][bits_first(hit)];

        misses += fewest_misses(solver, part, lives);
        hit &= ~part;
    }
    if (missed && lives > 1 && misses < enough)
        misses += fewest_misses(solver, missed, lives - 1);
    return misses;
}

/* The letters that tell the set apart, those with the fewest misses first. Returns how many. */
static size_t list_guesses(uint8_t *letters, const struct solver *solver, uint64_t set)
{
    const struct secret_list *list = solver->plan->groups.list;
    unsigned holders[HANGMAN_MAX_LETTERS];
    size_t count = 0;

    for (unsigned rank = 0; rank < list->letter_count; rank++) {
        uint8_t letter = list->by_frequency[rank];
        size_t at = count;

        if ((set & ~solver->alike[letter][bits_first(set)]) == 0)
            continue;
        holders[letter] = bits_count(set & solver->holders[letter]);
        for (; at > 0 && holders[letters[at - 1]] < holders[letter]; at--)
            letters[at] = letters[at - 1];
        letters[at] = letter;
        count++;
    }
    return count;
}

/* Once the plan is full this returns at once, with a number that means nothing. */
static unsigned fewest_misses(struct solver *solver, uint64_t set, unsigned lives)
{
    struct plan *plan = solver->plan;
    struct position best = *find_slot(plan->table, solver->group, set, lives);
    uint8_t letters[HANGMAN_MAX_LETTERS];

    if (best.set || plan->solved > MAX_POSITIONS)
        return best.misses;

    size_t count = list_guesses(letters, solver, set);

    if (count == 0)
        return 0;
    if ((set & ~solver->holders[letters[0]]) == 0)
        return misses_after(solver, set, lives, letters[0], UINT16_MAX);
    best = (struct position){set, solver->group, UINT16_MAX, (uint8_t)lives, 0};
    for (size_t i = 0; i < count; i++) {
        unsigned misses = misses_after(solver, set, lives, letters[i], best.misses);

        if (misses < best.misses) {
            best.misses = (uint16_t)misses;
            best.letter = letters[i];
        }
    }
    *find_slot(plan->table, solver->group, set, lives) = best;
    plan->solved++;
    return best.misses;
}

static void describe_member(struct solver *solver, uint32_t member, uint8_t letter)
{
    const struct secret_list *list = solver->plan->groups.list;
    const struct secret_group *group = &solver->plan->groups.items[solver->group];
    const struct listed_secret *secret = &list->items[group->secrets[member]];

    if (bits_has(secret->letters, letter))
        solver->holders[letter] |= bits_one(member);
    for (uint32_t other = 0; other < group->count; other++)
        if (places_agree(secret_list_places(list, group->secrets[member]),
                         secret_list_places(list, group->secrets[other]), secret->length, letter))
            solver->alike[letter][member] |= bits_one(other);
}

static void solve_group(struct plan *plan, uint32_t group)
{
    struct solver solver = {.plan = plan, .group = group};
    uint32_t count = plan->groups.items[group].count;

    for (uint32_t member = 0; member < count; member++)
        for (unsigned letter = 0; letter < plan->groups.list->letter_count; letter++)
            describe_member(&solver, member, (uint8_t)letter);
    fewest_misses(&solver, bits_below(count), HANGMAN_MAX_MISSES);
}

static int prepare(struct player *player, struct error *err)
{
    struct plan *plan = mem_alloc(1, sizeof *plan);

    secret_groups_init(&plan->groups, player->setup->shared);
    player->plan = plan;
    player->mind_size = candidates_size(&plan->groups);
    if (plan->groups.largest > MAX_GROUP)
        return error_input(err,
                           "the list is too large to solve: %u of its entries look alike at the "
                           "start, and the limit is %d; shorten it, or use the bot greedy",
                           (unsigned)plan->groups.largest, MAX_GROUP);
    plan->table = mem_alloc(TABLE_SLOTS, sizeof *plan->table);
    for (uint32_t group = 0; group < plan->groups.count; group++)
        solve_group(plan, group);
    if (plan->solved > MAX_POSITIONS)
        return error_input(err,
                           "the list is too large to solve: it has over %d positions; shorten it, "
                           "or use the bot greedy",
                           MAX_POSITIONS);
    return 0;
}

static void release(void *any_plan)
{
    struct plan *plan = any_plan;

    secret_groups_release(&plan->groups);
    free(plan->table);
    free(plan);
}

static int32_t choose(void *mind, const void *view, struct rng *rng)
{
    struct candidates *candidates = mind;
    const struct plan *plan = (const struct plan *)candidates->groups;
    const struct hangman *game = view;
    uint64_t set = 0;

    (void)rng;
    if (game->guessed)
        candidates_narrow(candidates, game);

    struct likeliest likeliest = candidates_likeliest(candidates, game->guessed);

    if (likeliest.holders == candidates->count)
        return likeliest.letter;
    for (uint32_t i = 0; i < candidates->count; i++)
        set |= bits_one(candidates->members[i]);

    const struct position *position =
        find_slot(plan->table, (uint32_t)(candidates->group - plan->groups.items), set,
                  HANGMAN_MAX_MISSES - game->misses);

    return position->set ? position->letter : likeliest.letter;
}

const struct bot hangman_optimal_bot = {
    .name = "optimal",
    .summary = "knows the list; the fewest expected misses",
    .prepare = prepare,
    .release = release,
    .start = candidates_start,
    .choose = choose,
};
