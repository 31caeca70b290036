/* What systems and tools leave among a student's files. */
#ifndef PLAYTEST_SUBMISSION_LITTER_H
#define PLAYTEST_SUBMISSION_LITTER_H

#include "core/base/strlist.h"
#include "harness/os/file_set.h"

enum litter {
    LITTER_NONE,
    LITTER_LIBRARY,  /* a small one, such as one that reads a line, may be what the program runs on
                      */
    LITTER_UNUSED,   /* no part of the program, though it counts towards the submission's hash */
    LITTER_UNLISTED, /* not even that */
};

/* The worst that a path passes through. */
enum litter litter_kind(const char *path);

/* harness/docs/reference/languages.md lists these. */
enum {
    SIFT_MAX_DEPTH = 24,
    LIBRARY_MAX_FILES = 500,
    CODE_MAX_BYTES = 4 << 20,
    DATA_MAX_BYTES = 16 << 20,
    DATA_MAX_FILES = 3000,
};

/* The sorted files that could matter to the program, with a repair for what a student might miss.
 * They are borrowed, so the caller frees only the items. */
struct file_set litter_sift(const struct file_set *files, struct strlist *repairs);

#endif
