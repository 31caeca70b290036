/* The text file that Blackboard writes for each attempt. */
#ifndef PLAYTEST_LMS_RECEIPT_H
#define PLAYTEST_LMS_RECEIPT_H

#include "core/base/buf.h"

/* {0} is a receipt that says nothing. The spans point into text. */
struct receipt {
    struct buf text;
    struct span student, username; /* empty if it does not say */
};

void receipt_parse(struct receipt *out, struct span file);

/* The name that the student gave to a file of the download; empty if it does not say. */
struct span receipt_original_name(const struct receipt *receipt, const char *downloaded);

void receipt_release(struct receipt *receipt);

#endif
