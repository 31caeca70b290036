#include "harness/os/folder.h"

#include "core/base/rng.h"
#include "harness/os/file.h"
#include "harness/os/path.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

int folder_create(const char *path, struct error *err)
{
    if (path_is_folder(path))
        return 0;

    char *parent = path_parent(path);
    int rc = path_exists(parent) || strcmp(parent, path) == 0 ? 0 : folder_create(parent, err);

    free(parent);
    if (rc != 0 || mkdir(path, 0777) == 0 || (errno == EEXIST && path_is_folder(path)))
        return rc;
    if (errno == EEXIST || errno == ENOTDIR || errno == EACCES || errno == ENOENT)
        return error_input(err, "cannot make the folder %s: %s; choose another path", path,
                           strerror(errno));
    return error_errno(err, "cannot make the folder %s", path);
}

static void read_names(struct strlist *names, DIR *folder)
{
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            strlist_add(names, entry->d_name);
}

int folder_list(struct strlist *names, const char *path, struct error *err)
{
    DIR *folder = opendir(path);

    if (!folder)
        return error_input(err, "%s: %s; check the path and its permissions", path,
                           strerror(errno));
    read_names(names, folder);
    closedir(folder);
    strlist_sort(names);
    return 0;
}

/* Sorts one folder's entries into files and the folders still to visit. */
static int visit(struct strlist *files, struct strlist *folders, const char *root,
                 const char *below, struct error *err)
{
    struct strlist names = {0};
    const char *folder = *below ? PATH_IN(root, below) : root;
    int rc = folder_list(&names, folder, err);

    for (size_t i = 0; i < names.count; i++) {
        struct stat info;
        bool is_folder =
            lstat(PATH_IN(folder, names.items[i]), &info) == 0 && S_ISDIR(info.st_mode);

        strlist_adopt(is_folder ? folders : files, path_join(below, names.items[i]));
    }
    strlist_release(&names);
    return rc;
}

/* folders gets "" for the root, then every folder after its parent. */
static int walk(struct strlist *files, struct strlist *folders, const char *root,
                size_t max_entries, struct error *err)
{
    strlist_add(folders, "");
    for (size_t i = 0; i < folders->count; i++) {
        if (visit(files, folders, root, folders->items[i], err) != 0)
            return -1;
        if (files->count + folders->count - 1 > max_entries)
            return error_input(
                err, "%s: holds more than %zu files and folders; remove what does not belong", root,
                max_entries);
    }
    return 0;
}

int folder_walk(struct strlist *paths, const char *root, size_t max_entries, struct error *err)
{
    struct strlist folders = {0};
    int rc = walk(paths, &folders, root, max_entries, err);

    strlist_release(&folders);
    strlist_sort(paths);
    return rc;
}

static int copy_entry(const char *from, const char *to, const char *name, struct error *err)
{
    const char *source = PATH_IN(from, name), *target = PATH_IN(to, name);
    struct buf bytes = {0};
    struct stat info;
    int rc = lstat(source, &info) == 0 ? 0 : error_errno(err, "cannot copy %s", source);

    if (rc == 0 && S_ISDIR(info.st_mode))
        rc = folder_create(target, err);
    if (rc == 0 && S_ISREG(info.st_mode)) {
        if (file_read(&bytes, source, SIZE_MAX, err) != 0 ||
            file_create(target, buf_span(&bytes), err) != 0)
            rc = -1;
        else if ((info.st_mode & S_IXUSR) && chmod(target, 0755) != 0)
            rc = error_errno(err, "cannot make %s executable", target);
    }
    buf_release(&bytes);
    return rc;
}

int folder_copy(const char *from, const char *to, struct error *err)
{
    struct strlist files = {0}, entries = {0};
    int rc = walk(&files, &entries, from, SIZE_MAX, err);

    strlist_add_all(&entries, &files);
    for (size_t i = 0; rc == 0 && i < entries.count; i++)
        rc = copy_entry(from, to, entries.items[i], err);
    strlist_release(&files);
    strlist_release(&entries);
    return rc;
}

uint64_t folder_fingerprint(const char *root)
{
    struct strlist files = {0}, entries = {0};
    uint64_t print = walk(&files, &entries, root, SIZE_MAX, &(struct error){0}) == 0;

    strlist_add_all(&entries, &files);
    for (size_t i = 0; i < entries.count; i++) {
        struct stat info = {0};

        lstat(PATH_IN(root, entries.items[i]), &info);
        print = rng_mix(print + (uint64_t)info.st_size);
        print = rng_mix(print + (uint64_t)info.st_ctim.tv_sec);
        print = rng_mix(print + (uint64_t)info.st_ctim.tv_nsec);
    }
    strlist_release(&files);
    strlist_release(&entries);
    return print;
}

/* Opens a real folder and lists it, first taking back any permission that was removed. */
static DIR *open_for_removal(struct strlist *names, int parent, const char *name)
{
    struct stat info;

    if (fstatat(parent, name, &info, AT_SYMLINK_NOFOLLOW) != 0 || !S_ISDIR(info.st_mode))
        return NULL;
    if ((info.st_mode & S_IRWXU) != S_IRWXU)
        fchmodat(parent, name, S_IRWXU, 0);

    int fd = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    DIR *folder = fd < 0 ? NULL : fdopendir(fd);

    if (folder)
        read_names(names, folder);
    return folder;
}

static bool remove_leaf(int parent, const char *name)
{
    return unlinkat(parent, name, 0) == 0 || unlinkat(parent, name, AT_REMOVEDIR) == 0;
}

/* Empties a child of root by moving its own folders up into root. That needs no recursion and no
 * long path, so depth cannot defeat it. Returns whether anything changed. */
static bool flatten(int root, const char *child, unsigned long *moves)
{
    struct strlist names = {0};
    DIR *folder = open_for_removal(&names, root, child);
    bool changed = false;

    if (!folder)
        return false;
    for (size_t i = 0; i < names.count; i++) {
        char moved[64];

        if (remove_leaf(dirfd(folder), names.items[i])) {
            changed = true;
            continue;
        }
        fchmodat(dirfd(folder), names.items[i], S_IRWXU, AT_SYMLINK_NOFOLLOW);
        do
            snprintf(moved, sizeof moved, ".removing-%lu", ++*moves);
        while (faccessat(root, moved, F_OK, AT_SYMLINK_NOFOLLOW) == 0);
        changed |= renameat(dirfd(folder), names.items[i], root, moved) == 0;
    }
    closedir(folder);
    strlist_release(&names);
    return changed;
}

void folder_remove(const char *path)
{
    unsigned long moves = 0;

    for (bool changed = true; changed && !remove_leaf(AT_FDCWD, path);) {
        struct strlist names = {0};
        DIR *root = open_for_removal(&names, AT_FDCWD, path);

        if (!root)
            return;
        changed = false;
        for (size_t i = 0; i < names.count; i++)
            changed |= remove_leaf(dirfd(root), names.items[i]) ||
                       flatten(dirfd(root), names.items[i], &moves);
        closedir(root);
        strlist_release(&names);
    }
}
