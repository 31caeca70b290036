/* Scores that the teacher sets by hand. playtest makes the file once and never changes it. */
#ifndef PLAYTEST_CLASS_OVERRIDES_H
#define PLAYTEST_CLASS_OVERRIDES_H

#include "harness/grade/results.h"

#define OVERRIDES_FILE "overrides.txt"
#define OVERRIDES_VERSION 1
#define OVERRIDES_MAX_BYTES ((size_t)1 << 20)

struct override {
    char *student; /* an id, or its student_file_name() */
    char *reason;  /* may be empty */
    size_t line;
    bool is_relative; /* points are added to the score, and may be negative */
    bool is_share;    /* points are a percentage of the full marks */
    int64_t points;
};

/* {0} is none. */
struct overrides {
    struct override *items; /* sorted by student, then by line */
    size_t count;
};

/* Both fill an empty *out, which the caller releases even on failure. A results folder without
 * the file has no overrides. */
int overrides_parse(struct overrides *out, struct span file, const char *path, struct error *err);
int overrides_load(struct overrides *out, const char *folder, struct error *err);

/* Writes a file that holds only instructions, unless the folder has one. */
int overrides_offer(const char *folder, struct error *err);

/* A student's own, in the order of their lines. They are borrowed. */
struct overrides overrides_find(const struct overrides *overrides, const char *id);

/* Each becomes a deduction, which is negative if it adds points. A relative one waits until the
 * student has a score. */
void overrides_apply(const struct overrides *overrides, struct student_result *result);

void overrides_release(struct overrides *overrides);

#endif
