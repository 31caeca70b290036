/* The pages of a results folder: one for the class, and a page and a text for each student. */
#ifndef PLAYTEST_CLASS_PAGES_H
#define PLAYTEST_CLASS_PAGES_H

#include "harness/class/class_results.h"
#include "harness/report/class_page.h"

/* Writes those that have changed, and removes the pages of anyone who is no longer in the class. */
int pages_publish(const struct class_results *class, struct error *err);

#endif
