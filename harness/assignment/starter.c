#include "harness/assignment/starter.h"

#include "core/base/text.h"
#include "core/base/words.h"
#include "harness/assignment/assignment.h"
#include "harness/case/judge.h"
#include "harness/os/asset.h"
#include "harness/os/file.h"
#include "harness/os/folder.h"
#include "harness/os/path.h"

#include <stdlib.h>
#include <string.h>

void starter_copy_built_in(struct file_set *out, const char *name)
{
    char *folder = path_join(ASSIGNMENT_BUILT_INS, name);
    struct strlist files = {0};

    asset_list(&files, folder);
    for (size_t i = 0; i < files.count; i++) {
        char *path = path_join(folder, files.items[i]);

        file_set_add(out, files.items[i], asset_find(path));
        free(path);
    }
    strlist_release(&files);
    free(folder);
}

static struct span without_suffix(const char *path)
{
    const char *name = path_name(path), *dot = strrchr(name, '.');

    return dot && dot != name ? (struct span){path, (size_t)(dot - path)} : span_of(path);
}

static void write_settings(struct buf *out, const struct solution *solution)
{
    buf_printf(out, "playtest assignment %d\n\n# title: A heading for the reports\n\n",
               ASSIGNMENT_VERSION);
    if (solution->build)
        buf_printf(out, "build: %s\n", solution->build);
    if (solution->run)
        buf_printf(out, "run: %s\n\n", solution->run);
    buf_add_text(out,
                 "# The file or class to run, when a submission holds more than one program.\n"
                 "# program: Main\n\n"
                 "# What white space that differs costs, once, as a share of all the points.\n"
                 "format share: 10%\n\n"
                 "# required names: average MAX_SIZE\n"
                 "# missing name cost: 5\n"
                 "# limits: cpu 2s, memory 256MB\n\n"
                 "# Each case belongs to the first group that names it, and a group's cases share "
                 "its points.\n"
                 "# \"hidden: yes\" keeps a group's details from students.\n\n"
                 "[all]\ncases: *\npoints: 100\n");
}

static int open_text(struct text_reader *reader, const char *path, struct error *err)
{
    struct buf file = {0};
    int rc = file_read(&file, path, STARTER_INPUT_MAX_BYTES, err);

    if (rc == 0)
        rc = text_reader_open(reader, buf_span(&file), path, STARTER_INPUT_MAX_BYTES, err);
    buf_release(&file);
    return rc;
}

static int read_args(struct strlist *args, const char *path, struct error *err)
{
    struct text_reader reader;
    struct span line;
    int rc = 0;

    if (open_text(&reader, path, err) != 0)
        return -1;
    while (rc == 0 && text_reader_next(&reader, &line))
        rc = words_split(args, line, err);
    if (rc != 0)
        error_prefix(err, "%s:%zu", path, reader.line);
    text_reader_release(&reader);
    return rc;
}

/* The lines to type, and then the end of input for a program that reads until it. */
static int read_script(struct test_case *script, const char *input, struct error *err)
{
    struct text_reader reader;
    struct span line;

    if (open_text(&reader, input, err) != 0)
        return -1;
    while (text_reader_next(&reader, &line))
        case_script_add(&script->script, line);
    script->script.ends_input = true;
    text_reader_release(&reader);

    char *args = string_printf("%.*s" STARTER_ARGS_SUFFIX, SPAN_ARGS(without_suffix(input)));
    int rc = path_exists(args) ? read_args(&script->setting.args, args, err) : 0;

    free(args);
    return rc;
}

static int check_repeats(const struct test_case *transcript, struct program *program,
                         struct error *err)
{
    struct capture again;

    if (program_play(&again, program, transcript, err) != 0)
        return -1;

    struct judgement judgement = judge(&transcript->expected, &again);
    int rc = 0;

    if (judgement.verdict != VERDICT_PASS)
        rc = error_input(err,
                         "the solution did something else on a second run (%s); take what is "
                         "random or depends on the time from an argument instead",
                         judgement.reason);
    judgement_release(&judgement);
    log_release(&again.log);
    return rc;
}

