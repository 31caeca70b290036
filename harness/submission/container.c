#include "harness/submission/container.h"

#include "core/base/mem.h"
#include "harness/os/file.h"
#include "harness/os/folder.h"
#include "harness/os/path.h"
#include "harness/submission/litter.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static int rank(char c)
{
    return c == '/' ? 1 : 2 * (unsigned char)c;
}

/* With '/' before every other byte, a folder is followed at once by all that is in it. */
static int compare_paths(const char *a, const char *b)
{
    while (*a && *a == *b) {
        a++;
        b++;
    }
    return rank(*a) - rank(*b);
}

static int by_path(const void *first, const void *second)
{
    const struct entry *a = first, *b = second;
    int order = compare_paths(a->path, b->path);

    return order ? order
                 : (a->packed.offset > b->packed.offset) - (a->packed.offset < b->packed.offset);
}

static int index_zip(struct container *container, struct error *err)
{
    struct entries *packed = &container->packed;
    size_t kept = 0;

    if (zip_list(packed, &container->zip, err) != 0)
        return -1;
    for (size_t i = 0; i < packed->count; i++) {
        if (litter_kind(packed->items[i].path) == LITTER_UNLISTED)
            free(packed->items[i].path);
        else
            packed->items[kept++] = packed->items[i];
    }
    packed->count = kept;
    if (kept)
        qsort(packed->items, kept, sizeof *packed->items, by_path);
    return 0;
}

static int unreadable(struct error *err)
{
    return error_input(err, "cannot be read (%s)", strerror(errno));
}

int container_open(struct container *container, const char *path, struct error *err)
{
    struct stat info;

    container->zip.fd = -1;
    if (path_is_folder(path)) {
        container->root = path_absolute(path);
        return 0;
    }
    container->zip.fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY);
    if (container->zip.fd < 0 || fstat(container->zip.fd, &info) != 0)
        return unreadable(err);
    container->zip.size = (uint64_t)info.st_size;
    return index_zip(container, err);
}

int container_open_bytes(struct container *container, struct span zip, struct error *err)
{
    container->zip = (struct zip){.data = zip.data, .fd = -1, .size = zip.len};
    return index_zip(container, err);
}

static size_t first_not_before(const struct entries *entries, const char *path)
{
    size_t low = 0, high = entries->count;

    while (low < high) {
        size_t middle = low + (high - low) / 2;

        if (compare_paths(entries->items[middle].path, path) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* A zip need not have entries for its folders, so they are inferred from the paths. */
static void list_packed(struct entries *out, const struct entries *packed, const char *prefix)
{
    struct span last_folder = {0};

    for (size_t i = first_not_before(packed, prefix); i < packed->count; i++) {
        struct entry entry = packed->items[i];
        struct span path = span_of(entry.path), below = path;

        if (!span_skip(&below, prefix))
            break;

        struct span name = span_cut(&below, '/');

        if (name.len == 0 || span_is(name, "..")) {
            entry = (struct entry){.kind = ENTRY_OUTSIDE};
        } else if (below.len || entry.kind == ENTRY_FOLDER) {
            if (span_equal(name, last_folder))
                continue;
            last_folder = name;
            entry = (struct entry){.kind = ENTRY_FOLDER};
            path.len = strlen(prefix) + name.len;
        }
        entries_add(out, entry, path);
    }
}

static void add_from_disk(struct entries *out, const struct container *container, const char *path)
{
    const char *absolute = PATH_IN(container->root, path);
    struct entry entry = {0};
    struct stat info;

    /* What cannot be examined is listed as a file, so that reading it reports why. */
    if (lstat(absolute, &info) == 0) {
        entry_set_mode(&entry, info.st_mode);
        entry.size = entry.kind == ENTRY_FILE ? (uint64_t)info.st_size : 0;
    }
    if (!container->hidden || strcmp(absolute, container->hidden) != 0)
        entries_add(out, entry, span_of(path));
}

static int list_on_disk(struct entries *out, const struct container *container, const char *folder,
                        struct error *err)
{
    struct strlist names = {0};
    int rc = folder_list(&names, PATH_IN(container->root, folder), err) == 0 ? 0 : unreadable(err);

    for (size_t i = 0; i < names.count; i++) {
        char *path = path_join(folder, names.items[i]);

        if (litter_kind(names.items[i]) != LITTER_UNLISTED)
            add_from_disk(out, container, path);
        free(path);
    }
    strlist_release(&names);
    return rc;
}

int container_list(struct entries *out, const struct container *container, const char *folder,
                   struct error *err)
{
    if (container->root)
        return list_on_disk(out, container, folder, err);

    char *prefix = path_join(folder, "");

    list_packed(out, &container->packed, prefix);
    free(prefix);
    return 0;
}

bool container_is_too_large(const struct entry *file)
{
    return file->size > CONTAINER_MAX_FILE_BYTES || file->packed.size > CONTAINER_MAX_FILE_BYTES;
}

static int read_from_disk(struct buf *out, const char *root, const char *path, struct error *err)
{
    int fd = open(PATH_IN(root, path), O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY);
    int rc = fd < 0 ? unreadable(err) : file_read_fd(out, fd, "it", CONTAINER_MAX_FILE_BYTES, err);

    if (fd >= 0)
        close(fd);
    return rc;
}

int container_read(struct buf *out, const struct container *container, const struct entry *file,
                   struct error *err)
{
    if (container_is_too_large(file))
        return error_input(err, "is larger than the limit of %d MB",
                           CONTAINER_MAX_FILE_BYTES >> 20);
    if (container->root)
        return read_from_disk(out, container->root, file->path, err);
    *out = (struct buf){mem_alloc(file->size + 1, 1), file->size, file->size + 1};
    return zip_read(out->data, &container->zip, file, err);
}

void container_release(struct container *container)
{
    if (container->zip.fd >= 0)
        close(container->zip.fd);
    entries_release(&container->packed);
    free(container->root);
    free(container->hidden);
}
