#include "core/base/number.h"
#include "core/games/games.h"
#include "harness/cli/bot_game.h"
#include "harness/cli/confine.h"
#include "harness/cli/console.h"
#include "harness/cli/options.h"
#include "harness/cli/sim_output.h"
#include "harness/languages/program.h"
#include "harness/sim/part.h"
#include "harness/sim/runner.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    DEFAULT_GAMES = 100000,
    DEFAULT_GAMES_OF_PROGRAMS = 1000,
};

static const struct option option_bot = {
    .name = "--bot",
    .value = "BOT",
    .help = "NAME or NAME:KEY=VALUE,... from \"playtest list\", or run:COMMAND",
    .repeats = true,
    .required = true,
};

static const struct option option_games = {
    .name = "--games",
    .value = "N",
    .help = "how many each bot plays: 500, 10k, 2M, 1G, or all deals once",
};

static const struct option option_rows = {
    .name = "--rows",
    .value = "FILE",
    .help = "write a CSV row for each game",
};

static const struct option option_failures = {
    .name = "--failures",
    .value = "DIR",
    .help = "where the games that COMMAND fails are saved (default: failures)",
};

static int read_games(struct plan *plan, const char *text, struct error *err)
{
    uint64_t *count = &plan->request.games;

    if (!text)
        *count = plan->request.program.count || plan_has_outside_bot(plan)
                     ? DEFAULT_GAMES_OF_PROGRAMS
                     : DEFAULT_GAMES;
    else if (strcmp(text, "all") != 0 &&
             (!number_parse_count(span_of(text), count) || *count == 0 || *count > TALLY_MAX_GAMES))
        return error_input(err,
                           "--games takes a whole number from 1 to %" PRIu64 ", or all, not \"%s\"",
                           TALLY_MAX_GAMES, text);
    return 0;
}

static int read_plan(struct plan *plan, const struct arguments *args, struct error *err)
{
    struct request *request = &plan->request;

    request->seed = arguments_number(args, &option_seed, SIM_DEFAULT_SEED);
    arguments_all(&request->sets, args, &option_set);
    arguments_all(&request->bots, args, &option_bot);
    /* "sim --bot BOT -- GAME" names no program. */
    if (args->operands.count)
        strlist_add_all(&request->program, &args->program);
    else if (args->program.count != 1)
        return error_input(err, "too few arguments; usage: playtest sim GAME --bot BOT...");
    if (game_find(&request->game, (args->operands.count ? args->operands : args->program).items[0],
                  err) != 0 ||
        plan_expand(plan, err) != 0)
        return -1;
    return read_games(plan, arguments_text(args, &option_games), err);
}

static int check_usage(const struct plan *plan, const struct arguments *args, struct error *err)
{
    const char *rows = arguments_text(args, &option_rows);

    if (arguments_has(args, &option_shard) && arguments_has(args, &option_baseline))
        return error_input(err,
                           "a shard is only part of a run; give --baseline to \"playtest merge\"");
    if (!plan->request.program.count && arguments_has(args, &option_failures))
        return error_input(err, "--failures is for a program; put its command after \"--\"");
    if (rows && strcmp(rows, "-") == 0)
        return error_input(err, "the report goes to standard output, so --rows needs a file");
    return 0;
}

static void keep_row(void *results, size_t row, const struct totals *totals)
{
    results_set_row(results, row, totals);
}

static void print_row(void *writer, size_t row, const struct totals *totals)
{
    struct buf out = {0};

    part_write_row(&out, writer, row, totals);
    console_print(&out);
}

static int play_whole(struct runner runner, struct plan *plan, const struct stored_run *stored,
                      const struct arguments *args, struct error *err)
{
    struct results results = {.plan = plan};

    runner.take_row = keep_row;
    runner.context = &results;

    int status = runner_play(&runner, plan, err);

    if (status == 0)
        status = sim_output(&results, stored, args);
    results_release(&results);
    return status;
}

static int play_shard(struct runner runner, struct plan *plan, const struct arguments *args,
                      struct error *err)
{
    struct part_writer writer = {.plan = plan, .shard = runner.shard};

