#include "core/game/bot.h"
#include "harness/case/judge.h"
#include "harness/cli/console.h"
#include "harness/cli/options.h"
#include "harness/cli/transcript_files.h"
#include "harness/format/escape.h"
#include "harness/os/path.h"
#include "harness/referee/script.h"
#include "harness/run/terminal/terminal.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static const struct option option_bot = {
    .name = "--bot",
    .value = "BOT",
    .help = "the bot that plays GAME; see \"playtest list\"",
};

static const struct option option_index = {
    .name = "--index",
    .value = "I",
    .help = "which of the seed's games, as \"sim\" numbers them (default: 0)",
    .max = UINT64_MAX,
};

static int record_bot(struct transcript *transcript, const struct arguments *args,
                      struct error *err)
{
    uint64_t seed = arguments_number(args, &option_seed, 0),
             index = arguments_number(args, &option_index, 0);
    struct game_setup setup;
    struct player player;

    if (game_setup_from_arguments(&setup, args->operands.items[0], args, err) != 0)
        return -1;

    int rc = player_open(&player, &setup, arguments_text(args, &option_bot), err);

    if (rc == 0) {
        struct strlist deal = {0}, lines = {0};

        player_script(&deal, &lines, &player, seed, index);
        rc = script_transcript(transcript, setup.game, &deal, &lines, err);
        strlist_printf(&transcript->comments, "Played by %s: game %" PRIu64 " of seed %" PRIu64 ".",
                       player.name, index, seed);
        strlist_release(&deal);
        strlist_release(&lines);
        player_release(&player);
    }
    game_setup_release(&setup);
    return rc;
}

/* Types the next line of our own input, saved on Windows or not. False at its end. */
static bool type_next_line(struct terminal *terminal)
{
    char *text = NULL;
    size_t room = 0;
    ssize_t len = getline(&text, &room, stdin);

    if (len >= 0) {
        struct span rest = {text, (size_t)len}, line = span_cut(&rest, '\n');

        if (terminal_screen(terminal)->typed_count == 0)
            span_skip(&line, "\xef\xbb\xbf");
        terminal_type(terminal, span_slice(line, 0, line.len - span_ends_with(line, "\r")));
    }
    free(text);
    return len >= 0;
}

static void show_latest_output(const struct log *log)
{
    struct buf shown = {0};

    escape_text(&shown, log_output_before(log, log->typed_count));
    console_print(&shown);
}

static int converse(struct terminal *terminal, struct error *err)
{
    for (bool has_input = true;;) {
        int event = terminal_await(terminal, NULL, err);

        if (event >= 0 && isatty(STDIN_FILENO))
            show_latest_output(terminal_screen(terminal));
        if (event != TERMINAL_WAITING || !has_input)
            return event < 0 ? -1 : 0;
        has_input = type_next_line(terminal);
        if (!has_input)
            terminal_end_input(terminal);
    }
}

static int record_program(struct transcript *transcript, const struct arguments *args,
                          struct error *err)
{
    struct launch launch = {.limits = limits_for_running};
    struct terminal *terminal;
    struct capture capture;
    int rc = transcript_files_start(transcript, args, err);

    strlist_add_all(&launch.argv, &args->program);
    strlist_add_all(&launch.argv, &transcript->args);
    if (rc == 0 && (rc = terminal_start(&terminal, &launch, err)) == 0) {
        rc = converse(terminal, err);
        terminal_finish(terminal, &capture);
        if (rc == 0)
            rc = process_check_ending(capture.ending, err);
        if (rc == 0 && (rc = judge_adopt(transcript, &capture, err)) != 0)
            error_prefix(err, "nothing was recorded");
        transcript->states_status = true;
        if (capture.timed_by_silence)
            console_message(CAPTURE_TIMED_BY_SILENCE);
        if (rc == 0 && transcript->status != 0)
            console_message(
                "the program ended with exit status %d, and the transcript now expects that",
                transcript->status);
        log_release(&capture.log);
    }
    strlist_release(&launch.argv);
    return rc;
}

static int check_usage(const struct arguments *args, struct error *err)
{
    static const struct option *const for_bots[] = {&option_bot, &option_seed, &option_index,
                                                    &option_set};
    bool has_game = args->operands.count > 0;

    if (has_game == (args->program.count > 0) || (has_game && !arguments_has(args, &option_bot)))
        return error_input(err,
                           "record takes either \"-- COMMAND...\" or \"GAME --bot BOT --seed N\"");
    for (size_t i = 0; i < COUNT_OF(for_bots); i++)
        if (!has_game && arguments_has(args, for_bots[i]))
            return error_input(err,
                               "%s is for a bot's game; give a program its arguments with --arg",
                               for_bots[i]->name);
    if (has_game && (arguments_has(args, &option_transcript_arg) ||
                     arguments_has(args, &option_transcript_game)))
        return error_input(
            err, "--arg and --game are for a program; a bot's deal comes from --seed and --set");
    return 0;
}

static int check_not_locked(const char *path, struct error *err)
{
    struct transcript old = {0};
    struct error unreadable;
    bool is_locked =
        path_is_file(path) && transcript_load(&old, path, &unreadable) == 0 && old.locked;

    transcript_release(&old);
    return is_locked
               ? error_input(
                     err,
                     "%s: is a locked sample; record to another file, or remove this one first",
                     path)
               : 0;
}

static int run(const struct arguments *args, struct error *err)
{
    struct transcript transcript = {0};

    if (check_usage(args, err) != 0 ||
        check_not_locked(arguments_text(args, &option_transcript_out), err) != 0)
        return -1;

    int rc = args->program.count ? record_program(&transcript, args, err)
                                 : record_bot(&transcript, args, err);

    if (rc == 0)
        rc = transcript_files_save(&transcript, args, err);
    transcript_release(&transcript);
    return rc;
}

const struct command command_record = {
    .name = "record",
    .group = GROUP_TRANSCRIPTS,
    .summary = "make a transcript from a running program, or from a bot's game",
    .usage = "-o FILE [--arg ARG]... -- COMMAND...\n"
             "-o FILE GAME --bot BOT --seed N [--index I] [--set KEY=VALUE]...",
    .details = "A program's input comes from the keyboard, or from lines on standard input.\n"
               "If those run out first, the end of input is recorded too.",
    .example = "playtest record -o cat.transcript --arg cat -- java Hangman\n"
               "playtest record -o best.transcript memory --bot perfect --seed 1",
    .max_operands = 1,
    .runs_program = true,
    .options = OPTIONS(&option_transcript_out, &option_transcript_arg, &option_transcript_game,
                       &option_bot, &option_seed, &option_index, &option_set),
    .run = run,
};
