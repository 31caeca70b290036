/* Folders and trees of them. Nothing here follows a link found inside a tree. */
#ifndef PLAYTEST_OS_FOLDER_H
#define PLAYTEST_OS_FOLDER_H

#include "core/base/error.h"
#include "core/base/strlist.h"

#include <stdint.h>

/* Makes a folder and those above it. It may exist already. */
int folder_create(const char *path, struct error *err);

/* Adds the names in a folder, without "." and "..", and sorts the list. */
int folder_list(struct strlist *names, const char *path, struct error *err);

/* Adds the path, relative to root, of everything below it that is not a folder, links included,
 * and sorts the list. Refuses a tree of more than max_entries files and folders. */
int folder_walk(struct strlist *paths, const char *root, size_t max_entries, struct error *err);

/* Copies the folders and regular files below from into to, keeping permission to execute. */
int folder_copy(const char *from, const char *to, struct error *err);

/* A number that changes when anything below root is made, removed or altered. */
uint64_t folder_fingerprint(const char *root);

/* Removes a file or a tree, however deep, and whatever permissions a program left on it. */
void folder_remove(const char *path);

#endif
