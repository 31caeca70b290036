/* One build, as a language's build() sees it. */
#ifndef PLAYTEST_LANGUAGES_BUILD_H
#define PLAYTEST_LANGUAGES_BUILD_H

#include "harness/languages/building.h"
#include "harness/languages/tool.h"
#include "harness/run/sandbox/process.h"

/* A folder in the program's own, for a compiler's temporary files. */
#define BUILD_TEMPORARY ".playtest-tmp"

struct build {
    const struct sources *sources; /* already written to program->folder */
    struct program *program;
    const struct tool *tool;
    struct toolchains *toolchains;
    struct limits limits;

    /* Of the last command. */
    struct ending ending;
    struct buf output;
};

/* Runs a command in the program's folder, with its environment, and releases argv. Fails only as
 * process_run() does. */
int build_run(struct build *build, struct strlist *argv, struct error *err);

bool build_succeeded(const struct build *build);

/* Adds each word of a list with spaces between them. */
void argv_add_words(struct strlist *argv, const char *words);

/* Adds a student's path so that it cannot pass for an option. */
void argv_add_path(struct strlist *argv, const char *path);
void argv_add_paths(struct strlist *argv, const struct strlist *paths);

/* Adds a compiler's output as a student should see it, whatever folder it ran in. */
void build_add_output(struct buf *out, const struct build *build);

#endif
