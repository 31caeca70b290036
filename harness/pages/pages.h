/* The pages of a results folder: one for the class, and a page and a text for each student. */
#ifndef PLAYTEST_PAGES_PAGES_H
#define PLAYTEST_PAGES_PAGES_H

#include "harness/grade/class_results.h"

#define PAGES_INDEX "index.html"
#define PAGES_STUDENTS "students"

/* Writes those that have changed, and removes the pages of anyone who is no longer in the class. */
int pages_publish(const struct class_results *class, struct error *err);

#endif
