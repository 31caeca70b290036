#include "core/games/hangman/candidates.h"

#include <stdlib.h>

/* A total order, so that every C library's qsort gives the same result. */
static int compare_secrets(const void *a, const void *b)
{
    const struct clued_secret *first = a, *second = b;

    if (first->clue != second->clue)
        return compare_clues(a, b);
    return (first->secret > second->secret) - (first->secret < second->secret);
}

void clued_secrets_sort(struct clued_secret *secrets, size_t count)
{
    qsort(secrets, count, sizeof *secrets, compare_secrets);
}

struct clued_secret *clued_secrets_by_look(const struct secret_list *list)
{
    struct clued_secret *secrets = mem_alloc(list->count, sizeof *secrets);

    for (uint32_t i = 0; i < list->count; i++)
        secrets[i] = (struct clued_secret){list->items[i].look, i};
    return secrets;
}

void secret_groups_init(struct secret_groups *groups, const struct secret_list *list)
{
    struct clued_secret *sorted = clued_secrets_by_look(list);

    *groups =
        (struct secret_groups){.list = list, .order = mem_alloc(list->count, sizeof(uint32_t))};
    clued_secrets_sort(sorted, list->count);
    for (size_t i = 0; i < list->count; i++) {
        groups->order[i] = sorted[i].secret;
        if (i == 0 || sorted[i].clue != sorted[i - 1].clue)
            ARRAY_PUSH(groups->items, groups->count,
                       (struct secret_group){sorted[i].clue, &groups->order[i], 0});
        if (++groups->items[groups->count - 1].count > groups->largest)
            groups->largest++;
    }
    free(sorted);
}

void secret_groups_release(struct secret_groups *groups)
{
    free(groups->items);
    free(groups->order);
    *groups = (struct secret_groups){0};
}

size_t candidates_size(const struct secret_groups *groups)
{
    return sizeof(struct candidates) + groups->largest * sizeof(uint32_t);
}

void candidates_start(void *mind, const struct player *player, const void *view)
{
    const struct secret_groups *groups = player->plan;
    const struct secret_group *group = bsearch(&((const struct hangman *)view)->look, groups->items,
                                               groups->count, sizeof *groups->items, compare_clues);
    struct candidates *candidates = mind;

    *candidates = (struct candidates){groups, group, group ? group->count : 0};
    for (uint32_t i = 0; i < candidates->count; i++)
        candidates->members[i] = i;
}

bool places_agree(const uint8_t *a, const uint8_t *b, unsigned length, uint8_t letter)
{
    bool differ = false;

    for (unsigned i = 0; i < length; i++)
        differ |= (a[i] == letter) != (b[i] == letter);
    return !differ;
}

void candidates_narrow(struct candidates *candidates, const struct hangman *game)
{
    const struct secret_list *list = candidates->groups->list;
    uint8_t letter = (uint8_t)game->last_guess;
    bool was_hit = memchr(game->outline, letter, game->length) != NULL;
    uint32_t kept = 0;

    for (uint32_t i = 0; i < candidates->count; i++) {
        uint32_t member = candidates->members[i], secret = candidates->group->secrets[member];
        bool fits = bits_has(list->items[secret].letters, letter) == was_hit;

        if (was_hit && fits)
            fits =
                places_agree(secret_list_places(list, secret), game->outline, game->length, letter);
        candidates->members[kept] = member;
        kept += fits;
    }
    candidates->count = kept;
}

struct likeliest holders_likeliest(const uint32_t *holders, const struct secret_list *list,
                                   uint64_t guessed)
{
    struct likeliest best = {0};

    for (unsigned rank = list->letter_count; rank-- > 0;) {
        uint8_t letter = list->by_frequency[rank];

        if (!bits_has(guessed, letter) && holders[letter] >= best.holders)
            best = (struct likeliest){letter, holders[letter]};
    }
    return best;
}

struct likeliest candidates_likeliest(const struct candidates *candidates, uint64_t guessed)
{
    const struct secret_list *list = candidates->groups->list;
    uint32_t holders[HANGMAN_MAX_LETTERS] = {0};

    for (uint32_t i = 0; i < candidates->count; i++)
        holders_add(holders,
                    list->items[candidates->group->secrets[candidates->members[i]]].letters &
                        ~guessed);
    return holders_likeliest(holders, list, guessed);
}
