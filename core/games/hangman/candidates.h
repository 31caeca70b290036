/* What a bot that knows the list can work out: which secrets still fit what it has seen. */
#ifndef PLAYTEST_HANGMAN_CANDIDATES_H
#define PLAYTEST_HANGMAN_CANDIDATES_H

#include "core/game/bot.h"
#include "core/games/hangman/secrets.h"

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

/* Starts with every secret of a look. */
void candidates_start(struct candidates *candidates, const struct secret_groups *groups,
                      uint64_t look);

/* A bot's start(), for a plan that begins with its struct secret_groups. */
void candidates_start_mind(void *mind, const struct player *player, const void *view);

/* Keeps those that agree with the last guess. Call it once for each guess. */
void candidates_narrow(struct candidates *candidates, const struct hangman *game);

/* The untried letter that the most candidates hold, and how many do. A tie goes to the commoner
 * letter in English. */
struct likeliest {
    uint8_t letter;
    uint32_t holders;
};

struct likeliest candidates_likeliest(const struct candidates *candidates, uint64_t guessed);

/* Whether two secrets or outlines have a letter in the same places. */
bool places_agree(const uint8_t *a, const uint8_t *b, unsigned length, uint8_t letter);

#endif
