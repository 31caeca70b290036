/* Commands that people write: an assignment's own, and those after "--". */
#include "harness/languages/build.h"
#include "harness/os/names.h"
#include "harness/os/path.h"
#include "harness/os/scratch.h"
#include "harness/run/sandbox/grants.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define SYSTEM_PATH "/usr/bin:/bin"

/* Takes over path, which is the command's program. */
static void add_command(struct strlist *argv, char *path, const struct strlist *command)
{
    const char *name = path_name(command->items[0]);
    const struct language *language = language_of_program(name);

    strlist_adopt(argv, path);
    if (language && language->add_runner_options && word_in(span_of(name), language->runner))
        language->add_runner_options(argv, command);
    for (size_t i = 1; i < command->count; i++)
        strlist_add(argv, command->items[i]);
}

/* If name is a bare one of a toolchain's, finds the real program and makes its files readable. */
static int find_tool(char **path, struct program *program, struct toolchains *toolchains,
                     const char *name, struct error *err)
{
    const struct language *language = language_of_program(name);
    struct tool *tool;

    *path = NULL;
    if (!language)
        return 0;
    if (toolchains_find(&tool, toolchains, language, err) != 0)
        return -1;
    strlist_add_all(&program->readable, &tool->readable);
    *path = tool_program(tool, name);
    /* A program of another make cannot stand in for the one that is named. */
    if (language->last_probe && strcmp(path_name(*path), name) != 0) {
        free(*path);
        *path = NULL;
    }
    return 0;
}

static int move_command(struct program *out, const struct strlist *command,
                        struct toolchains *toolchains, struct error *err)
{
    struct strlist words = {0};
    char *tool = NULL;

    /* The program will run elsewhere, so the paths in its command must not be relative. */
    for (size_t i = 0; i < command->count; i++) {
        const char *word = command->items[i];
        bool is_path = path_exists(word) && (i > 0 || path_name(word) != word);

        strlist_adopt(&words, is_path ? path_absolute(word) : string_copy(word));
        if (is_path && i == 0)
            tool_grant_program(&out->readable, words.items[i]);
        else if (is_path)
            strlist_add(&out->readable, words.items[i]);
    }

    int rc = toolchains ? find_tool(&tool, out, toolchains, command->items[0], err) : 0;

    if (words.count)
        add_command(&out->argv, tool ? tool : string_copy(words.items[0]), &words);
    strlist_release(&words);
    out->confinement = toolchains ? toolchains->confinement : NULL;
    surroundings_grant(out, NULL);
    return rc == 0 ? scratch_create(&out->folder, err) : rc;
}

int program_of_command(struct program *out, const struct strlist *command,
                       struct toolchains *toolchains, enum lodging lodging, struct error *err)
{
    const char *folders = toolchains                ? CONFINED_PATH
                          : lodging != LODGING_BARE ? path_search_list()
                                                    : NULL;
    char *from = lodging == LODGING_APART && !toolchains ? path_absolute(".") : NULL;
    int rc = 0;

    *out = (struct program){0};
    if (toolchains || from)
        rc = move_command(out, command, toolchains, err);
    else
        add_command(&out->argv, string_copy(command->items[0]), command);
    if (rc == 0)
        rc = surroundings_furnish(out, folders, from, err);
    free(from);
    return rc;
}

static bool names_language(const struct strlist *command, const struct language *language)
{
    return command->count && language_of_program(command->items[0]) == language;
}

static bool is_in_path(char c)
{
    return !ascii_is_space(c) && !strchr("\"'=:;,&|<>()", c);
}

/* Adds the full paths in a command, even those inside a word, as in -I/opt/include or a script. */
static void find_paths(struct strlist *paths, const struct strlist *command)
{
    for (size_t i = 0; i < command->count; i++) {
        if (*command->items[i] == '/' && path_exists(command->items[i])) {
            strlist_add(paths, command->items[i]);
            continue;
        }
        for (struct span rest = span_of(command->items[i]); rest.len; rest = span_from(rest, 1)) {
            struct span part = span_cut_while(&rest, is_in_path);

            if (span_skip(&part, "-"))
                span_cut_while(&part, ascii_is_letter);
            if (span_starts_with(part, "/") && part.len > 1)
                strlist_add_span(paths, part);
        }
    }
}

