#include "harness/saved/puzzle_file.h"

#include "core/games/phrases/sheet.h"
#include "harness/os/file.h"
#include "harness/saved/held_file.h"

int puzzle_file_load(struct puzzle_collection *out, const char *path, struct error *err)
{
    struct buf sheet = {0};
    int rc = file_read(&sheet, path, PUZZLE_SHEET_MAX_BYTES, err);

    if (rc == 0)
        rc = puzzle_sheet_parse(out, buf_span(&sheet), path, err);
    buf_release(&sheet);
    return rc;
}

int puzzle_file_add(const char *path, const struct puzzle *puzzle, struct error *err)
{
    struct held_file file;
    struct buf sheet = {0};

    if (held_file_open(&file, path, PUZZLE_SHEET_MAX_BYTES, err) != 0)
        return -1;

    int rc = puzzle_sheet_extend(&sheet, buf_span(&file.bytes), puzzle, path, err);

    if (rc == 0)
        rc = file_write(path, buf_span(&sheet), err);
    buf_release(&sheet);
    held_file_release(&file);
    return rc;
}
