/* Reading a stranger's folder: bounded, and never through a link. */
#include "core/base/mem.h"
#include "harness/os/file.h"
#include "harness/os/folder.h"
#include "harness/os/names.h"
#include "harness/os/path.h"
#include "harness/submission/survey.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define LIBRARY_FOLDER "node_modules"
#define CLUTTER "__MACOSX __pycache__ nbproject CMakeFiles site-packages Thumbs.db desktop.ini"
#define COMPILED ".class .o .obj .exe .pyc .so .dll .dylib .a .gch .pch .pdb .ilk .dSYM"

enum {
    PATH_MAX_BYTES = 1024
};

struct walk {
    struct survey *survey;
    const char *root;
    struct strlist files, libraries;
    size_t entries, max_entries;
    size_t compiled;
    char *first_compiled;
};

const struct language *survey_language_of(const char *path)
{
    struct span extension = name_extension(path);

    if (strstr(path, LIBRARY_FOLDER "/"))
        return NULL;
    if (!span_is_nocase(extension, ".txt"))
        return language_of(extension);

    char *stem = span_copy(name_stem(path));
    const struct language *language = language_of(name_extension(stem));

    free(stem);
    return language;
}

static void leave_compiled(struct walk *walk, const char *path)
{
    if (walk->compiled++ == 0)
        walk->first_compiled = string_copy(path);
}

static int list_folder(struct walk *walk, const char *folder, struct error *err);

static int list_entry(struct walk *walk, const char *path, struct error *err)
{
    char *full = path_join(walk->root, path);
    struct stat info;
    int rc = 0;

    if (strlen(path) > PATH_MAX_BYTES || span_count(span_of(path), '/') > SUBMISSION_MAX_DEPTH)
        survey_repair(walk->survey, "%.100s... lies too deep, and was left out", path);
    else if (lstat(full, &info) != 0)
        rc = error_errno(err, "cannot read %s", full);
    else if (S_ISLNK(info.st_mode))
        survey_repair(walk->survey, "%s is a link, and was not followed", path);
    else if (word_in_nocase(name_extension(path), COMPILED))
        leave_compiled(walk, path);
    else if (S_ISREG(info.st_mode))
        strlist_add(&walk->files, path);
    else if (!S_ISDIR(info.st_mode))
        survey_repair(walk->survey, "%s is not an ordinary file, and was left out", path);
    else if (strcmp(path_name(path), LIBRARY_FOLDER) == 0 && !strstr(path, LIBRARY_FOLDER "/"))
        strlist_add(&walk->libraries, path);
    else
        rc = list_folder(walk, path, err);
    free(full);
    return rc;
}

static int list_folder(struct walk *walk, const char *folder, struct error *err)
{
    struct strlist names = {0};
    char *full = path_join(walk->root, folder);
    int rc = folder_list(&names, full, err);
    bool is_virtual_environment = *folder && strlist_has(&names, "pyvenv.cfg");

    for (size_t i = 0; rc == 0 && !is_virtual_environment && i < names.count; i++) {
        if (names.items[i][0] == '.' || word_in(span_of(names.items[i]), CLUTTER))
            continue;
        if (++walk->entries > walk->max_entries)
            break;

        char *path = path_join(folder, names.items[i]);

        rc = list_entry(walk, path, err);
        free(path);
    }
    free(full);
    strlist_release(&names);
    return rc;
}

static void walk_release(struct walk *walk)
{
    strlist_release(&walk->files);
    strlist_release(&walk->libraries);
    free(walk->first_compiled);
}

/* A small library, such as one that reads a line, may be what the program runs on. */
static int list_library(struct walk *walk, const char *folder, struct error *err)
{
    struct walk inner = {walk->survey, walk->root, .max_entries = LIBRARY_MAX_ENTRIES};
    int rc = list_folder(&inner, folder, err);

    if (inner.entries > inner.max_entries || walk->entries + inner.entries > walk->max_entries) {
        survey_repair(walk->survey, "%s holds too many files, and was left out", folder);
    } else {
        strlist_add_all(&walk->files, &inner.files);
        walk->entries += inner.entries;
    }
    walk_release(&inner);
    return rc;
}

