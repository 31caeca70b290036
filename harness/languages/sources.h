/* The program in one submission: found, repaired and held in memory. Nothing is run, and the
 * submission is only read. harness/docs/languages.md gives the rules. */
#ifndef PLAYTEST_LANGUAGES_SOURCES_H
#define PLAYTEST_LANGUAGES_SOURCES_H

#include "harness/languages/recipe.h"
#include "harness/os/file_set.h"

struct language;

/* The sentences have no final stop. They hold the student's file names, so escape them. */
struct sources {
    const struct language *language; /* NULL if none of ours; code is then any text file */
    struct file_set code;            /* the program's source files, as UTF-8 with LF line ends */
    struct file_set data;            /* the other files, at the paths where the program sees them */
    char *entry;                     /* the path in code where the program starts, or NULL */
    struct strlist repairs;          /* a sentence for each */
    char *problem;                   /* why there is nothing to run; NULL if there is something */

    /* For the build. */
    struct file_set glue;     /* files of our making that let the code be built as it is */
    struct strlist inputs;    /* the paths in code to hand to the compiler */
    struct strlist stand_ins; /* commands of Windows that the code runs */
    char *main_name; /* the function or class that starts the program; NULL if it lacks one */
};

/* submission is a folder or one file. Whatever it holds, this succeeds, if need be with a problem;
 * it fails only if the submission cannot be read. End *out with sources_release(). */
int sources_find(struct sources *out, const char *submission, const struct recipe *recipe,
                 struct error *err);

/* Whether the code defines a function, method, type, macro, constant or variable of that name.
 * A use, a prototype, a comment or a string does not count. */
bool sources_define(const struct sources *sources, const char *name);

/* "Java", "C", "C++", "Python", "JavaScript", or NULL. */
const char *sources_language_name(const struct sources *sources);

void sources_release(struct sources *sources);

#endif
