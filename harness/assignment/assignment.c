/* Finding an assignment's files, and sorting its cases into groups. */
#include "harness/assignment/assignment.h"

#include "core/base/mem.h"
#include "harness/assignment/case_files.h"
#include "harness/format/entry.h"
#include "harness/languages/language.h"
#include "harness/os/asset.h"
#include "harness/os/names.h"
#include "harness/os/path.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

struct loader {
    struct assignment *assignment;
    struct origin origin;
    char *file;           /* for messages: the assignment file's path, or else the folder's */
    struct strlist cases; /* the paths of the files that could be one */
};

void assignment_list_built_in(struct strlist *names)
{
    struct strlist paths = {0};

    asset_list(&paths, ASSIGNMENT_BUILT_INS);
    for (size_t i = 0; i < paths.count; i++) {
        struct span rest = span_of(paths.items[i]), name = span_cut(&rest, '/');

        if (span_is(rest, ASSIGNMENT_FILE))
            strlist_add_span(names, name);
    }
    strlist_release(&paths);
}

bool assignment_is_built_in(const char *source)
{
    return !strchr(source, '/') &&
           asset_find(PATH_PRINTF(ASSIGNMENT_BUILT_INS "/%s/" ASSIGNMENT_FILE, source)).data;
}

static int refuse_source(const char *source, struct error *err)
{
    struct strlist names = {0};
    struct buf list = {0};

    assignment_list_built_in(&names);
    strlist_join(&list, &names, ", ");
    error_set(err, ERROR_INPUT,
              "%s: not an assignment; name a folder of transcripts, or a built-in one: %s", source,
              buf_text(&list));
    buf_release(&list);
    strlist_release(&names);
    return -1;
}

/* Windows hides suffixes, so a file saved there may get a second one. */
bool path_is_assignment_file(const char *path)
{
    return word_in_nocase(span_of(path), ASSIGNMENT_FILE " " ASSIGNMENT_FILE ".txt");
}

static int find_origin(struct origin *origin, const char *source, struct error *err)
{
    origin->is_built_in = assignment_is_built_in(source);
    if (origin->is_built_in)
        origin->folder = path_join(ASSIGNMENT_BUILT_INS, source);
    else if (path_is_folder(source))
        origin->folder = string_copy(source);
    else if (path_is_assignment_file(path_name(source)) && path_exists(source))
        origin->folder = path_parent(source);
    else
        return refuse_source(source, err);
    return 0;
}

/* Notes the files that could be cases, directly in a folder of the assignment. */
static int list_cases(struct loader *loader, const char *below, struct error *err)
{
    struct strlist paths = {0};
    int rc = origin_list(&paths, &loader->origin, below, false, err);

    for (size_t i = 0; i < paths.count; i++)
        if ((path_is_transcript(paths.items[i]) || case_is_input(paths.items[i])) &&
            !strlist_has(&loader->cases, paths.items[i]))
            strlist_add(&loader->cases, paths.items[i]);
    strlist_release(&paths);
    return rc;
}

static int use_defaults(struct loader *loader, struct error *err)
{
    const struct span text = span_of("playtest assignment 1\n");

    loader->file = string_copy(loader->origin.folder);
    file_set_add(&loader->origin.read, ASSIGNMENT_FILE, text);
    return assignment_parse(loader->assignment, text, loader->file, err);
}

static int use_settings(struct loader *loader, const char *name, struct span text,
                        struct error *err)
{
    loader->file = path_join(loader->origin.folder, name);
    return assignment_parse(loader->assignment, text, loader->file, err) == 0 ? 1 : -1;
}

/* Returns whether the folder has an assignment file, or -1. */
static int read_settings(struct loader *loader, struct error *err)
{
    struct strlist paths = {0};
    struct buf text = {0};
    const char *name = NULL;
    int rc = origin_list(&paths, &loader->origin, "", false, err);

    for (size_t i = 0; i < paths.count; i++)
        if (path_is_assignment_file(paths.items[i]) &&
            (!name || strcmp(paths.items[i], ASSIGNMENT_FILE) == 0))
            name = paths.items[i];
    if (rc == 0 && name)
        rc = origin_read(&text, &loader->origin, name, ASSIGNMENT_MAX_BYTES, err) == 0
                 ? use_settings(loader, name, buf_span(&text), err)
                 : -1;
    buf_release(&text);
    strlist_release(&paths);
    return rc;
}

