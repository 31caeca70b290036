#include "core/games/hangman/candidates.h"

#include <stdlib.h>

struct look_of {
    uint64_t look;
    uint32_t secret;
};

/* Also compares groups, which start with their look too. */
static int compare_looks(const void *a, const void *b)
{
    uint64_t first = *(const uint64_t *)a, second = *(const uint64_t *)b;

    return (first > second) - (first < second);
}

/* A total order, so that every C library's qsort gives the same result. */
static int compare_secrets(const void *a, const void *b)
{
    const struct look_of *first = a, *second = b;

    if (first->look != second->look)
        return compare_looks(a, b);
    return (first->secret > second->secret) - (first->secret < second->secret);
}

void secret_groups_init(struct secret_groups *groups, const struct secret_list *list)
{
    struct look_of *sorted = mem_alloc(list->count, sizeof *sorted);

    *groups =
        (struct secret_groups){.list = list, .order = mem_alloc(list->count, sizeof(uint32_t))};
    for (uint32_t i = 0; i < list->count; i++)
        sorted[i] = (struct look_of){list->items[i].look, i};
    qsort(sorted, list->count, sizeof *sorted, compare_secrets);
    for (size_t i = 0; i < list->count; i++) {
        groups->order[i] = sorted[i].secret;
        if (i == 0 || sorted[i].look != sorted[i - 1].look)
            ARRAY_PUSH(groups->items, groups->count,
                       (struct secret_group){sorted[i].look, &groups->order[i], 0});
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

void candidates_start(struct candidates *candidates, const struct secret_groups *groups,
                      uint64_t look)
{
    const struct secret_group *group =
        bsearch(&look, groups->items, groups->count, sizeof *groups->items, compare_looks);
    uint32_t count = group ? group->count : 0;

    candidates->groups = groups;
    candidates->group = group;
    candidates->count = count;
    for (uint32_t i = 0; i < count; i++)
        candidates->members[i] = i;
}

void candidates_start_mind(void *mind, const struct player *player, const void *view)
{
    const struct hangman *game = view;

    candidates_start(mind, player->plan, game->look);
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

struct likeliest candidates_likeliest(const struct candidates *candidates, uint64_t guessed)
{
    const struct secret_list *list = candidates->groups->list;
    uint32_t holders[HANGMAN_MAX_LETTERS] = {0};
    struct likeliest best = {0};

    for (uint32_t i = 0; i < candidates->count; i++) {
        uint32_t secret = candidates->group->secrets[candidates->members[i]];

        for (uint64_t untried = list->items[secret].letters & ~guessed; untried;)
            holders[bits_take(&untried)]++;
    }
    for (unsigned rank = list->letter_count; rank-- > 0;) {
        uint8_t letter = list->by_frequency[rank];

        if (!bits_has(guessed, letter) && holders[letter] >= best.holders)
            best = (struct likeliest){letter, holders[letter]};
    }
    return best;
}
