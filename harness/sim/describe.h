/* What several reports say alike. */
#ifndef PLAYTEST_SIM_DESCRIBE_H
#define PLAYTEST_SIM_DESCRIBE_H

#include "harness/sim/results.h"

/* A statistic, for programs to read. */
#define REAL_FORMAT "%.12g"

/* "memory: 1,000,000 games, seed 1, pairs=8" */
void describe_title(struct buf *out, const struct plan *plan);

/* The `playtest sim` that makes these results, quoted for a shell. */
void describe_sim_command(struct buf *out, const struct plan *plan);

/* The `playtest record` that plays one of its games again. Of two --bots with one name, each
 * has its number in the file's name. */
void describe_record_command(struct buf *out, const struct plan *plan, struct named_game game,
                             enum extreme extreme);

/* A comment and a command for the best and the worst game of each bot, as a shell script. */
void describe_extremes(struct buf *out, const struct results *results);

/* A line on a row's incident, and if asked, its example. */
void describe_incident(struct buf *out, const struct plan *plan, size_t row,
                       const struct incident *incident, bool with_detail);

/* Every incident, kind by kind, each with one example. */
void describe_incidents(struct buf *out, const struct plan *plan);

/* The rows that meet the targets, if there are any targets. */
void describe_on_target(struct buf *out, const struct plan *plan, const struct strlist *found);

/* A comma, and a CSV field of words that are quoted for a shell. */
void describe_words(struct buf *out, const struct strlist *words);

/* A CSV field for each name that is swept. */
void describe_coordinates(struct buf *out, const struct plan *plan, size_t row);

/* The number of games in each bar. */
void describe_bars(struct buf *out, const struct histogram *histogram, const char *separator);

/* Tables for people. Each adds one cell for each of its headings, which end in NULL and start
 * with '>' over numbers. */
extern const char *const describe_value_headings[], *const describe_difference_headings[];
void describe_value_cells(struct strlist *cells, const struct results *results, size_t row,
                          size_t metric, int decimals);
void describe_difference_cells(struct strlist *cells, const struct results *results, size_t row,
                               size_t metric, int decimals);

/* Enough decimal places to show two digits of a metric's smallest standard error. */
int describe_decimals(const struct results *results, size_t metric);

/* "less is better" */
const char *describe_direction(const struct metric *metric);

#endif
