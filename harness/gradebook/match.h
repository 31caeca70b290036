/* Which row of a sheet each mark belongs to. When in doubt, it belongs to none. */
#ifndef PLAYTEST_GRADEBOOK_MATCH_H
#define PLAYTEST_GRADEBOOK_MATCH_H

#include "harness/gradebook/gradebook.h"

#define MATCH_NONE SIZE_MAX
#define MATCH_SEVERAL (SIZE_MAX - 1)

/* The caller frees both arrays. Each item is an index or one of the values above. */
struct matching {
    size_t *student_of_mark, *mark_of_student;
};

/* An LMS's download is matched by id alone. The entries of a plain folder, with or without their
 * extensions, may be named by an id, a login, an e-mail address or a full name. */
struct matching match_marks(const struct sheet *sheet, const struct ledger *marks);

#endif
