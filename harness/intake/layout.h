/* Works out how a class is laid out: where its students' entries are, and who named them. */
#ifndef PLAYTEST_INTAKE_LAYOUT_H
#define PLAYTEST_INTAKE_LAYOUT_H

#include "core/base/strlist.h"
#include "harness/intake/container.h"
#include "harness/intake/lms.h"

struct layout {
    const struct lms *lms;  /* NULL for a plain class */
    struct entries entries; /* each is a student's, and has a name that lms can parse */
};

/* Looks inside any folders that wrap the whole class, and adds "entry: reason" to unplaced for
 * what is nobody's. name is the container's own. Release out->entries even when this fails. */
int layout_find(struct layout *out, struct strlist *unplaced, const struct container *container,
                const char *name, struct error *err);

#endif
