#include "core/games/hangman/secrets.h"

#include <stdlib.h>

static const char english_by_frequency[] = "etaoinshrdlcumwfgypbvkjxqz";

void secret_add_place(struct hangman_secret *secret, uint8_t place)
{
    secret->places[secret->length++] = place;
    if (place != HANGMAN_GIVEN) {
        secret->letters |= bits_one(place);
        secret->to_guess++;
    }
}

void secret_list_init(struct secret_list *list, const uint32_t *alphabet, unsigned letter_count)
{
    uint64_t unranked = bits_below(letter_count);
    size_t ranked = 0;

    *list = (struct secret_list){.letter_count = letter_count};
    for (const char *common = english_by_frequency; *common; common++) {
        for (unsigned letter = 0; letter < letter_count; letter++) {
            if (alphabet[letter] == (uint32_t)*common) {
                list->by_frequency[ranked++] = (uint8_t)letter;
                unranked &= ~bits_one(letter);
            }
        }
    }
    while (unranked)
        list->by_frequency[ranked++] = (uint8_t)bits_take(&unranked);
}

void secret_list_add(struct secret_list *list, const struct hangman_secret *secret)
{
    static const char spare[HANGMAN_MAX_LENGTH];
    size_t blocks = (secret->length + HANGMAN_BLOCK - 1) / HANGMAN_BLOCK;
    size_t offset = list->count ? list->pool.len - sizeof spare : 0;
    struct listed_secret item = {secret->look, secret->letters, (uint32_t)offset,
                                 (uint8_t)secret->length, (uint8_t)secret->to_guess};

    buf_truncate(&list->pool, offset);
    buf_add(&list->pool, (struct span){(const char *)secret->places, blocks * HANGMAN_BLOCK});
    buf_add(&list->pool, (struct span){spare, sizeof spare});
    ARRAY_PUSH(list->items, list->count, item);
}

void secret_list_release(struct secret_list *list)
{
    free(list->items);
    buf_release(&list->pool);
    *list = (struct secret_list){0};
}

uint64_t secret_list_count(const struct game_setup *setup)
{
    return ((const struct secret_list *)setup->shared)->count;
}
