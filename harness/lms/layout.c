#include "harness/lms/layout.h"

#include "harness/os/names.h"
#include "harness/os/path.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_WRAPPERS = 4
};

static bool is_named_by(const struct lms *lms, const struct entry *entry)
{
    struct lms_name parsed = {0};

    return entry->kind != ENTRY_OUTSIDE && lms->parse(&parsed, span_of(path_name(entry->path)));
}

/* What a teacher or an LMS keeps beside the submissions. */
static bool is_paperwork(const struct entry *entry)
{
    struct span name = span_of(path_name(entry->path));

    return entry->kind == ENTRY_FILE &&
           (name_has_extension(entry->path, "csv tsv xls xlsx ods json md log yml yaml") ||
            word_in_nocase(span_cut(&name, '.'), "index readme"));
}

static bool has_child(const struct entries *children, const char *name)
{
    for (size_t i = 0; i < children->count; i++)
        if (strcmp(path_name(children->items[i].path), name) == 0)
            return true;
    return false;
}

/* Whether a folder is the results of a run, or is there only to hold such folders. */
static bool holds_results(const struct container *container, const struct entry *folder, int depth)
{
    struct entries children = {0};

    if (folder->kind != ENTRY_FOLDER ||
        container_list(&children, container, folder->path, &(struct error){0}) != 0)
        return false;

    bool holds = has_child(&children, "results.json") && has_child(&children, "grades.csv");

    if (!holds && depth > 0) {
        char *prefix =
            string_printf("%s/%s/", container->root ? container->root : "", folder->path);

        holds = children.count ||
                (container->hidden && span_starts_with(span_of(container->hidden), prefix));
        for (size_t i = 0; holds && i < children.count; i++)
            holds = holds_results(container, &children.items[i], depth - 1);
        free(prefix);
    }
    entries_release(&children);
    return holds;
}

static bool is_named_by_any(const struct entry *entry)
{
    for (const struct lms *lms = lms_table; lms->name; lms++)
        if (is_named_by(lms, entry))
            return true;
    return false;
}

/* Why an entry is nobody's in any layout, or NULL. */
static const char *why_stray(const struct container *container, const struct entry *entry)
{
    if (entry->kind == ENTRY_OUTSIDE)
        return "its path leads out of the archive";
    if (is_named_by_any(entry))
        return NULL;
    if (*path_name(entry->path) == '.')
        return "it is hidden";
    if (is_paperwork(entry))
        return "it is a list or a note, not a submission";
    return holds_results(container, entry, 2) ? "it holds results, not a submission" : NULL;
}

/* The system that named at least half of the entries that could be programs, or NULL. */
static const struct lms *elect(const struct entries *entries)
{
    const struct lms *best = NULL;
    size_t most = 0;

    for (const struct lms *lms = lms_table; lms->name; lms++) {
        size_t named = 0, others = 0;

        for (size_t i = 0; i < entries->count; i++) {
            if (is_named_by(lms, &entries->items[i]))
                named++;
            else
                others += !name_has_extension(entries->items[i].path, "txt pdf docx html");
        }
        if (named > most && named >= others) {
            best = lms;
            most = named;
        }
    }
    return best;
}

static int read_level(struct layout *out, struct strlist *unplaced,
                      const struct container *container, const char *folder, struct error *err)
{
    struct entries all = {0};
    int rc = container_list(&all, container, folder, err);

    for (size_t i = 0; i < all.count; i++) {
        const char *reason = why_stray(container, &all.items[i]);

        if (reason)
            strlist_printf(unplaced, "%s: %s", all.items[i].path, reason);
        else
            entries_add(&out->entries, all.items[i], span_of(all.items[i].path));
    }
    entries_release(&all);
    out->lms = elect(&out->entries);
    return rc;
}

/* Whether a lone folder wraps a class, rather than being the only student in one. */
static bool wraps_plain_class(const struct layout *inside, const char *folder,
                              const char *outer_name)
{
    static const char project_parts[] = "src source bin out build dist target lib test tests doc "
                                        "docs include nbproject gradle node_modules Makefile";
    struct span outer = span_of(outer_name);
    size_t bundles = 0;

    for (size_t i = 0; i < inside->entries.count; i++) {
        const struct entry *entry = &inside->entries.items[i];

        if (word_in_nocase(span_of(path_name(entry->path)), project_parts))
            return false;
        bundles += entry->kind == ENTRY_FOLDER || name_has_extension(entry->path, "zip");
    }

    bool is_named_so =
        word_in_nocase(span_of(path_name(folder)), "class submissions") ||
        (span_skip(&outer, path_name(folder)) && (outer.len == 0 || span_is_nocase(outer, ".zip")));

    return bundles > 1 || (is_named_so && inside->entries.count);
}

/* Steps into a lone folder if that is a wrapper, or leads through others to an LMS's names. */
static void unwrap(struct layout *layout, struct strlist *unplaced,
                   const struct container *container, const char *name, int depth)
{
    const struct entry *only = layout->entries.items;

    if (depth == 0 || layout->lms || layout->entries.count != 1 || only->kind != ENTRY_FOLDER)
        return;

    struct layout inside = {0};
    struct strlist strays = {0};
    bool wraps = read_level(&inside, &strays, container, only->path, &(struct error){0}) == 0 &&
                 wraps_plain_class(&inside, only->path, name);

    unwrap(&inside, &strays, container, name, depth - 1);
    wraps |= inside.lms != NULL;
    entries_release(wraps ? &layout->entries : &inside.entries);
    if (wraps) {
        *layout = inside;
        strlist_add_all(unplaced, &strays);
    }
    strlist_release(&strays);
}

static void drop_unnamed(struct layout *layout, struct strlist *unplaced)
{
    struct entries *entries = &layout->entries;
    size_t kept = 0;

    for (size_t i = 0; i < entries->count; i++) {
        if (is_named_by(layout->lms, &entries->items[i])) {
            entries->items[kept++] = entries->items[i];
            continue;
        }
        strlist_printf(unplaced,
                       "%s: it is not named as %s names a submission, so its student is unknown",
                       entries->items[i].path, layout->lms->name);
        free(entries->items[i].path);
    }
    entries->count = kept;
}

int layout_find(struct layout *out, struct strlist *unplaced, const struct container *container,
                const char *name, struct error *err)
{
    *out = (struct layout){0};
    if (read_level(out, unplaced, container, "", err) != 0)
        return -1;
    unwrap(out, unplaced, container, name, MAX_WRAPPERS);
    if (out->lms)
        drop_unnamed(out, unplaced);
    return 0;
}
