/* HTML that the class's page and the students' pages share. All text is escaped. */
#ifndef PLAYTEST_REPORT_PARTS_H
#define PLAYTEST_REPORT_PARTS_H

#include "harness/grade/results.h"

void part_badge(struct buf *out, enum verdict verdict);

/* One headline figure, inside a <dl class="cards">. */
void part_card(struct buf *out, const char *label, const char *format, ...) PRINTF_LIKE(3, 4);

/* A heading and its items; nothing if there are none. */
void part_list(struct buf *out, const char *heading, const struct strlist *items);

/* Why a case failed: the reason, both screens side by side, and what had been typed. */
void part_failure(struct buf *out, const struct case_result *played);

#endif