/* ELF, and the two kinds of Mach-O. */
static bool is_executable(struct span bytes)
{
    return span_starts_with(bytes, "\177ELF") || span_starts_with(bytes, "\xcf\xfa\xed\xfe") ||
           span_starts_with(bytes, "\xca\xfe\xba\xbe");
}

struct listed {
    const char *path;
    size_t size;
    bool is_code;
};

/* Small files come first, so that a video cannot crowd out a word list. */
static int compare_sizes(const void *left, const void *right)
{
    const struct listed *a = left, *b = right;

    return a->size != b->size ? (a->size > b->size) - (a->size < b->size)
                              : strcmp(a->path, b->path);
}

static int compare_paths(const void *left, const void *right)
{
    return strcmp(((const struct named_file *)left)->path,
                  ((const struct named_file *)right)->path);
}

static int read_file(struct walk *walk, const struct listed *file, size_t *room, struct error *err)
{
    struct buf bytes = {0};

    if (file->size > *room) {
        survey_repair(walk->survey, "%s is too large, and was left out", file->path);
        return 0;
    }

    char *full = path_join(walk->root, file->path);
    int rc = file_read(&bytes, full, *room, err);

    if (is_executable(buf_span(&bytes)))
        leave_compiled(walk, file->path);
    else if (rc == 0 && file_set_add(&walk->survey->files, file->path, buf_span(&bytes)))
        *room -= bytes.len;
    buf_release(&bytes);
    free(full);
    return rc;
}

static struct listed measure(const struct walk *walk, const char *path)
{
    char *full = path_join(walk->root, path);
    struct stat info;
    size_t size = stat(full, &info) == 0 ? (size_t)info.st_size : 0;

    free(full);
    return (struct listed){path, size, survey_language_of(path) != NULL};
}

static int read_files(struct walk *walk, struct error *err)
{
    struct listed *files = mem_alloc(walk->files.count, sizeof *files);
    struct file_set *read = &walk->survey->files;
    size_t code_room = CODE_MAX_BYTES, data_room = DATA_MAX_BYTES;
    int rc = 0;

    for (size_t i = 0; i < walk->files.count; i++)
        files[i] = measure(walk, walk->files.items[i]);
    qsort(files, walk->files.count, sizeof *files, compare_sizes);
    for (size_t i = 0; rc == 0 && i < walk->files.count; i++)
        rc = read_file(walk, &files[i], files[i].is_code ? &code_room : &data_room, err);
    if (read->count)
        qsort(read->items, read->count, sizeof *read->items, compare_paths);
    free(files);
    return rc;
}

static void report_compiled(const struct walk *walk)
{
    if (walk->compiled == 1)
        survey_repair(walk->survey, "%s is a compiled file, and was left out",
                      walk->first_compiled);
    if (walk->compiled > 1)
        survey_repair(walk->survey, "%zu compiled files, such as %s, were left out", walk->compiled,
                      walk->first_compiled);
}

static int list_submission(struct walk *walk, const char *submission, struct error *err)
{
    struct stat info;

    if (stat(submission, &info) != 0)
        return error_input(err, "%s: no such submission; name a student's folder or file",
                           submission);
    if (S_ISREG(info.st_mode))
        strlist_add(&walk->files, path_name(submission));

    int rc = S_ISDIR(info.st_mode) ? list_folder(walk, "", err) : 0;

    for (size_t i = 0; rc == 0 && i < walk->libraries.count; i++)
        rc = list_library(walk, walk->libraries.items[i], err);
    return rc;
}

int survey_gather(struct survey *survey, const char *submission, struct error *err)
{
    char *root = path_is_folder(submission) ? string_copy(submission) : path_parent(submission);
    struct walk walk = {survey, root, .max_entries = SUBMISSION_MAX_ENTRIES};
    int rc = list_submission(&walk, submission, err);

    if (rc == 0 && walk.entries > walk.max_entries)
        survey->out->problem = string_printf(
            "the submission holds more than %d files and folders; hand in only the program",
            SUBMISSION_MAX_ENTRIES);
    else if (rc == 0)
        rc = read_files(&walk, err);
    report_compiled(&walk);
    walk_release(&walk);
    free(root);
    return rc;
}
