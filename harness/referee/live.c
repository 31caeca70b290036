#include "harness/referee/live.h"

#include "core/base/mem.h"
#include "core/game/referee.h"
#include "harness/case/compare.h"
#include "harness/referee/rehearsal.h"

#include <stdlib.h>

/* Every deal that the program may be playing, each with the lines that have been typed. */
struct lineup {
    const struct game *game;
    const struct test_case *test;
    const struct wording *wording;
    struct script_list deals;
    struct rehearsal *suspects;
    size_t typed;
};

static void dismiss(struct lineup *lineup)
{
    for (size_t i = 0; i < lineup->deals.count; i++)
        rehearsal_release(&lineup->suspects[i]);
}

/* A game's own list holds only deals, so none can fail to open. */
static void summon(struct lineup *lineup)
{
    for (size_t i = 0; i < lineup->deals.count; i++)
        rehearsal_open(&lineup->suspects[i], lineup->game, &lineup->deals.items[i].args,
                       &(struct error){0});
    lineup->typed = 0;
}

static void catch_up(struct lineup *lineup, const struct log *shown)
{
    if (shown->typed_count < lineup->typed) {
        dismiss(lineup);
        summon(lineup);
    }
    for (; lineup->typed < shown->typed_count; lineup->typed++)
        for (size_t i = 0; i < lineup->deals.count; i++)
            if (!dialogue_is_over(&lineup->suspects[i].dialogue))
                rehearsal_type(&lineup->suspects[i], log_typed_line(shown, lineup->typed));
}

/* The first that explains all of the text and has no more, or else the first of those that agreed
 * for longest. *waits says whether it is the former, and asks for a line. */
static struct rehearsal *likeliest(bool *waits, struct lineup *lineup, const struct log *printed)
{
    struct log shown = wording_mend(&(uint64_t){0}, lineup->wording, lineup->test,
                                    &(struct capture){.log = *printed})
                           .log;
    size_t best = 0, agreed = 0;
    bool parts = true;

    catch_up(lineup, &shown);
    for (size_t i = 0; parts && i < lineup->deals.count; i++) {
        struct parting parting;

        parts = logs_part(&parting, &lineup->suspects[i].log, &shown, COMPARE_TEXT,
                          &lineup->test->expected.rules);
        if (!parts || parting.actual.at > agreed) {
            best = i;
            agreed = parting.actual.at;
        }
    }
    *waits = !parts && !dialogue_is_over(&lineup->suspects[best].dialogue);
    log_release(&shown);
    return &lineup->suspects[best];
}

static enum move hasten(struct buf *line, void *lineup, const struct log *shown)
{
    bool waits;
    const struct rehearsal *best = likeliest(&waits, lineup, shown);

    if (waits)
        rehearsal_hasten(line, best);
    return waits ? MOVE_LINE : MOVE_STOP;
}

static enum progress progress_in_game(void *lineup, const struct log *shown)
{
    bool waits;
    const struct rehearsal *best = likeliest(&waits, lineup, shown);

    return waits ? progress_of(log_last_output(shown), log_last_output(&best->log))
                 : PROGRESS_UNKNOWN;
}

int live_play(struct capture *out, struct test_case *test, struct program *program,
              const struct game *game, const struct wording *wording, struct error *err)
{
    struct lineup lineup = {.game = game, .test = test, .wording = wording};
    struct run_player player = {.context = &lineup, .move = hasten, .progress = progress_in_game};
    bool waits;

    game->referee->list_deals(&lineup.deals);
    lineup.suspects = mem_alloc(lineup.deals.count, sizeof *lineup.suspects);
    summon(&lineup);

    int rc = program_run(out, program, &test->setting, &player, err);

    if (rc == 0) {
        struct rehearsal *best = likeliest(&waits, &lineup, &out->log);

        rehearsal_finish(best);
        rehearsal_take(test, best);
    }
    dismiss(&lineup);
    free(lineup.suspects);
    script_list_release(&lineup.deals);
    return rc;
}
