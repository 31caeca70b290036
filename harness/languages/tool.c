#include "harness/languages/tool.h"

#include "core/base/mem.h"
#include "core/base/words.h"
#include "harness/os/folder.h"
#include "harness/os/interrupt.h"
#include "harness/os/names.h"
#include "harness/os/path.h"
#include "harness/run/sandbox/process.h"

#include <stdlib.h>
#include <string.h>

#define LIBRARY_FOLDERS "lib lib64 libexec include"
/* Where an installation keeps its own files, and nobody keeps their work. */
#define INSTALLED_FOLDERS LIBRARY_FOLDERS " lib32 bin sbin share ssl"

bool tool_is_trusted(const char *path)
{
    char *real = path_absolute(path);
    bool is_cache = word_in(span_of(path_name(real)), "ccache sccache distcc icecc");

    free(real);
    return *path == '/' && !is_cache;
}

struct span probe_value(struct span answer, const char *label)
{
    struct span rest = span_from(span_from_text(answer, label), strlen(label));

    return span_trim(span_cut(&rest, '\n'));
}

static void grant_path(struct tool *tool, const char *path)
{
    if (path_exists(path) && !strlist_has(&tool->readable, path))
        strlist_add(&tool->readable, path);
}

static bool holds_users_files(const char *prefix)
{
    char *home = path_of_home();
    bool found = name_below(home, prefix) || word_in(span_of(path_name(prefix)), ".local local");

    free(home);
    return found;
}

static bool is_library_part(const struct language *language, struct span name)
{
    bool found = span_starts_with(name, "lib");

    for (struct span rest = span_of(language->library_starts ? language->library_starts : "");
         rest.len && !found;)
        found = span_has_start(name, span_cut_word(&rest));
    return found;
}

/* Conda keeps headers in a folder such as x86_64-conda-linux-gnu. */
static bool is_installed_part(const struct language *language, struct span name)
{
    return word_in(name, INSTALLED_FOLDERS) || word_in(name, language->installed_parts) ||
           span_has(name, "-linux-");
}

static void grant_parts(struct tool *tool, const char *folder,
                        bool (*is_part)(const struct language *, struct span))
{
    struct strlist names = {0};

    folder_list(&names, folder, &(struct error){0});
    for (size_t i = 0; i < names.count; i++)
        if (is_part(tool->language, span_of(names.items[i])))
            grant_path(tool, PATH_IN(folder, names.items[i]));
    strlist_release(&names);
}

void tool_grant(struct tool *tool, const char *prefix)
{
    if (word_in(span_of(prefix), "/ /usr"))
        return;
    if (!holds_users_files(prefix)) {
        grant_parts(tool, prefix, is_installed_part);
        return;
    }
    for (struct span rest = span_of(LIBRARY_FOLDERS); rest.len;) {
        struct span name = span_cut(&rest, ' ');

        grant_parts(tool, PATH_PRINTF("%s/%.*s", prefix, SPAN_ARGS(name)), is_library_part);
    }
}

/* The folder above a program's own. The caller frees it. */
static char *installation_of(const char *path)
{
    char *folder = path_parent(path), *prefix = path_parent(folder);

    free(folder);
    return prefix;
}

static bool lies_in_bin(const char *path)
{
    return span_ends_with(name_folder(span_of(path)), "/bin");
}

void tool_grant_program(struct strlist *readable, const char *path)
{
    char *real = path_absolute(path), *own = installation_of(real), *outer = installation_of(path);
    const struct language *known = language_of_program(path_name(path));
    struct tool tool = {.language = known ? known : &(struct language){0}, .readable = *readable};

    grant_path(&tool, path);
    if (lies_in_bin(real))
        tool_grant(&tool, own);
    /* Its link may lie in a larger installation, whose libraries it shares. */
    if (lies_in_bin(path) && name_below(real, outer))
        tool_grant(&tool, outer);
    *readable = tool.readable;
    free(real);
    free(own);
    free(outer);
}

