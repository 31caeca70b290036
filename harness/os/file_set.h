/* A small tree of files, held in memory. {0} is empty. */
#ifndef PLAYTEST_OS_FILE_SET_H
#define PLAYTEST_OS_FILE_SET_H

#include "core/base/error.h"

struct named_file {
    char *path; /* relative, with '/' between folders */
    struct buf bytes;
};

struct file_set {
    struct named_file *items;
    size_t count;
};

/* False if the path is taken by a file or a folder, or leads through a file. */
bool file_set_has_room(const struct file_set *set, const char *path);

/* Adds a copy if there is room, and says whether there was. */
bool file_set_add(struct file_set *set, const char *path, struct span bytes);

void file_set_add_all(struct file_set *set, const struct file_set *more);

/* Removes whatever takes up the room of a path. */
void file_set_make_room(struct file_set *set, const char *path);

/* NULL if there is none. */
const struct named_file *file_set_find(const struct file_set *set, const char *path);

/* Whether it is UTF-8 without a NUL. */
bool file_is_text(struct span bytes);

/* By path. */
void file_set_sort(struct file_set *set);

/* Writes the files below folder, which is made if need be. Scripts and programs become executable.
 */
int file_set_write(const struct file_set *set, const char *folder, struct error *err);

void file_set_release(struct file_set *set);

#endif
