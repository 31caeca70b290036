/* Work in a language that playtest lacks is not graded, which is not the same as a zero. */
#include "core/base/mem.h"
#include "harness/os/names.h"
#include "harness/os/path.h"
#include "harness/submission/litter.h"
#include "harness/submission/units.h"

#include <string.h>

static const struct foreign {
    const char *name, *extensions;
    bool is_common_extra; /* often handed in beside a program in another language */
} foreigners[] = {
    {"TypeScript", "ts tsx mts", false},
    {"ActionScript", "as", false},
    {"Go", "go", false},
    {"Rust", "rs", false},
    {"Kotlin", "kt", false},
    {"Scala", "scala", false},
    {"Swift", "swift", false},
    {"Ruby", "rb", false},
    {"PHP", "php", false},
    {"Perl or Prolog", "pl", false},
    {"Lua", "lua", false},
    {"Dart", "dart", false},
    {"Haskell", "hs", false},
    {"OCaml", "ml", false},
    {"F#", "fs fsx", false},
    {"Visual Basic", "vb bas", false},
    {"Pascal", "pas", false},
    {"Fortran", "f90", false},
    {"Julia", "jl", false},
    {"R", "r", false},
    {"MATLAB or Objective-C", "m", false},
    {"Lisp, Scheme or Racket", "lisp scm rkt clj", false},
    {"Processing", "pde", false},
    {"GDScript", "gd", false},
    {"JSX", "jsx vue svelte", false},
    {"assembly", "asm s", true},
    {"Scratch", "sb2 sb3", true},
    {"a notebook", "ipynb", true},
    {"a web page", "html htm", true},
    {"a shell script", "sh bat ps1", true},
};

static bool is_ours_compiled_from(const struct sources *chosen, const char *path)
{
    return chosen->entry && span_equal(name_stem(chosen->entry), name_stem(path));
}

/* A build script or a tool's settings may be in one of our languages, and is small. A file that the
 * code names is its data. */
static size_t weigh(const struct named_file **first, const struct foreign *foreign,
                    const struct file_set *files, const struct sources *chosen)
{
    size_t weight = 0;

    *first = NULL;
    for (const struct named_file *file = files->items; file && file < files->items + files->count;
         file++) {
        if (litter_kind(file->path) || !name_has_extension(file->path, foreign->extensions) ||
            sources_hold(chosen, path_name(file->path)))
            continue;
        if (is_ours_compiled_from(chosen, file->path))
            return 0;
        *first = *first ? *first : file;
        weight += file->bytes.len;
    }
    return weight;
}

int foreign_check(const struct file_set *files, const struct sources *chosen, struct error *err)
{
    size_t ours = 0;

    for (size_t i = 0; i < files->count; i++)
        ours += unit_language_of(files->items[i].path) ? files->items[i].bytes.len : 0;
    for (const struct foreign *it = foreigners;
         files->count && it < foreigners + COUNT_OF(foreigners); it++) {
        const struct named_file *first;

        if (!(it->is_common_extra && ours) && weigh(&first, it, files, chosen) > 2 * ours && first)
            return error_system(err,
                                "%.200s is %s%s, which playtest cannot run by itself; set the "
                                "assignment's build and run, or mark this by hand",
                                first->path, strncmp(it->name, "a ", 2) ? "in " : "", it->name);
    }
    return 0;
}
