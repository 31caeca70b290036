/* Marking a bot. harness/docs/reference/simulation.md gives the rule. */
#include "core/sim/sim.h"
#include "harness/assignment/contest.h"
#include "harness/grade/exam.h"
#include "harness/referee/bout.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    ALLOWANCE_US = 60 * 1000 * 1000,
    ERRORS_FORGIVEN = 3, /* standard errors by which a bot as good as the best may trail it */
};

struct record {
    struct totals totals; /* of the one metric, and against the bot that gets full marks */
    struct bout first;    /* that it forfeited */
};

static int play(struct record *record, const struct contest *contest, const struct player *player,
                uint64_t seed, struct error *err)
{
    int rc = 0;

    for (size_t i = 0; rc == 0 && i < contest->games; i++) {
        void *deal = game_deal_draw(&contest->setup, seed, i);
        struct bout bout = {0};

        rc = bout_play(&bout, player, deal, seed, i, err);
        totals_add(&record->totals, &bout.metrics[contest->metric], &contest->full_games[i], 1, i);
        if (bout.forfeit && record->totals.forfeits++ == 0)
            record->first = bout;
        else
            buf_release(&bout.detail);
        free(deal);
    }
    return rc;
}

static int64_t millionths(double value)
{
    return (int64_t)(value * STANDING_ONE + 0.5);
}

static struct standing standing_of(const struct totals *totals, const struct contest *contest)
{
    const struct metric *metric = &contest->setup.game->metrics[contest->metric];
    struct summary value = summary_of(totals->values), gap = summary_of(totals->differences);
    double share = (value.mean - contest->zero) / (contest->full - contest->zero);
    double behind = metric->more_is_better ? -gap.mean : gap.mean;

    if (share > 1 || (!totals->forfeits && behind <= ERRORS_FORGIVEN * gap.standard_error))
        share = 1;
    return (struct standing){
        .metric = string_copy(metric->name),
        .more_is_better = metric->more_is_better,
        .games = value.games,
        .forfeits = totals->forfeits,
        .mean = millionths(value.mean),
        .standard_error = millionths(value.standard_error),
        .share = share > 0 ? (int64_t)(share * STANDING_ONE) : 0,
    };
}

static struct judgement judge_standing(const struct standing *standing, const struct bout *first,
                                       const struct contest *contest)
{
    const struct setting_value *terms = contest->terms.values;
    struct judgement judgement = {0};
    struct buf reason = {0};

    if (standing->share == STANDING_ONE)
        return judgement;
    if (first->forfeit)
        buf_printf(&reason,
                   "the bot forfeited %" PRIu64 " of %" PRIu64 " games, the first through %s; ",
                   standing->forfeits, standing->games, first->forfeit);
    buf_printf(&reason, "%s averaged %.3f, where %s's %.3f earns nothing and %s's %.3f earns all",
               standing->metric, (double)standing->mean / STANDING_ONE, terms[CONTEST_ZERO].text,
               contest->zero, terms[CONTEST_FULL].text, contest->full);
    judgement.verdict = first->forfeit ? first->verdict : VERDICT_WRONG;
    judgement.reason = buf_take(&reason);
    for (struct span rest = buf_span(&first->detail); rest.len;)
        strlist_add_span(&judgement.details, span_cut(&rest, '\n'));
    return judgement;
}

int exam_play_contest(struct case_result *out, const struct program *program,
                      const struct assignment *assignment, struct error *err)
{
    const struct contest *contest = assignment->groups[out->group].contest;
    struct record record = {0};
    struct player player;

    bout_open_program(&player, &contest->setup, program,
                      &(struct arena){.limits = assignment->limits, .allowance_us = ALLOWANCE_US});

    int rc = play(&record, contest, &player, assignment->seed, err);

    if (rc == 0) {
        out->standing = standing_of(&record.totals, contest);
        out->judgement = judge_standing(&out->standing, &record.first, contest);
        out->skipped = false;
        out->is_seeded = true;
    }
    buf_release(&record.first.detail);
    totals_release(&record.totals);
    player_release(&player);
    return rc;
}
