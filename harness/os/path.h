/* File names. The caller frees every char * that is returned. */
#ifndef PLAYTEST_OS_PATH_H
#define PLAYTEST_OS_PATH_H

#include "core/base/buf.h"

#include <limits.h>
#include <stdbool.h>

/* folder/name, or just name if folder is empty or name is absolute. */
char *path_join(const char *folder, const char *name);

/* Two ways to spell a path for the system. It lasts until the end of the block, and one that is
 * too long stays too long. The first joins as path_join() does. */
#define PATH_IN(folder, name) path_keep((char[PATH_MAX + 1]){0}, path_join(folder, name))
#define PATH_PRINTF(...) path_keep((char[PATH_MAX + 1]){0}, string_printf(__VA_ARGS__))
/* Moves a path into room for PATH_MAX + 1 bytes. */
const char *path_keep(char *room, char *path);

/* The folder that holds path; "." if it names none. */
char *path_parent(const char *path);

/* What follows the last '/'. Points into path. */
const char *path_name(const char *path);

/* From the root, with links resolved if the path exists. */
char *path_absolute(const char *path);

/* The file that a shell would run for name, given folders with ':' between them, or NULL. If
 * will_do is not NULL, those in the folders that it refuses are passed over. */
char *path_search(const char *name, const char *folders, bool (*will_do)(const char *path));

/* Our own PATH. */
const char *path_search_list(void);

/* The running playtest program. */
char *path_of_self(void);
/* The user's home folder, or the root if there is none. */
char *path_of_home(void);

/* These follow links. */
bool path_exists(const char *path);
bool path_is_file(const char *path);
bool path_is_folder(const char *path);

#endif
