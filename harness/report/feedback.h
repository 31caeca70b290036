/* One student's result, for that student. Redact it first. */
#ifndef PLAYTEST_REPORT_FEEDBACK_H
#define PLAYTEST_REPORT_FEEDBACK_H

#include "harness/format/suite.h"
#include "harness/grade/results.h"

struct feedback_style {
    const char *command; /* a quoted `playtest check ...` for this student, to take --case */
    bool has_seed;       /* that command makes the same generated games as this result's */
    const char *saved;   /* where student_result_example()'s transcript is, or NULL */
    bool saves_each;     /* that is where any example's would be */
    bool colour;
};

struct shown_failures {
    const struct case_result *cases[RULES_IN_FULL + FAILURES_IN_FULL];
    size_t count;
};

/* The failures worth showing in full: one for each rule that is lost, and then the first of each
 * verdict, worst first. */
struct shown_failures feedback_choose_shown(const struct student_result *result);

/* Adds a sentence for each slip of wording, and one for any white space that differs beside them.
 */
void feedback_list_slips(struct strlist *out, const struct student_result *result);

/* The command that plays a failed case again, which the caller frees; NULL for a hidden case,
 * for one that the reader could not make without the seed, and if style->command is NULL. */
char *feedback_command(const struct student_result *result, const struct case_result *played,
                       const struct feedback_style *style);

/* Repairs, notes and slips, the first few failures in full and the next in a line each, then the
 * marks. */
void feedback_write_text(struct buf *out, const struct student_result *result,
                         const struct feedback_style *style);

/* A check for each case, after one for the problem if there is one. */
void feedback_fill_suite(struct suite *suite, const struct student_result *result,
                         const struct feedback_style *style);

/* A blank line, the heading and the escaped items; nothing if there are no items. */
void feedback_write_list(struct buf *out, const char *heading, const struct strlist *items);

#endif
