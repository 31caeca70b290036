/* Reads zip files (PKWARE's APPNOTE): stored and deflated entries, and zip64. Sizes and checksums
 * come from the directory at the end, so data descriptors need no reading. Each error is a phrase
 * that the caller puts a name before. */
#ifndef PLAYTEST_FORMAT_ZIP_H
#define PLAYTEST_FORMAT_ZIP_H

#include "core/base/error.h"
#include "harness/format/entry.h"

enum {
    ZIP_MAX_ENTRIES = 500000,
    ZIP_MAX_DIRECTORY_BYTES = 64 << 20,
};

/* What starts each kind of record. */
#define ZIP_LOCAL_MARK "PK\3\4"
#define ZIP_ENTRY_MARK "PK\1\2"
#define ZIP_END_MARK "PK\5\6"

/* An archive in memory or, if data is NULL, in a file, which is only read with pread(). */
struct zip {
    const char *data;
    int fd;
    uint64_t size;
};

/* Adds the entries in the archive's order, with paths in UTF-8. A path may still be absolute or
 * climb out. Release *out even when this fails. */
int zip_list(struct entries *out, const struct zip *zip, struct error *err);

/* Fills out[0, entry->size), and checks the CRC. The caller bounds both of the entry's sizes. */
int zip_read(char *out, const struct zip *zip, const struct entry *entry, struct error *err);

/* Adds the path that a name in a zip stands for: in UTF-8, with '/' for '\', and without "." or
 * empty parts. Many programs write UTF-8 without setting its flag, so a name is taken for CP437
 * only if it is not UTF-8. Returns whether it names a folder. */
bool zip_name_to_path(struct buf *path, struct span name);

/* Fills out[0, size). False unless the stream is sound and gives exactly that many bytes, so one
 * that lies about its size is stopped there. */
bool inflate_exactly(char *out, size_t size, struct span packed);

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
