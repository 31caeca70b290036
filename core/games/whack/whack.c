/* Whack-a-Mole. Its deal is a struct whack_deal, and its state a struct whack. */
#include "core/game/play.h"
#include "core/games/games.h"
#include "core/games/whack/deal.h"
#include "core/games/whack/hand.h"
#include "core/games/whack/referee.h"
#include "core/games/whack/text.h"
#include "core/games/whack/timed.h"

#include <stdlib.h>

static inline void start(void *state, const void *deal)
{
    whack_start(state, deal);
}

static inline int step(void *state, const void *deal, int32_t action)
{
    return whack_act(state, deal, action);
}

static inline bool is_over(const void *state)
{
    return ((const struct whack *)state)->view.phase == WHACK_OVER;
}

static inline const void *view(const void *state)
{
    return &((const struct whack *)state)->view;
}

/* Each is of the last round played. */
static const struct metric metrics[] = {
    {"score", "moles hit", WHACK_MAX_MOLES, true},
    {"missed", "moles that came up and were not hit", WHACK_MAX_MOLES, false},
    {"reaction_ms", "mean time from a mole's coming up to its hit; 0 with no hit",
     1000 * WHACK_MAX_SECONDS, false},
};

static inline void measure(int32_t *values, const void *state)
{
    const struct whack *game = state;
    int32_t divisor = game->view.score * game->view.fps;

    values[0] = game->view.score;
    values[1] = game->view.moles - game->view.score;
    values[2] = divisor ? (1000 * game->reaction_ticks + divisor / 2) / divisor : 0;
}

/* Twice what it takes to swing at every hole in every tick. */
static uint64_t move_limit(const void *dealt)
{
    const struct whack_deal *deal = dealt;

    return (uint64_t)(deal->seconds * deal->fps + 1) * 2 * (WHACK_HOLES + 1);
}

/* As a round in which nothing is hit. */
static void forfeit(int32_t *values, const void *deal)
{
    struct whack game;

    whack_start(&game, deal);
    for (whack_start_round(&game, deal); game.view.phase == WHACK_PLAYING;)
        whack_wait(&game, deal, 0);
    measure(values, &game);
}

static void describe(struct buf *out, const void *seen, json_quoter *quote)
{
    static const char *const phases[] = {"start", "round", "again", "over"};
    const struct whack_view *round = seen;

    (void)quote;
    buf_printf(
        out,
        ", \"phase\": \"%s\", \"seconds\": %d, \"fps\": %d, \"tick\": %d, \"score\": %d, \"up\": [",
        phases[round->phase], (int)round->seconds, (int)round->fps, (int)round->tick,
        (int)round->score);
    for (uint64_t up = round->up; up; buf_add_text(out, up ? ", " : ""))
        buf_printf(out, "%u", bits_take(&up) + 1);
    buf_add_byte(out, ']');
}

static const struct bot instant_bot, delay_bot;

PLAY_COMPILED(play_instant, game_whack, struct whack, instant_bot, int32_t)
PLAY_COMPILED(play_delay, game_whack, struct whack, delay_bot, int32_t)

static const struct bot instant_bot = {
    .name = "instant",
    .summary = "hits every mole as it comes up",
    .choose = instant_choose,
    .compiled = play_instant,
};

static const struct setting delay_parameters[] = {
    {"ms", "the delay, which is rounded down to whole ticks", SETTING_NUMBER, "250",
     .max = WHACK_MAX_BOT_MS},
};

static const struct bot delay_bot = {
    .name = "delay",
    .summary = "hits every mole that is still up after a fixed delay",
    .parameters = SETTING_TABLE(delay_parameters),
    .mind_size = sizeof(int32_t),
    .start = delay_start,
    .choose = delay_choose,
    .compiled = play_delay,
};

static const struct bot *const bots[] = {&whack_random_bot, &instant_bot, &delay_bot,
                                         &whack_human_bot, NULL};

const struct game game_whack = {
    .name = "whack",
    .summary = "Whack-a-Mole: hit the moles in 9 holes before time runs out",
    .settings = SETTING_TABLE(whack_settings),
    .prepare = whack_prepare,
    .release = free,
    .deals = {sizeof(struct whack_deal), whack_deal_draw, whack_deal_read, whack_deal_write,
              "[SECONDS FPS [WAITS]...]", NULL, NULL},
    .rules = {sizeof(struct whack), start, step, is_over, view, measure, move_limit, forfeit,
              WHACK_REFUSED},
    .text = {whack_opening, whack_read_action, whack_write_action, whack_event, whack_farewell,
             describe},
    .metrics = metrics,
    .metric_count = COUNT_OF(metrics),
    .high_score = &metrics[0],
    .bots = bots,
    .referee = &whack_referee,
};