    if (arguments_has(args, &option_sim_format))
        console_message("a shard always prints a part; give --format to \"playtest merge\"");
    runner.take_row = print_row;
    runner.context = &writer;
    return runner_play(&runner, plan, err);
}

static int play(struct plan *plan, const struct stored_run *stored, const struct arguments *args,
                struct error *err)
{
    const char *folder = arguments_text(args, &option_failures);
    struct runner runner = {
        .threads = options_jobs(args), .note = console_message, .progress = console_progress};
    struct game_rows rows = {.path = arguments_text(args, &option_rows)};
    struct program program = {0};
    struct trial trial = {plan, &program, limits_for_running, runner.threads,
                          .folder = folder ? folder : "failures"};
    struct arena arena = {0};
    int status = -1;

    runner.rows = rows.path ? &rows : NULL;
    runner.trial = plan->request.program.count ? &trial : NULL;
    runner.arena = plan_has_outside_bot(plan) ? &arena : NULL;
    if (shard_from_arguments(&runner.shard, args, err) == 0 &&
        limits_from_arguments(&trial.limits, args, err) == 0 &&
        (!runner.arena || bot_arena_open(&arena, args, err) == 0) &&
        (!runner.trial ||
         program_of_command(&program, &args->program, NULL, LODGING_HERE, err) == 0))
        status = arguments_has(args, &option_shard) ? play_shard(runner, plan, args, err)
                                                    : play_whole(runner, plan, stored, args, err);
    if (!game_rows_close(&rows) && status >= 0)
        status = error_errno(err, "cannot write %s", rows.path);
    trial_release(&trial);
    program_release(&program);
    toolchains_close(arena.toolchains);
    return status;
}

static int run(const struct arguments *args, struct error *err)
{
    struct stored_run stored = {0};
    struct plan plan = {0};
    int status = -1;

    if (read_plan(&plan, args, err) == 0 && check_usage(&plan, args, err) == 0 &&
        sim_read_gates(&stored, &plan, args, err) == 0)
        status = play(&plan, &stored, args, err);
    free(stored.means);
    plan_release(&plan);
    return status;
}

const struct command command_sim = {
    .name = "sim",
    .group = GROUP_GAMES,
    .summary = "have bots play many games, and compare them",
    .usage = "GAME --bot BOT... [--games N] [--seed N] [OPTION]... [-- COMMAND...]",
    .details = "Every bot meets the same deals, and is compared with the first. The seed is 1\n"
               "unless given. To sweep a setting or a bot's parameter, give it a range or a\n"
               "list: pairs=3..26, delay:ms=0..1000:100, shuffle=swaps,uniform.\n"
               "\n"
               "A bot that is a program reads a line of JSON for each move, and answers as a\n"
               "player would. With COMMAND, that program plays every game too, and must print\n"
               "what the engine does. Either way --games is 1k unless given; otherwise 100k.\n"
               "\n"
               "CONDITION is METRIC[.STATISTIC], then <, <=, >, >= or = and a number, then\n"
               "optionally \"within N se\" and \"for BOT\". STATISTIC is mean (the default),\n"
               "difference, sd, stderr, min, max, p1, p5, p25, p50, p75, p95 or p99.",
    .example = "playtest sim memory --set pairs=8 --bot perfect --bot span:cards=4 --games 1M\n"
               "playtest sim whack --bot delay:ms=0..1000:100 --format html >whack.html\n"
               "playtest sim memory --bot perfect --expect 'turns = 13/3 within 4 se'\n"
               "playtest sim hangman --bot frequency --bot 'run:python3 bot.py' --games all\n"
               "playtest sim memory --bot random --games 5k -- ./mine",
    .runs_program = true,
    .max_operands = 1,
    .options = OPTIONS(&option_bot, &option_games, &option_seed, &option_set, &option_sim_format,
                       &option_rows, &option_expect, &option_target, &option_baseline,
                       &option_tolerance, &option_failures, &option_limit, &option_allow_unconfined,
                       &option_jobs, &option_shard),
    .run = run,
};
