/* Puzzle collections on disk. */
#ifndef PLAYTEST_SAVED_PUZZLE_FILE_H
#define PLAYTEST_SAVED_PUZZLE_FILE_H

#include "core/games/phrases/puzzle.h"

/* On success the caller ends *out with puzzle_collection_release(). */
int puzzle_file_load(struct puzzle_collection *out, const char *path, struct error *err);

/* Adds a row to the file, or starts one, and leaves its other bytes as they are. */
int puzzle_file_add(const char *path, const struct puzzle *puzzle, struct error *err);

#endif
