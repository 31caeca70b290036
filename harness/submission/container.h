/* A folder or a zip, read in the same way. Links are never followed, and clutter is never listed.
 * Each error is a phrase that the caller puts a name before. */
#ifndef PLAYTEST_SUBMISSION_CONTAINER_H
#define PLAYTEST_SUBMISSION_CONTAINER_H

#include "harness/format/zip.h"

enum {
    CONTAINER_MAX_FILE_BYTES = 32 << 20
};

struct container {
    char *root;   /* a folder's absolute path; NULL for a zip */
    char *hidden; /* the absolute path of something in it that is never listed, or NULL */
    struct zip zip;
    struct entries packed; /* the zip's entries, each folder's together */
};

/* Both fill a zeroed container, which the caller releases even when they fail. The first takes a
 * folder or a zip file; the second borrows a zip's bytes. */
int container_open(struct container *container, const char *path, struct error *err);
int container_open_bytes(struct container *container, struct span zip, struct error *err);

/* Adds what is directly in a folder, "" being the root. A zip may give one name twice. */
int container_list(struct entries *out, const struct container *container, const char *folder,
                   struct error *err);

/* Whether a file is over CONTAINER_MAX_FILE_BYTES, packed or not. */
bool container_is_too_large(const struct entry *file);

/* Reads a file into an empty buffer. Refuses one that is too large. */
int container_read(struct buf *out, const struct container *container, const struct entry *file,
                   struct error *err);

void container_release(struct container *container);

#endif
