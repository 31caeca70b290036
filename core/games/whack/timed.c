#include "core/games/whack/timed.h"

#include "core/game/play.h"
#include "core/games/whack/deal.h"
#include "core/games/whack/waits.h"

/* In ticks. This is all of the bot's mind. */
static int32_t delay_of(const struct player *player, int32_t fps)
{
    const struct settings *own = &player->parameters;

    return whack_ticks_in(own->table.count ? own->values[0].number : 0, fps);
}

static void start(void *mind, const struct player *player, const void *view)
{
    *(int32_t *)mind = delay_of(player, ((const struct whack_view *)view)->fps);
}

/* Hits each mole once it has been up for the delay, with as many hands as that takes. */
static int32_t choose(void *mind, const void *seen, struct rng *rng)
{
    const struct whack_view *view = seen;
    int32_t delay = *(const int32_t *)mind, limit = 0;

    (void)rng;
    if (view->phase != WHACK_PLAYING)
        return whack_bot_answer(view);
    for (uint64_t up = view->up; up;) {
        unsigned hole = bits_take(&up);
        int32_t left = view->up_since[hole] + delay - view->tick;

        if (left <= 0)
            return (int32_t)hole;
        if (limit == 0 || left < limit)
            limit = left;
    }
    return WHACK_WAIT + limit;
}

/* With a hand for every hole, no hole affects another, so each visit is scored as it is drawn. */
static void score_round(int32_t *values, const struct waits *waits, int32_t ticks, int32_t fps,
                        int32_t delay, struct rng rng)
{
    int32_t score = 0, moles = 0;

    for (unsigned hole = 0; hole < WHACK_HOLES; hole++) {
        struct whack_visit visit;

        for (int32_t to_draw = ticks, left = ticks;
             waits_draw_visit(&visit, &to_draw, waits, &rng);) {
            left -= visit.hide + WHACK_RISE_TICKS;
            moles += left >= 0;
            score += (delay <= visit.stay) & (delay <= left);
            left -= (delay < visit.stay ? delay : visit.stay) + WHACK_SINK_TICKS;
        }
    }
    whack_measure(values, score, moles, score * delay, fps);
}

static void short_cut(const struct batch *batch, void *deal)
{
    const struct game_setup *setup = batch->player->setup;
    int32_t fps = (int32_t)setup->settings.values[WHACK_SETTING_FPS].number;
    int32_t ticks = (int32_t)setup->settings.values[WHACK_SETTING_SECONDS].number * fps;

    (void)deal;
    for (size_t i = 0; i < batch->count; i++)
        score_round(batch->metrics + i * setup->game->metric_count, setup->shared, ticks, fps,
                    delay_of(batch->player, fps), batch_stream(*batch, i, RNG_DEAL));
}

#define TIMED .mind_size = sizeof(int32_t), .start = start, .choose = choose, .compiled = short_cut

const struct bot whack_instant_bot = {"instant", "hits every mole as it comes up", TIMED};

static const struct setting delay_parameters[] = {
    {"ms", "the delay, which is rounded down to whole ticks", SETTING_NUMBER, "250",
     .max = WHACK_MAX_BOT_MS},
};

const struct bot whack_delay_bot = {"delay", "hits every mole that is still up after a fixed delay",
                                    SETTING_TABLE(delay_parameters), TIMED};
