#include "harness/os/file_set.h"

#include "core/base/mem.h"
#include "core/base/utf8.h"
#include "harness/os/file.h"
#include "harness/os/folder.h"
#include "harness/os/names.h"
#include "harness/os/path.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

bool file_set_has_room(const struct file_set *set, const char *path)
{
    for (size_t i = 0; i < set->count; i++) {
        const char *other = set->items[i].path;

        if (name_below(other, path) || name_below(path, other))
            return false;
    }
    return true;
}

bool file_set_add(struct file_set *set, const char *path, struct span bytes)
{
    if (!file_set_has_room(set, path))
        return false;

    struct named_file file = {.path = string_copy(path)};

    buf_add(&file.bytes, bytes);
    ARRAY_PUSH(set->items, set->count, file);
    return true;
}

void file_set_add_all(struct file_set *set, const struct file_set *more)
{
    for (size_t i = 0; i < more->count; i++)
        file_set_add(set, more->items[i].path, buf_span(&more->items[i].bytes));
}

void file_set_make_room(struct file_set *set, const char *path)
{
    size_t kept = 0;

    for (size_t i = 0; i < set->count; i++) {
        struct named_file file = set->items[i];

        if (name_below(file.path, path) || name_below(path, file.path)) {
            free(file.path);
            buf_release(&file.bytes);
        } else {
            set->items[kept++] = file;
        }
    }
    set->count = kept;
}

const struct named_file *file_set_find(const struct file_set *set, const char *path)
{
    for (size_t i = 0; i < set->count; i++)
        if (strcmp(set->items[i].path, path) == 0)
            return &set->items[i];
    return NULL;
}

bool file_is_text(struct span bytes)
{
    return !span_count(bytes, '\0') && utf8_is_valid(bytes);
}

static int by_path(const void *a, const void *b)
{
    return strcmp(((const struct named_file *)a)->path, ((const struct named_file *)b)->path);
}

void file_set_sort(struct file_set *set)
{
    if (set->count)
        qsort(set->items, set->count, sizeof *set->items, by_path);
}

int file_set_write(const struct file_set *set, const char *folder, struct error *err)
{
    int rc = folder_create(folder, err);

    for (size_t i = 0; rc == 0 && i < set->count; i++) {
        struct span bytes = buf_span(&set->items[i].bytes);
        const char *path = PATH_IN(folder, set->items[i].path);

        rc = file_create(path, bytes, err);
        if (rc == 0 && (span_starts_with(bytes, "#!") || span_starts_with(bytes, "\177ELF")) &&
            chmod(path, 0755) != 0)
            rc = error_errno(err, "cannot make %s executable", path);
    }
    return rc;
}

void file_set_release(struct file_set *set)
{
    for (size_t i = 0; i < set->count; i++) {
        free(set->items[i].path);
        buf_release(&set->items[i].bytes);
    }
    free(set->items);
    *set = (struct file_set){0};
}
