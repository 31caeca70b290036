#include "core/games/duel/bots.h"

struct seat {
    struct duel_mind mind;
    const struct duel_plan *plan;
};

static void start(void *mind, const struct player *player, const void *view)
{
    struct seat *seat = mind;

    (void)view;
    seat->mind.style = duel_style_of(player);
    seat->mind.count = 0;
    seat->plan = player->setup->shared;
}

static int32_t choose(void *mind, const void *view, struct rng *rng)
{
    const struct memory_view *table = &((const struct duel_view *)view)->memory.view;
    struct seat *seat = mind;

    if (table->phase != MEMORY_PAUSE)
        return duel_mind_choose(&seat->mind, table, seat->plan, rng);
    duel_mind_watch(&seat->mind, table, rng);
    return MEMORY_END_PAUSE;
}

static const char *const tactics[] = {"explore", "optimal"};

#define TACTIC                                                                                    \
    "tactic", "two new cards a turn, or what is optimal if nothing is forgotten", SETTING_CHOICE, \
        "optimal", .choices = {tactics, COUNT_OF(tactics), sizeof *tactics}

static const struct setting span_parameters[] = {
    {"cards", "unmatched cards that it keeps in mind", SETTING_NUMBER, "4",
     .max = MEMORY_MAX_CARDS},
    {TACTIC},
};

static const struct setting forgetful_parameters[] = {
    {"p", "chance of losing each card, after anyone's turn", SETTING_NUMBER, "0.1", .places = 6,
     .max = DUEL_CERTAIN},
    {TACTIC},
};

#define SEATED .mind_size = sizeof(struct seat), .start = start, .choose = choose

static const struct bot random_bot = {"random", "any two cards that are not matched", SEATED};
static const struct bot perfect_bot = {
    "perfect", "remembers every card, and shows new ones as it would alone", SEATED};
static const struct bot optimal_bot = {
    "optimal", "remembers every card, and shows 0, 1 or 2 new ones for the best lead", SEATED};
static const struct bot span_bot = {"span", "remembers the last few cards that were shown",
                                    SETTING_TABLE(span_parameters), SEATED};
static const struct bot forgetful_bot = {"forgetful",
                                         "may lose any card from its mind after each turn",
                                         SETTING_TABLE(forgetful_parameters), SEATED};

const struct bot *const duel_bots[] = {&random_bot, &perfect_bot,   &optimal_bot,
                                       &span_bot,   &forgetful_bot, NULL};

struct duel_style duel_style_of(const struct player *player)
{
    const struct setting_value *values = player->parameters.values;
    struct span name = span_of(player->bot->name);

    if (span_is(name, "span"))
        return (struct duel_style){(unsigned)values[0].number, 0, values[1].number};
    if (span_is(name, "forgetful"))
        return (struct duel_style){MEMORY_MAX_CARDS, (unsigned)values[0].number, values[1].number};
    return (struct duel_style){span_is(name, "random") ? 0 : MEMORY_MAX_CARDS, 0,
                               span_is(name, "optimal")};
}
