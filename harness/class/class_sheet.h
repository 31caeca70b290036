/* The teacher's gradebook, which a results folder remembers so that every run can refresh it. */
#ifndef PLAYTEST_CLASS_CLASS_SHEET_H
#define PLAYTEST_CLASS_CLASS_SHEET_H

#include "harness/lms/gradebook.h"

#define GRADEBOOK_FILE "gradebook.csv" /* in the results folder */

/* Start as {0}, and end with class_sheet_release() whatever fails. */
struct class_sheet {
    char *path;
    char *column; /* the heading that was remembered, or NULL */
    struct buf file;
    struct sheet sheet;
    struct gradebook filled;
};

/* Fills in the sheet at path, with the teams that the folder lists. If path is NULL it is the one
 * that the folder remembers, and out->path stays NULL if there is none. */
int class_sheet_fill(struct class_sheet *out, const char *folder, const char *path,
                     const char *column, const struct ledger *marks, struct error *err);

/* Writes GRADEBOOK_FILE and remembers the sheet. A copy that was edited is kept, with a warning. */
int class_sheet_save(const struct class_sheet *sheet, const char *folder, struct strlist *warnings,
                     struct error *err);

void class_sheet_release(struct class_sheet *sheet);

#endif
