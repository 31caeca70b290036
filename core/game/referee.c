#include "core/game/referee.h"

#include <stdlib.h>

struct script *script_list_add(struct script_list *list)
{
    ARRAY_PUSH(list->items, list->count, (struct script){0});
    return &list->items[list->count - 1];
}

void script_list_release(struct script_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        script_release(&list->items[i]);
    free(list->items);
    *list = (struct script_list){0};
}

void script_release(struct script *script)
{
    strlist_release(&script->args);
    strlist_release(&script->lines);
}

struct span referee_pick(const char *texts, struct rng *rng)
{
    struct span rest = span_of(texts);

    for (uint32_t skip = rng_below(rng, (uint32_t)span_count(rest, '|') + 1); skip > 0; skip--)
        span_cut(&rest, '|');
    return span_cut(&rest, '|');
}

void referee_shuffle(struct strlist *list, struct rng *rng)
{
    for (size_t i = 1; i < list->count; i++) {
        size_t other = rng_below(rng, (uint32_t)i + 1);
        char *held = list->items[i];

        list->items[i] = list->items[other];
        list->items[other] = held;
    }
}

bool referee_is_plain(struct span line)
{
    size_t digits = 0, letters = 0;

    for (size_t i = 0; i < line.len; i++) {
        digits += ascii_is_digit(line.data[i]);
        letters += line.data[i] >= 'a' && line.data[i] <= 'z';
    }
    return digits + letters == line.len && digits <= 9 && (line.len < 2 || line.data[0] != '0');
}
