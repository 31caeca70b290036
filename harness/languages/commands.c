#include "harness/languages/commands.h"

#include "harness/languages/shared.h"
#include "harness/os/path.h"

#include <stdlib.h>
#include <string.h>

#define SYSTEM_PATH "/usr/bin:/bin"

static bool names_language(const struct strlist *command, const struct language *language)
{
    return command->count && language_of_program(command->items[0]) == language;
}

static int offer_tools(struct build *build, const struct recipe *recipe, struct buf *search,
                       struct error *err)
{
    const struct language *language;

    for (size_t i = 0; (language = language_at(i)); i++) {
        const struct tool *tool;

        if (language != build->sources->language && !names_language(&recipe->build, language) &&
            !names_language(&recipe->run, language))
            continue;
        if (toolchains_find(&tool, build->toolchains, language, err) != 0)
            return -1;

        char *folder = path_parent(tool->path);

        buf_printf(search, "%s:", folder);
        strlist_add_all(&build->program->readable, &tool->readable);
        free(folder);
    }
    buf_add_text(search, SYSTEM_PATH);
    return 0;
}

/* The tools that the commands name have been found by now. */
static char *find_program(const struct build *build, const char *name, struct span search)
{
    const struct language *language = language_of_program(name);
    const struct tool *tool;
    struct error unused;
    char *found = NULL;

    if (language && toolchains_find(&tool, build->toolchains, language, &unused) == 0)
        return tool_program(tool, language, name);
    while (!found && search.len) {
        struct span folder = span_cut(&search, ':');
        char *path = string_printf("%.*s/%s", SPAN_ARGS(folder), name);

        found = path_find_program(path);
        free(path);
    }
    return found;
}

static void require_own_program(struct build *build, const char *name)
{
    char *path = path_join(build->program->folder, name), *found = path_find_program(path);

    if (!found)
        build->program->failure =
            string_printf("the assignment runs %s, but there is no such program", name);
    free(found);
    free(path);
}

/* Adds the command with its program resolved. */
static int resolve(struct strlist *argv, struct build *build, const struct strlist *command,
                   struct span search, struct error *err)
{
    const char *name = command->items[0];
    bool is_own = *name != '/' && strchr(name, '/');
    char *found = is_own         ? string_copy(name)
                  : *name == '/' ? path_find_program(name)
                                 : find_program(build, name, search);

    if (!found)
        return error_system(err,
                            "the assignment runs %s, which is not installed in %s; install it, or "
                            "give its full path",
                            name, SYSTEM_PATH);
    if (is_own)
        require_own_program(build, name);
    if (*name == '/')
        strlist_adopt(&build->program->readable, path_absolute(name));
    strlist_adopt(argv, found);
    for (size_t i = 1; i < command->count; i++)
        strlist_add(argv, command->items[i]);
    return 0;
}

int commands_build(struct build *build, const struct recipe *recipe, struct error *err)
{
    struct program *program = build->program;
    struct strlist argv = {0};
    struct buf search = {0};

    if (!recipe->run.count)
        return error_input(err, "the assignment has a build command; give it a run command too");

    int rc = offer_tools(build, recipe, &search, err);

    strlist_printf(&program->env, "PATH=%s", buf_text(&search));
    if (rc == 0 && recipe->build.count)
        rc = resolve(&argv, build, &recipe->build, buf_span(&search), err);
    if (rc == 0 && argv.count && !program->failure)
        rc = build_run(build, &argv, err);
    if (rc == 0 && build_succeeded(build) && !program->failure)
        rc = resolve(&program->argv, build, &recipe->run, buf_span(&search), err);
    strlist_release(&argv);
    buf_release(&search);
    return rc;
}
