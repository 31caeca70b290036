#include "core/base/words.h"
#include "harness/assignment/case_files.h"
#include "harness/cli/confine.h"
#include "harness/cli/console.h"
#include "harness/cli/options.h"
#include "harness/cli/replay_programs.h"
#include "harness/cli/transcript_files.h"
#include "harness/report/cases.h"
#include "harness/report/results_json.h"

#include <stdlib.h>

static const struct option option_format = OPTION_REPORT_FORMAT(REPORT_TAP);
static const struct option option_update = {
    .name = "--update",
    .help = "rewrite transcripts that differ, unless they are locked",
};

struct replay {
    const struct arguments *args;
    struct replay_programs programs;
    struct strlist paths;
    struct assignment *loaded; /* for each path, with its one case */
    size_t passed_over, unchecked;

    /* The report, which is made a case at a time. */
    enum report_format format;
    struct buf out;
    struct json json;
    struct suite suite;
    size_t passed, updated;
    bool timed_by_silence, has_error;
};

/* Returns whether there is a case to play, or -1. */
static int admit(struct replay *replay, struct assignment *loaded, const char *path,
                 struct error *err)
{
    if (!loaded->case_count)
        return 0;
    if (limits_from_arguments(&loaded->limits, replay->args, err) != 0)
        return -1;
    case_set_limits(&loaded->cases->test, &loaded->limits);

    int has_program = replay_programs_prepare(&replay->programs, loaded, path, err);

    replay->passed_over += !has_program;
    replay->unchecked += has_program && loaded->groups[loaded->cases->group].checks_memory &&
                         !arguments_has(replay->args, &option_source);
    return has_program;
}

static int load(struct replay *replay, const char *path, struct error *err)
{
    struct assignment *loaded = &replay->loaded[replay->paths.count];

    if (assignment_load_one(loaded, path, !strlist_has(&replay->args->operands, path), err) != 0)
        return -1;

    int is_admitted = admit(replay, loaded, path, err);

    if (is_admitted > 0)
        strlist_add(&replay->paths, path);
    else
        assignment_release(loaded);
    return is_admitted < 0 ? -1 : 0;
}

static const char *why_passed_over(const struct arguments *args)
{
    return arguments_has(args, &option_source) ? "there is no driver in the program's language"
           : args->program.count ? "a driver needs the sources, so give --source in place of the "
                                   "command"
                                 : "give --source, or put the program to run after \"--\"";
}

/* Every file is read before any is run, so that a bad one stops the run at once. */
static int prepare(struct replay *replay, struct error *err)
{
    const struct arguments *args = replay->args;
    struct strlist found = {0};
    int rc = transcript_files_find(&found, &args->operands, err);

    replay->loaded = mem_alloc(found.count, sizeof *replay->loaded);
    if (rc == 0)
        rc = replay_programs_open(&replay->programs, err);
    for (size_t i = 0; rc == 0 && i < found.count; i++)
        rc = load(replay, found.items[i], err);
    strlist_release(&found);
    if (rc != 0 || replay->paths.count)
        return rc;
    return error_input(err, "%s: has no case that can be replayed; %s", args->operands.items[0],
                       replay->passed_over
                           ? why_passed_over(args)
                           : "name a transcript, or make one with \"playtest record\"");
}

static char *command_for(const struct arguments *args, const char *path)
{
    struct buf command = {0};

    buf_add_text(&command, "playtest replay ");
    words_quote(&command, path);
    for (size_t i = 0; i < args->given_count; i++) {
        const struct given_option *given = &args->given[i];

        if (given->option == &option_format || given->option == &option_update)
            continue;
        buf_printf(&command, " %s%s", given->option->name, given->option->value ? " " : "");
        if (given->option->value)
            words_quote(&command, given->text);
    }
    buf_add_text(&command, args->program.count ? " -- " : "");
    words_join(&command, &args->program);
    return buf_take(&command);
}

/* Only a run that ended well, having read all of the input, may become the new transcript. */
static int update(struct case_result *result, struct assignment_case *updated,
                  const struct capture *capture, struct error *err)
{
    struct test_case *test = &updated->test;
    const char *obstacle = NULL;

    if (test->locked)
        obstacle = "it is a locked sample";
    else if (result->judgement.verdict > VERDICT_WRONG)
        obstacle = "the program did not end well";
    else if (capture->wanted_more != test->expected.ends_waiting ||
             (!test->setting.is_batch && capture->log.typed_count < test->expected.log.typed_count))
        obstacle = "the program takes other input; record it again";
    else if (case_has_pauses(test))
        obstacle = "it has pauses; edit it by hand";
    else if (capture->files.count < test->expected.files.count)
        obstacle = "the program did not write every file";
    if (obstacle) {
        result->note = string_printf("not updated: %s", obstacle);
        return 0;
    }
    judgement_release(&result->judgement);
    result->was_updated = true;
    return case_update(test, result->name, updated->is_pair, capture, err);
}

