/* Paths as text, without looking at the disk. Of a relative one, "" is the top folder. */
#ifndef PLAYTEST_OS_NAMES_H
#define PLAYTEST_OS_NAMES_H

#include "core/base/buf.h"

/* The last part of a path, up to its last dot and from that dot on. */
struct span name_stem(const char *path);
struct span name_extension(const char *path);

/* Whether that is one of a list of extensions without their dots, in any letter case. */
bool name_has_extension(const char *path, const char *extensions);

/* Whether it is hidden, or is what Windows leaves in a folder. */
bool name_is_clutter(const char *path);

/* The folder that holds path. */
struct span name_folder(struct span path);

/* The longest folder that is, or holds, both folders. It points into a. */
struct span name_common_folder(struct span a, struct span b);

/* The rest of path if it lies below folder, "" if it is that folder, and otherwise NULL. */
const char *name_below(const char *path, const char *folder);

/* folder without the folders that tail names, if it ends with them in any letter case. */
struct span name_without_tail(struct span folder, struct span tail);

/* Where a relative path leads from folder, without "." and "..". NULL if that is outside the top
 * folder, or could not be a file's path. The caller frees it. */
char *name_resolve(struct span folder, const char *relative);

/* Whether a path that is written in code, perhaps with backslashes, could mean this file: their
 * last parts differ only in letter case, or in the "-1" or " (1)" that a download adds. */
bool name_could_mean(const char *written, const char *path);

#endif
