/* How bots did in a contest: as JSON, and as the class's leaderboard. */
#ifndef PLAYTEST_REPORT_STANDING_H
#define PLAYTEST_REPORT_STANDING_H

#include "harness/format/json.h"
#include "harness/format/json_read.h"
#include "harness/grade/results.h"

/* The member "standing" of a case's object, if it has one. */
void standing_write_json(struct json *json, const struct standing *standing);
struct standing standing_read_json(struct json_document *document, const struct json_value *played);

/* {0} is empty. */
struct leaderboard {
    struct leader *entries;
    size_t count;
};

/* add_link writes the student's name as HTML. */
void leaderboard_add(struct leaderboard *board, const struct student_result *result,
                     void (*add_link)(struct buf *out, const struct student_result *result));

/* A table for each contest, if there is any. */
void leaderboard_write(struct buf *out, struct leaderboard *board);
void leaderboard_release(struct leaderboard *board);

#endif