static void report_case(struct replay *replay, const struct case_result *played)
{
    bool passed = played->judgement.verdict == VERDICT_PASS;
    char *command = command_for(replay->args, played->name);
    char *again = string_printf("run it again: %s", command);

    if (replay->format == REPORT_TEXT) {
        case_write_heading(&replay->out, played, NULL, console_has_colour());
        case_write_details(&replay->out, played, again);
        buf_add_text(&replay->out, passed ? "" : "\n");
        console_print(&replay->out);
    } else if (replay->format == REPORT_JSON) {
        json_open_object(&replay->json, NULL);
        json_text(&replay->json, "name", played->name);
        case_write_json(&replay->json, played);
        if (!passed)
            json_text(&replay->json, "reproduce", command);
        json_close_object(&replay->json);
    } else {
        case_add_to_suite(&replay->suite, played, again);
    }
    replay->passed += passed;
    replay->has_error |= played->judgement.verdict == VERDICT_ERROR;
    replay->updated += played->was_updated;
    replay->timed_by_silence |= played->timed_by_silence;
    free(again);
    free(command);
}

static int replay_one(struct replay *replay, size_t index, struct error *err)
{
    struct assignment *loaded = &replay->loaded[index];
    struct case_result played = {.name = string_copy(replay->paths.items[index])};
    struct capture capture = {0};
    int rc = replay_programs_play(&played, &capture, &replay->programs, loaded, err);

    if (rc == 0 && case_result_failed(&played) && arguments_has(replay->args, &option_update))
        rc = update(&played, loaded->cases, &capture, err);
    if (rc == 0)
        report_case(replay, &played);
    capture_release(&capture);
    case_result_release(&played);
    return rc;
}

static void open_report(struct replay *replay)
{
    if (replay->format != REPORT_JSON)
        return;
    replay->json.out = &replay->out;
    confine_open_report(&replay->json, 1,
                        arguments_has(replay->args, &option_sandbox) ? &replay->programs.confinement
                                                                     : NULL);
    json_open_array(&replay->json, "cases");
}

static int close_report(struct replay *replay)
{
    struct buf *out = &replay->out;

    if (replay->format == REPORT_TEXT) {
        buf_printf(out, "%zu of %zu passed", replay->passed, replay->paths.count);
        if (replay->updated)
            buf_printf(out, ", %zu after an update", replay->updated);
        buf_add_byte(out, '\n');
    } else if (replay->format == REPORT_JSON) {
        json_close_array(&replay->json);
        json_close_object(&replay->json);
    } else {
        (replay->format == REPORT_JUNIT ? suite_write_junit : suite_write_tap)(out, &replay->suite);
    }
    console_print(out);
    if (replay->timed_by_silence)
        console_message(CAPTURE_TIMED_BY_SILENCE);
    if (replay->passed_over)
        console_message("%zu more were not played; %s", replay->passed_over,
                        why_passed_over(replay->args));
    if (replay->unchecked)
        console_message("memory was not checked in %zu; give --source in place of the command",
                        replay->unchecked);
    return replay->has_error                       ? EXIT_HARNESS_FAILED
           : replay->passed == replay->paths.count ? EXIT_HELD
                                                   : EXIT_MISMATCH;
}

static int run(const struct arguments *args, struct error *err)
{
    struct replay replay = {
        .args = args,
        .programs.args = args,
        .format = (enum report_format)arguments_number(args, &option_format, REPORT_TEXT),
        .suite.name = "playtest replay",
    };
    int rc = prepare(&replay, err);

    open_report(&replay);
    for (size_t i = 0; rc == 0 && i < replay.paths.count; i++)
        rc = replay_one(&replay, i, err);
    if (rc == 0)
        rc = close_report(&replay);
    replay_programs_release(&replay.programs);
    for (size_t i = 0; i < replay.paths.count; i++)
        assignment_release(&replay.loaded[i]);
    free(replay.loaded);
    strlist_release(&replay.paths);
    suite_release(&replay.suite);
    buf_release(&replay.out);
    return rc;
}

const struct command command_replay = {
    .name = "replay",
    .group = GROUP_TRANSCRIPTS,
    .summary = "run a program against transcripts, and compare every byte",
    .usage = "PATH... [--format F] [--update] [--source PATH | -- COMMAND...]",
    .details = "A PATH is a transcript or a folder of them. Each transcript's arguments are added\n"
               "to COMMAND. With no program, the built-in game that it names is run.",
    .example = "playtest replay transcripts\n"
               "playtest replay transcripts/hangman -- java Hangman",
    .min_operands = 1,
    .max_operands = OPERANDS_ANY,
    .runs_program = true,
    .options = OPTIONS(&option_format, &option_update, &option_source, &option_limit,
                       &option_sandbox, &option_allow_unconfined),
    .run = run,
};
