#include "harness/format/entry.h"

#include "core/base/mem.h"

#include <stdlib.h>
#include <string.h>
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

bool entry_name_is_one_of(struct span name, const char *words)
{
    for (struct span rest = span_of(words); rest.len;)
        if (span_equal_nocase(span_cut_word(&rest), name))
            return true;
    return false;
}

bool entry_is_clutter(const char *path)
{
    static const char clutter[] = "__MACOSX .DS_Store Thumbs.db desktop.ini .git .svn .hg .idea "
                                  ".vs .vscode .gradle .metadata .venv site-packages __pycache__";

    for (struct span rest = span_of(path); rest.len;) {
        struct span name = span_cut(&rest, '/');

        if (span_starts_with(name, "._") || entry_name_is_one_of(name, clutter))
            return true;
    }
    return false;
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

bool entry_has_extension(const char *path, const char *extensions)
{
    const char *dot = strrchr(path, '.');

    return dot && entry_name_is_one_of(span_of(dot + 1), extensions);
}
