#include "core/base/strlist.h"

#include "core/base/mem.h"

#include <stdlib.h>
#include <string.h>

void strlist_adopt(struct strlist *list, char *text)
{
    list->items = mem_grow(list->items, list->count + 1, sizeof *list->items);
    list->items[list->count++] = text;
    list->items[list->count] = NULL;
}

void strlist_add(struct strlist *list, const char *text)
{
    strlist_adopt(list, string_copy(text));
}

void strlist_add_span(struct strlist *list, struct span text)
{
    strlist_adopt(list, span_copy(text));
}

void strlist_add_all(struct strlist *list, const struct strlist *more)
{
    for (size_t i = 0; i < more->count; i++)
        strlist_add(list, more->items[i]);
}

void strlist_printf(struct strlist *list, const char *format, ...)
{
    struct buf text = {0};
    va_list args;

    va_start(args, format);
    buf_vprintf(&text, format, args);
    va_end(args);
    strlist_adopt(list, buf_take(&text));
}

bool strlist_has(const struct strlist *list, const char *text)
{
    for (size_t i = 0; i < list->count; i++)
        if (strcmp(list->items[i], text) == 0)
            return true;
    return false;
}

static int by_bytes(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void strlist_sort(struct strlist *list)
{
    if (list->count)
        qsort(list->items, list->count, sizeof *list->items, by_bytes);
}

static int against_item(const void *key, const void *item)
{
    const struct span *text = key;
    struct span other = span_of(*(char *const *)item);
    size_t shorter = text->len < other.len ? text->len : other.len;
    int order = shorter ? memcmp(text->data, other.data, shorter) : 0;

    return order ? order : (text->len > other.len) - (text->len < other.len);
}

size_t strlist_search(const struct strlist *sorted, struct span text)
{
    char **found = sorted->count
                       ? bsearch(&text, sorted->items, sorted->count, sizeof *found, against_item)
                       : NULL;

    return found ? (size_t)(found - sorted->items) : SIZE_MAX;
}

void strlist_join(struct buf *out, const struct strlist *list, const char *separator)
{
    for (size_t i = 0; i < list->count; i++) {
        buf_add_text(out, i ? separator : "");
        buf_add_text(out, list->items[i]);
    }
}

void strlist_truncate(struct strlist *list, size_t count)
{
    while (list->count > count) {
        free(list->items[--list->count]);
        list->items[list->count] = NULL;
    }
}

void strlist_release(struct strlist *list)
{
    for (size_t i = 0; i < list->count; i++)
        free(list->items[i]);
    free(list->items);
    *list = (struct strlist){0};
}
