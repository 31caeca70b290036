/* One build, as a language's build() sees it. */
#ifndef PLAYTEST_LANGUAGES_BUILD_H
#define PLAYTEST_LANGUAGES_BUILD_H

#include "harness/languages/program.h"
#include "harness/languages/tool.h"
#include "harness/run/sandbox/process.h"

/* A folder in the program's own, for a compiler's temporary files. */
#define BUILD_TEMPORARY ".playtest-tmp"

struct build {
    const struct sources *sources; /* already written to program->folder */
    struct program *program;
    char *failure; /* as in program_build() */
    struct tool *tool;
    struct toolchains *toolchains;
    struct limits limits;

    /* Of the last command. */
    struct ending ending;
    struct buf output;
};

/* Runs a command in the program's folder, with its environment, and releases argv. Fails as
 * process_run() does, or if a lack of resources may be why the command did. */
int build_run(struct build *build, struct strlist *argv, struct error *err);

/* Adds each word of a list with spaces between them. */
void argv_add_words(struct strlist *argv, const char *words);

/* Adds a student's path so that it cannot pass for an option. */
void argv_add_path(struct strlist *argv, const char *path);
void argv_add_paths(struct strlist *argv, const struct strlist *paths);

/* Adds a compiler's output as a student should see it, whatever folder it ran in. */
void build_add_output(struct buf *out, const struct build *build);

/* Does what a language's build() does, with an assignment's own commands. The real programs of the
 * submission's language, and of any language whose program the commands name, come first in PATH. A
 * program that this machine lacks is a failure of ours; a file of the student's that is missing
 * sets build->failure. */
int commands_build(struct build *build, const struct recipe *recipe, struct error *err);

/* Gives a program every language's variables. Unless folders is NULL, it also gets them as PATH,
 * followed by the stand-ins, and the languages' support files. from is as for a language's
 * furnish(). */
int surroundings_furnish(struct program *program, const char *folders, const char *from,
                         struct error *err);

/* Puts a folder at the end of a list such as PYTHONPATH, as the program would otherwise get it. */
void surroundings_extend(struct program *program, const char *variable, const char *folder);

/* The same, only for cases that steer chance and time. */
void surroundings_hook(struct program *program, const char *variable, const char *separator,
                       const char *item);

/* Makes readable what a language needs outside its installation; with NULL, what any does. */
void surroundings_grant(struct program *program, const struct language *language);

#endif
