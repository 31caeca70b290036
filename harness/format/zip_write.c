#include "core/base/crc32.h"
#include "harness/format/zip.h"

enum {
    VERSION = 20,
    MADE_ON_UNIX = 3 << 8,
    NAMES_ARE_UTF8 = 1 << 11,
    JANUARY_2000 = 20 << 9 | 1 << 5 | 1,
};

static void add_number(struct buf *out, uint64_t value, int bytes)
{
    for (; bytes > 0; bytes--, value >>= 8)
        buf_add_byte(out, (char)value);
}

/* What a file's own header and its line in the directory have in common. */
static void add_description(struct buf *out, struct span path, uint32_t crc, size_t size)
{
    add_number(out, VERSION, 2);
    add_number(out, NAMES_ARE_UTF8, 2);
    add_number(out, 0, 4); /* stored, at midnight */
    add_number(out, JANUARY_2000, 2);
    add_number(out, crc, 4);
    add_number(out, size, 4);
    add_number(out, size, 4);
    add_number(out, path.len, 2);
    add_number(out, 0, 2); /* no extra fields */
}

void zip_writer_add(struct zip_writer *writer, const char *path, unsigned mode, struct span bytes)
{
    uint32_t crc = crc32_of(bytes);

    buf_add_text(&writer->directory, ZIP_ENTRY_MARK);
    add_number(&writer->directory, MADE_ON_UNIX | VERSION, 2);
    add_description(&writer->directory, span_of(path), crc, bytes.len);
    add_number(&writer->directory, 0, 8); /* no comment, first disk, no DOS attributes */
    add_number(&writer->directory, mode, 2);
    add_number(&writer->directory, writer->files.len, 4);
    buf_add_text(&writer->directory, path);

    buf_add_text(&writer->files, ZIP_LOCAL_MARK);
    add_description(&writer->files, span_of(path), crc, bytes.len);
    buf_add_text(&writer->files, path);
    buf_add(&writer->files, bytes);
    writer->count++;
}

int zip_writer_finish(struct buf *out, const struct zip_writer *writer, struct error *err)
{
    if (writer->count >= UINT16_MAX || writer->files.len >= UINT32_MAX)
        return error_input(err, "the files are too many or too large for a zip; remove some");
    buf_add(out, buf_span(&writer->files));
    buf_add(out, buf_span(&writer->directory));
    buf_add_text(out, ZIP_END_MARK);
    add_number(out, 0, 4); /* one disk */
    add_number(out, writer->count, 2);
    add_number(out, writer->count, 2);
    add_number(out, writer->directory.len, 4);
    add_number(out, writer->files.len, 4);
    add_number(out, 0, 2); /* no comment */
    return 0;
}

void zip_writer_release(struct zip_writer *writer)
{
    buf_release(&writer->files);
    buf_release(&writer->directory);
}
