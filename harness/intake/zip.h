/* Reads zip files (PKWARE's APPNOTE): stored and deflated entries, and zip64. Sizes and checksums
 * come from the directory at the end, so data descriptors need no reading. Each error is a phrase
 * that the caller puts a name before. */
#ifndef PLAYTEST_INTAKE_ZIP_H
#define PLAYTEST_INTAKE_ZIP_H

#include "core/base/error.h"
#include "harness/intake/entry.h"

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

#endif
