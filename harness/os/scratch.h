/* Temporary folders. They share one private root in $TMPDIR, made on first use. The roots
 * of this user's runs that were killed since the machine started are removed then. */
#ifndef PLAYTEST_OS_SCRATCH_H
#define PLAYTEST_OS_SCRATCH_H

#include "core/base/error.h"

/* Makes an empty folder with an absolute path, and defers interrupts. Call it once before forking
 * workers, so that they share the root. The caller ends *path with scratch_release(). */
int scratch_create(char **path, struct error *err);

/* Removes the folder and frees its path. NULL is allowed. */
void scratch_release(char *path);

/* Whether an absolute path is the root, or lies below it. */
bool scratch_holds(const char *path);

/* Spells every scratch folder in a message alike, so that results repeat. */
void scratch_hide_paths(struct error *err);

/* Removes the root, if this process made it. */
void scratch_remove_all(void);

#endif
