/* The names that learning management systems give to what students hand in. */
#ifndef PLAYTEST_LMS_LMS_H
#define PLAYTEST_LMS_LMS_H

#include "core/base/span.h"

#include <stdint.h>

/* What one name says. The spans point into it. */
struct lms_name {
    struct span id, student;
    struct span file;  /* empty for a folder that holds the files, and for a receipt */
    struct span clash; /* the part of file that the LMS added to tell it from an earlier upload */
    struct span when;  /* the attempt's time as written; empty if only one attempt is given */
    uint64_t attempt;  /* that time, larger if later; 0 if it cannot be read */
    uint64_t upload;   /* larger for a file that was uploaded later */
    bool late, is_receipt;
};

struct lms {
    const char *name;

    /* Fills a zeroed *out, or returns false if the name is not one of this system's. */
    bool (*parse)(struct lms_name *out, struct span name);

    /* Each id starts with the assignment's title, and receipts hold the real names. */
    bool has_receipts;
};

/* The most distinctive first. Ends in a row without a name. */
extern const struct lms lms_table[];

#endif
