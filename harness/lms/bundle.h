/* An assignment as a zip. */
#ifndef PLAYTEST_LMS_BUNDLE_H
#define PLAYTEST_LMS_BUNDLE_H

#include "harness/assignment/assignment.h"

/* options are added to the command line of `playtest check` there. */
int bundle_gradescope(struct buf *zip, const struct assignment *assignment,
                      const struct strlist *options, struct error *err);

/* One folder, with the name that the commands in students' feedback use. */
int bundle_students(struct buf *zip, const struct assignment *assignment, struct error *err);

#endif
