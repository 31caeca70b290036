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

/* {0} has none left. */
struct picker {
    unsigned picks_left;
    uint64_t fraction;
};

/* One draw serves for several picks: each takes the whole part of a random fraction times the
 * letters left, and passes on the rest. No run of picks is off uniform by 1 part in 2^28. */
static inline unsigned picker_below(struct picker *picker, unsigned bound, struct rng *rng)
{
    if (picker->picks_left-- == 0) {
        picker->fraction = rng_next(rng) >> (64 - BAG_FRACTION_BITS);
        picker->picks_left = BAG_PICKS_PER_DRAW - 1;
    }

    uint64_t product = picker->fraction * bound;

    picker->fraction = product & bits_below(BAG_FRACTION_BITS);
    return (unsigned)(product >> BAG_FRACTION_BITS);
}

/* The letters not yet tried are letters[tried] to letters[count - 1]. */
struct letter_bag {
    unsigned tried, count;
    struct picker picker;
    uint8_t letters[HANGMAN_MAX_LETTERS];
};

static inline void letter_bag_fill(void *mind, const struct player *player, const void *view)
{
    const struct secret_list *list = player->setup->shared;
    struct letter_bag *bag = mind;

    (void)view;
    bag->tried = 0;
    bag->picker = (struct picker){0};
    bag->count = list->letter_count;
    memcpy(bag->letters, list->by_frequency, sizeof bag->letters);
}

static inline int32_t letter_bag_take_any(void *mind, const void *view, struct rng *rng)
{
    struct letter_bag *bag = mind;
    unsigned at = bag->tried + picker_below(&bag->picker, bag->count - bag->tried, rng);
    uint8_t letter = bag->letters[at];

    (void)view;
    bag->letters[at] = bag->letters[bag->tried++];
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

/* For the lab's game alone, since its short cut knows no other metrics. */
extern const struct bot hangman_random_bot;

/* These two know the list. On a secret outside it they go on as "frequency" would. */
extern const struct bot hangman_greedy_bot, hangman_optimal_bot;

#endif
