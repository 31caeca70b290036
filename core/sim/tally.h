/* How often each value came up. It holds whole numbers only, so tallies of the same games are
 * equal however those games were split and in whatever order the pieces were merged. */
#ifndef PLAYTEST_SIM_TALLY_H
#define PLAYTEST_SIM_TALLY_H

#include <stddef.h>
#include <stdint.h>

/* Every total is a count of games, and this many is exact in a double too. */
#define TALLY_MAX_GAMES UINT64_C(1000000000000000)

struct tally_bin {
    int32_t value;
    uint64_t games; /* at least 1 */
};

/* {0} is empty. */
struct tally {
    struct tally_bin *bins; /* by rising value */
    size_t count;
    uint64_t min_game, max_game; /* the first games with the least and the greatest value */
};

/* Of games first to first + count - 1, whose values are stride items apart. count is not 0. */
struct tally tally_of(const int32_t *values, size_t stride, uint32_t count, uint64_t first);

void tally_merge(struct tally *tally, const struct tally *more);
uint64_t tally_games(const struct tally *tally);
void tally_release(struct tally *tally);

#endif
