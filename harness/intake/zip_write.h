/* Writes a zip of stored entries. They all have one date, so the same files give the same bytes. */
#ifndef PLAYTEST_INTAKE_ZIP_WRITE_H
#define PLAYTEST_INTAKE_ZIP_WRITE_H

#include "core/base/error.h"

/* {0} is empty. */
struct zip_writer {
    struct buf files, directory;
    size_t count;
};

/* mode is a Unix mode, with its type: S_IFREG | 0755. */
void zip_writer_add(struct zip_writer *writer, const char *path, unsigned mode, struct span bytes);

/* Adds the archive to out. Refuses one that would need zip64. */
int zip_writer_finish(struct buf *out, const struct zip_writer *writer, struct error *err);

void zip_writer_release(struct zip_writer *writer);

#endif
