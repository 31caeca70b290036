/* A file that several processes may change at once. Each holds it from reading to writing. */
#ifndef PLAYTEST_SAVED_HELD_FILE_H
#define PLAYTEST_SAVED_HELD_FILE_H

#include "core/base/error.h"

struct held_file {
    const char *path; /* borrowed */
    int fd;
    struct buf bytes;
};

/* Waits for the file's lock and reads it. A missing file is made, empty. On success the caller
 * may replace it, once, with file_write(), and then lets go with held_file_release(). A process
 * that dies lets go too. */
int held_file_open(struct held_file *file, const char *path, size_t max_bytes, struct error *err);
void held_file_release(struct held_file *file);

#endif
