/* Allocation that cannot fail. Every input has a size limit, so running out of memory means that
 * the machine has none left, and the process aborts. Release with free(). */
#ifndef PLAYTEST_BASE_MEM_H
#define PLAYTEST_BASE_MEM_H

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Zeroed room for count items. Never NULL, even for none. */
void *mem_alloc(size_t count, size_t size);

/* As realloc. New room is not zeroed. */
void *mem_resize(void *items, size_t count, size_t size);

/* Makes room for items[count] in an array that starts as NULL and grows only by this call. */
void *mem_grow(void *items, size_t count, size_t size);

/* Appends a value to such an array. items and count are evaluated more than once. */
#define ARRAY_PUSH(items, count, ...)                                                       \
    ((items) = mem_grow((items), (count), sizeof *(items)), (items)[count] = (__VA_ARGS__), \
     (count)++)

#endif
