/* Whole files. */
#ifndef PLAYTEST_OS_FILE_H
#define PLAYTEST_OS_FILE_H

#include "core/base/error.h"

/* Adds a file's bytes. One that is missing, unreadable or over max_bytes is ERROR_INPUT. */
int file_read(struct buf *out, const char *path, size_t max_bytes, struct error *err);

/* The same for an open descriptor, which is called name in messages. */
int file_read_fd(struct buf *out, int fd, const char *name, size_t max_bytes, struct error *err);

#define FILE_DRAFT_PREFIX ".playtest-draft-" /* of what a kill can leave beside the file */

/* Replaces a user's file in one step, so that a kill or a full disk leaves the old file or the
 * new one. Follows a link and keeps permissions. A device or pipe is written in place. */
int file_write(const char *path, struct span bytes, struct error *err);

/* Writes a file in a scratch folder, making the folders above it. Refuses to follow a link. */
int file_create(const char *path, struct span bytes, struct error *err);

/* Writes all of the bytes. Returns false with errno set if it cannot. */
bool file_write_fd(int fd, struct span bytes);

#endif
