/* For tests that hold a simulated mean to an exact value. The seed is fixed, so none is flaky. */
#ifndef PLAYTEST_TESTS_MEANS_H
#define PLAYTEST_TESTS_MEANS_H

#include "core/game/game.h"

struct sample_plan {
    const char *settings, *bot, *metric;
    size_t games;
};

/* The metric's value in each game. The caller frees them. */
double *test_sample(const struct game *game, struct sample_plan plan);

/* Fails the test unless the mean is within 4 standard errors of exact. */
void assert_mean(const double *values, size_t count, double exact);

/* The two together. */
void assert_sample_mean(const struct game *game, struct sample_plan plan, double exact);

#endif
