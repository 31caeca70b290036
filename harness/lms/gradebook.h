/* Puts a class's marks into the teacher's own sheet, and changes nothing else in it. */
#ifndef PLAYTEST_LMS_GRADEBOOK_H
#define PLAYTEST_LMS_GRADEBOOK_H

#include "harness/lms/sheet.h"
#include "harness/report/ledger.h"

/* {0} is empty. */
struct gradebook {
    struct buf file;
    size_t filled;
    struct strlist remarks; /* a line for each thing that the teacher should check, by kind */
};

/* Fails if the sheet and the submissions do not belong together. Release *out either way. */
int gradebook_fill(struct gradebook *out, const struct sheet *sheet, const struct ledger *marks,
                   struct error *err);
void gradebook_release(struct gradebook *gradebook);

/* Which row of a sheet each mark belongs to. When in doubt, it belongs to none. */
#define MATCH_NONE SIZE_MAX
#define MATCH_SEVERAL (SIZE_MAX - 1)

#define MATCH_DOUBTFUL (SIZE_MAX - 2) /* its id is on the sheet, but may not be a student's */

/* The caller frees both arrays. Each item is an index or one of the values above. A team's mark
 * belongs to each member, and names the first. */
struct matching {
    size_t *student_of_mark, *mark_of_student;
};

/* A team is matched by its name, and a student in an LMS's download by id. The entries of a plain
 * folder, with or without their extensions, may be named by an id, a login, an e-mail address or a
 * full name. */
struct matching match_marks(const struct sheet *sheet, const struct ledger *marks);

/* Whether a name from a download could be that of a student on a sheet. */
bool match_names_agree(struct span downloaded, struct span listed);

#endif
