#include "harness/format/entry.h"

#include "core/base/mem.h"

#include <stdlib.h>
#include <sys/stat.h>

void entry_set_mode(struct entry *entry, unsigned mode)
{
    if (S_ISDIR(mode))
        entry->kind = ENTRY_FOLDER;
    else if (S_ISLNK(mode))
        entry->kind = ENTRY_LINK;
    else
        entry->kind = S_ISREG(mode) ? ENTRY_FILE : ENTRY_SPECIAL;
    entry->is_executable = mode & S_IXUSR;
}

void entries_add(struct entries *entries, struct entry entry, struct span path)
{
    entry.path = span_copy(path);
    ARRAY_PUSH(entries->items, entries->count, entry);
}

void entries_release(struct entries *entries)
{
    for (size_t i = 0; i < entries->count; i++)
        free(entries->items[i].path);
    free(entries->items);
    *entries = (struct entries){0};
}

bool entry_stays_inside(const char *path)
{
    for (struct span rest = span_of(path); rest.len;) {
        struct span name = span_cut(&rest, '/');

        if (name.len == 0 || span_is(name, ".."))
            return false;
    }
    return true;
}
