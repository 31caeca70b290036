/* Memory. Its deal is a struct memory_deal, and its state a struct memory. */
#include "core/games/games.h"
#include "core/games/memory/deal.h"
#include "core/games/memory/perfect.h"
#include "core/games/memory/recall.h"
#include "core/games/memory/referee.h"
#include "core/games/memory/text.h"

/* A game can last any number of turns. This is 16 times what the largest deck takes at random. */
#define MAX_TURNS 1000000

static void start(void *state, const void *deal)
{
    memory_start(state, deal);
}

static int step(void *state, const void *deal, int32_t action)
{
    return memory_act(state, deal, action);
}

static bool is_over(const void *state)
{
    return ((const struct memory *)state)->view.phase == MEMORY_WON;
}

static const void *view(const void *state)
{
    return &((const struct memory *)state)->view;
}

static const struct metric metrics[] = {
    {"turns", "turns of two cards each", MAX_TURNS, false},
    {"lucky", "matches of two cards that had never been seen", MEMORY_MAX_PAIRS, true},
};

static void measure(int32_t *values, const void *state)
{
    const struct memory *game = state;

    values[0] = game->view.turns < MAX_TURNS ? (int32_t)game->view.turns : MAX_TURNS;
    values[1] = (int32_t)game->lucky;
}

/* Playing at random takes pairs * pairs turns on average. */
static int32_t turns_at_random(const struct memory_deal *deal)
{
    return (int32_t)(deal->pairs * deal->pairs);
}

static uint64_t move_limit(const void *deal)
{
    return 3 * (16 * (uint64_t)turns_at_random(deal) + 100);
}

/* As if the game were then played twice more at random, so that it is worse than any play. */
static void forfeit(int32_t *values, const void *deal)
{
    int32_t turns = values[0] + 2 * turns_at_random(deal);

    values[0] = turns < MAX_TURNS ? turns : MAX_TURNS;
    values[1] = 0;
}

static const struct bot *const bots[] = {&memory_random_bot, &memory_perfect_bot, &memory_span_bot,
                                         &memory_forgetful_bot, NULL};

const struct game game_memory = {
    .name = "memory",
    .summary = "Memory: flip two cards a turn until every pair is found",
    .settings = SETTING_TABLE(memory_settings),
    .deals = {sizeof(struct memory_deal), memory_deal_draw, memory_deal_read, memory_deal_write,
              "[rules=handout] [FACE]...", memory_deal_count, memory_deal_list},
    .rules = {sizeof(struct memory), start, step, is_over, view, measure, move_limit, forfeit,
              MEMORY_NO_SUCH_CARD},
    .text = {memory_opening, memory_read_action, memory_write_action, memory_event, memory_farewell,
             memory_describe},
    .metrics = metrics,
    .metric_count = COUNT_OF(metrics),
    .bots = bots,
    .referee = &memory_referee,
};
