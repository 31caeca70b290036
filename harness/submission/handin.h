/* What one student handed in, before anything is read. */
#ifndef PLAYTEST_SUBMISSION_HANDIN_H
#define PLAYTEST_SUBMISSION_HANDIN_H

#include "core/base/strlist.h"
#include "harness/submission/container.h"

/* Entries of a container, and the path that each gets when it is unpacked. */
struct parts {
    struct entries entries;
    struct strlist names; /* "" for a folder that is the submission itself */
};

struct handin {
    char *id;      /* unique. Both are UTF-8 from outside: make no path of them unescaped */
    char *name;    /* need not be unique */
    bool late;     /* the LMS says so */
    uint64_t time; /* as YYYYMMDDhhmmss, if the LMS says; otherwise 0 */
    const struct container *container; /* borrowed */
    struct parts parts;
    struct strlist notes;
    char *doubt; /* why the teacher must find the files; there are no parts then */
};

void parts_add(struct parts *parts, const struct entry *entry, const char *name);
void parts_release(struct parts *parts);
void handin_release(struct handin *handin);

#endif
