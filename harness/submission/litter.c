#include "harness/submission/litter.h"

#include "core/base/mem.h"
#include "harness/os/names.h"
#include "harness/os/path.h"
#include "harness/submission/units.h"

#include <stdlib.h>
#include <string.h>

#define COMPILED "class o obj exe pyc so dll dylib a gch pch pdb ilk"
#define LIBRARY "node_modules"
#define UNUSED "nbproject CMakeFiles"
#define UNLISTED                                                                \
    "__MACOSX .DS_Store Thumbs.db desktop.ini .git .svn .hg .idea .vs .vscode " \
    ".gradle .metadata .venv site-packages __pycache__"

static enum litter kind_of_name(struct span name, struct span folder)
{
    if (span_is(folder, "obj") && word_in(name, "Debug Release"))
        return LITTER_UNLISTED;
    if (span_starts_with(name, "._") || word_in_nocase(name, UNLISTED))
        return LITTER_UNLISTED;
    if ((span_starts_with(name, ".") && !span_is(name, "..")) || span_ends_with(name, ".dSYM") ||
        word_in(name, UNUSED))
        return LITTER_UNUSED;
    return span_is(name, LIBRARY) ? LITTER_LIBRARY : LITTER_NONE;
}

enum litter litter_kind(const char *path)
{
    enum litter worst = LITTER_NONE;

    for (struct span rest = span_of(path), name = {0}; rest.len;) {
        struct span folder = name;
        enum litter kind = kind_of_name(name = span_cut(&rest, '/'), folder);

        worst = kind > worst ? kind : worst;
    }
    return worst;
}

/* ELF, and the two kinds of Mach-O. */
static bool is_compiled(const struct named_file *file)
{
    struct span bytes = buf_span(&file->bytes);

    return name_has_extension(file->path, COMPILED) || span_starts_with(bytes, "\177ELF") ||
           span_starts_with(bytes, "\xcf\xfa\xed\xfe") ||
           span_starts_with(bytes, "\xca\xfe\xba\xbe");
}

static bool lies_in_any(const char *path, const struct strlist *folders)
{
    for (size_t i = 0; i < folders->count; i++)
        if (*folders->items[i] && name_below(path, folders->items[i]))
            return true;
    return false;
}

/* A virtual environment may have any name, and is known by a file at its top. */
static struct file_set without_installed(const struct file_set *all, struct strlist *repairs)
{
    struct file_set kept = {mem_alloc(all->count, sizeof *kept.items), 0};
    struct strlist environments = {0};
    size_t in_libraries = 0;

    for (size_t i = 0; i < all->count; i++) {
        const char *path = all->items[i].path;

        in_libraries += litter_kind(path) == LITTER_LIBRARY;
        if (strcmp(path_name(path), "pyvenv.cfg") == 0)
            strlist_add_span(&environments, name_folder(span_of(path)));
    }
    for (size_t i = 0; i < all->count; i++) {
        const char *path = all->items[i].path;

        if (!lies_in_any(path, &environments) &&
            (in_libraries <= LIBRARY_MAX_FILES || litter_kind(path) != LITTER_LIBRARY))
            kept.items[kept.count++] = all->items[i];
    }
    if (in_libraries > LIBRARY_MAX_FILES)
        repairs_add(repairs, LIBRARY " holds too many files, and was left out");
    strlist_release(&environments);
    return kept;
}

static void drop_unusable(struct file_set *files, struct strlist *repairs)
{
    const char *first_compiled = NULL;
    size_t kept = 0, compiled = 0;

    for (size_t i = 0; i < files->count; i++) {
        struct named_file file = files->items[i];

        if (litter_kind(file.path) >= LITTER_UNUSED)
            continue;
        if (span_count(span_of(file.path), '/') > SIFT_MAX_DEPTH)
            repairs_add(repairs, "%.100s... lies too deep, and was left out", file.path);
        else if (!is_compiled(&file))
            files->items[kept++] = file;
        else if (compiled++ == 0)
            first_compiled = file.path;
    }
    files->count = kept;
    if (compiled == 1)
        repairs_add(repairs, "%s is a compiled file, and was left out", first_compiled);
    if (compiled > 1)
        repairs_add(repairs, "%zu compiled files, such as %s, were left out", compiled,
                    first_compiled);
}

static int by_size(const void *left, const void *right)
{
    const struct named_file *a = left, *b = right;

    return a->bytes.len != b->bytes.len ? (a->bytes.len > b->bytes.len ? 1 : -1)
                                        : strcmp(a->path, b->path);
}

/* Small files come first, so that a video cannot crowd out a word list. */
static void drop_largest(struct file_set *files, struct strlist *repairs)
{
    size_t code_room = CODE_MAX_BYTES, data_room = DATA_MAX_BYTES, kept = 0, data_files = 0;

    qsort(files->items, files->count, sizeof *files->items, by_size);
    for (size_t i = 0; i < files->count; i++) {
        struct named_file file = files->items[i];
        bool is_code = unit_language_of(file.path);
        size_t *room = is_code ? &code_room : &data_room;

        if (file.bytes.len > *room) {
            repairs_add(repairs, "%s is too large, and was left out", file.path);
        } else if (!is_code && ++data_files > DATA_MAX_FILES) {
            repairs_add(repairs, "there are over %d data files; the largest were left out",
                        DATA_MAX_FILES);
        } else {
            *room -= file.bytes.len;
            files->items[kept++] = file;
        }
    }
    files->count = kept;
    file_set_sort(files);
}

struct file_set litter_sift(const struct file_set *files, struct strlist *repairs)
{
    struct file_set kept = without_installed(files, repairs);

    drop_unusable(&kept, repairs);
    drop_largest(&kept, repairs);
    return kept;
}
