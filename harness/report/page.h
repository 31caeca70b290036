/* HTML that the class's page and the students' pages share. All text is escaped. */
#ifndef PLAYTEST_REPORT_PAGE_H
#define PLAYTEST_REPORT_PAGE_H

#include "harness/grade/results.h"

#define PAGES_INDEX "index.html"
#define PAGES_STUDENTS "students" /* the folder beside it */

void page_badge(struct buf *out, enum verdict verdict);

/* A student's name, as a link from the class's page to their own. */
void page_link(struct buf *out, const struct student_result *result);

/* One headline figure, inside a <dl class="cards">. */
void page_card(struct buf *out, const char *label, const char *format, ...) PRINTF_LIKE(3, 4);

/* A heading and its items; nothing if there are none. */
void page_list(struct buf *out, const char *heading, const struct strlist *items);

/* Why a case failed: the reason, both screens side by side, and what had been typed. */
void page_failure(struct buf *out, const struct case_result *played);

#endif
