/* All that differs between languages. A new one is a folder with one of these, and a row in
 * language.c. Lists in strings have spaces between their items, and may be NULL. */
#ifndef PLAYTEST_LANGUAGES_LANGUAGE_H
#define PLAYTEST_LANGUAGES_LANGUAGE_H

#include "core/base/error.h"
#include "harness/languages/lacks.h"
#include "harness/languages/outline.h"
#include "harness/languages/rewrite.h"

struct build;
struct named_file;
struct program;
struct sources;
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
    void (*add_glue)(struct sources *sources); /* optional */
    const char *source_folders; /* where its projects keep their sources, besides "src" */
    bool links_whole_folder;    /* a file can matter though no other names it */
    /* Optional. Changes the compiler's copy of a file, so that it uses our stand-ins. */
    void (*adapt)(struct rewrite *rewrite, const struct sources *sources);

    /* Keeps the student's own main from running, and adds the driver with sources_add_driver().
     * name is what the driver calls the student's module or class, or NULL. */
    void (*drive)(struct sources *sources, const struct named_file *driver, const char *name);
    bool can_check_memory;
    const char *word_readers; /* what reads part of a line, and leaves its line break behind */

    /* Finding its toolchain. */
    const char *programs;   /* in order of preference */
    const char *runner;     /* optional: the program beside them that runs what they build */
    const char *package;    /* of Debian and Ubuntu */
    const char *probe;      /* arguments, quoted as for a shell, that make it describe itself */
    const char *last_probe; /* optional: the same for the last of them, if it is of another make */
    /* Fills in the path, version and what it must read. found is the program that answered. */
    void (*read_probe)(struct tool *tool, struct span answer, const char *found);

    const char *system_files;    /* patterns of what it reads outside its installation */
    const char *installed_parts; /* what it needs there, besides "bin" and the library folders */
    const char *library_starts;  /* how the names of its own files in a library folder start */

    /* Running it, whoever starts it. */
    const char *environment;
    const char *support_files; /* assets that are put in the folder that furnish() is given */
    /* Optional. from is the user's folder, if their own command has been moved out of it. */
    void (*furnish)(struct program *program, const char *support, const char *from);
    /* Optional. Adds what goes after the runner in a command that a person wrote. */
    void (*add_runner_options)(struct strlist *argv, const struct strlist *command);

    /* Optional: as in struct program. */
    bool draws_fractions;
    char *(*find_own_statuses)(const struct sources *sources);

    /* Compiles, and fills in how to run the program if it can be run. Fails only as build_run()
     * does. */
    int (*build)(struct build *build, struct error *err);

    /* Optional. Whether a line of its output tells a student nothing. */
    bool (*is_noise)(struct span line);
    const struct lack *lacks; /* optional */
    /* Optional. Frees what build() has left in build->tool->kept. */
    void (*free_kept)(void *kept);

    /* A program that any working toolchain builds. */
    const char *trial_path, *trial_code;
};

extern const struct language language_java, language_c, language_cpp, language_python,
    language_javascript, language_csharp;

/* Number index, from 0, or NULL after the last. */
const struct language *language_at(size_t index);

/* The language of a file with this extension, in any letter case, or NULL. */
const struct language *language_of(struct span extension);

/* The language whose toolchain has a program of this name, or NULL. */
const struct language *language_of_program(const char *name);

#endif
