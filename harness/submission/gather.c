#include "harness/submission/gather.h"

#include "harness/os/path.h"
#include "harness/submission/litter.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static char *describe(const char *name, const char *reason)
{
    return string_printf("%.200s %s", *name ? name : "the submission", reason);
}

void gather_note(struct gathering *gathering, const char *name, const char *reason)
{
    if (gathering->notes++ < GATHER_MAX_NOTES)
        strlist_adopt(&gathering->result->notes, describe(name, reason));
}

void gather_refuse(struct gathering *gathering, const char *name, const char *reason)
{
    gather_note(gathering, name, reason);
    if (!gathering->first_refusal)
        gathering->first_refusal = describe(name, reason);
}

void gather_doubt(struct gathering *gathering, const char *name, const char *reason)
{
    gather_note(gathering, name, reason);
    if (!gathering->result->unopened)
        gathering->result->unopened = describe(name, reason);
}

void gather_finish(struct gathering *gathering, bool kept_any)
{
    struct submission *result = gathering->result;

    if (gathering->notes > GATHER_MAX_NOTES)
        strlist_printf(&result->notes, "%zu more notes like these are not shown",
                       gathering->notes - GATHER_MAX_NOTES);
    if (!kept_any && !result->refused && !result->unopened)
        result->refused = gathering->first_refusal;
    else
        free(gathering->first_refusal);
}

static bool is_too_long(const char *name)
{
    for (struct span rest = span_of(name); rest.len;)
        if (span_cut(&rest, '/').len > NAME_MAX)
            return true;
    return strlen(name) > GATHER_MAX_PATH_BYTES;
}

static const char *why_refused(const struct entry *entry, const char *name)
{
    if (entry->kind == ENTRY_OUTSIDE || !entry_stays_inside(name))
        return "was left out, because its path leads out of the submission";
    if (is_too_long(name))
        return "was left out, because its path is too long";
    if (entry->kind == ENTRY_LINK)
        return "is a link, and links are not followed";
    return entry->kind == ENTRY_SPECIAL ? "is not an ordinary file" : NULL;
}

/* A file that is too large is never read, so it does not count. */
static bool is_within_limits(struct gathering *gathering, const struct entry *entry)
{
    struct amount *amount = gathering->is_in_litter ? &gathering->litter : &gathering->own;
    char **refused = &gathering->result->refused;

    if (*refused)
        return false;
    if (entry->kind == ENTRY_FILE && !container_is_too_large(entry))
        amount->bytes += entry->size > entry->packed.size ? entry->size : entry->packed.size;
    if (++amount->entries > GATHER_MAX_ENTRIES)
        *refused = string_printf("the submission has more than the limit of %d files and folders",
                                 GATHER_MAX_ENTRIES);
    else if (amount->bytes > GATHER_MAX_BYTES)
        *refused = string_printf("the submission unpacks to more than the limit of %d MB",
                                 GATHER_MAX_BYTES >> 20);
    return !*refused;
}

static void gather_folder(struct parts *files, struct gathering *gathering,
                          const struct container *container, const char *folder, const char *name)
{
    struct entries children = {0};
    struct error err;

    if (container_list(&children, container, folder, &err) != 0)
        gather_doubt(gathering, name, err.text);
    for (size_t i = 0; i < children.count && !gathering->result->refused; i++) {
        char *below = path_join(name, children.items[i].path + strlen(folder) + (*folder != 0));

        gather(files, gathering, container, &children.items[i], below);
        free(below);
    }
    entries_release(&children);
}

/* A tool's folder may be of any size, and is left out whole if it is too large. */
static void gather_litter(struct parts *files, struct gathering *gathering,
                          const struct container *container, const char *folder, const char *name)
{
    struct amount before = gathering->litter;
    struct parts found = {0};

    gathering->is_in_litter = true;
    gather_folder(&found, gathering, container, folder, name);
    gathering->is_in_litter = false;
    if (gathering->result->refused) {
        free(gathering->result->refused);
        gathering->result->refused = NULL;
        gathering->litter = before;
        gather_note(gathering, name, "holds too much, and was left out");
    } else {
        for (size_t i = 0; i < found.names.count; i++)
            parts_add(files, &found.entries.items[i], found.names.items[i]);
    }
    parts_release(&found);
}

void gather(struct parts *files, struct gathering *gathering, const struct container *container,
            const struct entry *entry, const char *name)
{
    if (!is_within_limits(gathering, entry))
        return;

    const char *reason = why_refused(entry, name);

    if (reason)
        gather_refuse(gathering, name, reason);
    else if (entry->kind == ENTRY_FOLDER && !gathering->is_in_litter && litter_kind(name))
        gather_litter(files, gathering, container, entry->path, name);
    else if (entry->kind == ENTRY_FOLDER)
        gather_folder(files, gathering, container, entry->path, name);
    else
        parts_add(files, entry, name);
}
