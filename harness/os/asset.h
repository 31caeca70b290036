/* Files built into the program, so that it works alone from any folder: everything in
 * transcripts/ and in each folder named assets/ below harness/, and the program's own source. */
#ifndef PLAYTEST_OS_ASSET_H
#define PLAYTEST_OS_ASSET_H

#include "core/base/strlist.h"

/* The file at a path of the source tree, such as "transcripts/hangman/handout.md".
 * Its data is NULL if there is none. */
struct span asset_find(const char *path);

/* Adds the path, relative to folder, of every asset below it, in sorted order. */
void asset_list(struct strlist *paths, const char *folder);

#endif
