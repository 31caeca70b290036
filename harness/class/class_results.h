/* A graded class in its results folder. Students are read one at a time, so that a report needs
 * little memory however large the class. */
#ifndef PLAYTEST_CLASS_CLASS_RESULTS_H
#define PLAYTEST_CLASS_CLASS_RESULTS_H

#include "harness/results/results.h"

/* Each student's cleaned sources are in FOLDER/sources/NAME, where NAME is student_file_name(). */
#define RESULTS_SOURCES "sources"

struct overrides;

/* Everything is borrowed. */
struct class_results {
    const char *folder;
    const struct run_info *run;
    const struct strlist *ids; /* sorted */
    const struct overrides *overrides;
};

/* Reads the student with ids->items[index], with any override applied and nothing redacted.
 * On success the caller ends *out with student_result_release(). */
int class_results_load(struct student_result *out, const struct class_results *class, size_t index,
                       struct error *err);

#endif