static int check_drivers(const struct file_set *drivers, struct error *err)
{
    const struct recipe recipe = {.drivers = drivers};

    for (const struct named_file *file = drivers->items;
         file && file < drivers->items + drivers->count; file++) {
        const struct language *language = language_of(name_extension(file->path));

        if (!language)
            return error_input(err,
                               "the driver %s is in no language that playtest builds; see "
                               "\"playtest doctor\" for those",
                               file->path);
        if (recipe_driver(&recipe, language) != file)
            return error_input(err,
                               "%s is a second driver in %s; keep one, and provide what it needs",
                               file->path, language->name);
    }
    return 0;
}

/* The words of a command are the teacher's files where they can be, and those with a source's
 * extension must be. */
static int read_named(struct loader *loader, struct named_files *named, bool is_command,
                      struct error *err)
{
    for (size_t i = 0; i < named->words.count; i++) {
        const char *word = named->words.items[i];
        bool is_due =
            !is_command ||
            (*word != '/' && !strchr(word, ' ') &&
             (language_of(name_extension(word)) || span_starts_with(span_of(word), "./")));

        if (origin_read_matches(&named->files, &loader->origin, word, err) != 0 && is_due)
            return error_within(err, "%s:%zu", loader->file, named->line);
    }
    return 0;
}

static int check_provided(const struct loader *loader, struct error *err)
{
    const struct named_files *provided = &loader->assignment->provided;

    for (size_t i = 0; i < provided->files.count; i++) {
        const char *path = provided->files.items[i].path;

        if (path_is_transcript(path) || path_is_assignment_file(path) ||
            case_is_answer(&loader->origin, path) || strstr(path, CASE_AFTER_SUFFIX "/"))
            return error_at(
                err, loader->file, provided->line,
                "this would give %s to the students' programs; name only the files that they need",
                path);
    }
    return 0;
}

/* Those for every case, and those of the groups from first to before end. */
static int read_teachers_files(struct loader *loader, size_t first, size_t end, struct error *err)
{
    if (read_named(loader, &loader->assignment->provided, false, err) != 0 ||
        check_provided(loader, err) != 0)
        return -1;
    for (size_t i = first; i < end; i++) {
        struct group *group = &loader->assignment->groups[i];

        if (read_named(loader, &group->drivers, false, err) != 0 ||
            read_named(loader, &group->checker, true, err) != 0)
            return -1;
        if (check_drivers(&group->drivers.files, err) != 0)
            return error_within(err, "%s:%zu", loader->file, group->drivers.line);
    }
    return 0;
}

/* An input is a case only to a pattern that ends as it does. */
static bool matches(const struct assignment *assignment, const char *pattern, const char *path)
{
    char *name = case_name(path);
    bool is_whole = fnmatch(pattern, path, FNM_PATHNAME) == 0;
    bool found = case_is_input(path)
                     ? assignment->is_version_2 && case_is_input(pattern) && is_whole
                     : fnmatch(pattern, name, FNM_PATHNAME) == 0 ||
                           (path_is_transcript(pattern) && is_whole);

    free(name);
    return found;
}

/* The first group with a pattern for the file, or group_count. */
static size_t group_of(const struct assignment *assignment, const char *path)
{
    for (size_t i = 0; i < assignment->group_count; i++)
        for (size_t j = 0; j < assignment->groups[i].patterns.count; j++)
            if (matches(assignment, assignment->groups[i].patterns.items[j], path))
                return i;
    return assignment->group_count;
}

