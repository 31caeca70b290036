/* Looking a name up in a table, with the one message for a name that is not there. */
#ifndef PLAYTEST_BASE_CHOICE_H
#define PLAYTEST_BASE_CHOICE_H

#include "core/base/error.h"
#include "core/base/mem.h"

/* A table whose rows each start with a `const char *` name. An array of strings is one too. */
struct choices {
    const void *rows;
    size_t count, row_size;
};

#define CHOICES_N(rows, count) ((struct choices){(rows), (count), sizeof *(rows)})
#define CHOICES(array) CHOICES_N(array, COUNT_OF(array))

static inline const void *choice_row(struct choices choices, size_t index)
{
    return (const char *)choices.rows + index * choices.row_size;
}

const char *choice_name(struct choices choices, size_t index);

/* The index of name, or -1. */
int choice_index(struct choices choices, struct span name);

/* The index of name, or -1 with an error that suggests a near name and lists the valid ones.
 * noun says what is being chosen: "bot". */
int choice_find(struct choices choices, struct span name, const char *noun, struct error *err);

/* Insertions, deletions, changes and swaps of neighbours, in the first 40 bytes. Letter case is
 * free. */
size_t edit_distance(struct span a, struct span b);

#endif
