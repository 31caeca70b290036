#include "harness/sim/runner.h"

#include "core/base/sha256.h"
#include "harness/os/file.h"
#include "harness/os/interrupt.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* The baseline and this many rows play at once, and the baseline plays again with the next. */
#define RIVALS_MAX 7

struct round {
    const struct runner *runner;
    struct plan *plan;
    uint64_t done, total; /* games of all rows: before this point, and in the whole shard */
    struct range games;
    struct player players[1 + RIVALS_MAX];
    size_t count;
    size_t baseline;  /* the row of players[0] */
    size_t first_new; /* the first row that has not been played */
};

static size_t first_new_player(const struct round *round)
{
    return round->first_new != round->baseline;
}

static void show_progress(void *context, uint64_t done)
{
    const struct round *round = context;
    uint64_t games = round->games.count, rows = round->count - first_new_player(round);

    round->runner->progress(round->done + (round->first_new - round->baseline) * games +
                                rows * done,
                            round->total, "games");
}

static void play_round(struct round *round)
{
    const struct runner *runner = round->runner;
    struct totals totals[COUNT_OF(round->players)] = {0};

    sim_run(totals, round->players, round->count,
            (struct sim){round->plan->request.seed, round->games.first, round->games.count,
                         runner->threads, show_progress, round});
    for (size_t i = first_new_player(round); i < round->count; i++)
        runner->take_row(runner->context, round->first_new++, &totals[i]);
    for (size_t i = 0; i < round->count; i++)
        totals_release(&totals[i]);
    while (round->count > 1)
        player_release(&round->players[--round->count]);
}

static int play_in_rounds(struct round *round, const struct game_setup *setup, struct error *err)
{
    size_t end = round->baseline + round->plan->rows_per_point;
    int rc = 0;

    for (size_t row = round->baseline; row < end; row++) {
        rc = player_open(&round->players[round->count], setup, round->plan->rows[row].player, err);
        if (rc != 0)
            break;
        if (++round->count == COUNT_OF(round->players) || row + 1 == end)
            play_round(round);
    }
    while (round->count)
        player_release(&round->players[--round->count]);
    return rc;
}

/* A row of the current point, while its games are played one at a time. */
struct entrant {
    size_t row;
    struct player player;
    struct totals totals;
};

/* baseline has the first entrant's metrics in this game, or gets them. */
static int play_one(const struct round *round, struct entrant *entrant, int32_t *baseline,
                    const void *deal, uint64_t index, struct error *err)
{
    const struct runner *runner = round->runner;
    struct plan *plan = round->plan;
    struct trial_game game = {entrant->row, index, .script = {.args = {0}}};
    struct bout bout = {.lines = runner->trial ? &game.script.lines : NULL};
    bool is_first = entrant->row == round->baseline;
    int rc = bout_play(&bout, &entrant->player, deal, plan->request.seed, index, err);

    if (is_first)
        memcpy(baseline, bout.metrics, sizeof bout.metrics);
    totals_add(&entrant->totals, bout.metrics, is_first ? NULL : baseline,
               plan->request.game->metric_count, index);
    if (bout.forfeit)
        incidents_add(&plan->rows[entrant->row].incidents,
                      &(struct incident){false, bout.forfeit, 1, index, buf_text(&bout.detail)});
    if (runner->rows || runner->trial)
        plan->request.game->deals.write(&game.script.args, deal);
    if (rc == 0 && runner->rows)
        rc = game_rows_add(runner->rows, plan, entrant->row, index, &game.script.args, &bout, err);
    if (rc == 0 && runner->trial && !bout.forfeit)
        rc = trial_add(runner->trial, game, err);
    else
        script_release(&game.script);
    buf_release(&bout.detail);
    return rc == 0 ? interrupt_check(err) : rc;
}