static int add_case(struct loader *loader, size_t group, const char *path, bool is_pair,
                    struct error *err)
{
    struct assignment *assignment = loader->assignment;
    struct assignment_case added = {.name = case_name(path), .group = group, .is_pair = is_pair};
    bool is_taken = assignment->is_version_2 &&
                    choice_index(CHOICES_N(assignment->cases, assignment->case_count),
                                 span_of(added.name)) >= 0;
    int rc = case_load(&added.test, &loader->origin, path, is_pair, assignment->is_version_2, err);

    ARRAY_PUSH(assignment->cases, assignment->case_count, added);
    if (is_taken)
        return error_input(err, "%s: two files make the case %s; rename one", loader->file,
                           added.name);
    return rc;
}

/* A pattern that takes nothing is a slip that would change marks in silence. */
static int check_pattern(const struct loader *loader, size_t group, const char *pattern,
                         struct error *err)
{
    const struct assignment *assignment = loader->assignment;
    const char *fault = !case_is_input(pattern) ? "matches no transcript; correct it or remove it"
                        : assignment->is_version_2
                            ? "matches no file; correct it or remove it"
                            : "needs version 2; make the first line \"playtest assignment 2\"";
    bool leaves = assignment->is_version_2 && !entry_stays_inside(pattern);

    for (size_t i = 0; i < loader->cases.count && !leaves; i++) {
        if (!matches(assignment, pattern, loader->cases.items[i]))
            continue;
        if (group_of(assignment, loader->cases.items[i]) == group)
            return 0;
        fault = "matches only cases that earlier groups took; move this group up";
    }
    return error_at(err, loader->file, assignment->groups[group].line,
                    "\"%s\" in the group \"%s\" %s", pattern, assignment->groups[group].name,
                    leaves ? "is not inside the assignment's folder; copy the cases there" : fault);
}

static int add_group(struct loader *loader, size_t group, struct error *err)
{
    const struct strlist *patterns = &loader->assignment->groups[group].patterns;

    for (size_t i = 0; i < patterns->count; i++)
        if (check_pattern(loader, group, patterns->items[i], err) != 0)
            return -1;
    for (size_t i = 0; i < loader->cases.count; i++) {
        const char *path = loader->cases.items[i];

        if (group_of(loader->assignment, path) == group &&
            add_case(loader, group, path, case_is_input(path), err) != 0)
            return -1;
    }
    return 0;
}

/* No other folder is looked into, because submissions and results often lie beside the cases, and
 * a student's transcript must never become one. */
static int list_named_folders(struct loader *loader, const struct group *group, struct error *err)
{
    int rc = 0;

    for (size_t i = 0; rc == 0 && i < group->patterns.count; i++) {
        char *below = path_parent(group->patterns.items[i]);

        if (strchr(group->patterns.items[i], '/'))
            rc = list_cases(loader, below, err);
        free(below);
    }
    return rc;
}

static int add_cases(struct loader *loader, struct error *err)
{
    const struct assignment *assignment = loader->assignment;

    for (size_t i = 0; i < assignment->group_count; i++)
        if (list_named_folders(loader, &assignment->groups[i], err) != 0)
            return -1;
    strlist_sort(&loader->cases);
    for (size_t i = 0; i < assignment->group_count; i++)
        if (add_group(loader, i, err) != 0)
            return -1;
    for (size_t i = 0; i < loader->cases.count; i++)
        if (path_is_transcript(loader->cases.items[i]) &&
            group_of(assignment, loader->cases.items[i]) == assignment->group_count)
            return error_input(err,
                               "%s: %s is in no group; add it to a \"cases:\" line, or move it out "
                               "of the folder",
                               loader->file, loader->cases.items[i]);
    return 0;
}

