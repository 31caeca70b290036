/* A program as files in memory, ready to be built. */
#ifndef PLAYTEST_LANGUAGES_SOURCES_H
#define PLAYTEST_LANGUAGES_SOURCES_H

#include "core/base/strlist.h"
#include "harness/case/limits.h"
#include "harness/case/slip.h"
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
    struct file_set glue;     /* our files and the teacher's, with which the code is built */
    struct strlist libraries; /* the paths in data of the teacher's files */
    struct file_set undriven; /* the code as it was, if a driver has changed it */
    bool checks_memory;
    struct strlist inputs; /* the paths in code and glue to hand to the compiler */
    char *main_name;       /* the function or class that starts the program; NULL if it lacks one */
};

enum {
    REPAIRS_MAX = 40
};

/* Adds a sentence, unless it is there already. */
void repairs_add(struct strlist *repairs, const char *format, ...) PRINTF_LIKE(2, 3);

/* Adds a teacher's program as glue beside the entry, and makes it the one that starts. */
void sources_add_driver(struct sources *sources, const char *name, struct span text);

/* Puts the code back as the student wrote it. */
void sources_undo_driver(struct sources *sources);

/* Adds a driver's text, with the student's class in place of the one that it calls name, which may
 * be NULL. */
void sources_name_class(struct buf *out, const struct sources *sources, struct span driver,
                        const char *name);

/* Whether some text stands anywhere in the code. */
bool sources_hold(const struct sources *sources, const char *text);

/* Whether the code defines a function, method, type, macro, constant or variable of that name.
 * A use, a prototype, a comment or a string does not count. */
bool sources_define(const struct sources *sources, const char *name);

/* Adds what the student's own strings print, with the place of each. */
void sources_list_literals(struct literals *out, const struct sources *sources);

/* Whether the name stands anywhere outside comments and strings. */
bool sources_use(const struct sources *sources, const char *name);

void sources_release(struct sources *sources);

/* What an assignment says about making a program of a submission. {0} leaves it all to us.
 * Everything is borrowed. */
struct recipe {
    /* What the program's file or class is likely to be called, such as "hangman"; or NULL. */
    const char *program_name;

    /* Argument lists, not shell text. With them, the files keep the student's own layout, and both
     * run in its top folder. Build needs run; with run alone, nothing is built. */
    struct strlist build, run;

    /* Each may be NULL. The teacher's files; and programs, of which the one in the student's
     * language runs in place of the student's main. */
    const struct file_set *provided, *drivers;
    bool checks_memory;
    const struct limits *build_limits; /* NULL for limits_for_building */
};

static inline bool recipe_has_commands(const struct recipe *recipe)
{
    return recipe->build.count || recipe->run.count;
}

/* The driver for a language, or NULL. */
const struct named_file *recipe_driver(const struct recipe *recipe,
                                       const struct language *language);

#endif
