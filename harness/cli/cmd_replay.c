#include "core/base/words.h"
#include "core/games/games.h"
#include "harness/cli/confine.h"
#include "harness/cli/console.h"
#include "harness/cli/replay_program.h"
#include "harness/cli/transcript_files.h"
#include "harness/languages/toolchains.h"
#include "harness/report/cases.h"

#include <stdlib.h>

enum format {
    FORMAT_TEXT,
    FORMAT_JSON,
    FORMAT_JUNIT,
    FORMAT_TAP
};

static const char *const formats[] = {"text", "json", "junit", "tap"};

static const struct option option_format = {
    .name = "--format",
    .value = "F",
    .help = "how to write the results",
    .choices = OPTION_CHOICES(formats),
};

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
    struct replay_program program;
    struct confinement confinement;
    struct strlist paths;
    struct transcript *transcripts;
    struct replayed *cases;
    size_t case_count;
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
    const char *name = replay->transcripts[index].game, *path = replay->paths.items[index];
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

    replay->program.command = &args->program;
    if (read_limits(&replay->program.limits, args, err) != 0 ||
        transcript_files_find(&replay->paths, &args->operands, err) != 0)
        return -1;
    replay->transcripts = mem_alloc(replay->paths.count, sizeof *replay->transcripts);
    for (size_t i = 0; i < replay->paths.count; i++)
        if (transcript_load(&replay->transcripts[i], replay->paths.items[i], err) != 0 ||
            check_has_program(replay, i, err) != 0)
            return -1;
    if (!arguments_has(args, &option_sandbox))
        return 0;
    replay->program.confinement = &replay->confinement;
    if (confine_choose(&replay->confinement, args, err) != 0)
        return -1;
    return toolchains_open(&replay->program.toolchains, &replay->confinement, false, err);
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
static int update(struct replayed *result, struct transcript *transcript, struct capture *capture,
                  struct error *err)
{
    const char *obstacle = NULL;

    if (transcript->locked)
        obstacle = "it is a locked sample";
    else if (result->judgement.verdict > VERDICT_WRONG)
        obstacle = "the program did not end well";
    else if (capture->log.typed_count < transcript->log.typed_count ||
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

static int replay_next(struct replay *replay, struct error *err)
{
    struct transcript *transcript = &replay->transcripts[replay->case_count];
    const char *path = replay->paths.items[replay->case_count];
    struct capture capture;

    if (replay_program_run(&capture, &replay->program, transcript, err) != 0)
        return -1;

    struct replayed result = {
        .name = string_copy(path),
        .judgement = judge(transcript, &capture),
        .command = command_for(replay->args, path),
        .timed_by_silence = capture.timed_by_silence,
    };
    bool should_update =
        result.judgement.verdict != VERDICT_PASS && arguments_has(replay->args, &option_update);
    int rc = should_update ? update(&result, transcript, &capture, err) : 0;

    ARRAY_PUSH(replay->cases, replay->case_count, result);
    log_release(&capture.log);
    return rc;
}

static int report(const struct replay *replay, enum format format)
{
    struct strlist protections = {0};
    struct buf out = {0};
    bool all_pass = true, timed_by_silence = false;

    confinement_names(&protections, replay->program.confinement);
    if (format == FORMAT_TEXT)
        cases_write_totals(&out, replay->cases, replay->case_count);
    else if (format == FORMAT_JSON)
        cases_write_json(&out, replay->cases, replay->case_count, &protections);
    else
        (format == FORMAT_JUNIT ? cases_write_junit : cases_write_tap)(&out, replay->cases,
                                                                       replay->case_count);
    console_print(&out);
    strlist_release(&protections);
    for (size_t i = 0; i < replay->case_count; i++) {
        all_pass &= replay->cases[i].judgement.verdict == VERDICT_PASS;
        timed_by_silence |= replay->cases[i].timed_by_silence;
    }
    if (timed_by_silence)
        console_message(CAPTURE_TIMED_BY_SILENCE);
    return all_pass ? EXIT_HELD : EXIT_MISMATCH;
}

static void release(struct replay *replay)
{
    for (size_t i = 0; replay->transcripts && i < replay->paths.count; i++)
        transcript_release(&replay->transcripts[i]);
    for (size_t i = 0; i < replay->case_count; i++)
        replayed_release(&replay->cases[i]);
    toolchains_close(replay->program.toolchains);
    free(replay->transcripts);
    free(replay->cases);
    strlist_release(&replay->paths);
}

static int run(const struct arguments *args, struct error *err)
{
    enum format format = (enum format)arguments_number(args, &option_format, FORMAT_TEXT);
    struct replay replay = {.args = args};
    int rc = prepare(&replay, err);

    while (rc == 0 && replay.case_count < replay.paths.count) {
        struct buf out = {0};

        rc = replay_next(&replay, err);
        if (rc == 0 && format == FORMAT_TEXT)
            cases_write_one(&out, &replay.cases[replay.case_count - 1], console_has_colour());
        console_print(&out);
    }
    if (rc == 0)
        rc = report(&replay, format);
    release(&replay);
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
