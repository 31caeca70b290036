/* How a class's bots did in each contest, for the class's page. */
#ifndef PLAYTEST_REPORT_LEADERBOARD_H
#define PLAYTEST_REPORT_LEADERBOARD_H

#include "harness/grade/results.h"

/* {0} is empty. */
struct leaderboard {
    struct leader *entries;
    size_t count;
};

void leaderboard_add(struct leaderboard *board, const struct student_result *result);

/* A table for each contest, if there is any. */
void leaderboard_write(struct buf *out, struct leaderboard *board);
void leaderboard_release(struct leaderboard *board);

#endif
