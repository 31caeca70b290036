/* The bots of both Hangmans. Each needs a view that starts with a struct hangman, and a
 * setup->shared that starts with a struct secret_list. The two that know no list are inline, so
 * that a game can compile its play loop for them. */
#ifndef PLAYTEST_HANGMAN_BOTS_H
#define PLAYTEST_HANGMAN_BOTS_H

#include "core/game/bot.h"
#include "core/games/hangman/secrets.h"

enum {
    BAG_FRACTION_BITS = 58,
    BAG_PICKS_PER_DRAW = 5,
};

/* The letters not yet tried are letters[tried] to letters[count - 1]. */
struct letter_bag {
    unsigned tried, count, picks_left;
    uint64_t fraction;
    uint8_t letters[HANGMAN_MAX_LETTERS];
};

static inline void letter_bag_fill(void *mind, const struct player *player, const void *view)
{
    const struct secret_list *list = player->setup->shared;
    struct letter_bag *bag = mind;

    (void)view;
    bag->tried = bag->picks_left = 0;
    bag->count = list->letter_count;
    memcpy(bag->letters, list->by_frequency, sizeof bag->letters);
}

/* One draw serves for several picks: each takes the whole part of a random fraction times the
 * letters left, and passes on the rest. No run of picks is off uniform by 1 part in 2^28. */
static inline int32_t letter_bag_take_any(void *mind, const void *view, struct rng *rng)
{
    struct letter_bag *bag = mind;
    unsigned tried = bag->tried;

    (void)view;
    if (bag->picks_left-- == 0) {
        bag->fraction = rng_next(rng) >> (64 - BAG_FRACTION_BITS);
        bag->picks_left = BAG_PICKS_PER_DRAW - 1;
    }

    uint64_t product = bag->fraction * (bag->count - tried);
    size_t at = tried + (size_t)(product >> BAG_FRACTION_BITS);
    uint8_t letter = bag->letters[at];

    bag->letters[at] = bag->letters[tried];
    bag->tried = tried + 1;
    bag->fraction = product & bits_below(BAG_FRACTION_BITS);
    return letter;
}

static inline int32_t letter_bag_take_first(void *mind, const void *view, struct rng *rng)
{
    struct letter_bag *bag = mind;

    (void)view;
    (void)rng;
    return bag->letters[bag->tried++];
}

/* The fields of a struct bot, but for `compiled`. */
#define HANGMAN_RANDOM_BOT                                            \
    .name = "random", .summary = "any letter that it has not tried",  \
    .mind_size = sizeof(struct letter_bag), .start = letter_bag_fill, \
    .choose = letter_bag_take_any

#define HANGMAN_FREQUENCY_BOT                                                       \
    .name = "frequency", .summary = "letters from the commonest in English onward", \
    .mind_size = sizeof(struct letter_bag), .start = letter_bag_fill,               \
    .choose = letter_bag_take_first

/* These two know the list. On a secret outside it they go on as "frequency" would. */
extern const struct bot hangman_greedy_bot, hangman_optimal_bot;

#endif
