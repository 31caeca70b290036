#include "harness/sim/runner.h"

#include "core/base/sha256.h"
#include "harness/os/file.h"

/* The baseline and this many rows play at once, and the baseline plays again with the next. */
#define RIVALS_MAX 7

struct round {
    const struct rerun *runner;
    const struct plan *plan;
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

    round->runner->progress(round->first_new * games + rows * done, round->plan->row_count * games);
}

static void play_round(struct round *round)
{
    const struct rerun *runner = round->runner;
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

static int play_point(struct round *round, const struct game_setup *setup, struct error *err)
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

static void hash_files(struct strlist *out, const struct settings *settings)
{
    for (size_t i = 0; i < settings->table.count; i++) {
        if (settings->table.rows[i].kind != SETTING_FILE || !settings->values[i].given)
            continue;

        struct sha256_digest digest = sha256_of(buf_span(&settings->values[i].file));

        strlist_printf(out, "%s=%s", settings->table.rows[i].name, digest.hex);
    }
}

int runner_play(const struct rerun *runner, struct plan *plan, struct error *err)
{
    struct request *request = &plan->request;
    struct round round = {
        .runner = runner, .plan = plan, .games = shard_range(runner->shard, request->games)};
    int rc = 0;

    for (; rc == 0 && round.baseline < plan->row_count; round.baseline += plan->rows_per_point) {
        struct game_setup setup;

        if (game_setup_open(&setup, request->game, &plan->rows[round.baseline].settings, file_read,
                            err) != 0)
            return -1;
        if (round.baseline == 0)
            hash_files(&request->files, &setup.settings);
        if (round.baseline == 0 && setup.note.len)
            runner->note(buf_text(&setup.note));
        rc = play_point(&round, &setup, err);
        game_setup_release(&setup);
    }
    return rc;
}
