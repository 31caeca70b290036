/* The secrets that a game of either Hangman draws from, and that its bots may know. A game's
 * setup->shared starts with this list. */
#ifndef PLAYTEST_HANGMAN_SECRETS_H
#define PLAYTEST_HANGMAN_SECRETS_H

#include "core/games/hangman/rules.h"

/* A struct hangman_secret, packed so that a dictionary takes little room. */
struct listed_secret {
    uint64_t look, letters;
    uint32_t offset; /* of its places in the pool */
    uint8_t length, to_guess;
};

struct secret_list {
    struct listed_secret *items;
    size_t count;
    struct buf pool; /* whole blocks, then spare bytes so that every copy has one size */
    unsigned letter_count;
    uint8_t by_frequency[HANGMAN_MAX_LETTERS]; /* the alphabet, commonest in English first */
};

/* Adds a letter, or HANGMAN_GIVEN, to a secret that has room and started as {0}. */
void secret_add_place(struct hangman_secret *secret, uint8_t place);

/* alphabet holds the character of each letter. End the list with secret_list_release(). */
void secret_list_init(struct secret_list *list, const uint32_t *alphabet, unsigned letter_count);
void secret_list_add(struct secret_list *list, const struct hangman_secret *secret);
void secret_list_release(struct secret_list *list);

/* For a struct game_deals. */
uint64_t secret_list_count(const struct game_setup *setup);

static inline const uint8_t *secret_list_places(const struct secret_list *list, size_t index)
{
    return (const uint8_t *)list->pool.data + list->items[index].offset;
}

static inline void secret_list_get(struct hangman_secret *secret, const struct secret_list *list,
                                   size_t index)
{
    const struct listed_secret *item = &list->items[index];

    secret->look = item->look;
    secret->letters = item->letters;
    secret->length = item->length;
    secret->to_guess = item->to_guess;
    hangman_copy_places(secret->places, secret_list_places(list, index), item->length);
}

#endif