void tool_set_within(struct tool *tool, const char *path, struct span version, const char *prefix)
{
    if (*path != '/' || !path_exists(path) || !version.len)
        return;
    tool->path = path_absolute(path);
    tool->version = span_copy(span_cut_word(&version));
    grant_path(tool, tool->path);
    tool_grant(tool, prefix);
}

void tool_set(struct tool *tool, const char *path, struct span version)
{
    char *real = path_absolute(path), *prefix = installation_of(real);

    tool_set_within(tool, path, version, prefix);
    free(real);
    free(prefix);
}

static int probe(struct tool *tool, const struct language *language, const char *found,
                 const char *arguments, const char *folder, struct error *err)
{
    struct launch launch = {.folder = folder, .limits = limits_for_building};
    struct ending ending = {0};
    struct buf answer = {0};

    strlist_add(&launch.argv, found);

    int rc = words_split(&launch.argv, span_of(arguments), err);

    if (rc == 0 && (rc = process_run(&ending, &answer, &launch, err)) != 0 &&
        err->kind == ERROR_INPUT) {
        buf_add_text(&answer, err->text);
        rc = 0;
    }
    if (rc == 0 && ending_is_clean(ending))
        language->read_probe(tool, buf_span(&answer), found);
    if (rc == 0 && !tool->path && !tool->problem) {
        struct span words = span_slice(span_trim(buf_span(&answer)), 0, 200);
        struct span line = span_cut(&words, '\n');

        tool->problem = string_printf("%s does not work (it says \"%.*s\"); mend it, or install "
                                      "the package %s",
                                      found, SPAN_ARGS(line), language->package);
    }
    strlist_release(&launch.argv);
    buf_release(&answer);
    return rc;
}

int tool_locate(struct tool *tool, const struct language *language, const char *folder,
                struct error *err)
{
    struct span names = span_of(language->programs), rest = names;
    int rc = 0;

    *tool = (struct tool){.language = language};
    while (rc == 0 && rest.len && !tool->path) {
        char *name = span_copy(span_cut_word(&rest));
        char *found = path_search(name, path_search_list(), tool_is_trusted);

        if (found)
            rc = probe(tool, language, found,
                       !rest.len && language->last_probe ? language->last_probe : language->probe,
                       folder, err);
        free(found);
        free(name);
    }
    if (tool->path) {
        free(tool->problem);
        tool->problem = NULL;
    } else if (!tool->problem) {
        struct span first = span_cut(&names, ' ');

        tool->problem =
            string_printf("%s needs %.*s%s%s, which is not in PATH; install the package %s",
                          language->name, SPAN_ARGS(first), language->last_probe ? " or " : "",
                          language->last_probe ? names.data : "", language->package);
    }
    return rc == 0 ? interrupt_check(err) : rc;
}

char *tool_program(const struct tool *tool, const char *name)
{
    const char *beside = PATH_PRINTF("%.*s/%s", SPAN_ARGS(name_folder(span_of(tool->path))), name);

    /* A compiler goes by the name it is run with, as clang++ does. */
    return string_copy(!tool->language->is_script && path_exists(beside) ? beside : tool->path);
}

void tool_save(struct buf *out, const struct tool *tool)
{
    const char *const texts[] = {tool->problem, tool->path, tool->version, tool->libraries};

    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        words_quote(out, texts[i] ? texts[i] : "");
        buf_add_byte(out, ' ');
    }
    words_join(out, &tool->readable);
}

int tool_load(struct tool *tool, struct span saved, struct error *err)
{
    char **const texts[] = {&tool->problem, &tool->path, &tool->version, &tool->libraries};
    struct strlist words = {0};
    int rc = words_split(&words, saved, err);

    *tool = (struct tool){0};
    for (size_t i = 0; rc == 0 && i < words.count; i++) {
        if (i >= COUNT_OF(texts))
            strlist_add(&tool->readable, words.items[i]);
        else if (*words.items[i])
            *texts[i] = string_copy(words.items[i]);
    }
    strlist_release(&words);
    return rc;
}

void tool_release(struct tool *tool)
{
    free(tool->problem);
    free(tool->path);
    free(tool->version);
    free(tool->libraries);
    strlist_release(&tool->readable);
    *tool = (struct tool){0};
}
