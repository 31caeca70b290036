#include "core/base/words.h"
#include "harness/cli/confine.h"
#include "harness/cli/console.h"
#include "harness/cli/grading.h"
#include "harness/cli/options.h"
#include "harness/lms/gradescope.h"
#include "harness/os/cores.h"
#include "harness/os/file.h"
#include "harness/report/feedback.h"
#include "harness/report/results_json.h"

#include <stdlib.h>

static const struct option option_format = OPTION_REPORT_FORMAT(REPORT_GRADESCOPE);
static const struct option option_case = {
    .name = "--case",
    .value = "NAME",
    .help = "play only this case",
};

static const struct option option_transcript = {
    .name = "--transcript",
    .value = "FILE",
    .help = "play only this transcript, such as one that was saved",
};

static const struct option option_save = {
    .name = "--save",
    .value = "FILE",
    .help = "save the smallest failing game as a transcript",
};

static const struct option option_student = {
    .name = "--student",
    .value = "ID",
    .help = "SUBMISSION is a whole class; check this student of it",
};

static const struct option option_show_hidden = {
    .name = "--show-hidden",
    .help = "for the teacher: show the details of hidden cases too",
};

/* Returns the student's place in the roster, or -1. */
static int open_student(struct roster *roster, const struct arguments *args, struct error *err)
{
    const char *path = args->operands.items[1], *id = arguments_text(args, &option_student);

    if (!id)
        return roster_open_one(roster, path, err);
    if (roster_open(roster, path, NULL, err) != 0)
        return -1;
    return choice_find(CHOICES_N(roster->students, roster->count), span_of(id), "student", err);
}

static char *command_again(const struct arguments *args)
{
    struct buf command = {0};

    grading_add_check_command(&command, args);
    if (arguments_has(args, &option_student)) {
        buf_printf(&command, " %s ", option_student.name);
        words_quote(&command, arguments_text(args, &option_student));
    }
    if (arguments_has(args, &option_show_hidden))
        buf_printf(&command, " %s", option_show_hidden.name);
    return buf_take(&command);
}

static void print_result(const struct student_result *result, const struct grader *grader,
                         const struct arguments *args)
{
    enum report_format format =
        (enum report_format)arguments_number(args, &option_format, REPORT_TEXT);
    char *command = command_again(args);
    struct feedback_style style = {
        .command = arguments_has(args, &option_transcript) ? NULL : command,
        .has_seed = !arguments_has(args, &option_seed),
        .saved = arguments_text(args, &option_save),
        .colour = console_has_colour(),
    };
    struct suite suite = {.name = "playtest check"};
    struct buf out = {0};
    struct json json = {.out = &out};

    if (format == REPORT_TEXT) {
        feedback_write_text(&out, result, &style);
    } else if (format == REPORT_JSON) {
        confine_open_report(&json, RESULTS_VERSION, grader->toolchains->confinement);
        student_result_write_json(&json, result);
        json_close_object(&json);
    } else if (format == REPORT_GRADESCOPE) {
        gradescope_write(&out, result);
    } else {
        feedback_fill_suite(&suite, result, &style);
        (format == REPORT_JUNIT ? suite_write_junit : suite_write_tap)(&out, &suite);
    }
    console_print(&out);
    suite_release(&suite);
    free(command);
}

/* A program that passes every case but lacks a name that costs points has not passed the check. */
static int status_of(const struct student_result *result)
{
    if (result->verdict == VERDICT_ERROR)
        return EXIT_HARNESS_FAILED;
    return result->verdict == VERDICT_PASS && !result->deduction_count ? EXIT_HELD : EXIT_MISMATCH;
}

static int save_example(const struct student_result *result, const char *path, struct error *err)
{
    const struct example *example = student_result_example(result);

    if (example)
        return file_write(path, span_of(example->transcript), err);
    console_message("there is no failing game to save, so %s was not written", path);
    return 0;
}

static int check(const struct grader *grader, const struct handin *student,
                 const struct arguments *args, struct error *err)
{
    const char *save = arguments_text(args, &option_save);
    struct student_result result;
    struct file_set code;
    int status = grader_grade(&result, &code, grader, student, err);

    if (status == 0) {
        student_result_charge_late(&result);
        if (!arguments_has(args, &option_show_hidden))
            student_result_redact(&result);
        print_result(&result, grader, args);
        status = status_of(&result);
        if (save && save_example(&result, save, err) != 0)
            status = -1;
    }
    student_result_release(&result);
    file_set_release(&code);
    return status;
}

static int load(struct grading *grading, const struct arguments *args, struct error *err)
{
    const char *only = arguments_text(args, &option_case);
    const char *transcript = arguments_text(args, &option_transcript);

    if (only && transcript)
        return error_input(err,
                           "--case and --transcript each choose the one game; give one of them");
    if (grading_load(&grading->assignment, args->operands.items[0], args, err) != 0)
        return -1;
    if (transcript)
        return assignment_replace_cases(&grading->assignment, transcript, err);
    return only ? assignment_keep_case(&grading->assignment, only, err) : 0;
}

static int run(const struct arguments *args, struct error *err)
{
    struct grading grading = {0};
    int student = load(&grading, args, err) == 0 ? open_student(&grading.roster, args, err) : -1;
    int status = -1;

    cores_give(options_jobs(args) - 1);
    if (student >= 0 && grading_start(&grading, args, err) == 0)
        status = check(&grading.grader, &grading.roster.students[student], args, err);
    grading_release(&grading);
    return status;
}

const struct command command_check = {
    .name = "check",
    .group = GROUP_GRADE,
    .summary = "grade one submission, and explain what is wrong with it",
    .usage = "ASSIGNMENT SUBMISSION [--format F] [--case NAME | --transcript FILE]",
    .details = "ASSIGNMENT is a built-in one, such as hangman, or a folder. SUBMISSION is a\n"
               "folder, a source file or a zip. It is built and run in a copy, and not changed.",
    .example = "playtest check hangman Hangman.java\n"
               "playtest check hangman submissions.zip --student 1042 --case sample-won",
    .min_operands = 2,
    .max_operands = 2,
    .options = OPTIONS(&option_format, &option_case, &option_transcript, &option_save,
                       &option_student, &option_show_hidden, &option_seed, &option_jobs,
                       &option_allow_unconfined, &option_cold),
    .run = run,
};
