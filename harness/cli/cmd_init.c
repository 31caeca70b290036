#include "core/base/words.h"
#include "harness/assignment/assignment.h"
#include "harness/assignment/case_files.h"
#include "harness/assignment/starter.h"
#include "harness/cli/confine.h"
#include "harness/cli/console.h"
#include "harness/cli/options.h"
#include "harness/grade/grader.h"
#include "harness/lms/roster.h"
#include "harness/os/clock.h"
#include "harness/os/path.h"
#include "harness/os/scratch.h"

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

static const struct option option_program = {
    .name = "--program",
    .value = "NAME",
    .help = "the file or class to run, where there are several",
};

static const struct option option_ignore = {
    .name = "--ignore",
    .value = "WHAT",
    .help = "prompts, case, spacing, colour or stderr, with commas between",
};

static const struct option option_provide = {
    .name = "--provide",
    .value = "PATH",
    .help = "a file or folder of yours that every program is given",
    .repeats = true,
};

static int list_settings(struct strlist *lines, const struct arguments *args, struct error *err)
{
    static const struct option *const plain[] = {&option_build, &option_run, &option_program,
                                                 &option_ignore};
    struct limits limits = {0};
    struct buf line = {0};
    int rc = limits_from_arguments(&limits, args, err);

    for (size_t i = 0; i < COUNT_OF(plain); i++)
        if (arguments_has(args, plain[i]))
            strlist_printf(lines, "%s: %s", plain[i]->name + 2, arguments_text(args, plain[i]));
    for (enum limit limit = LIMIT_CPU; limit < LIMIT_COUNT; limit++) {
        if (limits.of[limit]) {
            buf_printf(&line, "%s%s ", line.len ? ", " : "limits: ", limits_name(limit));
            limits_add_value(&line, &limits, limit);
        }
    }
    if (line.len)
        strlist_adopt(lines, buf_take(&line));
    return rc;
}

static int copy_built_in(struct file_set *files, const struct arguments *args, struct error *err)
{
    struct strlist names = {0};

    if (args->operands.count > 1 ||
        args->given_count > 1U + arguments_has(args, &option_allow_unconfined))
        return error_input(err, "init takes either one GAME, or --solution PATH and input files");
    assignment_list_built_in(&names);

    int found = choice_find(CHOICES_N(names.items, names.count), span_of(args->operands.items[0]),
                            "built-in assignment", err);

    if (found >= 0)
        starter_copy_built_in(files, names.items[found]);
    strlist_release(&names);
    return found < 0 ? -1 : 0;
}

/* As a student is graded, from the files as they will be written. */
static int check_full_marks(const struct file_set *files, const struct solution *solution,
                            struct error *err)
{
    struct assignment assignment = {0};
    struct student_result result = {0};
    struct file_set code = {0};
    struct buf reason = {0};
    char *folder = NULL;
    int rc = -1;

    clock_await_next_second();
    if (scratch_create(&folder, err) == 0 && file_set_write(files, folder, err) == 0 &&
        assignment_load(&assignment, folder, NULL, err) == 0)
        rc = grader_grade(&result, &code, &(struct grader){&assignment, solution->toolchains, NULL},
                          solution->handin, err);
    student_result_reason(&reason, &result);
    if (rc == 0 && result.problem)
        rc = error_system(err, "%s", buf_text(&reason));
    else if (rc == 0 && result.verdict != VERDICT_PASS)
        rc = error_input(err,
                         "the solution did something else on a second run, so no student could "
                         "pass: " CAPTURE_VARIES " (%s)",
                         buf_text(&reason));
    buf_release(&reason);
    file_set_release(&code);
    student_result_release(&result);
    assignment_release(&assignment);
    scratch_release(folder);
    return rc;
}

static int record_solution(struct file_set *files, const struct arguments *args, struct error *err)
{
    struct confinement confinement;
    struct strlist notes = {0};
    struct roster roster;
    struct solution solution = {.path = arguments_text(args, &option_solution),
                                .inputs = args->operands};
    int rc = -1;

    if (roster_open_one(&roster, solution.path, err) != 0)
        return -1;
    solution.handin = &roster.students[0];
    arguments_all(&solution.provided, args, &option_provide);
    /* Confined as the students will be, so that it cannot lean on anything that they lack. */
    if (list_settings(&solution.settings, args, err) == 0 &&
        confine_choose(&confinement, args, err) == 0 &&
        toolchains_open(&solution.toolchains, &confinement, false, err) == 0 &&
        starter_record(files, &notes, &solution, err) == 0)
        rc = check_full_marks(files, &solution, err);
    for (size_t i = 0; i < notes.count; i++)
        console_message("%s", notes.items[i]);
    if (rc == 0)
        console_message("the solution gets full marks on the new assignment");
    strlist_release(&notes);
    strlist_release(&solution.settings);
    strlist_release(&solution.provided);
    toolchains_close(solution.toolchains);
    roster_release(&roster);
    return rc;
}

static int check_nothing_replaced(const struct file_set *files, const char *folder,
                                  struct error *err)
{
    if (!*folder)
        return error_input(err, "the new folder has no name; give one to --out");
    for (size_t i = 0; i < files->count; i++) {
        const char *path = PATH_IN(folder, files->items[i].path);

        if (path_exists(path))
            return error_input(err, "%s already exists; choose another folder, or remove it", path);
    }
    return 0;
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
    int rc = arguments_has(args, &option_solution) ? record_solution(&files, args, err)
                                                   : copy_built_in(&files, args, err);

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
        "a case. Beside NAME.txt, NAME" CASE_ARGS_SUFFIX " may hold the program's arguments.\n"
        "A last line of ^C ends the case while the program waits. A NAME.in is piped in.",
    .example = "playtest init hangman --out lab7\n"
               "playtest init --solution Average.java inputs --out lab2",
    .min_operands = 1,
    .max_operands = OPERANDS_ANY,
    .options =
        OPTIONS(&option_folder, &option_solution, &option_provide, &option_program, &option_ignore,
                &option_limit, &option_build, &option_run, &option_allow_unconfined),
    .run = run,
};
