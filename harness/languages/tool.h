/* One language's compiler or interpreter, found behind whatever shim stands for it in PATH. */
#ifndef PLAYTEST_LANGUAGES_TOOL_H
#define PLAYTEST_LANGUAGES_TOOL_H

#include "harness/languages/language.h"

/* The strings are owned. All are NULL, or only problem is set, or path and version are. */
struct tool {
    const struct language *language;
    char *problem; /* why it cannot be used, and the remedy */
    char *path;    /* the real program */
    char *version;
    char *libraries;         /* a folder of add-on libraries, or NULL */
    struct strlist readable; /* its own files */
    void *kept;              /* by its language, from one build to the next in this process */
};

/* Looks in PATH and asks the program about itself, unconfined, in a folder of ours. Fails
 * only when interrupted or if no process can be started. End *tool with tool_release(). */
int tool_locate(struct tool *tool, const struct language *language, const char *folder,
                struct error *err);

/* The real path for one of the names of a language's programs. The caller frees it. */
char *tool_program(const struct tool *tool, const char *name);

/* For a language's read_probe(). Sets the path and version, and makes the program's installation,
 * which is the folder above its own, readable. */
void tool_set(struct tool *tool, const char *path, struct span version);

/* The same for a program that lies elsewhere in its installation. */
void tool_set_within(struct tool *tool, const char *path, struct span version, const char *prefix);

/* Makes readable those parts of an installation folder that hold programs and libraries. Of a
 * folder that also holds the user's own files, such as the home folder, only the libraries. */
void tool_grant(struct tool *tool, const char *prefix);

/* The same for any program that a command names by its full path, if that is in a bin folder. */
void tool_grant_program(struct strlist *readable, const char *path);

/* Whether a program in PATH may be asked: not a wrapper that shares its work between users, nor one
 * that a relative entry leads to, which could be a student's. */
bool tool_is_trusted(const char *path);

/* What follows label in the answer to a probe, to the end of that line; empty if it is absent. */
struct span probe_value(struct span answer, const char *label);

/* A tool as one line of text, and back. */
void tool_save(struct buf *out, const struct tool *tool);
int tool_load(struct tool *tool, struct span saved, struct error *err);

void tool_release(struct tool *tool);

#endif
