/* Who handed in what. A class is a folder or a zip, either plain (a folder, file or zip for each
 * student) or as Canvas, Moodle, Blackboard or Brightspace gives it. Opening it reads only names;
 * one student's files are read when they are asked for. No link inside it is ever followed. */
#ifndef PLAYTEST_LMS_ROSTER_H
#define PLAYTEST_LMS_ROSTER_H

#include "core/base/error.h"
#include "core/base/sha256.h"
#include "core/base/strlist.h"

struct roster_student {
    char *id;   /* unique. Both are UTF-8 from outside: make no path of them unescaped */
    char *name; /* need not be unique */
    bool late;
    struct handin *handin; /* private */
};

struct roster {
    const char *layout; /* "plain", "Canvas", "Moodle", "Blackboard" or "Brightspace" */
    struct roster_student *students; /* at least one, sorted by the bytes of their ids */
    size_t count;
    struct strlist unplaced; /* "entry: reason" for each that is nobody's; show the teacher all */
    struct container *container; /* private */
};

/* What came of unpacking one student. Each text is a phrase for the student and the teacher. */
struct unpacked {
    /* What was renamed, left out or could not be opened, and why. Show these with any verdict. */
    struct strlist notes;

    /* If set, the submission breaks a stated limit, or nothing in it may be unpacked. That is the
     * student's doing: build nothing, and give `build` with this reason. */
    char *refused;

    /* If set, something that may hold a fine program could not be opened: a .rar, an encrypted or
     * damaged zip, a Git LFS pointer, a lone .docx. Grade what there is, but where that gives
     * `build`, give `error` with this reason instead, so that the teacher looks. */
    char *unopened;
};

/* results is the folder that results go to, or NULL; it is nobody's even if it lies in the class.
 * Fails if path is neither a folder nor a zip, or holds no student. On success the caller ends
 * *out with roster_release(). */
int roster_open(struct roster *out, const char *path, const char *results, struct error *err);

/* A roster of the one student whose submission is that folder, file or zip. */
int roster_open_one(struct roster *out, const char *path, struct error *err);

/* Puts a student's files into an empty folder under their original names, opening zips among them.
 * Fails only if playtest cannot do its job, such as on a full disk; release *out even then.
 * This and roster_hash() may run in many forked processes at once. */
int roster_unpack(struct unpacked *out, const struct roster *roster, size_t student,
                  const char *folder, struct error *err);

/* Changes whenever what roster_unpack() gives would. It is the same for a zip and its folder. */
struct sha256_digest roster_hash(const struct roster *roster, size_t student);

void unpacked_release(struct unpacked *unpacked);
void roster_release(struct roster *roster);

#endif
