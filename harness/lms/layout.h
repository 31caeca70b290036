/* Works out how a class is laid out: where its students' entries are, and who named them. */
#ifndef PLAYTEST_LMS_LAYOUT_H
#define PLAYTEST_LMS_LAYOUT_H

#include "harness/lms/lms.h"
#include "harness/lms/roster.h"
#include "harness/submission/container.h"

struct layout {
    const struct lms *lms;  /* NULL for a plain class */
    struct entries entries; /* each is a student's, and has a name that lms can parse */
};

/* Looks inside any folders that wrap the whole class, and adds "entry: reason" to unplaced for
 * what is nobody's. name is the container's own. Release out->entries even when this fails. */
int layout_find(struct layout *out, struct strlist *unplaced, const struct container *container,
                const char *name, struct error *err);

/* Adds a student to the roster for each one that the entries name, with their latest attempt under
 * its original file names. */
void place_students(struct roster *roster, const struct layout *layout);

#endif
