#include "core/games/games.h"
#include "harness/cli/console.h"
#include "harness/cli/options.h"
#include "harness/cli/sim_output.h"
#include "harness/sim/gate.h"
#include "harness/sim/part.h"
#include "harness/sim/runner.h"

enum {
    DEFAULT_GAMES = 100000,
    DEFAULT_SEED = 1
};

static const struct option option_bot = {
    .name = "--bot",
    .value = "BOT",
    .help = "NAME or NAME:KEY=VALUE,...; see \"playtest list\"",
    .repeats = true,
    .required = true,
};

static const struct option option_games = {
    .name = "--games",
    .value = "N",
    .help = "how many each bot plays: 500, 10k, 2M, 1G (default: 100k)",
    .min = 1,
    .max = TALLY_MAX_GAMES,
};

static int read_plan(struct plan *plan, const struct arguments *args, struct error *err)
{
    struct request *request = &plan->request;

    request->seed = arguments_number(args, &option_seed, DEFAULT_SEED);
    request->games = arguments_number(args, &option_games, DEFAULT_GAMES);
    arguments_all(&request->sets, args, &option_set);
    arguments_all(&request->bots, args, &option_bot);
    arguments_all(&request->conditions, args, &option_expect);
    if (game_find(&request->game, args->operands.items[0], err) != 0 || plan_expand(plan, err) != 0)
        return -1;
    return gate_validate(plan, err);
}

static void show_note(const char *text)
{
    console_message("%s", text);
}

static void show_progress(uint64_t done, uint64_t total)
{
    console_progress(done, total, "games");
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

static int play_whole(struct rerun runner, struct plan *plan, const struct arguments *args,
                      struct error *err)
{
    struct results results = {.plan = plan};

    runner.take_row = keep_row;
    runner.context = &results;

    int status = runner_play(&runner, plan, err);

    if (status == 0)
        status = sim_output(&results, args);
    results_release(&results);
    return status;
}

static int play_shard(struct rerun runner, struct plan *plan, const struct arguments *args,
                      struct error *err)
{
    struct part_writer writer = {.plan = plan, .shard = runner.shard};

    if (arguments_has(args, &option_sim_format))
        console_message("a shard always prints a part; give --format to \"playtest merge\"");
    runner.take_row = print_row;
    runner.context = &writer;
    return runner_play(&runner, plan, err);
}

static int run(const struct arguments *args, struct error *err)
{
    struct rerun runner = {
        .threads = options_jobs(args), .note = show_note, .progress = show_progress};
    struct plan plan = {0};
    int status = -1;

    if (read_plan(&plan, args, err) == 0 && shard_from_arguments(&runner.shard, args, err) == 0)
        status = (arguments_has(args, &option_shard) ? play_shard : play_whole)(runner, &plan, args,
                                                                                err);
    plan_release(&plan);
    return status;
}

const struct command command_sim = {
    .name = "sim",
    .group = GROUP_GAMES,
    .summary = "have bots play many games, and compare them",
    .usage = "GAME --bot BOT... [--games N] [--seed N] [OPTION]...",
    .details = "Every bot meets the same deals, and is compared with the first. The seed is 1\n"
               "unless given. To sweep a setting or a bot's parameter, give it a range or a\n"
               "list: pairs=3..26, delay:ms=0..1000:100, shuffle=swaps,uniform.\n"
               "\n"
               "CONDITION is METRIC[.STATISTIC], then <, <=, >, >= or = and a number, then\n"
               "optionally \"within N se\" and \"for BOT\". STATISTIC is mean (the default),\n"
               "difference, sd, stderr, min, max, p1, p5, p25, p50, p75, p95 or p99.",
    .example = "playtest sim memory --set pairs=8 --bot perfect --bot span:cards=4 --games 1M\n"
               "playtest sim whack --bot delay:ms=0..1000:100 --format html >whack.html\n"
               "playtest sim memory --bot perfect --expect 'turns = 13/3 within 4 se'",
    .min_operands = 1,
    .max_operands = 1,
    .options = OPTIONS(&option_bot, &option_games, &option_seed, &option_set, &option_sim_format,
                       &option_expect, &option_jobs, &option_shard),
    .run = run,
};