/* Each installed program that the commands name comes with its libraries, and its folder joins
 * PATH. */
static void offer_named(struct program *program, const struct strlist *paths, struct buf *search)
{
    for (size_t i = 0; i < paths->count; i++) {
        const char *path = paths->items[i];
        struct span folder = name_folder(span_of(path));

        if (span_ends_with(folder, "/bin") && !word_in(folder, "/bin /usr/bin") &&
            path_is_file(path) && access(path, X_OK) == 0) {
            tool_grant_program(&program->readable, path);
            buf_printf(search, "%.*s:", SPAN_ARGS(folder));
        }
    }
}

static void note_hidden(struct program *program, const struct strlist *command)
{
    const struct launch launch = {.readable = program->readable,
                                  .confinement = program->confinement};
    struct strlist paths = {0};

    free(program->hidden_path);
    program->hidden_path = NULL;
    find_paths(&paths, command);
    for (size_t i = 0; i < paths.count && !program->hidden_path; i++)
        if (grants_hide(&launch, paths.items[i]))
            program->hidden_path = string_copy(paths.items[i]);
    strlist_release(&paths);
}

static int offer_tools(struct build *build, const struct recipe *recipe, struct buf *search,
                       struct error *err)
{
    const struct language *language;
    struct strlist paths = {0};

    find_paths(&paths, &recipe->build);
    find_paths(&paths, &recipe->run);
    offer_named(build->program, &paths, search);
    strlist_release(&paths);
    for (size_t i = 0; (language = language_at(i)); i++) {
        struct tool *tool;

        if (language != build->sources->language && !names_language(&recipe->build, language) &&
            !names_language(&recipe->run, language))
            continue;
        if (toolchains_find(&tool, build->toolchains, language, err) != 0)
            return -1;
        buf_printf(search, "%.*s:", SPAN_ARGS(name_folder(span_of(tool->path))));
        strlist_add_all(&build->program->readable, &tool->readable);
    }
    buf_add_text(search, SYSTEM_PATH);
    surroundings_grant(build->program, NULL);
    return surroundings_furnish(build->program, buf_text(search), NULL, err);
}

static char *find_own_program(struct build *build, const char *name)
{
    char *found = path_search(PATH_IN(build->program->folder, name), "", NULL);

    if (!found)
        build->failure =
            string_printf("the assignment runs %s, but there is no such program", name);
    free(found);
    return string_copy(name);
}

/* Adds the command with its program resolved. */
static int resolve(struct strlist *argv, struct build *build, const struct strlist *command,
                   const char *search, struct error *err)
{
    const char *name = command->items[0];
    char *found;

    if (find_tool(&found, build->program, build->toolchains, name, err) != 0)
        return -1;
    if (!found)
        found = *name != '/' && strchr(name, '/') ? find_own_program(build, name)
                                                  : path_search(name, search, NULL);
    if (!found)
        return error_system(err,
                            "the assignment runs %s, which is not installed in %s; install it, or "
                            "give its full path",
                            name, SYSTEM_PATH);
    if (*name == '/')
        strlist_adopt(&build->program->readable, path_absolute(name));
    note_hidden(build->program, command);
    add_command(argv, found, command);
    return 0;
}

int commands_build(struct build *build, const struct recipe *recipe, struct error *err)
{
    struct strlist argv = {0};
    struct buf search = {0};

    if (!recipe->run.count)
        return error_input(err, "the assignment has a build command; give it a run command too");

    int rc = offer_tools(build, recipe, &search, err);

    if (rc == 0 && recipe->build.count)
        rc = resolve(&argv, build, &recipe->build, buf_text(&search), err);
    if (rc == 0 && argv.count && !build->failure)
        rc = build_run(build, &argv, err);
    if (rc == 0 && ending_is_clean(build->ending) && !build->failure)
        rc = resolve(&build->program->argv, build, &recipe->run, buf_text(&search), err);
    strlist_release(&argv);
    buf_release(&search);
    return rc;
}
