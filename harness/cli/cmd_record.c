#include "harness/case/judge.h"
#include "harness/cli/bot_game.h"
#include "harness/cli/confine.h"
#include "harness/cli/console.h"
#include "harness/cli/options.h"
#include "harness/cli/transcript_files.h"
#include "harness/format/escape.h"
#include "harness/languages/program.h"
#include "harness/os/path.h"
#include "harness/referee/rehearsal.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const struct option option_draws = {
    .name = "--draws",
    .value = "DRAWS",
    .help = "what the program draws, as in '42 of 100, 3 of 6' or 'seed 7'",
};

static const struct option option_clock = {
    .name = "--clock",
    .value = "TIME",
    .help = "the time at its start, as in '2031-03-01 09:00'",
};

/* A game that the bot forfeits is recorded as far as it went. */
static int record_bot(struct test_case *transcript, const struct arguments *args, struct error *err)
{
    struct dealt_game game = {.seed = arguments_number(args, &option_seed, 0)};
    struct script script = {0};
    int rc = -1;

    if (dealt_game_open(&game, args, err) == 0 &&
        bot_game_play(&script.lines, &game, args, err) >= 0) {
        game.setup.game->deals.write(&script.args, game.deal);
        rc = rehearse(transcript, game.setup.game, &script, err);
        strlist_printf(&transcript->comments, "Played by %s: game %" PRIu64 " of seed %" PRIu64 ".",
                       arguments_text(args, &option_one_bot), game.index, game.seed);
    }
    script_release(&script);
    dealt_game_release(&game);
    return rc;
}

/* Our own input as a player. It remembers its lines, since one may be asked for again. */
struct keyboard {
    struct case_script script;
    size_t shown; /* bytes of the log that the user has seen */
};

static void show_news(struct keyboard *keyboard, const struct log *log)
{
    struct span output = log_last_output(log);
    size_t start = log->bytes.len - output.len;
    struct buf news = {0};

    if (!isatty(STDIN_FILENO) || keyboard->shown >= log->bytes.len)
        return;
    escape_text(&news, span_from(output, keyboard->shown > start ? keyboard->shown - start : 0));
    console_print(&news);
    keyboard->shown = log->bytes.len;
}

/* Saved on Windows or not. */
static void read_line(struct case_script *script)
{
    char *text = NULL;
    size_t room = 0;
    ssize_t len = getline(&text, &room, stdin);

    script->ends_input = len < 0;
    if (len >= 0) {
        struct span rest = {text, (size_t)len}, line = span_cut(&rest, '\n');

        if (script->count == 0)
            span_skip(&line, "\xef\xbb\xbf");
        case_script_add(script, span_without_end(line, "\r"));
    }
    free(text);
}

static enum move ask_keyboard(struct buf *line, void *context, const struct log *so_far)
{
    struct keyboard *keyboard = context;
    struct run_player typed = player_of_script(&keyboard->script);

    show_news(keyboard, so_far);
    if (so_far->typed_count == keyboard->script.count && !keyboard->script.ends_input)
        read_line(&keyboard->script);
    return typed.move(line, typed.context, so_far);
}

static void warn_of_doubts(const struct test_case *test, const struct capture *capture,
                           const char *program)
{
    if (capture->timed_by_silence)
        console_message(CAPTURE_TIMED_BY_SILENCE);
    if (capture->draw_count && !steering_states_draws(&test->setting.steering))
        console_message(CAPTURE_DRAWS_UNSEEN ", record it with --draws '42 of 100'");
    if (capture->leftover_status)
        console_message("exit status %d seems to be only what void main() left behind, so any will "
                        "do; to require it, add the line \"exit: %d\"",
                        capture->leftover_status, capture->leftover_status);
    if (test->expected.status != 0)
        console_message(
            "the program ended with exit status %d, and the transcript now expects that; "
            "if it is only what a void main() left behind, remove the \"exit\" line",
            test->expected.status);
    if (strchr(program, '/') && span_has(buf_span(&test->expected.log.bytes), program))
        console_message("the output holds %s, but \"check\" and \"grade\" run programs under "
                        "another name",
                        program);
}

static int start_case(struct test_case *test, const struct arguments *args, struct error *err)
{
    const char *draws = arguments_text(args, &option_draws),
               *clock = arguments_text(args, &option_clock);
    struct steering *steering = &test->setting.steering;

    test->is_version_2 = steering->is_on = steering->is_watched = true;
    case_set_limits(test, &limits_for_running);
    if ((draws && steering_read_draws(steering, span_of(draws), err) != 0) ||
        (clock && steering_read_clock(steering, span_of(clock), err) != 0))
        return -1;
    return transcript_files_start(test, args, err);
}

