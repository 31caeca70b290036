/* Where an assignment's files come from: a folder on disk, or among the assets. Paths are
 * relative to it. */
#ifndef PLAYTEST_ASSIGNMENT_ORIGIN_H
#define PLAYTEST_ASSIGNMENT_ORIGIN_H

#include "core/base/strlist.h"
#include "harness/os/file_set.h"

/* For all that an assignment provides, or one case has before or after it. */
enum {
    ORIGIN_MAX_FILES = 1000,
    ORIGIN_MAX_BYTES = 16 << 20,
};

struct origin {
    char *folder;
    bool is_built_in;
    struct file_set read; /* every file that has been */
};

/* Adds the path of each file in a folder, or with is_deep below it, if that exists; "" is the top.
 * Those whose names start with a dot, which editors and macOS leave, are passed over. */
int origin_list(struct strlist *paths, const struct origin *origin, const char *below, bool is_deep,
                struct error *err);

int origin_read(struct buf *out, struct origin *origin, const char *path, size_t max_bytes,
                struct error *err);

/* Adds every file below a folder, if that exists, under its path from there. */
int origin_read_tree(struct file_set *out, struct origin *origin, const char *below,
                     struct error *err);

/* Adds the files that a pattern matches, and those below each folder that it does. Refuses one that
 * matches nothing, or leaves the origin. */
int origin_read_matches(struct file_set *out, struct origin *origin, const char *pattern,
                        struct error *err);

void origin_release(struct origin *origin);

#endif
