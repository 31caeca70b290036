/* Finding an assignment's files, and sorting its transcripts into groups. */
#include "harness/assignment/assignment.h"

#include "core/base/choice.h"
#include "harness/os/asset.h"
#include "harness/os/file.h"
#include "harness/os/folder.h"
#include "harness/os/path.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

/* A folder on disk or among the assets. */
struct origin {
    char *folder;
    bool is_built_in;
    char *file;                 /* the assignment file's path, or NULL */
    struct strlist transcripts; /* relative to the folder */
};

void assignment_list_built_in(struct strlist *names)
{
    struct strlist paths = {0};

    asset_list(&paths, ASSIGNMENT_BUILT_INS);
    for (size_t i = 0; i < paths.count; i++) {
        struct span rest = span_of(paths.items[i]);
        char *name = span_copy(span_cut(&rest, '/'));

        if (rest.len && !strlist_has(names, name))
            strlist_add(names, name);
        free(name);
    }
    strlist_release(&paths);
}

bool assignment_is_built_in(const char *source)
{
    struct strlist names = {0};

    assignment_list_built_in(&names);

    bool found = strlist_has(&names, source);

    strlist_release(&names);
    return found;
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

/* Editors and macOS leave copies whose names start with a dot. */
static bool is_transcript(const char *path)
{
    return span_ends_with_nocase(span_of(path), TRANSCRIPT_SUFFIX) && path_name(path)[0] != '.';
}

/* Windows hides suffixes, so a file saved there may get a second one. */
static bool is_assignment_file(const char *path)
{
    return span_is_nocase(span_of(path), ASSIGNMENT_FILE) ||
           span_is_nocase(span_of(path), ASSIGNMENT_FILE ".txt");
}

/* Notes the files directly in a folder of the assignment; "" is its top. */
static int list_files(struct origin *origin, const char *below, struct error *err)
{
    struct strlist names = {0};
    char *folder = *below ? path_join(origin->folder, below) : string_copy(origin->folder);
    int rc = 0;

    if (origin->is_built_in)
        asset_list(&names, folder);
    else if (path_is_folder(folder))
        rc = folder_list(&names, folder, err);
    for (size_t i = 0; i < names.count; i++) {
        char *path = path_join(below, names.items[i]);

        if (is_transcript(path) && !strchr(names.items[i], '/') &&
            !strlist_has(&origin->transcripts, path))
            strlist_add(&origin->transcripts, path);
        if (is_assignment_file(path) && (!origin->file || strcmp(path, ASSIGNMENT_FILE) == 0)) {
            free(origin->file);
            origin->file = path_join(origin->folder, path);
        }
        free(path);
    }
    free(folder);
    strlist_release(&names);
    return rc;
}

/* No other folder is looked into, because submissions and results often lie beside the cases, and
 * a student's transcript must never become one. */
static int list_named_folders(struct origin *origin, const struct group *group, struct error *err)
{
    int rc = 0;

    for (size_t i = 0; rc == 0 && i < group->patterns.count; i++) {
        char *below = path_parent(group->patterns.items[i]);

        if (strchr(group->patterns.items[i], '/'))
            rc = list_files(origin, below, err);
        free(below);
    }
    return rc;
}

static int open_origin(struct origin *origin, const char *source, struct error *err)
{
    origin->is_built_in = assignment_is_built_in(source);
    if (origin->is_built_in)
        origin->folder = path_join(ASSIGNMENT_BUILT_INS, source);
    else if (path_is_folder(source))
        origin->folder = string_copy(source);
    else if (is_assignment_file(path_name(source)) && path_exists(source))
        origin->folder = path_parent(source);
    else
        return refuse_source(source, err);
    if (list_files(origin, "", err) != 0)
        return -1;
    if (origin->file || origin->transcripts.count)
        return 0;
    return error_input(err,
                       "%s: holds no " ASSIGNMENT_FILE " and no " TRANSCRIPT_SUFFIX
                       " file; name the assignment first, or make one with \"playtest init\"",
                       origin->folder);
}

static int read_bytes(struct buf *out, const struct origin *origin, const char *path,
                      size_t max_bytes, struct error *err)
{
    if (!origin->is_built_in)
        return file_read(out, path, max_bytes, err);
    buf_add(out, asset_find(path));
    return 0;
}

static int read_settings(struct assignment *out, const struct origin *origin, struct error *err)
{
    struct buf text = {0};
    int rc = 0;

    if (origin->file)
        rc = read_bytes(&text, origin, origin->file, ASSIGNMENT_MAX_BYTES, err);
    else
        buf_printf(&text, "playtest assignment %d\n", ASSIGNMENT_VERSION);
    if (rc == 0)
        rc = assignment_parse(out, buf_span(&text), origin->file ? origin->file : origin->folder,
                              err);
    if (rc == 0)
        out->file = text;
    else
        buf_release(&text);
    return rc;
}

static char *case_name(const char *path)
{
    return span_copy(span_slice(span_of(path), 0, strlen(path) - strlen(TRANSCRIPT_SUFFIX)));
}

static bool matches(const char *pattern, const char *path)
{
    char *name = case_name(path);
    bool found = fnmatch(pattern, name, FNM_PATHNAME) == 0 ||
                 (is_transcript(pattern) && fnmatch(pattern, path, FNM_PATHNAME) == 0);

    free(name);
    return found;
}

/* The first group with a pattern for the transcript, or group_count. */
static size_t group_of(const struct assignment *assignment, const char *path)
{
    for (size_t i = 0; i < assignment->group_count; i++)
        for (size_t j = 0; j < assignment->groups[i].patterns.count; j++)
            if (matches(assignment->groups[i].patterns.items[j], path))
                return i;
    return assignment->group_count;
}

static int add_case(struct assignment *assignment, size_t group, const struct origin *origin,
                    const char *relative, struct error *err)
{
    struct assignment_case added = {.group = group};
    struct buf text = {0};
    char *path = path_join(origin->folder, relative);
    int rc = read_bytes(&text, origin, path, TRANSCRIPT_MAX_BYTES, err);

    if (rc == 0)
        rc = transcript_parse(&added.test, buf_span(&text), path, err);
    if (rc == 0) {
        added.name = case_name(relative);
        ARRAY_PUSH(assignment->cases, assignment->case_count, added);
    }
    buf_release(&text);
    free(path);
    return rc;
}

/* A pattern that takes nothing is a slip that would change marks in silence. */
static int check_pattern(const struct assignment *assignment, size_t group, const char *pattern,
                         const struct origin *origin, struct error *err)
{
    bool is_shadowed = false;

    for (size_t i = 0; i < origin->transcripts.count; i++) {
        if (!matches(pattern, origin->transcripts.items[i]))
            continue;
        if (group_of(assignment, origin->transcripts.items[i]) == group)
            return 0;
        is_shadowed = true;
    }
    return error_at(err, origin->file, assignment->groups[group].line,
                    "\"%s\" in the group \"%s\" %s", pattern, assignment->groups[group].name,
                    is_shadowed ? "matches only cases that earlier groups took; move this group up"
                                : "matches no transcript; correct it or remove it");
}

static int add_group(struct assignment *assignment, size_t group, const struct origin *origin,
                     struct error *err)
{
    const struct strlist *patterns = &assignment->groups[group].patterns;

    for (size_t i = 0; i < patterns->count; i++)
        if (check_pattern(assignment, group, patterns->items[i], origin, err) != 0)
            return -1;
    for (size_t i = 0; i < origin->transcripts.count; i++)
        if (group_of(assignment, origin->transcripts.items[i]) == group &&
            add_case(assignment, group, origin, origin->transcripts.items[i], err) != 0)
            return -1;
    return 0;
}

static int add_cases(struct assignment *assignment, struct origin *origin, struct error *err)
{
    for (size_t i = 0; i < assignment->group_count; i++)
        if (list_named_folders(origin, &assignment->groups[i], err) != 0)
            return -1;
    strlist_sort(&origin->transcripts);
    for (size_t i = 0; i < assignment->group_count; i++)
        if (add_group(assignment, i, origin, err) != 0)
            return -1;
    for (size_t i = 0; i < origin->transcripts.count; i++)
        if (group_of(assignment, origin->transcripts.items[i]) == assignment->group_count)
            return error_input(err,
                               "%s: %s is in no group; add it to a \"cases:\" line, or move it out "
                               "of the folder",
                               origin->file, origin->transcripts.items[i]);
    return 0;
}

static void hash_cases(struct assignment *assignment)
{
    for (size_t i = 0; i < assignment->case_count; i++) {
        struct test_case graded = assignment->cases[i].test;
        struct buf text = {0};

        graded.comments = (struct strlist){0};
        graded.locked = false;
        transcript_write(&text, &graded);
        sha256_add_field(&assignment->hash, span_of(assignment->cases[i].name));
        sha256_add_field(&assignment->hash, buf_span(&text));
        buf_release(&text);
    }
}

static int load(struct assignment *out, struct origin *origin, const uint64_t *seed,
                struct error *err)
{
    if (read_settings(out, origin, err) != 0)
        return -1;

    char *folder =
        origin->is_built_in ? string_copy(origin->folder) : path_absolute(origin->folder);

    out->name = string_copy(path_name(folder));
    free(folder);
    if (seed)
        out->seed = *seed;
    if (add_cases(out, origin, err) != 0 || generated_add_cases(out, origin->file, err) != 0) {
        assignment_release(out);
        return -1;
    }
    for (size_t i = 0; i < out->case_count; i++)
        case_set_limits(&out->cases[i].test, &out->limits);
    hash_cases(out);
    return 0;
}

int assignment_load(struct assignment *out, const char *source, const uint64_t *seed,
                    struct error *err)
{
    struct origin origin = {0};
    int rc = open_origin(&origin, source, err);

    if (rc == 0)
        rc = load(out, &origin, seed, err);
    free(origin.folder);
    free(origin.file);
    strlist_release(&origin.transcripts);
    return rc;
}

struct recipe assignment_recipe(const struct assignment *assignment)
{
    return (struct recipe){
        .program_name = assignment->program,
        .build = assignment->build,
        .run = assignment->run,
        .build_limits = &assignment->build_limits,
    };
}
