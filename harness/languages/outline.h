/* What one source file defines and needs, as far as its tokens show. */
#ifndef PLAYTEST_LANGUAGES_OUTLINE_H
#define PLAYTEST_LANGUAGES_OUTLINE_H

#include "core/base/strlist.h"
#include "harness/languages/tokens.h"

struct language;

enum {
    OUTLINE_MAX_IMPORTS = 200
};

struct outline {
    struct strlist defines; /* every name that it gives a meaning, at any depth */
    struct strlist offers;  /* what other files can link with: "draw", "Board::draw"; sorted */
    struct strlist words;   /* every word outside comments and strings; sorted */
    struct strlist strings; /* the string literals that could be a file's name */
    struct strlist imports; /* paths of files that it includes or imports, as written */

    char *package;         /* as a folder: "edu/lab"; or NULL */
    char *file_name;       /* what the language requires the file to be called, or NULL */
    char *main_name;       /* the function or class with which it starts a program, or NULL */
    bool is_named_by_file; /* so the file's name must be a word of the language */
    bool is_test;
};

/* Any text is accepted. End *out with outline_release(). */
void outline_read(struct outline *out, const struct language *language, struct span text);

/* Adds the words and strings among some tokens. */
void outline_add_uses(struct outline *outline, const struct tokens *tokens);

/* False, and adds nothing, once there are too many. */
bool outline_add_import(struct outline *outline, struct span path);

bool outline_uses(const struct outline *outline, struct span word);
bool outline_offers(const struct outline *outline, const char *name);

void outline_release(struct outline *outline);

#endif
