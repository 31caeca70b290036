#include "harness/assignment/origin.h"

#include "harness/format/entry.h"
#include "harness/os/asset.h"
#include "harness/os/file.h"
#include "harness/os/folder.h"
#include "harness/os/names.h"
#include "harness/os/path.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

int origin_list(struct strlist *paths, const struct origin *origin, const char *below, bool is_deep,
                struct error *err)
{
    const char *folder = *below ? PATH_IN(origin->folder, below) : origin->folder;
    struct strlist names = {0};
    int rc = 0;

    if (origin->is_built_in)
        asset_list(&names, folder);
    else if (path_is_folder(folder))
        rc = is_deep ? folder_walk(&names, folder, ORIGIN_MAX_FILES, err)
                     : folder_list(&names, folder, err);
    for (size_t i = 0; i < names.count; i++)
        if (!name_is_clutter(names.items[i]) && (is_deep || !strchr(names.items[i], '/')))
            strlist_adopt(paths, path_join(below, names.items[i]));
    strlist_release(&names);
    return rc;
}

int origin_read(struct buf *out, struct origin *origin, const char *path, size_t max_bytes,
                struct error *err)
{
    const char *whole = PATH_IN(origin->folder, path);
    int rc = origin->is_built_in ? 0 : file_read(out, whole, max_bytes, err);

    if (origin->is_built_in)
        buf_add(out, asset_find(whole));
    if (rc == 0)
        file_set_add(&origin->read, path, buf_span(out));
    return rc;
}

/* The file is called name in the set. */
static int add_file(struct file_set *out, struct origin *origin, const char *path, const char *name,
                    struct error *err)
{
    struct buf bytes = {0};
    int rc = origin_read(&bytes, origin, path, ORIGIN_MAX_BYTES, err);
    size_t total = 0;

    if (rc == 0)
        file_set_add(out, name, buf_span(&bytes));
    buf_release(&bytes);
    for (size_t i = 0; i < out->count; i++)
        total += out->items[i].bytes.len;
    if (total > ORIGIN_MAX_BYTES || out->count > ORIGIN_MAX_FILES)
        return error_input(err,
                           "%s: with this, the files pass the limit of %d, or of %d MB together; "
                           "use fewer or smaller ones",
                           path, ORIGIN_MAX_FILES, ORIGIN_MAX_BYTES >> 20);
    return rc;
}

/* Each name loses its first `cut` bytes. */
static int add_tree(struct file_set *out, struct origin *origin, const char *below, size_t cut,
                    struct error *err)
{
    struct strlist paths = {0};
    int rc = origin_list(&paths, origin, below, true, err);

    for (size_t i = 0; rc == 0 && i < paths.count; i++)
        rc = add_file(out, origin, paths.items[i], paths.items[i] + cut, err);
    strlist_release(&paths);
    return rc;
}

int origin_read_tree(struct file_set *out, struct origin *origin, const char *below,
                     struct error *err)
{
    return add_tree(out, origin, below, strlen(below) + 1, err);
}

int origin_read_matches(struct file_set *out, struct origin *origin, const char *pattern,
                        struct error *err)
{
    char *plain = entry_stays_inside(pattern) || span_starts_with(span_of(pattern), "./")
                      ? name_resolve(span_of(""), pattern)
                      : NULL;
    struct strlist paths = {0};
    size_t found = 0;

    if (!plain || !*plain) {
        free(plain);
        return error_input(err, "\"%s\" is not inside the assignment's folder; copy it there",
                           pattern);
    }

    char *below = span_copy(name_folder(span_of(plain)));
    int rc = origin_list(&paths, origin, below, false, err);

    for (size_t i = 0; rc == 0 && i < paths.count; i++) {
        if (strcmp(plain, paths.items[i]) != 0 && fnmatch(plain, paths.items[i], FNM_PATHNAME) != 0)
            continue;
        found++;
        rc = !origin->is_built_in && path_is_folder(PATH_IN(origin->folder, paths.items[i]))
                 ? add_tree(out, origin, paths.items[i], 0, err)
                 : add_file(out, origin, paths.items[i], paths.items[i], err);
    }
    if (rc == 0 && !found)
        rc = error_input(err,
                         "there is no file \"%s\" in %s; put it there, or correct the name, "
                         "minding its capitals",
                         pattern, origin->folder);
    strlist_release(&paths);
    free(below);
    free(plain);
    return rc;
}

void origin_release(struct origin *origin)
{
    free(origin->folder);
    file_set_release(&origin->read);
}