static int load(struct loader *loader, const uint64_t *seed, struct error *err)
{
    struct assignment *out = loader->assignment;
    struct origin *origin = &loader->origin;
    int has_file = list_cases(loader, "", err) == 0 ? read_settings(loader, err) : -1;
    bool has_transcript = false;

    for (size_t i = 0; i < loader->cases.count; i++)
        has_transcript |= path_is_transcript(loader->cases.items[i]);
    if (!has_file && !has_transcript)
        return error_input(err,
                           "%s: holds no " ASSIGNMENT_FILE " and no " TRANSCRIPT_SUFFIX
                           " file; name the assignment first, or make one with \"playtest init\"",
                           origin->folder);
    if (has_file < 0 || (!has_file && use_defaults(loader, err) != 0))
        return -1;

    char *folder =
        origin->is_built_in ? string_copy(origin->folder) : path_absolute(origin->folder);

    out->name = string_copy(path_name(folder));
    free(folder);
    out->seed = seed ? *seed : out->seed;
    if (read_teachers_files(loader, 0, out->group_count, err) != 0 || add_cases(loader, err) != 0 ||
        generated_add_cases(out, loader->file, err) != 0)
        return -1;
    assignment_hash_cases(out);
    return 0;
}

static int finish(struct loader *loader, int rc, struct error *err)
{
    struct assignment *assignment = loader->assignment;

    for (size_t i = 0; rc == 0 && i < assignment->case_count; i++)
        if ((rc = assignment_settle(assignment, &assignment->cases[i], err)) != 0)
            error_prefix(err, "%s", loader->file);
    assignment->files = loader->origin.read;
    if (rc != 0)
        assignment_release(assignment);
    free(loader->origin.folder);
    free(loader->file);
    strlist_release(&loader->cases);
    return rc;
}

int assignment_load(struct assignment *out, const char *source, const uint64_t *seed,
                    struct error *err)
{
    struct loader loader = {.assignment = out};

    *out = (struct assignment){0};
    return finish(&loader,
                  find_origin(&loader.origin, source, err) == 0 ? load(&loader, seed, err) : -1,
                  err);
}

/* As read_settings(), but a file of version 1 says nothing about a case that is played alone. */
static int read_version_2(struct loader *loader, struct error *err)
{
    struct text_reader reader;
    struct error unused;
    struct buf text = {0};
    int found = 0;

    if (origin_read(&text, &loader->origin, ASSIGNMENT_FILE, ASSIGNMENT_MAX_BYTES, &unused) == 0 &&
        text_reader_open(&reader, buf_span(&text), "", ASSIGNMENT_MAX_BYTES, &unused) == 0) {
        bool is_version_2 = false;

        transcript_read_version(&is_version_2, &reader, "assignment", &unused);
        text_reader_release(&reader);
        found = is_version_2 ? use_settings(loader, ASSIGNMENT_FILE, buf_span(&text), err) : 0;
    }
    buf_release(&text);
    return found;
}

/* Returns whether the assignment in a folder above the file names it, or -1. */
static int load_under(struct assignment *out, const char *path, size_t levels, struct error *err)
{
    char *whole = path_absolute(path);
    struct span folder = span_of(whole);

    while (levels--)
        folder = name_folder(folder);

    struct loader loader = {.assignment = out, .origin.folder = span_copy(folder)};
    const char *below = whole + folder.len + 1;
    int rc = folder.len ? read_version_2(&loader, err) : 0;
    size_t group = group_of(out, below);
    bool is_named = rc > 0 && group < out->group_count;

    out->name = span_copy(folder);
    if (is_named && (read_teachers_files(&loader, group, group + 1, err) != 0 ||
                     add_case(&loader, group, below, case_is_input(path), err) != 0))
        rc = -1;
    rc = finish(&loader, rc < 0 ? -1 : 0, err);
    if (!is_named)
        assignment_release(out);
    free(whole);
    return rc < 0 ? -1 : is_named;
}

int assignment_load_one(struct assignment *out, const char *path, bool may_skip, struct error *err)
{
    int found = 0;

    *out = (struct assignment){0};
    for (size_t levels = 1; levels <= 2 && !found; levels++)
        found = load_under(out, path, levels, err);
    if (found)
        return found < 0 ? -1 : 0;

    struct loader loader = {.assignment = out, .origin.folder = string_copy("")};
    int rc = use_defaults(&loader, err);

    out->name = string_copy("");
    if (rc == 0 && !(may_skip && case_is_input(path)))
        rc = add_case(&loader, 0, path, false, err);
    return finish(&loader, rc, err);
}
