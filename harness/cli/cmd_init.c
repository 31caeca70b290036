#include "core/base/words.h"
#include "harness/assignment/assignment.h"
#include "harness/assignment/starter.h"
#include "harness/cli/confine.h"
#include "harness/cli/console.h"
#include "harness/lms/roster.h"
#include "harness/os/path.h"

#include <stdlib.h>

static const struct option option_folder = {
    .name = "--out",
    .alias = "-o",
    .value = "DIR",
    .help = "the folder for the new assignment",
    .required = true,
};

static const struct option option_solution = {
    .name = "--solution",
    .value = "PATH",
    .help = "your own program: a source file or a folder",
};

static const struct option option_build = {
    .name = "--build",
    .value = "COMMAND",
    .help = "how to build it and every submission (default: by language)",
};

static const struct option option_run = {
    .name = "--run",
    .value = "COMMAND",
    .help = "how to run it and every submission (default: by language)",
};

static int copy_built_in(struct file_set *files, const struct arguments *args, struct error *err)
{
    struct strlist names = {0};

    if (args->operands.count > 1 || arguments_has(args, &option_build) ||
        arguments_has(args, &option_run))
        return error_input(err, "init takes either one GAME, or --solution PATH and input files");
    assignment_list_built_in(&names);

    int found = choice_find(CHOICES_N(names.items, names.count), span_of(args->operands.items[0]),
                            "built-in assignment", err);

    if (found >= 0)
        starter_copy_built_in(files, names.items[found]);
    strlist_release(&names);
    return found < 0 ? -1 : 0;
}

static int record_solution(struct file_set *files, const struct arguments *args, struct error *err)
{
    struct confinement confinement;
    struct strlist warnings = {0};
    struct roster roster;
    struct solution solution = {
        .build = arguments_text(args, &option_build),
        .run = arguments_text(args, &option_run),
        .inputs = args->operands,
    };

    if (roster_open_one(&roster, arguments_text(args, &option_solution), err) != 0)
        return -1;
    solution.handin = &roster.students[0];

    /* Confined as the students will be, so that it cannot lean on anything that they lack. */
    int rc = confine_choose(&confinement, args, err);

    if (rc == 0 && (rc = toolchains_open(&solution.toolchains, &confinement, false, err)) == 0)
        rc = starter_record(files, &warnings, &solution, err);
    for (size_t i = 0; i < warnings.count; i++)
        console_message("warning: %s", warnings.items[i]);
    strlist_release(&warnings);
    toolchains_close(solution.toolchains);
    roster_release(&roster);
    return rc;
}

static int check_nothing_replaced(const struct file_set *files, const char *folder,
                                  struct error *err)
{
    int rc = *folder ? 0 : error_input(err, "the new folder has no name; give one to --out");

    for (size_t i = 0; rc == 0 && i < files->count; i++) {
        char *path = path_join(folder, files->items[i].path);

        if (path_exists(path))
            rc = error_input(err, "%s already exists; choose another folder, or remove it", path);
        free(path);
    }
    return rc;
}

static void say_what_next(const char *folder, size_t files)
{
    struct buf name = {0};

    buf_add_text(&name, assignment_is_built_in(folder) ? "./" : "");
    words_quote(&name, folder);
    console_message("wrote %zu files to %s. Edit " ASSIGNMENT_FILE " there, and then try:\n"
                    "  playtest check %s SUBMISSION",
                    files, folder, buf_text(&name));
    buf_release(&name);
}

static int run(const struct arguments *args, struct error *err)
{
    const char *folder = arguments_text(args, &option_folder);
    struct file_set files = {0};
    int rc = (arguments_has(args, &option_solution) ? record_solution : copy_built_in)(&files, args,
                                                                                       err);

    if (rc == 0)
        rc = check_nothing_replaced(&files, folder, err);
    if (rc == 0)
        rc = file_set_write(&files, folder, err);
    if (rc == 0)
        say_what_next(folder, files.count);
    file_set_release(&files);
    return rc;
}

const struct command command_init = {
    .name = "init",
    .group = GROUP_GRADE,
    .summary = "start an assignment, from a built-in one or from your own solution",
    .usage = "GAME --out DIR\n"
             "--solution PATH INPUT... --out DIR",
    .details =
        "Each INPUT is a file of the lines to type, or a folder of such files, and becomes\n"
        "a case. Beside NAME.txt, NAME" STARTER_ARGS_SUFFIX " may hold the program's arguments.",
    .example = "playtest init hangman --out lab7\n"
               "playtest init --solution Average.java inputs --out lab2",
    .min_operands = 1,
    .max_operands = OPERANDS_ANY,
    .options = OPTIONS(&option_folder, &option_solution, &option_build, &option_run,
                       &option_allow_unconfined),
    .run = run,
};
