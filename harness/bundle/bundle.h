/* The zip that Gradescope takes as an autograder: its two scripts, an assignment, and our source.
 */
#ifndef PLAYTEST_BUNDLE_BUNDLE_H
#define PLAYTEST_BUNDLE_BUNDLE_H

#include "harness/grade/assignment.h"

/* options are added to the command line of `playtest check` there. */
int bundle_gradescope(struct buf *zip, const struct assignment *assignment,
                      const struct strlist *options, struct error *err);

#endif
