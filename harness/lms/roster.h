/* Who handed in what. A class is a folder or a zip, either plain (a folder, file or zip for each
 * student) or as Canvas, Moodle, Blackboard or Brightspace gives it. Opening it reads only names;
 * one student's files are read when they are asked for. No link inside it is ever followed. */
#ifndef PLAYTEST_LMS_ROSTER_H
#define PLAYTEST_LMS_ROSTER_H

#include "harness/submission/handin.h"

struct roster {
    const char *layout;      /* "plain", "Canvas", "Moodle", "Blackboard" or "Brightspace" */
    struct handin *students; /* at least one, sorted by the bytes of their ids */
    size_t count;
    struct strlist unplaced; /* "entry: reason" for each that is nobody's; show the teacher all */
    struct container *container; /* private */
};

/* results is the folder that results go to, or NULL; it is nobody's even if it lies in the class.
 * Fails if path is neither a folder nor a zip, or holds no student. On success the caller ends
 * *out with roster_release(). */
int roster_open(struct roster *out, const char *path, const char *results, struct error *err);

/* A roster of the one student whose submission is that folder, file or zip. */
int roster_open_one(struct roster *out, const char *path, struct error *err);

void roster_release(struct roster *roster);

#endif
