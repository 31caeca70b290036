/* Whack-a-Mole. Its deal is a struct whack_deal, and its state a struct whack. */
#include "core/games/games.h"
#include "core/games/whack/deal.h"
#include "core/games/whack/hand.h"
#include "core/games/whack/referee.h"
#include "core/games/whack/text.h"
#include "core/games/whack/timed.h"

#include <stdlib.h>

static void start(void *state, const void *deal)
{
    whack_start(state, deal);
}

static int step(void *state, const void *deal, int32_t action)
{
    return whack_act(state, deal, action);
}

static bool is_over(const void *state)
{
    return ((const struct whack *)state)->view.phase == WHACK_OVER;
}

static const void *view(const void *state)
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

static void measure(int32_t *values, const void *state)
{
    const struct whack *game = state;

    whack_measure(values, game->view.score, game->view.moles, game->reaction_ticks, game->view.fps);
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

static const struct bot *const bots[] = {&whack_random_bot, &whack_instant_bot, &whack_delay_bot,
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
