#include "harness/submission/handin.h"

#include <stdlib.h>

void parts_add(struct parts *parts, const struct entry *entry, const char *name)
{
    entries_add(&parts->entries, *entry, span_of(entry->path));
    strlist_add(&parts->names, name);
}

void parts_release(struct parts *parts)
{
    entries_release(&parts->entries);
    strlist_release(&parts->names);
}

void handin_release(struct handin *handin)
{
    parts_release(&handin->parts);
    strlist_release(&handin->notes);
    free(handin->doubt);
    free(handin->id);
    free(handin->name);
}
