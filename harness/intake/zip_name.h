#ifndef PLAYTEST_INTAKE_ZIP_NAME_H
#define PLAYTEST_INTAKE_ZIP_NAME_H

#include "core/base/buf.h"

/* Adds the path that a name in a zip stands for: in UTF-8, with '/' for '\', and without "." or
 * empty parts. Many programs write UTF-8 without setting its flag, so a name is taken for CP437
 * only if it is not UTF-8. Returns whether it names a folder. */
bool zip_name_to_path(struct buf *path, struct span name);

#endif
