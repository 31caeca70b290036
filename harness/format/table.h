/* Aligned columns for a terminal or a text file. */
#ifndef PLAYTEST_FORMAT_TABLE_H
#define PLAYTEST_FORMAT_TABLE_H

#include "core/base/strlist.h"

/* Start as {.align = "llr"}: a letter for each column, l for left and r for right. */
struct table {
    const char *align;
    size_t indent;
    struct strlist cells;
};

/* Adds the next cell, row by row. Its text is escaped, so it may come from a student. */
void table_cell(struct table *table, const char *format, ...) PRINTF_LIKE(2, 3);

/* The same for each of several texts that need no format. */
#define TABLE_CELLS(table, ...) table_cells((table), (const char *const[]){__VA_ARGS__, NULL})
void table_cells(struct table *table, const char *const *texts);

/* Writes the rows and releases the table. */
void table_finish(struct buf *out, struct table *table);

#endif
