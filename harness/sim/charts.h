/* The charts of one metric, for the HTML report. */
#ifndef PLAYTEST_SIM_CHARTS_H
#define PLAYTEST_SIM_CHARTS_H

#include "harness/sim/results.h"

/* For each number that is swept, the mean against it. */
void charts_add_sweeps(struct buf *out, const struct results *results, size_t metric);

/* A histogram for each row, or for a sample of them if there are many. All have the same axes. */
void charts_add_histograms(struct buf *out, const struct results *results, size_t metric);

#endif
