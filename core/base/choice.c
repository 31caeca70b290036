#include "core/base/choice.h"

#include <string.h>

enum {
    LONGEST_COMPARED = 40
};

const char *choice_name(struct choices choices, size_t index)
{
    const char *name;

    memcpy(&name, choice_row(choices, index), sizeof name);
    return name;
}

int choice_index(struct choices choices, struct span name)
{
    for (size_t i = 0; i < choices.count; i++)
        if (span_is(name, choice_name(choices, i)))
            return (int)i;
    return -1;
}

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

size_t edit_distance(struct span a, struct span b)
{
    size_t cost[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1] = {{0}};

    a = span_slice(a, 0, LONGEST_COMPARED);
    b = span_slice(b, 0, LONGEST_COMPARED);

    for (size_t i = 0; i <= a.len; i++) {
        for (size_t j = 0; j <= b.len; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] = least(least(cost[i - 1][j], cost[i][j - 1]) + 1,
                               cost[i - 1][j - 1] +
                                   (ascii_lower(a.data[i - 1]) != ascii_lower(b.data[j - 1])));
            if (i > 1 && j > 1 && a.data[i - 1] == b.data[j - 2] && a.data[i - 2] == b.data[j - 1])
                cost[i][j] = least(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[a.len][b.len];
}

static const char *nearest(struct choices choices, struct span name)
{
    const char *best = NULL;
    struct span word = name;

    /* Every option shares these, so they do not make a name long enough to allow two slips. */
    span_skip(&word, "--");

    size_t to_beat = word.len < 5 ? 2 : 3;

    for (size_t i = 0; i < choices.count; i++) {
        struct span other = span_of(choice_name(choices, i));
        size_t distance = edit_distance(name, other);

        if (distance < to_beat) {
            to_beat = distance;
            best = other.data;
        }
    }
    return best;
}

int choice_find(struct choices choices, struct span name, const char *noun, struct error *err)
{
    int index = choice_index(choices, name);

    if (index >= 0)
        return index;
    name = span_slice(name, 0, LONGEST_COMPARED);

    struct buf advice = {0};
    const char *near = nearest(choices, name);

    if (near)
        buf_printf(&advice, " (did you mean \"%s\"?)", near);
    buf_add_text(&advice, choices.count ? "; choose from " : "; there are none here");
    for (size_t i = 0; i < choices.count; i++)
        buf_printf(&advice, "%s%s", i ? ", " : "", choice_name(choices, i));
    error_set(err, ERROR_INPUT, "unknown %s \"%.*s\"%s", noun, SPAN_ARGS(name), buf_text(&advice));
    buf_release(&advice);
    return -1;
}
