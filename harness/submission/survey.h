/* The work of sources_find(), in the order of its steps. Paths are relative to the submission. */
#ifndef PLAYTEST_SUBMISSION_SURVEY_H
#define PLAYTEST_SUBMISSION_SURVEY_H

#include "core/base/text.h"
#include "harness/languages/language.h"
#include "harness/languages/sources.h"

/* harness/docs/languages.md lists these. */
enum {
    SUBMISSION_MAX_ENTRIES = 3000,
    SUBMISSION_MAX_DEPTH = 24,
    LIBRARY_MAX_ENTRIES = 500,
    CODE_MAX_FILES = 300,
    CODE_MAX_BYTES = 4 << 20,
    DATA_MAX_BYTES = 16 << 20,
    REPAIRS_MAX = 40,
};

/* One source file. */
struct unit {
    const char *handed_as; /* borrowed from survey.files */
    char *path;            /* the same, with the extension that its toolchain expects */
    const struct language *language;
    struct buf text;
    struct text_form form;
    struct outline outline;
    bool is_header;
    bool is_set_aside; /* a test, or its path says that it is a draft, a backup or generated */
    bool can_start;
    bool is_used;     /* part of the program */
    bool is_imported; /* by another part of it */
};

struct survey {
    struct sources *out;
    const struct recipe *recipe;
    struct file_set files; /* as handed in */
    struct unit *units;
    size_t unit_count;
    struct unit *entry;
    struct file_set aliases;
    struct span top; /* the folder that the program runs in */
};

/* gather.c: reads the files that could matter. May set the problem. */
int survey_gather(struct survey *survey, const char *submission, struct error *err);

/* The language of a file that was handed in, or NULL if it is not the student's code. */
const struct language *survey_language_of(const char *path);

/* units.c: decodes and outlines the source files. */
void survey_read_units(struct survey *survey);

/* Reports how a unit's bytes were changed. */
void survey_report_decoding(struct survey *survey, const struct unit *unit);

/* entry.c: sets the entry, unless no file could be one. */
void survey_choose_entry(struct survey *survey);

/* reach.c: marks the units that the entry needs, and sets top. */
void survey_reach(struct survey *survey);

/* The folder in which the unit's package starts, if it lies in that package's folder. */
struct span unit_source_root(const struct unit *unit);

/* data.c: places every other file. The code must be in place. */
void survey_place_data(struct survey *survey);

/* sources.c */
void survey_repair(struct survey *survey, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
