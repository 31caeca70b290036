/* All that differs between languages. A new one is a file with one of these, and a row in
 * language.c. Lists in strings have spaces between their items. */
#ifndef PLAYTEST_LANGUAGES_LANGUAGE_H
#define PLAYTEST_LANGUAGES_LANGUAGE_H

#include "core/base/error.h"
#include "harness/languages/outline.h"

struct build;
struct survey;
struct tool;

struct language {
    const char *name;

    /* Reading its files. */
    const char *extensions; /* of files that can start a program */
    const char *helpers;    /* of files that it can use besides */
    unsigned syntax;        /* a set of enum syntax */
    void (*outline)(struct outline *outline, const struct tokens *tokens);
    bool (*names_own_encoding)(struct span file); /* optional */

    /* Putting them together. */
    bool is_script;              /* any file can start a program, and files are run as they are */
    bool reads_in_text_mode;     /* on Windows, its programs never see the CR of a line end */
    const char *import_suffixes; /* what an import may leave off a file's name */
    const char *builtin_imports; /* names that mean its own library unless a file matches exactly */
    /* Writes a file that has the effect of the one at target. NULL makes a copy. */
    void (*write_alias)(struct buf *out, const char *target);
    void (*add_glue)(struct survey *survey); /* optional */

    /* Finding its toolchain. */
    const char *programs; /* in order of preference */
    const char *runner;   /* optional: the program beside them that runs what they build */
    const char *package;  /* of Debian and Ubuntu */
    const char *probe;    /* arguments, quoted as for a shell, that make it describe itself */
    /* Fills in the path, version and what it must read. found is the program that answered. */
    void (*read_probe)(struct tool *tool, struct span answer, const char *found);

    /* Compiles, and fills in how to run the program if it can be run. Fails only as build_run()
     * does. */
    int (*build)(struct build *build, struct error *err);

    /* A program that any working toolchain builds. */
    const char *trial_path, *trial_code;
};

extern const struct language language_java, language_c, language_cpp, language_python,
    language_javascript;

/* Number index, from 0, or NULL after the last. */
const struct language *language_at(size_t index);

/* The language of a file with this extension, in any letter case, or NULL. */
const struct language *language_of(struct span extension);

/* The language whose toolchain has a program of this name, or NULL. */
const struct language *language_of_program(const char *name);

#endif
