/* A list of owned strings. {0} is empty. Otherwise items ends in NULL, as argv does. */
#ifndef PLAYTEST_BASE_STRLIST_H
#define PLAYTEST_BASE_STRLIST_H

#include "core/base/buf.h"

#include <stdint.h>

struct strlist {
    char **items;
    size_t count;
};

/* Each adds copies. */
void strlist_add(struct strlist *list, const char *text);
void strlist_add_span(struct strlist *list, struct span text);
void strlist_add_all(struct strlist *list, const struct strlist *more);
void strlist_printf(struct strlist *list, const char *format, ...) PRINTF_LIKE(2, 3);

/* Adds a string that the list will free. */
void strlist_adopt(struct strlist *list, char *text);

bool strlist_has(const struct strlist *list, const char *text);

/* By bytes, so that the order is the same in every locale. */
void strlist_sort(struct strlist *list);
/* The index of text in a list that is sorted so, or SIZE_MAX. */
size_t strlist_search(const struct strlist *sorted, struct span text);

void strlist_join(struct buf *out, const struct strlist *list, const char *separator);
/* Keeps at most the first count. */
void strlist_truncate(struct strlist *list, size_t count);
void strlist_release(struct strlist *list);

#endif
