/* A puzzle collection as a spreadsheet saves it: a puzzle in each row. A header row names the
 * columns "category" and "phrase", in any order and among others. Without one there are two
 * columns, the category first. Title rows may come before either. */
#ifndef PLAYTEST_PHRASES_SHEET_H
#define PLAYTEST_PHRASES_SHEET_H

#include "core/games/phrases/puzzle.h"

#define PUZZLE_SHEET_MAX_BYTES (4 << 20)

/* The file may hold no puzzles. On success the caller ends *out with
 * puzzle_collection_release(). */
int puzzle_sheet_parse(struct puzzle_collection *out, struct span file, const char *path,
                       struct error *err);

/* Adds the file with one more row, in its own columns, separator and encoding. An empty file gets
 * a header. Refuses a puzzle that is there already, or that would not read back. */
int puzzle_sheet_extend(struct buf *out, struct span file, const struct puzzle *puzzle,
                        const char *path, struct error *err);

#endif
