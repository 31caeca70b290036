/* Choosing a program among a student's files, in steps that each leave plain data for the next.
 * Paths are relative to the submission. */
#ifndef PLAYTEST_SUBMISSION_UNITS_H
#define PLAYTEST_SUBMISSION_UNITS_H

#include "core/base/text.h"
#include "harness/languages/language.h"
#include "harness/languages/sources.h"

enum {
    CODE_MAX_FILES = 300
};

/* One source file. */
struct unit {
    const char *handed_as; /* borrowed */
    char *path;            /* the same, with the extension that its toolchain expects */
    const struct language *language;
    struct buf text;
    struct text_form form;
    struct outline outline;
    bool is_header;
    bool is_set_aside; /* a test, or its path says that it is a draft, a backup or generated */
    bool can_start;
    bool is_teachers; /* so it sees every package */
    bool is_used, is_imported;
    bool is_followed, is_linked; /* all that it imports, or uses by name, has been found */
};

struct units {
    struct unit *items;
    size_t count;
    struct unit *entry; /* NULL if no file could be the program */
};

/* The language of a file that was handed in, or NULL if it is not the student's code. */
const struct language *unit_language_of(const char *path);

/* 1. Decodes and outlines the source files. False if there are too many. Release *out either way.
 */
bool units_read(struct units *out, const struct file_set *files);
void units_release(struct units *units);

/* 2. Says which are set aside and which can start, and chooses the entry. expected may be NULL. */
void units_choose_entry(struct units *units, const char *expected);

/* The folder in which the unit's package starts, if it lies in that package's folder. */
struct span unit_source_root(const struct unit *unit);

struct reach {
    bool is_included;        /* the entry is, by one of the teacher's files */
    bool has_spares;         /* units are used that the entry was not seen to need */
    struct span top;         /* the folder that the program runs in */
    struct file_set aliases; /* the caller releases these */
};

/* 3. Marks as used what the entry needs, and what the teacher's programs need of the student's
 * files. With takes_spares, also what a student's compiler would have been given along with that.
 */
struct reach units_reach(struct units *units, const struct units *teachers,
                         const char *program_name, bool takes_spares, struct strlist *repairs);

/* 4. Places every other file. The code must be in place, and top is the reach's. */
void data_place(struct sources *out, const struct file_set *files, const struct units *units,
                struct span top, const struct recipe *recipe);

/* The teacher's part, in provided.c. The first removes the student's copies of provided files. The
 * second gives the driver and the provided sources that the program is built with; its entry, if it
 * has one, starts the program. The third adds those once the student's code is in place. */
void provided_drop_copies(struct file_set *borrowed, const struct recipe *recipe,
                          struct strlist *repairs);
struct units provided_choose(const struct units *units, const struct recipe *recipe);
void provided_place(struct sources *out, const struct units *teachers, const struct recipe *recipe);

/* Fails if the program is really in a language that is none of ours. In foreign.c. */
int foreign_check(const struct file_set *files, const struct sources *chosen, struct error *err);

/* One file, decoded and outlined. */
struct unit unit_read(const struct named_file *file, const struct language *language);
void unit_release(struct unit *unit);

/* All four. Whatever the files hold, the result is sources, if need be with a problem. Returns
 * whether any spares were taken. */
bool sources_choose(struct sources *out, const struct file_set *files, const struct recipe *recipe,
                    bool takes_spares);

#endif
