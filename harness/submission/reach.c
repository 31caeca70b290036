/* The files that a program needs: those that it imports, and those that define what it uses. The
 * rest are never compiled, so a broken draft or a test cannot spoil the build. */
#include "harness/os/names.h"
#include "harness/os/path.h"
#include "harness/submission/units.h"

#include <stdlib.h>
#include <string.h>

static struct span folder_of(const struct unit *unit)
{
    return name_folder(span_of(unit->path));
}

static struct span package_of(const struct unit *unit)
{
    return span_of(unit->outline.package ? unit->outline.package : "");
}

struct span unit_source_root(const struct unit *unit)
{
    return name_without_tail(folder_of(unit), package_of(unit));
}

static bool is_of_language(const struct unit *unit, const struct language *language)
{
    return unit->language == language || word_in(name_extension(unit->path), language->helpers);
}

/* Of two files that would both do, whether a is the one that user's author meant. */
static bool is_closer(const struct unit *a, const struct unit *b, const struct unit *user)
{
    size_t near_a = name_common_folder(folder_of(a), folder_of(user)).len;
    size_t near_b = name_common_folder(folder_of(b), folder_of(user)).len;

    if (a->is_set_aside != b->is_set_aside)
        return b->is_set_aside;
    if (a->can_start != b->can_start)
        return b->can_start;
    return near_a != near_b ? near_a > near_b : strlen(a->handed_as) < strlen(b->handed_as);
}

enum likeness {
    SAME_PATH,
    SAME_FOLDER, /* and a name that could mean it */
    ANY_FOLDER,
};

static bool is_like(const struct unit *unit, const char *path, enum likeness likeness)
{
    struct span folder = name_folder(span_of(path));

    if (likeness == SAME_PATH)
        return strcmp(unit->path, path) == 0;
    return name_could_mean(path, unit->path) &&
           (likeness == ANY_FOLDER || span_equal_nocase(folder, folder_of(unit)));
}

/* One call of units_reach(). */
struct search {
    struct unit *units, *end, *entry;
    const char *program_name; /* stands for the entry, while a driver's imports are followed */
    struct strlist *repairs;
    struct reach reach;
};

struct import {
    struct search *search;
    const struct unit *user;
    const char *written;
    enum likeness likeness;
};

static void add_alias(const struct import *import, const char *path, const struct unit *unit)
{
    struct search *search = import->search;
    const struct language *language = search->entry->language;
    struct span folder = name_folder(span_of(path));
    size_t shared = name_common_folder(folder, folder_of(unit)).len;
    struct buf text = {0}, target = {0};

    for (; folder.len > shared; folder = name_folder(folder))
        buf_add_text(&target, "../");
    buf_add_text(&target, unit->path + shared + (shared > 0));
    if (language->write_alias)
        language->write_alias(&text, buf_text(&target));
    else
        buf_add(&text, buf_span(&unit->text));
    if (file_set_add(&search->reach.aliases, path, buf_span(&text)))
        repairs_add(search->repairs, "%s asks for %s, which was taken to mean %s",
                    import->user->handed_as, import->written, unit->handed_as);
    buf_release(&text);
    buf_release(&target);
}

static bool import_path(const struct import *import, const char *path)
{
    struct search *search = import->search;
    struct unit *best = NULL;

    for (struct unit *unit = search->units; unit < search->end; unit++)
        if (unit != import->user && is_of_language(unit, search->entry->language) &&
            is_like(unit, path, import->likeness) && (!best || is_closer(unit, best, import->user)))
            best = unit;
    if (!best && import->likeness != SAME_PATH && search->program_name &&
        span_is_nocase(name_stem(path), search->program_name) &&
        word_in(name_extension(path), search->entry->language->extensions))
        best = search->entry;
    if (!best)
        return false;
    best->is_used = true;
    best->is_imported = true;
    search->reach.top = name_common_folder(search->reach.top, folder_of(best));
    search->reach.top = name_common_folder(search->reach.top, name_folder(span_of(path)));
    if (import->likeness != SAME_PATH)
        add_alias(import, path, best);
    return true;
}

static bool import_from(const struct import *import, struct span folder)
{
    const char *listed = import->search->entry->language->import_suffixes;
    struct span suffixes = span_of(listed ? listed : "");

    for (struct span suffix = span_of("");; suffix = span_cut(&suffixes, ' ')) {
        char *written = string_printf("%s%.*s", import->written, SPAN_ARGS(suffix));
        char *path = name_resolve(folder, written);
        bool found = path && import_path(import, path);

        free(written);
        free(path);
        if (found || !suffixes.len)
            return found;
    }
}

/* An IDE lets a script import from any folder above its own. */
static bool import_from_above(const struct import *import)
{
    struct search *search = import->search;

    for (struct span folder = folder_of(search->entry);; folder = name_folder(folder)) {
        if (import_from(import, folder)) {
            search->reach.top = name_common_folder(search->reach.top, folder);
            return true;
        }
        if (!folder.len)
            return false;
    }
}

static void follow_import(struct search *search, const struct unit *user, const char *written)
{
    const struct language *language = search->entry->language;
    struct import import = {search, user, written, SAME_PATH};

    if (import_from(&import, folder_of(user)) ||
        (language->is_script && *written != '.' && import_from_above(&import)) ||
        word_in(span_of(written), language->builtin_imports))
        return;
    import.likeness = language->is_script ? SAME_FOLDER : ANY_FOLDER;
    import_from(&import, folder_of(user));
}

