#include "core/base/mem.h"

#include <stdint.h>
#include <stdlib.h>

static void *or_abort(void *memory)
{
    if (!memory)
        abort();
    return memory;
}

void *mem_alloc(size_t count, size_t size)
{
    return or_abort(calloc(count ? count : 1, size));
}

void *mem_resize(void *items, size_t count, size_t size)
{
    if (count > SIZE_MAX / size)
        abort();
    return or_abort(realloc(items, (count ? count : 1) * size));
}

void *mem_grow(void *items, size_t count, size_t size)
{
    /* Capacity is the next power of two, so it need not be stored. */
    if (count & (count - 1))
        return items;
    return mem_resize(items, count ? 2 * count : 1, size);
}
