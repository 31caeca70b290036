/* Messages that an assignment lets a program put in any words. */
#ifndef PLAYTEST_CASE_FREE_WORDING_H
#define PLAYTEST_CASE_FREE_WORDING_H

#include "harness/case/wording.h"

bool free_wording_has(const struct wording *wording, struct span expected_line);

/* Adds to wording->endings what was printed for the free lines of a case's last turn. */
void free_wording_note_ending(struct wording *wording, const struct test_case *test,
                              struct span expected, struct span actual);

/* Puts the lines that are due in place of the program's own, where those will do. */
void free_wording_mend(struct capture *capture, const struct wording *wording,
                       const struct test_case *test);

#endif
