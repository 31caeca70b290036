#include "core/sim/tally.h"

#include "core/base/mem.h"

#include <stdlib.h>
#include <string.h>

/* Values closer together than this are counted in a table, and any others are sorted. */
#define TABLE_SIZE 1024

/* Games take turns among this many counters for a value, so that none waits for the one before. */
#define LANES 4

struct column {
    const int32_t *values;
    size_t stride, count;
};

static void count_in_table(struct tally *tally, struct column column, int32_t min, size_t width)
{
    uint32_t games[TABLE_SIZE][LANES];

    memset(games, 0, width * sizeof *games);
    for (size_t i = 0; i < column.count; i++)
        games[column.values[i * column.stride] - min][i % LANES]++;
    tally->bins = mem_resize(NULL, width, sizeof *tally->bins);
    for (size_t i = 0; i < width; i++) {
        struct tally_bin bin = {min + (int32_t)i, 0};

        for (size_t lane = 0; lane < LANES; lane++)
            bin.games += games[i][lane];
        if (bin.games)
            tally->bins[tally->count++] = bin;
    }
}

static int compare_bins(const void *a, const void *b)
{
    const struct tally_bin *left = a, *right = b;

    return (left->value > right->value) - (left->value < right->value);
}

static void count_by_sorting(struct tally *tally, struct column column)
{
    struct tally_bin *bins = mem_resize(NULL, column.count, sizeof *bins);

    for (size_t i = 0; i < column.count; i++)
        bins[i] = (struct tally_bin){column.values[i * column.stride], 1};
    qsort(bins, column.count, sizeof *bins, compare_bins);
    for (size_t i = 0; i < column.count; i++) {
        if (tally->count && bins[tally->count - 1].value == bins[i].value)
            bins[tally->count - 1].games++;
        else
            bins[tally->count++] = bins[i];
    }
    tally->bins = bins;
}

struct tally tally_of(const int32_t *values, size_t stride, uint32_t count, uint64_t first)
{
    struct column column = {values, stride, count};
    struct tally tally = {.min_game = first, .max_game = first};
    int32_t min = values[0], max = values[0];

    for (size_t i = 1; i < count; i++) {
        int32_t value = values[i * stride];

        if (value < min) {
            min = value;
            tally.min_game = first + i;
        } else if (value > max) {
            max = value;
            tally.max_game = first + i;
        }
    }
    if ((int64_t)max - min < TABLE_SIZE)
        count_in_table(&tally, column, min, (size_t)(max - min) + 1);
    else
        count_by_sorting(&tally, column);
    return tally;
}

/* lead says how much more extreme the other game's value is. */
static void keep_extreme(uint64_t *game, uint64_t other, int64_t lead)
{
    if (lead > 0 || (lead == 0 && other < *game))
        *game = other;
}

static void merge_extremes(struct tally *tally, const struct tally *more)
{
    if (tally->count == 0) {
        tally->min_game = more->min_game;
        tally->max_game = more->max_game;
        return;
    }
    keep_extreme(&tally->min_game, more->min_game,
                 (int64_t)tally->bins[0].value - more->bins[0].value);
    keep_extreme(&tally->max_game, more->max_game,
                 (int64_t)more->bins[more->count - 1].value - tally->bins[tally->count - 1].value);
}

/* Adds to the bins that the tally has already, and returns how many it lacks. */
static size_t merge_known_values(struct tally *tally, const struct tally *more)
{
    size_t lacking = 0, at = 0;

    for (size_t i = 0; i < more->count; i++) {
        while (at < tally->count && tally->bins[at].value < more->bins[i].value)
            at++;
        if (at < tally->count && tally->bins[at].value == more->bins[i].value)
            tally->bins[at].games += more->bins[i].games;
        else
            lacking++;
    }
    return lacking;
}

/* Works from the top down, so that no bin is overwritten before it has moved. */
static void merge_new_values(struct tally *tally, const struct tally *more, size_t lacking)
{
    size_t old = tally->count, to = old + lacking;
    struct tally_bin *bins = mem_resize(tally->bins, to, sizeof *bins);

    tally->bins = bins;
    tally->count = to;
    for (size_t i = more->count; i-- > 0;) {
        while (old && bins[old - 1].value > more->bins[i].value)
            bins[--to] = bins[--old];
        if (!old || bins[old - 1].value < more->bins[i].value)
            bins[--to] = more->bins[i];
    }
}

void tally_merge(struct tally *tally, const struct tally *more)
{
    if (more->count == 0)
        return;
    merge_extremes(tally, more);

    size_t lacking = merge_known_values(tally, more);

    if (lacking)
        merge_new_values(tally, more, lacking);
}

uint64_t tally_games(const struct tally *tally)
{
    uint64_t games = 0;

    for (size_t i = 0; i < tally->count; i++)
        games += tally->bins[i].games;
    return games;
}

void tally_release(struct tally *tally)
{
    free(tally->bins);
    *tally = (struct tally){0};
}
