/* One student's result and sources in a results folder. A record is written whole and last, so
 * one that exists is complete. Different students' may be written at the same time. */
#ifndef PLAYTEST_CLASS_RECORD_H
#define PLAYTEST_CLASS_RECORD_H

#include "harness/grade/results.h"
#include "harness/os/file_set.h"
#include "harness/submission/handin.h"

int record_save(const char *folder, const struct run_info *run, const struct student_result *result,
                const struct file_set *code, struct error *err);

/* Whether grading this submission again would change nothing. Never so for `error`. */
bool record_is_current(const char *folder, const struct run_info *run, const struct handin *student,
                       size_t days_late, struct sha256_digest submission);

/* Refuses a record that another assignment, seed, version or set of protections made, or whose
 * sources have changed. On success the caller ends *out with student_result_release(). */
int record_load(struct student_result *out, const char *folder, const struct run_info *run,
                const char *id, struct error *err);

/* Whether this version, with these protections, has graded the same submission under any
 * assignment. If so, the caller ends *out with student_result_release(). */
bool record_recall(struct student_result *out, const char *folder, const struct run_info *run,
                   const char *id, struct sha256_digest submission);

int record_copy(const char *from, const char *to, const struct run_info *run, const char *id,
                struct error *err);

/* Removes the records and sources of everyone else. */
int record_keep_only(const char *folder, const struct strlist *ids, struct error *err);

/* Each student's cleaned sources are in FOLDER/sources/NAME, where NAME is student_file_name(). */
#define RESULTS_SOURCES "sources"

/* Adds them to *code. */
int record_read_sources(struct file_set *code, const char *folder, const char *id,
                        struct error *err);

#endif
