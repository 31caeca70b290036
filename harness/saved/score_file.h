/* High-score lists on disk. A kill leaves the old list or the new one, processes take turns, and
 * a damaged file is never written. */
#ifndef PLAYTEST_SAVED_SCORE_FILE_H
#define PLAYTEST_SAVED_SCORE_FILE_H

#include "core/game/scores.h"
#include "harness/saved/held_file.h"

struct score_file {
    struct score_list list; /* has room for one score_list_add() */
    struct held_file held;
    size_t count_at_open;
};

/* Opens a game's list, or starts one. Others wait until score_file_close(). */
int score_file_open(struct score_file *file, const char *path, const char *game, struct error *err);

/* Saves the list if it has grown, and releases it even when that fails. */
int score_file_close(struct score_file *file, struct error *err);

/* Only reads. On success the caller ends *out with score_list_release(). */
int score_file_load(struct score_list *out, const char *path, struct error *err);

#endif