static int play_each(const struct round *round, struct entrant *entrants,
                     const struct game_setup *setup, struct error *err)
{
    size_t count = round->plan->rows_per_point;
    int rc = 0;

    for (uint64_t i = 0; rc == 0 && i < round->games.count; i++) {
        uint64_t index = round->games.first + i;
        void *deal = game_deal_draw(setup, round->plan->request.seed, index);
        int32_t baseline[GAME_MAX_METRICS];

        round->runner->progress(round->done + i * count, round->total, "games");
        for (size_t k = 0; rc == 0 && k < count; k++)
            rc = play_one(round, &entrants[k], baseline, deal, index, err);
        free(deal);
    }
    return rc == 0 && round->runner->trial ? trial_flush(round->runner->trial, err) : rc;
}

static int play_one_at_a_time(struct round *round, const struct game_setup *setup,
                              struct error *err)
{
    const struct runner *runner = round->runner;
    size_t count = round->plan->rows_per_point;
    struct entrant *entrants = mem_alloc(count, sizeof *entrants);
    int rc = 0;

    for (size_t i = 0; rc == 0 && i < count; i++) {
        entrants[i].row = round->baseline + i;
        rc = bout_open_player(&entrants[i].player, setup, round->plan->rows[entrants[i].row].player,
                              runner->arena, err);
    }
    if (rc == 0)
        rc = play_each(round, entrants, setup, err);
    for (size_t i = 0; i < count; i++) {
        if (rc == 0)
            runner->take_row(runner->context, entrants[i].row, &entrants[i].totals);
        totals_release(&entrants[i].totals);
        player_release(&entrants[i].player);
    }
    free(entrants);
    return rc;
}

static void hash_files(struct strlist *out, const struct settings *settings)
{
    for (size_t i = 0; i < settings->table.count; i++) {
        if (settings->table.rows[i].kind != SETTING_FILE || !settings->values[i].given)
            continue;

        struct sha256_digest digest = sha256_of(buf_span(&settings->values[i].file));

        strlist_printf(out, "%s=%s", settings->table.rows[i].name, digest.hex);
    }
}

static int open_setup(struct game_setup *setup, const struct plan *plan, size_t row,
                      struct error *err)
{
    if (game_setup_open(setup, plan->request.game, &plan->rows[row].settings, file_read, err) != 0)
        return -1;
    if (plan->request.games || game_setup_list(setup, err) == 0)
        return 0;
    game_setup_release(setup);
    return -1;
}

/* Counts the deals of every point first, so that one which has too many stops the run at once. */
static int count_games(struct round *round, struct error *err)
{
    struct plan *plan = round->plan;

    for (size_t row = 0; row < plan->row_count; row += plan->rows_per_point) {
        struct game_setup setup;

        if (plan->request.games == 0) {
            if (open_setup(&setup, plan, row, err) != 0)
                return -1;
            strlist_printf(&plan->request.deals, "%" PRIu64, setup.listed);
            game_setup_release(&setup);
        }
        round->total +=
            plan->rows_per_point * shard_range(round->runner->shard, plan_games(plan, row)).count;
    }
    return 0;
}

int runner_play(const struct runner *runner, struct plan *plan, struct error *err)
{
    struct round round = {.runner = runner, .plan = plan};
    bool is_watched = runner->arena || runner->rows || runner->trial;
    int rc = count_games(&round, err);

    for (; rc == 0 && round.baseline < plan->row_count; round.baseline += plan->rows_per_point) {
        struct game_setup setup;

        if (open_setup(&setup, plan, round.baseline, err) != 0)
            return -1;
        if (round.baseline == 0)
            hash_files(&plan->request.files, &setup.settings);
        if (round.baseline == 0 && setup.note.len)
            runner->note("%s", buf_text(&setup.note));
        round.games = shard_range(runner->shard, plan_games(plan, round.baseline));
        rc = (is_watched ? play_one_at_a_time : play_in_rounds)(&round, &setup, err);
        round.done += plan->rows_per_point * round.games.count;
        game_setup_release(&setup);
    }
    return rc;
}
