/* Spreadsheets as they are really saved: commas, semicolons or tabs, in any encoding that text.h
 * reads, with any line ends. The separator is the one on Excel's "sep=" line, or else the one that
 * best makes a table of the file, so a title above the table does no harm. */
#ifndef PLAYTEST_BASE_CSV_H
#define PLAYTEST_BASE_CSV_H

#include "core/base/text.h"

struct csv_field {
    struct span text; /* UTF-8, without its quotes or the white space around it */
    struct span raw;  /* all that lies between its separators; points into the sheet's source */
};

struct csv_row {
    size_t line; /* where it starts, from 1 */
    struct csv_field *fields;
    size_t count; /* at least 1; rows may differ */
};

struct csv {
    struct csv_row *rows; /* without those whose fields are all empty */
    size_t count;
    char separator;
    struct text_form form;
    struct buf source; /* text_from_utf8() of this, in that form, is the file again */
    char *texts;
};

/* Refuses a file that is over max_bytes, is not text, leaves a quote open or names a separator
 * beyond ASCII. On success the caller ends *out with csv_release(). path is for messages. */
int csv_parse(struct csv *out, struct span file, const char *path, size_t max_bytes,
              struct error *err);

/* A field's text; empty if the row is too short to have that column. */
struct span csv_text(const struct csv_row *row, size_t column);

void csv_release(struct csv *csv);

#endif
