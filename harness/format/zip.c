#include "harness/format/zip.h"

#include "core/base/crc32.h"
#include "core/base/mem.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    LOCAL_BYTES = 30,
    ENTRY_BYTES = 46,
    END_BYTES = 22,
    END64_BYTES = 56,
    LOCATOR_BYTES = 20,
    MAX_COMMENT_BYTES = 65535,
};

enum {
    METHOD_STORED = 0,
    METHOD_DEFLATED = 8,
    EXTRA_ZIP64 = 1,
    EXTRA_UNICODE_PATH = 0x7075,
    HOST_UNIX = 3,
    HOST_MACOS = 19,
};

struct directory {
    uint64_t offset, size;
    uint64_t shift; /* bytes before the archive proper, which its offsets do not count */
};

/* A little-endian number. Bytes past the end count as zero. */
static uint64_t field(struct span record, size_t at, size_t bytes)
{
    struct span digits = span_slice(record, at, at + bytes);
    uint64_t value = 0;

    while (digits.len)
        value = value << 8 | (unsigned char)digits.data[--digits.len];
    return value;
}

static bool fetch(char *out, const struct zip *zip, uint64_t offset, size_t size)
{
    if (offset > zip->size || size > zip->size - offset)
        return false;
    if (zip->data) {
        memcpy(out, zip->data + offset, size);
        return true;
    }
    for (size_t done = 0; done < size;) {
        ssize_t got = pread(zip->fd, out + done, size - done, (off_t)(offset + done));

        if (got == 0 || (got < 0 && errno != EINTR))
            return false;
        done += got > 0 ? (size_t)got : 0;
    }
    return true;
}

static bool fetch_record(char *out, const struct zip *zip, uint64_t offset, size_t size,
                         const char *mark)
{
    return fetch(out, zip, offset, size) && span_starts_with((struct span){out, size}, mark);
}

static int damaged(struct error *err)
{
    return error_input(err, "is damaged, cut short or not a zip");
}

static bool read_end64(struct directory *directory, const struct zip *zip, uint64_t end_offset)
{
    char locator[LOCATOR_BYTES], bytes[END64_BYTES];
    struct span end = {bytes, sizeof bytes};

    if (!fetch_record(locator, zip, end_offset - sizeof locator, sizeof locator, "PK\6\7") ||
        !fetch_record(bytes, zip, field((struct span){locator, sizeof locator}, 8, 8), sizeof bytes,
                      "PK\6\6"))
        return false;
    *directory = (struct directory){.offset = field(end, 48, 8), .size = field(end, 40, 8)};
    return true;
}

/* A comment may hold the mark too, and so may a stored zip inside one that was cut short. So the
 * record counts only if what it points at is there, and nothing of a zip comes before that. */
static bool read_end(struct directory *directory, const struct zip *zip, struct span end,
                     uint64_t end_offset)
{
    uint64_t size = field(end, 12, 4), offset = field(end, 16, 4);
    char mark[4];

    if (read_end64(directory, zip, end_offset))
        return true;
    if (offset + size > end_offset)
        return false;
    *directory = (struct directory){end_offset - size, size, end_offset - size - offset};
    if (directory->shift && fetch_record(mark, zip, 0, sizeof mark, ZIP_LOCAL_MARK))
        return false;
    return size == 0 || fetch_record(mark, zip, directory->offset, sizeof mark, ZIP_ENTRY_MARK);
}

static bool find_directory(struct directory *directory, const struct zip *zip)
{
    size_t len = END_BYTES + MAX_COMMENT_BYTES < zip->size ? END_BYTES + MAX_COMMENT_BYTES
                                                           : (size_t)zip->size;
    char *tail = mem_alloc(len, 1);
    bool has_tail = fetch(tail, zip, zip->size - len, len), found = false;

    for (size_t back = END_BYTES; has_tail && !found && back <= len; back++) {
        struct span end = {tail + len - back, back};

        found =
            span_starts_with(end, ZIP_END_MARK) && read_end(directory, zip, end, zip->size - back);
    }
    free(tail);
    return found;
}

static struct span find_extra(struct span extras, uint64_t id)
{
    while (extras.len >= 4 && field(extras, 0, 2) != id)
        extras = span_from(extras, 4 + field(extras, 2, 2));
    return span_slice(extras, 4, 4 + field(extras, 2, 2));
}

/* A 32-bit field, or the next of the zip64 values if it says that it overflowed. */
static uint64_t wide_field(struct span record, size_t at, struct span *zip64)
{
    uint64_t value = field(record, at, 4);

    if (value == UINT32_MAX) {
        value = field(*zip64, 0, 8);
        *zip64 = span_from(*zip64, 8);
    }
    return value;
}

