/* A player is asked for the next line whenever a program waits for one. A script is a player, and
 * so are the keyboard and the live referee. */
#ifndef PLAYTEST_RUN_PLAYER_H
#define PLAYTEST_RUN_PLAYER_H

#include "harness/case/capture.h"
#include "harness/case/case.h"

enum move {
    MOVE_LINE,
    MOVE_END_INPUT, /* which lasts, so the player is not asked again */
    MOVE_STOP,      /* there is nothing more to type */
};

/* How much has been printed of what comes before the next move. */
enum progress {
    PROGRESS_UNKNOWN,
    PROGRESS_LACKS_TEXT,
    PROGRESS_LACKS_SPACE,
    PROGRESS_COMPLETE,
    PROGRESS_ALL_TYPED, /* no move is due */
    PROGRESS_COUNT,
};

/* A line that is not read is taken back, and a run may be started again, so each answer must follow
 * from so_far and not from how often it was asked for. */
struct run_player {
    void *context;
    /* Adds the line, without '\n', if that is the move. */
    enum move (*move)(struct buf *line, void *context, const struct log *so_far);
    /* Optional. Used only when the kernel leaves doubt that the program waits. */
    enum progress (*progress)(void *context, const struct log *so_far);
    /* Optional. Whether all went well; without it, a clean end will do. Of any other run, the
     * runner makes sure that the fault is the program's. */
    bool (*approves)(void *context, const struct capture *capture);
};

/* Each borrows its argument. The second also knows how much output is due, and what passes. */
struct run_player player_of_script(const struct case_script *script);
struct run_player player_of_case(const struct test_case *test);

/* By counting bytes, so that a misspelt prompt is as complete as the right one. */
enum progress progress_of(struct span output, struct span due);

#endif
