/* What an assignment says about making a program of a submission. {0} leaves it all to us. */
#ifndef PLAYTEST_LANGUAGES_RECIPE_H
#define PLAYTEST_LANGUAGES_RECIPE_H

#include "core/base/strlist.h"
#include "harness/case/limits.h"

/* Everything is borrowed. */
struct recipe {
    /* What the program's file or class is likely to be called, such as "hangman"; or NULL. */
    const char *program_name;

    /* Argument lists, not shell text. With them, the files keep the student's own layout, and both
     * run in its top folder. Build needs run; with run alone, nothing is built. */
    struct strlist build, run;

    const struct limits *build_limits; /* NULL for limits_for_building */
};

static inline bool recipe_has_commands(const struct recipe *recipe)
{
    return recipe->build.count || recipe->run.count;
}

#endif