static int record_program(struct test_case *test, const struct arguments *args, struct error *err)
{
    struct keyboard keyboard = {0};
    struct run_player player = {.context = &keyboard, .move = ask_keyboard};
    struct program program = {0};
    struct capture capture = {0};
    int rc = start_case(test, args, err);

    if (rc == 0 &&
        (rc = program_of_command(&program, &args->program, NULL, LODGING_HERE, err)) == 0) {
        program.own_statuses = program_find_own_statuses(program.argv.items[0]);
        rc = program_run(&capture, &program, &test->setting, &player, err);
    }
    show_news(&keyboard, &capture.log);
    if (rc == 0 && (rc = judge_adopt(test, &capture, err)) != 0)
        error_prefix(err, "nothing was recorded");
    test->expected.states_status = !capture.leftover_status;
    if (rc == 0)
        warn_of_doubts(test, &capture, args->program.items[0]);
    if (rc == 0 && program_varies(&program, test, &capture, true))
        console_message("warning: the program did something else on a second run, so this will not "
                        "replay: " CAPTURE_VARIES);
    capture_release(&capture);
    program_release(&program);
    case_script_release(&keyboard.script);
    return rc;
}

static int check_usage(const struct arguments *args, struct error *err)
{
    static const struct option *const for_bots[] = {&option_one_bot, &option_seed, &option_index,
                                                    &option_listed, &option_set};
    bool has_game = args->operands.count > 0;

    if (has_game == (args->program.count > 0) ||
        (has_game && !arguments_has(args, &option_one_bot)))
        return error_input(err,
                           "record takes either \"-- COMMAND...\" or \"GAME --bot BOT --seed N\"");
    for (size_t i = 0; i < COUNT_OF(for_bots); i++)
        if (!has_game && arguments_has(args, for_bots[i]))
            return error_input(err,
                               "%s is for a bot's game; give a program its arguments with --arg",
                               for_bots[i]->name);
    if (has_game && (arguments_has(args, &option_draws) || arguments_has(args, &option_clock) ||
                     arguments_has(args, &option_transcript_arg) ||
                     arguments_has(args, &option_transcript_game)))
        return error_input(err, "--draws, --clock, --arg and --game are for a program; a bot's "
                                "deal comes from --seed and --set");
    return 0;
}

static int check_not_locked(const char *path, struct error *err)
{
    struct test_case old = {0};
    bool is_locked =
        path_is_file(path) && transcript_load(&old, path, &(struct error){0}) == 0 && old.locked;

    case_release(&old);
    if (!is_locked)
        return 0;
    return error_input(
        err, "%s: is a locked sample; record to another file, or remove this one first", path);
}

static int run(const struct arguments *args, struct error *err)
{
    struct test_case transcript = {0};

    if (check_usage(args, err) != 0 ||
        check_not_locked(arguments_text(args, &option_transcript_out), err) != 0)
        return -1;

    int rc = args->program.count ? record_program(&transcript, args, err)
                                 : record_bot(&transcript, args, err);

    if (rc == 0)
        rc = transcript_files_save(&transcript, args, err);
    case_release(&transcript);
    return rc;
}

const struct command command_record = {
    .name = "record",
    .group = GROUP_TRANSCRIPTS,
    .summary = "make a transcript from a running program, or from a bot's game",
    .usage = "-o FILE [--arg ARG]... -- COMMAND...\n"
             "-o FILE GAME --bot BOT --seed N [--index I] [--set KEY=VALUE]...",
    .details = "A program's input comes from the keyboard, or from lines on standard input.\n"
               "If those run out first, the end of input is recorded too. Chance and time are\n"
               "steered, and the program is run a second time to see that it repeats.",
    .example = "playtest record -o cat.transcript --arg cat -- java Hangman\n"
               "playtest record -o best.transcript memory --bot perfect --seed 1",
    .max_operands = 1,
    .runs_program = true,
    .options = OPTIONS(&option_transcript_out, &option_transcript_arg, &option_transcript_game,
                       &option_draws, &option_clock, &option_one_bot, &option_seed, &option_index,
                       &option_listed, &option_set, &option_allow_unconfined),
    .run = run,
};
