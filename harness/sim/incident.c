#include "harness/sim/incident.h"

#include "core/base/mem.h"

#include <stdlib.h>
#include <string.h>

struct incident *incidents_find(const struct incidents *incidents, const char *kind)
{
    for (size_t i = 0; i < incidents->count; i++)
        if (strcmp(incidents->items[i].kind, kind) == 0)
            return &incidents->items[i];
    return NULL;
}

static int compare_incidents(const void *a, const void *b)
{
    const struct incident *left = a, *right = b;

    return (left->first > right->first) - (left->first < right->first);
}

void incidents_add(struct incidents *incidents, const struct incident *incident)
{
    struct incident *known = incidents_find(incidents, incident->kind);

    if (!known) {
        ARRAY_PUSH(
            incidents->items, incidents->count,
            (struct incident){incident->is_failure, string_copy(incident->kind), 0, 0, NULL});
        known = &incidents->items[incidents->count - 1];
    }
    known->games += incident->games;
    if (known->detail && known->first <= incident->first)
        return;
    free((char *)known->detail);
    known->detail = string_copy(incident->detail);
    known->first = incident->first;
    qsort(incidents->items, incidents->count, sizeof *known, compare_incidents);
}

uint64_t incidents_games(const struct incidents *incidents, bool are_failures)
{
    uint64_t games = 0;

    for (size_t i = 0; i < incidents->count; i++)
        games += incidents->items[i].is_failure == are_failures ? incidents->items[i].games : 0;
    return games;
}

void incidents_release(struct incidents *incidents)
{
    for (size_t i = 0; i < incidents->count; i++) {
        free((char *)incidents->items[i].kind);
        free((char *)incidents->items[i].detail);
    }
    free(incidents->items);
    *incidents = (struct incidents){0};
}
