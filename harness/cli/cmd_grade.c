#include "harness/class/class_run.h"
#include "harness/class/hand_marks.h"
#include "harness/cli/confine.h"
#include "harness/cli/console.h"
#include "harness/cli/gradebook_options.h"
#include "harness/cli/grading.h"
#include "harness/cli/options.h"

static const struct option option_results = {
    .name = "--out",
    .alias = "-o",
    .value = "DIR",
    .help = "the folder for the results",
    .required = true,
};

static const struct option option_force = {
    .name = "--force",
    .help = "regrade everyone, even if nothing of theirs has changed",
};

static void say_what_next(const struct arguments *args, const struct ledger *ledger, size_t graded)
{
    struct buf command = {0};

    if (graded < ledger->count)
        console_message("graded %zu of %zu students, and kept the %zu whose work is unchanged",
                        graded, ledger->count, ledger->count - graded);
    grading_add_check_command(&command, args);
    if (arguments_has(args, &option_seed))
        buf_printf(&command, " %s SEED", option_seed.name);
    console_message("to see one student in full: %s --student ID", buf_text(&command));
    buf_release(&command);
}

static int grade(const struct class_run *plan, const struct arguments *args, struct error *err)
{
    struct publication publication = {.announce = grading_announce};
    size_t graded;
    int status = class_run(&publication, &graded, plan, err);

    if (status == 0) {
        status = grading_conclude(&publication.ledger, plan->folder);
        say_what_next(args, &publication.ledger, graded);
        if (gradebook_options_write(plan->folder, arguments_text(args, &option_gradebook),
                                    arguments_text(args, &option_column), NULL, &publication.ledger,
                                    err) != 0)
            status = -1;
    }
    publication_release(&publication);
    return status;
}

static int run(const struct arguments *args, struct error *err)
{
    struct grading grading = {0};
    struct class_run plan = {
        .grader = &grading.grader,
        .roster = &grading.roster,
        .folder = arguments_text(args, &option_results),
        .jobs = options_jobs(args),
        .forces_regrade = arguments_has(args, &option_force),
        .progress = console_progress,
    };
    int status = -1;

    if (shard_from_arguments(&plan.shard, args, err) == 0 &&
        grading_load(&grading.assignment, args->operands.items[0], args, err) == 0 &&
        roster_open(&grading.roster, args->operands.items[1], plan.folder, err) == 0 &&
        gradebook_options_check(args, &grading.roster, plan.folder, err) == 0 &&
        grading_start(&grading, args, err) == 0)
        status = grade(&plan, args, err);
    grading_release(&grading);
    return status;
}

const struct command command_grade = {
    .name = "grade",
    .group = GROUP_GRADE,
    .summary = "grade a class",
    .usage = "ASSIGNMENT SUBMISSIONS --out DIR [--jobs N] [--shard I/N]",
    .details = "ASSIGNMENT is a built-in one, such as hangman, or a folder. SUBMISSIONS is a\n"
               "folder or a zip with an entry for each student, or the download from an LMS.\n"
               "Running again into the same DIR regrades only what changed, finishes a run that\n"
               "was stopped, applies DIR/" HAND_MARKS_FILE " and DIR/" OVERRIDES_FILE
               ", and refreshes the gradebook.",
    .example = "playtest grade hangman submissions.zip --out results",
    .min_operands = 2,
    .max_operands = 2,
    .options =
        OPTIONS(&option_results, &option_gradebook, &option_column, &option_jobs, &option_shard,
                &option_seed, &option_force, &option_allow_unconfined, &option_cold),
    .run = run,
};