static struct entry read_entry(struct span record, struct span extras)
{
    struct span zip64 = find_extra(extras, EXTRA_ZIP64);
    uint64_t host = field(record, 5, 1);
    unsigned mode = (unsigned)field(record, 40, 2);
    struct entry entry = {.size = wide_field(record, 24, &zip64)};

    entry.packed.size = wide_field(record, 20, &zip64);
    entry.packed.offset = wide_field(record, 42, &zip64);
    entry.packed.is_encrypted = field(record, 8, 2) & 1;
    entry.packed.method = (uint16_t)field(record, 10, 2);
    entry.packed.crc = (uint32_t)field(record, 16, 4);

    /* Python may give no type, and Info-ZIP says "pipe" of a file that it read from one. */
    if (host == HOST_UNIX || host == HOST_MACOS)
        entry_set_mode(&entry, S_ISDIR(mode) || S_ISLNK(mode) ? mode : S_IFREG | (mode & 0777));
    return entry;
}

static void add_entry(struct entries *out, struct span record, struct span name, struct span extras,
                      uint64_t shift)
{
    struct entry entry = read_entry(record, extras);
    struct span unicode = find_extra(extras, EXTRA_UNICODE_PATH);
    struct buf path = {0};

    if (unicode.len > 5 && field(unicode, 1, 4) == crc32_of(name))
        name = span_from(unicode, 5);
    if (zip_name_to_path(&path, name))
        entry.kind = ENTRY_FOLDER;
    entry.packed.offset += shift;
    if (path.len)
        entries_add(out, entry, buf_span(&path));
    buf_release(&path);
}

/* The count in the end record is ignored: some writers let it wrap at 65,536. */
static int read_directory(struct entries *out, struct span rest, uint64_t shift, struct error *err)
{
    for (size_t count = 1; rest.len; count++) {
        size_t extras_at = ENTRY_BYTES + field(rest, 28, 2);
        size_t comment_at = extras_at + field(rest, 30, 2), end = comment_at + field(rest, 32, 2);

        if (!span_starts_with(rest, ZIP_ENTRY_MARK) || end > rest.len)
            return damaged(err);
        if (count > ZIP_MAX_ENTRIES)
            return error_input(err, "has more than the limit of %d entries", ZIP_MAX_ENTRIES);
        add_entry(out, rest, span_slice(rest, ENTRY_BYTES, extras_at),
                  span_slice(rest, extras_at, comment_at), shift);
        rest = span_from(rest, end);
    }
    return 0;
}

int zip_list(struct entries *out, const struct zip *zip, struct error *err)
{
    struct directory directory = {0};

    if (!find_directory(&directory, zip) || directory.size > zip->size)
        return damaged(err);
    if (directory.size > ZIP_MAX_DIRECTORY_BYTES)
        return error_input(err, "has a list of entries over the limit of %d MB",
                           ZIP_MAX_DIRECTORY_BYTES >> 20);

    char *bytes = mem_alloc(directory.size, 1);
    int rc = fetch(bytes, zip, directory.offset, directory.size)
                 ? read_directory(out, (struct span){bytes, directory.size}, directory.shift, err)
                 : damaged(err);

    free(bytes);
    return rc;
}

static bool unpack(char *out, const struct zip *zip, const struct entry *entry)
{
    char bytes[LOCAL_BYTES];
    struct span local = {bytes, sizeof bytes};

    if (!fetch_record(bytes, zip, entry->packed.offset, sizeof bytes, ZIP_LOCAL_MARK))
        return false;

    uint64_t start = entry->packed.offset + LOCAL_BYTES + field(local, 26, 2) + field(local, 28, 2);

    if (entry->packed.method == METHOD_STORED || entry->packed.size == 0)
        return entry->packed.size == entry->size && fetch(out, zip, start, entry->size);

    char *packed = mem_alloc(entry->packed.size, 1);
    bool is_sound = fetch(packed, zip, start, entry->packed.size) &&
                    inflate_exactly(out, entry->size, (struct span){packed, entry->packed.size});

    free(packed);
    return is_sound;
}

int zip_read(char *out, const struct zip *zip, const struct entry *entry, struct error *err)
{
    if (entry->packed.is_encrypted)
        return error_input(err, "is encrypted");
    if (entry->packed.method != METHOD_STORED && entry->packed.method != METHOD_DEFLATED)
        return error_input(err, "is compressed by method %d; only plain deflate can be read",
                           entry->packed.method);
    if (!unpack(out, zip, entry))
        return error_input(err, "is damaged: it cannot be decompressed");
    if (crc32_of((struct span){out, entry->size}) != entry->packed.crc)
        return error_input(err, "is damaged: its checksum is wrong");
    return 0;
}
