/* The statistics of a tally. They use only + - * / in a fixed order, so one tally gives the same
 * figures on every machine. Each function takes a tally that is not empty. */
#ifndef PLAYTEST_SIM_SUMMARY_H
#define PLAYTEST_SIM_SUMMARY_H

#include "core/sim/tally.h"

#define HISTOGRAM_MAX_BARS 32

struct summary {
    uint64_t games;
    uint64_t negative, positive; /* how many games had such a value */
    double mean;
    double sd;             /* of a sample, so divided by games - 1; 0 for one game */
    double standard_error; /* of the mean */
    double margin;         /* mean - margin to mean + margin is Student's 95% interval */
    int32_t min, max;
    uint64_t min_game, max_game;
    double low, high; /* that interval's ends, until summary_bound() improves them */
};

/* Bar i counts the games with one of the width values that start at first + i * width. */
struct histogram {
    int64_t first, width;
    size_t count;
    uint64_t games[HISTOGRAM_MAX_BARS];
};

struct summary summary_of(const struct tally *tally);

/* For values that can only be from 0 to most: keeps low and high among those. If most is 1, the
 * mean is a share, and they become Wilson's 95% interval. */
void summary_bound(struct summary *summary, int32_t most);

/* The standard error by which to judge whether the true mean is `mean`. A sample that happens to
 * hold few of a rare value understates its own, so this is never less than whole numbers with that
 * mean must have, nor than if one game had differed by 1. */
double summary_error_at(const struct summary *summary, double mean);

/* The standard error of a difference between two independent means. */
double error_of_difference(double one, double other);

/* The least value that at least this share of the games, from 0 to 100, do not exceed. */
int32_t percentile_of(const struct tally *tally, unsigned percent);

/* From the least value to the greatest, in bars as narrow as will fit. */
struct histogram histogram_of(const struct tally *tally);

#endif
