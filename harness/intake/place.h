#ifndef PLAYTEST_INTAKE_PLACE_H
#define PLAYTEST_INTAKE_PLACE_H

#include "harness/intake/layout.h"
#include "harness/intake/roster.h"

/* Adds a student to the roster for each one that the entries name, with their latest attempt under
 * its original file names. */
void place_students(struct roster *roster, const struct layout *layout);

#endif