static bool is_offered(const struct search *search, const char *name, struct span package)
{
    for (const struct unit *unit = search->units; unit < search->end; unit++)
        if (unit->is_used && span_equal(package_of(unit), package) &&
            outline_offers(&unit->outline, name))
            return true;
    return false;
}

static bool can_see(const struct unit *user, const struct unit *unit)
{
    return user->is_teachers || span_equal(package_of(user), package_of(unit)) ||
           (unit->outline.package &&
            outline_uses(&user->outline, span_of(path_name(unit->outline.package))));
}

/* board.cpp goes with board.h even if it defines only operators, or nothing that we can read. */
static bool completes_header(const struct search *search, const struct unit *unit,
                             const struct unit *header)
{
    struct span stem = name_stem(unit->path);

    if (!header->is_header || unit->is_set_aside || !span_equal(stem, name_stem(header->path)))
        return false;
    for (const struct unit *other = search->units; other < search->end; other++)
        if (other->is_used && !other->is_header && span_equal(stem, name_stem(other->path)))
            return false;
    return true;
}

/* A C file with a main of its own could never be linked in. A Java class can have one. */
static bool supplies(const struct search *search, const struct unit *unit, const struct unit *user)
{
    if (unit->is_used || unit->is_header || !is_of_language(unit, search->entry->language) ||
        !can_see(user, unit) || (unit->can_start && !unit->outline.package))
        return false;
    if (completes_header(search, unit, user))
        return true;
    for (size_t i = 0; i < unit->outline.offers.count; i++) {
        const char *name = unit->outline.offers.items[i];
        struct span rest = span_of(name);

        if (outline_uses(&user->outline, span_cut(&rest, ':')) &&
            !is_offered(search, name, package_of(unit)))
            return true;
    }
    return false;
}

static bool link_one(struct search *search, const struct unit *user)
{
    struct unit *best = NULL;

    for (struct unit *unit = search->units; unit < search->end; unit++)
        if ((!best || is_closer(unit, best, user)) && supplies(search, unit, user))
            best = unit;
    if (!best)
        return false;
    best->is_used = true;
    search->reach.top = name_common_folder(search->reach.top, unit_source_root(best));
    return true;
}

/* An IDE runs a program in the project's folder, above the folder of its sources. */
static struct span project_folder(const struct unit *entry)
{
    struct span root = unit_source_root(entry), project = root;
    const char *own = entry->language->source_folders;
    char *listed = string_printf("%s src/main src source", own ? own : "");

    for (struct span rest = span_of(listed); project.len == root.len && rest.len;)
        project = name_without_tail(root, span_cut_word(&rest));
    free(listed);
    return project;
}

/* All imports are followed before anything is linked, since an included file may define the name.
 */
static bool reach_further(struct search *search)
{
    for (struct unit *unit = search->units; unit < search->end; unit++) {
        if (!unit->is_used || unit->is_followed)
            continue;
        for (size_t k = 0; k < unit->outline.imports.count; k++)
            follow_import(search, unit, unit->outline.imports.items[k]);
        unit->is_followed = true;
        return true;
    }
    for (struct unit *unit = search->units; unit < search->end; unit++) {
        if (unit->is_used && !unit->is_linked) {
            unit->is_linked = !link_one(search, unit);
            return true;
        }
    }
    return false;
}

/* An operator, an overload or an object that registers itself is used without being named. A draft
 * that defines something a second time is no such file. */
static bool is_spare(const struct search *search, const struct unit *unit)
{
    bool is_beside = false;

    if (unit->is_used || unit->is_header || unit->can_start || unit->outline.is_test ||
        unit->language != search->entry->language)
        return false;
    for (size_t i = 0; unit->is_set_aside && i < unit->outline.offers.count; i++)
        if (is_offered(search, unit->outline.offers.items[i], package_of(unit)))
            return false;
    for (const struct unit *other = search->units; other < search->end; other++)
        is_beside |= other->is_used && span_equal(folder_of(other), folder_of(unit));
    return is_beside;
}

static bool take_spare(struct search *search)
{
    for (struct unit *unit = search->units; unit < search->end; unit++)
        if (is_spare(search, unit))
            return search->reach.has_spares = unit->is_used = true;
    return false;
}

/* A teacher's file is read as if it lay beside the entry, in the same package. */
static void reach_for_teacher(struct search *search, struct unit user)
{
    char *path = name_resolve(folder_of(search->entry), path_name(user.path));

    user.path = path;
    user.is_teachers = true;
    user.outline.package = search->entry->outline.package;
    for (size_t i = 0; i < user.outline.imports.count; i++)
        follow_import(search, &user, user.outline.imports.items[i]);
    while (link_one(search, &user))
        continue;
    free(path);
}

struct reach units_reach(struct units *units, const struct units *teachers,
                         const char *program_name, bool takes_spares, struct strlist *repairs)
{
    struct search search = {.units = units->items,
                            .end = units->items + units->count,
                            .entry = units->entry,
                            .repairs = repairs};

    takes_spares &= units->entry->language->links_whole_folder;
    units->entry->is_used = true;
    search.reach.top = project_folder(units->entry);
    while (reach_further(&search))
        continue;
    search.program_name = program_name;
    units->entry->is_imported = false;
    for (size_t i = 0; i < teachers->count; i++)
        reach_for_teacher(&search, teachers->items[i]);
    search.program_name = NULL;
    search.reach.is_included = units->entry->is_imported;
    while (reach_further(&search) || (takes_spares && take_spare(&search)))
        continue;
    return search.reach;
}
