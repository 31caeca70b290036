/* What is sent to one student. It is given nothing about anyone else. */
#ifndef PLAYTEST_REPORT_STUDENT_PAGE_H
#define PLAYTEST_REPORT_STUDENT_PAGE_H

#include "harness/grade/results.h"
#include "harness/os/file_set.h"

struct student_page {
    const char *title, *assignment;
    const struct student_result *result; /* redacted */
    const struct file_set *code;
};

void student_page_write_html(struct buf *out, const struct student_page *page);
void student_page_write_text(struct buf *out, const struct student_page *page);

/* The smallest failing game, if there is one. The pages name its file, and hold it too. */
void student_page_write_transcript(struct buf *out, const struct student_page *page);

#endif
