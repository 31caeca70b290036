/* A gradebook as Canvas exports it, or a Moodle grading worksheet in any language. */
#ifndef PLAYTEST_LMS_SHEET_H
#define PLAYTEST_LMS_SHEET_H

#include "core/base/csv.h"
#include "core/base/strlist.h"

#include <stdint.h>

#define SHEET_MAX_BYTES ((size_t)16 << 20)
#define SHEET_MAX_COLUMNS 5000

#define TEAMS_FILE "teams.csv" /* in the results folder */
#define TEAMS_MAX_BYTES ((size_t)1 << 20)

/* The spans point into the sheet. */
struct sheet_student {
    const struct csv_row *row;
    struct span id, name; /* name is empty if the sheet has none */
    struct span team;     /* empty unless sheet_add_teams() gave one */
    int64_t max; /* what the assignment is worth there, in hundredths; 0 if it does not say */
};

struct sheet {
    const char *path; /* for messages; borrowed */
    const char *lms;  /* "Canvas" or "Moodle" */
    struct csv csv;
    const struct csv_row *header;
    size_t id_column, grade_column;
    bool has_decimal_comma;
    struct sheet_student *students; /* at least one, in the sheet's order */
    size_t count;
    struct strlist texts; /* what spans point to that is not in csv */
};

/* column is the heading of the grades. If it is NULL, the sheet must have just one that can be
 * meant. On success the caller ends *out with sheet_release(). */
int sheet_parse(struct sheet *out, struct span file, const char *path, const char *column,
                struct error *err);

/* Reads a table of ids and teams, such as Canvas's export of a group set. */
int sheet_add_teams(struct sheet *sheet, struct span file, const char *path, struct error *err);

/* Whether a column holds something that tells one student from another, such as a login. */
bool sheet_identifies(const struct sheet *sheet, size_t column);

/* Reads a cell such as "7.5", "7,50" or "1.000,00" as hundredths. */
bool sheet_number(struct span text, int64_t *hundredths);

void sheet_release(struct sheet *sheet);

#endif
