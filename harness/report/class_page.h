/* index.html, for the teacher alone: it shows hidden cases too. */
#ifndef PLAYTEST_REPORT_CLASS_PAGE_H
#define PLAYTEST_REPORT_CLASS_PAGE_H

#include "harness/grade/results.h"
#include "harness/report/leaderboard.h"

/* Start as {.run = ...}, then add the students one by one. */
struct class_page {
    const struct run_info *run;
    size_t verdicts[VERDICT_COUNT], student_count, unmarked;
    int64_t *scores, max_score;
    size_t score_count;
    struct student_row *rows; /* student_count of them */
    struct case_tally *cases;
    size_t case_count;
    struct shared_failure *failures;
    size_t failure_count;
    struct leaderboard leaderboard;
};

void class_page_add(struct class_page *page, const struct student_result *result);
void class_page_write(struct buf *out, struct class_page *page);
void class_page_release(struct class_page *page);

#endif