/* Turns a script into the transcript of what the solution does with it. */
static int perform(struct test_case *script, struct strlist *warnings, struct program *program,
                   const char *input, struct error *err)
{
    struct run_player player = player_of_script(&script->script);
    size_t lines = script->script.count;
    struct capture capture;

    if (program_run(&capture, program, &script->setting, &player, err) != 0)
        return -1;

    int rc = judge_adopt(script, &capture, err);

    log_release(&capture.log);
    script->expected.states_status = script->expected.status != 0;
    if (rc != 0 || check_repeats(script, program, err) != 0) {
        error_prefix(err, "%s", input);
        return -1;
    }
    if (script->script.count < lines)
        strlist_printf(warnings, "%s: the solution read only %zu of the %zu lines", input,
                       script->script.count, lines);
    if (script->expected.states_status)
        strlist_printf(warnings,
                       "%s: the solution ended with exit status %d, and students must too; read "
                       "that transcript",
                       input, script->expected.status);
    return 0;
}

static int record_input(struct file_set *out, struct strlist *warnings, struct program *program,
                        const char *input, struct error *err)
{
    char *name =
        string_printf("%.*s" TRANSCRIPT_SUFFIX, SPAN_ARGS(without_suffix(path_name(input))));
    struct test_case transcript = {.setting.limits = limits_for_running};
    struct buf text = {0};
    int rc = read_script(&transcript, input, err);

    if (rc == 0)
        rc = perform(&transcript, warnings, program, input, err);
    if (rc == 0)
        transcript_write(&text, &transcript);
    if (rc == 0 && !file_set_add(out, name, buf_span(&text)))
        rc = error_input(err, "%s: another input also makes %s; rename one, or leave it out", input,
                         name);
    buf_release(&text);
    case_release(&transcript);
    free(name);
    return rc;
}

static void add_if_input(struct strlist *inputs, char *path)
{
    if (path_name(path)[0] != '.' && !path_is_folder(path) &&
        !span_ends_with(span_of(path), STARTER_ARGS_SUFFIX))
        strlist_add(inputs, path);
    free(path);
}

static int find_inputs(struct strlist *inputs, const struct strlist *named, struct error *err)
{
    for (size_t i = 0; i < named->count; i++) {
        struct strlist names = {0};

        if (!path_is_folder(named->items[i]))
            add_if_input(inputs, string_copy(named->items[i]));
        else if (folder_list(&names, named->items[i], err) != 0)
            return -1;
        for (size_t j = 0; j < names.count; j++)
            add_if_input(inputs, path_join(named->items[i], names.items[j]));
        strlist_release(&names);
    }
    if (inputs->count == 0)
        return error_input(err, "there is no input; for each case, name a file of the lines to "
                                "type, which may be empty");
    return 0;
}

static int build(struct built *out, const struct solution *solution,
                 const struct assignment *assignment, struct error *err)
{
    struct recipe recipe = assignment_recipe(assignment);
    struct submission submission;

    submission_read(&submission, solution->handin);

    int rc = submission_build(out, &submission, &recipe, solution->toolchains, err);

    submission_release(&submission);
    if (rc == 0 && out->failure)
        return error_input(err, "%s: cannot be built; mend it, or give --build and --run:\n%s",
                           solution->handin->name, out->failure);
    return rc;
}

int starter_record(struct file_set *out, struct strlist *warnings, const struct solution *solution,
                   struct error *err)
{
    struct buf settings = {0};
    struct strlist inputs = {0};
    struct assignment assignment = {0};
    struct built built = {0};
    int rc = 0;

    write_settings(&settings, solution);
    file_set_add(out, ASSIGNMENT_FILE, buf_span(&settings));
    if (find_inputs(&inputs, &solution->inputs, err) != 0 ||
        assignment_parse(&assignment, buf_span(&settings), "the new " ASSIGNMENT_FILE, err) != 0 ||
        build(&built, solution, &assignment, err) != 0)
        rc = -1;
    for (size_t i = 0; rc == 0 && i < inputs.count; i++)
        rc = record_input(out, warnings, &built.program, inputs.items[i], err);
    built_release(&built);
    assignment_release(&assignment);
    strlist_release(&inputs);
    buf_release(&settings);
    return rc;
}
