/* What a bot that knows the list can work out: which secrets still fit what it has seen. */
#ifndef PLAYTEST_HANGMAN_CANDIDATES_H
#define PLAYTEST_HANGMAN_CANDIDATES_H

#include "core/game/bot.h"
#include "core/games/hangman/secrets.h"

/* A listed secret, with what a player would see of it. */
struct clued_secret {
    uint64_t clue;
    uint32_t secret;
};

/* The whole list, in its order, with looks for clues. The caller frees it. */
struct clued_secret *clued_secrets_by_look(const struct secret_list *list);
void clued_secrets_sort(struct clued_secret *secrets, size_t count);

/* For bsearch(), among any structs that start with a clue. */
static inline int compare_clues(const void *a, const void *b)
{
    uint64_t first = *(const uint64_t *)a, second = *(const uint64_t *)b;

    return (first > second) - (first < second);
}

/* Secrets that look alike before the first guess. */
struct secret_group {
    uint64_t look;
    const uint32_t *secrets; /* their indexes in the list */
    uint32_t count;
};

struct secret_groups {
    const struct secret_list *list; /* borrowed */
    struct secret_group *items;     /* by look */
    size_t count;
    uint32_t largest;
    uint32_t *order;
};

void secret_groups_init(struct secret_groups *groups, const struct secret_list *list);
void secret_groups_release(struct secret_groups *groups);

/* The mind of such a bot. It has room for the largest group. */
struct candidates {
    const struct secret_groups *groups;
    const struct secret_group *group; /* NULL if no listed secret looks like this one */
    uint32_t count;
    uint32_t members[]; /* places in the group */
};

size_t candidates_size(const struct secret_groups *groups);

/* A bot's start(), for a plan that begins with its struct secret_groups. */
void candidates_start(void *mind, const struct player *player, const void *view);

/* Keeps those that agree with the last guess. Call it once for each guess. */
void candidates_narrow(struct candidates *candidates, const struct hangman *game);

/* The untried letter that the most candidates hold, and how many do. A tie goes to the commoner
 * letter in English. */
struct likeliest {
    uint8_t letter;
    uint32_t holders;
};

struct likeliest candidates_likeliest(const struct candidates *candidates, uint64_t guessed);

/* Its two halves: counting, by letter, the secrets that hold it; and choosing by those counts. */
static inline void holders_add(uint32_t *holders, uint64_t letters)
{
    while (letters)
        holders[bits_take(&letters)]++;
}

struct likeliest holders_likeliest(const uint32_t *holders, const struct secret_list *list,
                                   uint64_t guessed);

/* Whether two secrets or outlines have a letter in the same places. */
bool places_agree(const uint8_t *a, const uint8_t *b, unsigned length, uint8_t letter);

#endif
