/* A program that its user built does not say whether its main returns anything. Its sources do, and
 * a compiler leaves their names among the symbols. */
#include "harness/languages/language.h"
#include "harness/languages/program.h"
#include "harness/os/file.h"
#include "harness/os/folder.h"
#include "harness/os/names.h"
#include "harness/os/path.h"

#include <stdlib.h>
#include <string.h>

enum {
    FILE_MAX_BYTES = 64 << 20,
    NEARBY_MAX_FILES = 2000,
};

static bool is_only_one_named(const struct strlist *paths, const char *name)
{
    size_t count = 0;

    for (size_t i = 0; i < paths->count; i++)
        count += strcmp(path_name(paths->items[i]), name) == 0;
    return count == 1;
}

/* A file beside the program is the one that it names, whatever students below have called theirs.
 * Of several below, it could be any. */
static void add_named(struct sources *sources, const char *folder, struct strlist *paths,
                      struct span binary)
{
    for (size_t i = 0; i < paths->count; i++) {
        const char *name = path_name(paths->items[i]);
        const struct language *language = language_of(name_extension(name));
        const char *path = PATH_IN(folder, paths->items[i]);
        struct buf code = {0}, symbol = {0};

        buf_printf(&symbol, "%c%s%c", 0, name, 0);
        if (language && language->find_own_statuses && !file_set_find(&sources->code, name) &&
            path_is_file(path) && span_find(binary, buf_span(&symbol)) != SPAN_NOT_FOUND &&
            is_only_one_named(paths, name) &&
            file_read(&code, path, FILE_MAX_BYTES, &(struct error){0}) == 0) {
            sources->language = language;
            file_set_add(&sources->code, paths->items[i], buf_span(&code));
        }
        buf_release(&symbol);
        buf_release(&code);
    }
    strlist_release(paths);
}

char *program_find_own_statuses(const char *path)
{
    struct sources sources = {0};
    struct strlist paths = {0};
    struct buf binary = {0};
    struct error unseen;
    char *folder = path_parent(path);

    if (file_read(&binary, path, FILE_MAX_BYTES, &unseen) == 0) {
        folder_list(&paths, folder, &unseen);
        add_named(&sources, folder, &paths, buf_span(&binary));
        folder_walk(&paths, ".", NEARBY_MAX_FILES, &unseen);
        add_named(&sources, "", &paths, buf_span(&binary));
    }

    char *statuses = sources.language ? sources.language->find_own_statuses(&sources) : NULL;

    sources_release(&sources);
    buf_release(&binary);
    free(folder);
    return statuses;
}
