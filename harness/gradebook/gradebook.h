/* Puts a class's marks into the teacher's own sheet, and changes nothing else in it. */
#ifndef PLAYTEST_GRADEBOOK_GRADEBOOK_H
#define PLAYTEST_GRADEBOOK_GRADEBOOK_H

#include "harness/class/ledger.h"
#include "harness/gradebook/sheet.h"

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

#endif
