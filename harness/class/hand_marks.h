/* The table in which the teacher marks groups by hand. playtest adds rows and columns to it, and
 * never changes or removes a cell. */
#ifndef PLAYTEST_CLASS_HAND_MARKS_H
#define PLAYTEST_CLASS_HAND_MARKS_H

#include "harness/grade/results.h"

#define HAND_MARKS_FILE "marks.csv"
#define HAND_MARKS_MAX_BYTES ((size_t)16 << 20)
#define HAND_MARK_NONE (-1)

/* {0} is that of a class that has no such group. */
struct hand_marks {
    struct strlist ids, names; /* of the students, sorted by id */
    struct strlist groups;
    int64_t *maxima; /* of each group */
    int64_t *marks;  /* a row of groups for each student, once they have been read */
};

/* Students are added in order of id. */
void hand_marks_add(struct hand_marks *marks, const struct student_result *result);

/* Reads the marks from a file, which may be empty. If it lacks a student or a group, *extended
 * becomes the file with room for them. */
int hand_marks_parse(struct hand_marks *marks, struct buf *extended, struct span file,
                     const char *path, struct strlist *warnings, struct error *err);

/* The same with the file in a results folder, which is made or extended. */
int hand_marks_load(struct hand_marks *marks, const char *folder, struct strlist *warnings,
                    struct error *err);

/* student counts those that were added. */
void hand_marks_apply(const struct hand_marks *marks, size_t student,
                      struct student_result *result);

void hand_marks_release(struct hand_marks *marks);

#endif
