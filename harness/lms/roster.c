#include "harness/lms/roster.h"

#include "core/base/mem.h"
#include "harness/lms/layout.h"
#include "harness/os/path.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static int by_id(const void *a, const void *b)
{
    return strcmp(((const struct handin *)a)->id, ((const struct handin *)b)->id);
}

static int find_students(struct roster *roster, const char *path, const char *results,
                         struct error *err)
{
    struct container *container = roster->container;
    struct layout layout = {0};
    int rc = container_open(container, path, err);

    container->hidden = results ? path_absolute(results) : NULL;
    if (rc == 0)
        rc = layout_find(&layout, &roster->unplaced, container,
                         path_name(container->root ? container->root : path), err);
    if (rc == 0)
        place_students(roster, &layout);
    roster->layout = layout.lms ? layout.lms->name : "plain";
    entries_release(&layout.entries);
    return rc;
}

static int open_class(struct roster *roster, const char *path, const char *results,
                      struct error *err)
{
    const struct container *container = roster->container;

    if (find_students(roster, path, results, err) != 0)
        return error_input(
            err,
            "%s: %s; give the zip as it was downloaded, or a folder with an entry for each student",
            path, err->text);
    if (container->root && container->hidden && strcmp(container->root, container->hidden) == 0)
        return error_input(
            err, "%s: results cannot go in among the submissions; give them a folder of their own",
            path);
    if (roster->count == 0)
        return error_input(
            err, "%s: holds no submissions%s%s; it needs a folder, file or zip for each student",
            path, roster->unplaced.count ? ", only the likes of " : "",
            roster->unplaced.count ? roster->unplaced.items[0] : "");
    qsort(roster->students, roster->count, sizeof *roster->students, by_id);
    return 0;
}

int roster_open(struct roster *out, const char *path, const char *results, struct error *err)
{
    struct roster roster = {.container = mem_alloc(1, sizeof *roster.container)};

    if (open_class(&roster, path, results, err) != 0) {
        roster_release(&roster);
        return -1;
    }
    *out = roster;
    return 0;
}

int roster_open_one(struct roster *out, const char *path, struct error *err)
{
    struct stat info;

    if (stat(path, &info) != 0)
        return error_input(err, "%s: %s; give the folder, file or zip that holds the program", path,
                           strerror(errno));

    char *absolute = path_absolute(path);
    struct entry entry = {.path = string_copy(path_name(absolute)), .size = (uint64_t)info.st_size};
    struct layout layout = {.entries = {&entry, 1}};

    entry_set_mode(&entry, info.st_mode);
    *out = (struct roster){.layout = "plain", .container = mem_alloc(1, sizeof *out->container)};
    *out->container = (struct container){.root = path_parent(absolute), .zip.fd = -1};
    place_students(out, &layout);
    free(entry.path);
    free(absolute);
    return 0;
}

void roster_release(struct roster *roster)
{
    for (size_t i = 0; i < roster->count; i++)
        handin_release(&roster->students[i]);
    if (roster->container)
        container_release(roster->container);
    free(roster->container);
    free(roster->students);
    strlist_release(&roster->unplaced);
    *roster = (struct roster){0};
}
