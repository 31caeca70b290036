#include "core/base/words.h"
#include "core/games/games.h"
#include "harness/cli/confine.h"
#include "harness/cli/console.h"
#include "harness/cli/options.h"
#include "harness/cli/transcript_files.h"
#include "harness/grade/exam.h"
#include "harness/languages/program.h"
#include "harness/languages/toolchains.h"
#include "harness/os/path.h"
#include "harness/report/cases.h"

#include <stdlib.h>

static const struct option option_format = OPTION_REPORT_FORMAT(REPORT_TAP);
static const struct option option_update = {
    .name = "--update",
    .help = "rewrite transcripts that differ, unless they are locked",
};

static const struct option option_sandbox = {
    .name = "--sandbox",
    .help = "confine the program, as \"grade\" does",
};

static const struct option option_limit = {
    .name = "--limit",
    .value = "NAME=VALUE",
    .help = "change a limit, as in cpu=2s or output=4MB",
    .repeats = true,
};

struct replay {
    const struct arguments *args;
    struct confinement confinement;
    struct toolchains *toolchains; /* if the program is confined */
    bool
        has_stand_ins; /* only once one is missed, as making them takes a tenth of a short replay */
    struct strlist paths;
    struct test_case *tests;

    /* The report, which is made a case at a time. */
    enum report_format format;
    struct buf out;
    struct json json;
    struct suite suite;
    size_t passed, updated;
    bool timed_by_silence;
};

static int read_limits(struct limits *limits, const struct arguments *args, struct error *err)
{
    struct strlist given = {0};
    int rc = 0;

    *limits = limits_for_running;
    arguments_all(&given, args, &option_limit);
    for (size_t i = 0; rc == 0 && i < given.count; i++) {
        struct span value = span_of(given.items[i]), name = span_cut(&value, '=');

        rc = limits_set(limits, name, value, err);
    }
    strlist_release(&given);
    return rc;
}

static int check_has_program(const struct replay *replay, size_t index, struct error *err)
{
    const char *name = replay->tests[index].game, *path = replay->paths.items[index];
    const struct game *game;

    if (replay->args->program.count)
        return 0;
    if (!name)
        return error_input(err,
                           "%s: names no game; put the program to run after \"--\", or add a line "
                           "such as \"game: hangman\"",
                           path);
    if (game_find(&game, name, err) == 0)
        return 0;
    error_prefix(err, "%s", path);
    return -1;
}

/* Every file is read before any is run, so that a bad one stops the run at once. */
static int prepare(struct replay *replay, struct error *err)
{
    const struct arguments *args = replay->args;
    struct limits limits;

    if (read_limits(&limits, args, err) != 0 ||
        transcript_files_find(&replay->paths, &args->operands, err) != 0)
        return -1;
    replay->tests = mem_alloc(replay->paths.count, sizeof *replay->tests);
    for (size_t i = 0; i < replay->paths.count; i++) {
        if (transcript_load(&replay->tests[i], replay->paths.items[i], err) != 0 ||
            check_has_program(replay, i, err) != 0)
            return -1;
        case_set_limits(&replay->tests[i], &limits);
    }
    if (!arguments_has(args, &option_sandbox))
        return 0;
    if (confine_choose(&replay->confinement, args, err) != 0)
        return -1;
    return toolchains_open(&replay->toolchains, &replay->confinement, false, err);
}

