/* From what one student handed in to a program. harness/docs/reference/languages.md gives the
 * rules. */
#ifndef PLAYTEST_SUBMISSION_SUBMISSION_H
#define PLAYTEST_SUBMISSION_SUBMISSION_H

#include "core/base/sha256.h"
#include "harness/languages/program.h"
#include "harness/submission/handin.h"

/* Each text is a phrase for the student and the teacher. */
struct submission {
    struct file_set files; /* under their original names, sorted; zips among them are opened */

    /* What was renamed, left out or could not be opened, and why. Show these with any verdict. */
    struct strlist notes;

    /* If set, the submission breaks a stated limit, or nothing in it may be read. That is the
     * student's doing. */
    char *refused;

    /* If set, something that may hold a fine program could not be opened: a .rar, an encrypted or
     * damaged zip, a Git LFS pointer, a lone .docx. Grade what there is, but where that gives
     * `build`, give `error` with this reason instead, so that the teacher looks. */
    char *unopened;
};

/* The one read of a student's files. It is bounded, follows no link, and may run in many forked
 * processes at once. The caller ends *out with submission_release(). */
void submission_read(struct submission *out, const struct handin *handin);
void submission_release(struct submission *submission);

/* Changes whenever what submission_read() gives would. It is the same for a zip and its folder. */
struct sha256_digest submission_hash(const struct handin *handin);

/* Start as {0}, and end with built_release() whatever fails. */
struct built {
    struct sources sources;
    struct program program;
    char *failure;     /* as in program_build() */
    bool lacks_driver; /* the recipe has drivers, but none in this language, so nothing was built */
};

/* Chooses and repairs the sources, and builds them. Fails as program_build() does. */
int submission_build(struct built *out, const struct submission *submission,
                     const struct recipe *recipe, struct toolchains *toolchains, struct error *err);

/* Each driver reaches its own part of a submission. This adds another build's part to the code of
 * the one that is shown, and no longer calls it unused. */
void built_absorb(struct built *shown, struct built *other);
void built_release(struct built *built);

#endif
