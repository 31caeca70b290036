/* The files that a program needs: those that it imports, and those that define what it uses. The
 * rest are never compiled, so a broken draft or a test cannot spoil the build. */
#include "core/base/mem.h"
#include "harness/os/names.h"
#include "harness/os/path.h"
#include "harness/submission/survey.h"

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

struct import {
    struct survey *survey;
    const struct unit *user;
    const char *written;
    enum likeness likeness;
};

static void add_alias(const struct import *import, const char *path, const struct unit *unit)
{
    struct survey *survey = import->survey;
    const struct language *language = survey->entry->language;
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
    if (file_set_add(&survey->aliases, path, buf_span(&text)))
        survey_repair(survey, "%s asks for %s, which was taken to mean %s", import->user->handed_as,
                      import->written, unit->handed_as);
    buf_release(&text);
    buf_release(&target);
}

static bool import_path(const struct import *import, const char *path)
{
    struct survey *survey = import->survey;
    struct unit *best = NULL;

    for (struct unit *unit = survey->units; unit < survey->units + survey->unit_count; unit++)
        if (unit != import->user && is_of_language(unit, survey->entry->language) &&
            is_like(unit, path, import->likeness) && (!best || is_closer(unit, best, import->user)))
            best = unit;
    if (!best)
        return false;
    best->is_used = best->is_imported = true;
    survey->top = name_common_folder(survey->top, folder_of(best));
    survey->top = name_common_folder(survey->top, name_folder(span_of(path)));
    if (import->likeness != SAME_PATH)
        add_alias(import, path, best);
    return true;
}

static bool import_from(const struct import *import, struct span folder)
{
    struct span suffixes = span_of(import->survey->entry->language->import_suffixes);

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
    struct survey *survey = import->survey;

    for (struct span folder = folder_of(survey->entry);; folder = name_folder(folder)) {
        if (import_from(import, folder)) {
            survey->top = name_common_folder(survey->top, folder);
            return true;
        }
        if (!folder.len)
            return false;
    }
}

static void follow_import(struct survey *survey, const struct unit *user, const char *written)
{
    const struct language *language = survey->entry->language;
    struct import import = {survey, user, written, SAME_PATH};

    if (import_from(&import, folder_of(user)) ||
        (language->is_script && *written != '.' && import_from_above(&import)) ||
        word_in(span_of(written), language->builtin_imports))
        return;
    import.likeness = language->is_script ? SAME_FOLDER : ANY_FOLDER;
    import_from(&import, folder_of(user));
}

static bool is_offered(const struct survey *survey, const char *name, struct span package)
{
    for (const struct unit *unit = survey->units; unit < survey->units + survey->unit_count; unit++)
        if (unit->is_used && span_equal(package_of(unit), package) &&
            outline_offers(&unit->outline, name))
            return true;
    return false;
}

static bool can_see(const struct unit *user, const struct unit *unit)
{
    return span_equal(package_of(user), package_of(unit)) ||
           (unit->outline.package &&
            outline_uses(&user->outline, span_of(path_name(unit->outline.package))));
}

/* board.cpp goes with board.h even if it defines only operators, or nothing that we can read. */
static bool completes_header(const struct survey *survey, const struct unit *unit,
                             const struct unit *header)
{
    struct span stem = name_stem(unit->path);

    if (!header->is_header || unit->is_set_aside || !span_equal(stem, name_stem(header->path)))
        return false;
    for (size_t i = 0; i < survey->unit_count; i++)
        if (survey->units[i].is_used && !survey->units[i].is_header &&
            span_equal(stem, name_stem(survey->units[i].path)))
            return false;
    return true;
}

/* A C file with a main of its own could never be linked in. A Java class can have one. */
static bool supplies(const struct survey *survey, const struct unit *unit, const struct unit *user)
{
    if (unit->is_used || unit->is_header || !is_of_language(unit, survey->entry->language) ||
        !can_see(user, unit) || (unit->can_start && !unit->outline.package))
        return false;
    if (completes_header(survey, unit, user))
        return true;
    for (size_t i = 0; i < unit->outline.offers.count; i++) {
        const char *name = unit->outline.offers.items[i];
        struct span rest = span_of(name);

        if (outline_uses(&user->outline, span_cut(&rest, ':')) &&
            !is_offered(survey, name, package_of(unit)))
            return true;
    }
    return false;
}

static bool link_one(struct survey *survey, const struct unit *user)
{
    struct unit *best = NULL;

    for (struct unit *unit = survey->units; unit < survey->units + survey->unit_count; unit++)
        if ((!best || is_closer(unit, best, user)) && supplies(survey, unit, user))
            best = unit;
    if (!best)
        return false;
    best->is_used = true;
    survey->top = name_common_folder(survey->top, unit_source_root(best));
    return true;
}

/* An IDE runs a program in the project's folder, above the folder of its sources. */
static struct span project_folder(const struct unit *entry)
{
    static const char *const source_folders[] = {"src/main/java", "src/main", "src", "source"};
    struct span root = unit_source_root(entry), project = root;

    for (size_t i = 0; project.len == root.len && i < COUNT_OF(source_folders); i++)
        project = name_without_tail(root, span_of(source_folders[i]));
    return project;
}

/* All imports are followed before anything is linked, since an included file may define the name.
 */
static bool reach_further(struct survey *survey, bool *followed, bool *linked)
{
    for (size_t i = 0; i < survey->unit_count; i++) {
        const struct unit *unit = &survey->units[i];

        if (!unit->is_used || followed[i])
            continue;
        for (size_t k = 0; k < unit->outline.imports.count; k++)
            follow_import(survey, unit, unit->outline.imports.items[k]);
        followed[i] = true;
        return true;
    }
    for (size_t i = 0; i < survey->unit_count; i++) {
        if (survey->units[i].is_used && !linked[i]) {
            linked[i] = !link_one(survey, &survey->units[i]);
            return true;
        }
    }
    return false;
}

void survey_reach(struct survey *survey)
{
    bool followed[CODE_MAX_FILES] = {0}, linked[CODE_MAX_FILES] = {0};

    survey->entry->is_used = true;
    survey->top = project_folder(survey->entry);
    while (reach_further(survey, followed, linked))
        continue;
}