static int play(struct case_result *played, struct capture *capture, const struct replay *replay,
                const struct test_case *test, struct error *err)
{
    struct strlist command = {0};
    struct program program;

    strlist_add_all(&command, &replay->args->program);
    if (command.count == 0) {
        strlist_adopt(&command, path_of_self());
        strlist_add(&command, "play");
        strlist_add(&command, test->game);
        strlist_add(&command, "--");
    }

    int rc = program_of_command(&program, &command, replay->toolchains, replay->has_stand_ins, err);

    if (rc == 0)
        rc = exam_play_case(played, capture, &program, test, err);
    program_release(&program);
    strlist_release(&command);
    return rc;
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
static int update(struct case_result *result, struct test_case *transcript, struct capture *capture,
                  struct error *err)
{
    const char *obstacle = NULL;

    if (transcript->locked)
        obstacle = "it is a locked sample";
    else if (result->judgement.verdict > VERDICT_WRONG)
        obstacle = "the program did not end well";
    else if (capture->log.typed_count < transcript->expected.log.typed_count ||
             judge_adopt(transcript, capture, err) != 0)
        obstacle = "the program takes other input; record it again";
    if (obstacle) {
        result->note = string_printf("not updated: %s", obstacle);
        return 0;
    }
    judgement_release(&result->judgement);
    result->was_updated = true;
    return transcript_save(transcript, result->name, err);
}

static void report_case(struct replay *replay, const struct case_result *played)
{
    bool passed = played->judgement.verdict == VERDICT_PASS;
    char *command = command_for(replay->args, played->name);
    char *again = string_printf("run it again: %s", command);

    if (replay->format == REPORT_TEXT) {
        case_write_heading(&replay->out, played, console_has_colour());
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
    replay->updated += played->was_updated;
    replay->timed_by_silence |= played->timed_by_silence;
    free(again);
    free(command);
}

static int replay_one(struct replay *replay, size_t index, struct error *err)
{
    struct test_case *test = &replay->tests[index];
    struct case_result played = {.name = string_copy(replay->paths.items[index])};
    struct capture capture = {0};
    int rc = play(&played, &capture, replay, test, err);

    if (rc == 0 && case_result_failed(&played) && !replay->has_stand_ins &&
        program_missed_stand_in(&capture)) {
        replay->has_stand_ins = true;
        judgement_release(&played.judgement);
        log_release(&capture.log);
        rc = play(&played, &capture, replay, test, err);
    }
    if (rc == 0 && case_result_failed(&played) && arguments_has(replay->args, &option_update))
        rc = update(&played, test, &capture, err);
    if (rc == 0)
        report_case(replay, &played);
    log_release(&capture.log);
    case_result_release(&played);
    return rc;
}

static void open_report(struct replay *replay)
{
    struct strlist protections = {0};

    if (replay->format != REPORT_JSON)
        return;
    confinement_names(&protections, replay->toolchains ? &replay->confinement : NULL);
    replay->json.out = &replay->out;
    json_open_document(&replay->json, 1);
    json_texts(&replay->json, "protections", &protections);
    json_open_array(&replay->json, "cases");
    strlist_release(&protections);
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
    return replay->passed == replay->paths.count ? EXIT_HELD : EXIT_MISMATCH;
}

static int run(const struct arguments *args, struct error *err)
{
    struct replay replay = {
        .args = args,
        .format = (enum report_format)arguments_number(args, &option_format, REPORT_TEXT),
        .suite.name = "playtest replay",
    };
    int rc = prepare(&replay, err);

    open_report(&replay);
    for (size_t i = 0; rc == 0 && i < replay.paths.count; i++)
        rc = replay_one(&replay, i, err);
    if (rc == 0)
        rc = close_report(&replay);
    for (size_t i = 0; replay.tests && i < replay.paths.count; i++)
        case_release(&replay.tests[i]);
    free(replay.tests);
    strlist_release(&replay.paths);
    toolchains_close(replay.toolchains);
    suite_release(&replay.suite);
    buf_release(&replay.out);
    return rc;
}

const struct command command_replay = {
    .name = "replay",
    .group = GROUP_TRANSCRIPTS,
    .summary = "run a program against transcripts, and compare every byte",
    .usage = "PATH... [--format F] [--update] [-- COMMAND...]",
    .details = "A PATH is a transcript or a folder of them. Each transcript's arguments are added\n"
               "to COMMAND. With no COMMAND, the built-in game that it names is run.",
    .example = "playtest replay transcripts\n"
               "playtest replay transcripts/hangman -- java Hangman",
    .min_operands = 1,
    .max_operands = OPERANDS_ANY,
    .runs_program = true,
    .options = OPTIONS(&option_format, &option_update, &option_limit, &option_sandbox,
                       &option_allow_unconfined),
    .run = run,
};
