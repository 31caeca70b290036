#include "core/games/whack/hand.h"

#include "core/games/whack/timed.h"

#include <stdlib.h>

enum {
    TYPICAL_AGE = 45, /* at which a human's reaction time is as given */
    ADULT_AGE = 18,
    MILLION = 1000000,
};

enum human_parameter {
    REACTION,
    SPREAD,
    TRAVEL,
    PER_BIT,
    TARGET,
    AGE,
    MISS,
    ROUNDING,
};

enum rounding {
    ROUNDING_DOWN,
    ROUNDING_FAIR,
};

enum target {
    TARGET_OLDEST,
    TARGET_NEWEST,
    TARGET_NEAREST,
};

struct hand {
    const struct setting_value *parameters;
    unsigned hole; /* that it is over, or is on its way to */
    bool is_moving;
    int32_t lands; /* the tick of the swing, while it is moving */
};

static void start(void *mind, const struct player *player, const void *view)
{
    (void)view;
    *(struct hand *)mind = (struct hand){player->parameters.values, .hole = WHACK_HOLES / 2};
}

static void aim(struct hand *hand, unsigned hole, int32_t lands)
{
    hand->hole = hole;
    hand->is_moving = true;
    hand->lands = lands;
}

static int32_t follow_through(struct hand *hand, const struct whack_view *view)
{
    if (view->tick < hand->lands)
        return WHACK_WAIT + hand->lands - view->tick;
    hand->is_moving = false;
    return (int32_t)hand->hole;
}

static int32_t choose_blindly(void *mind, const void *seen, struct rng *rng)
{
    const struct whack_view *view = seen;
    struct hand *hand = mind;

    if (view->phase != WHACK_PLAYING)
        return whack_bot_answer(view);
    if (!hand->is_moving) {
        int32_t ticks = whack_ticks_in(hand->parameters[0].number, view->fps);

        aim(hand, rng_below(rng, WHACK_HOLES), view->tick + (ticks > 0 ? ticks : 1));
    }
    return follow_through(hand, view);
}

/* Fitts's index of difficulty, log2(D / W + 1), in thousandths of a bit. Neighbouring holes are
 * two widths apart, centre to centre. */
static int32_t difficulty(unsigned from, unsigned to)
{
    static const int32_t by_rows_and_columns[WHACK_COLUMNS][WHACK_COLUMNS] = {
        {0, 1585, 2322},
        {1585, 1937, 2452},
        {2322, 2452, 2735},
    };
    int rows = abs((int)(from / WHACK_COLUMNS) - (int)(to / WHACK_COLUMNS));
    int columns = abs((int)(from % WHACK_COLUMNS) - (int)(to % WHACK_COLUMNS));

    return by_rows_and_columns[rows][columns];
}

/* The mole with the lowest goes first. */
static int32_t rank(const struct hand *hand, const struct whack_view *view, unsigned hole)
{
    int64_t target = hand->parameters[TARGET].number;

    if (target == TARGET_NEAREST)
        return difficulty(hand->hole, hole);
    return target == TARGET_OLDEST ? view->up_since[hole] : -view->up_since[hole];
}

static unsigned pick_mole(const struct hand *hand, const struct whack_view *view)
{
    uint64_t up = view->up;
    unsigned best = bits_take(&up);

    while (up) {
        unsigned hole = bits_take(&up);

        if (rank(hand, view, hole) < rank(hand, view, best))
            best = hole;
    }
    return best;
}

/* Three uniform errors of up to `spread` add up to a bell with that standard deviation. Adults
 * lose 0.55 ms a year. */
static int64_t draw_reaction_ms(const struct setting_value *parameters, struct rng *rng)
{
    int64_t ms = parameters[REACTION].number, spread = parameters[SPREAD].number;
    int64_t age = parameters[AGE].number;

    ms += ((age > ADULT_AGE ? age : ADULT_AGE) - TYPICAL_AGE) * 55 / 100;
    for (int i = 0; i < 3; i++)
        ms += rng_below(rng, (uint32_t)(2 * spread + 1)) - spread;
    return ms > 0 ? ms : 0;
}

static int64_t travel_ms(const struct hand *hand, unsigned hole)
{
    return hand->parameters[TRAVEL].number +
           hand->parameters[PER_BIT].number * difficulty(hand->hole, hole) / 1000;
}

/* In hundredths: 3 times an adult's time at 4 and twice at 8, with straight lines between. */
static int64_t slowness(int64_t age)
{
    return age >= ADULT_AGE ? 100 : age >= 8 ? 200 - 10 * (age - 8) : 300 - 25 * (age - 4);
}

/* Fair rounding goes up as often as the fraction says, so the mean is right at any frame rate. */
static int32_t draw_move_ticks(const struct hand *hand, const struct whack_view *view,
                               unsigned hole, struct rng *rng)
{
    const struct setting_value *parameters = hand->parameters;
    int64_t ms = (draw_reaction_ms(parameters, rng) + travel_ms(hand, hole)) *
                 slowness(parameters[AGE].number) / 100;

    if (parameters[ROUNDING].number == ROUNDING_DOWN)
        return whack_ticks_in(ms, view->fps);
    return (int32_t)((ms * view->fps + rng_below(rng, 1000)) / 1000);
}

/* A swing that misses takes its time, but is no action. */
static int32_t choose_as_human(void *mind, const void *seen, struct rng *rng)
{
    const struct whack_view *view = seen;
    struct hand *hand = mind;
    int64_t miss = hand->parameters[MISS].number;

    if (view->phase != WHACK_PLAYING)
        return whack_bot_answer(view);
    while (hand->is_moving || view->up) {
        if (!hand->is_moving) {
            unsigned hole = pick_mole(hand, view);

            aim(hand, hole, view->tick + draw_move_ticks(hand, view, hole, rng));
        }

        int32_t action = follow_through(hand, view);

        if (hand->is_moving || !miss || rng_below(rng, MILLION) >= miss)
            return action;
    }
    return WHACK_WAIT;
}

static const struct setting random_parameters[] = {
    {"ms", "time between swings, which is at least a tick", SETTING_NUMBER, "250",
     .max = WHACK_MAX_BOT_MS},
};

const struct bot whack_random_bot = {
    .name = "random",
    .summary = "swings at any hole, without looking",
    .parameters = SETTING_TABLE(random_parameters),
    .mind_size = sizeof(struct hand),
    .start = start,
    .choose = choose_blindly,
};

static const char *const targets[] = {"oldest", "newest", "nearest"};
static const char *const roundings[] = {"down", "fair"};

static const struct setting human_parameters[] = {
    [REACTION] = {"reaction", "mean reaction time, in ms", SETTING_NUMBER, "231",
                  .max = WHACK_MAX_BOT_MS},
    [SPREAD] = {"spread", "standard deviation of the reaction time, in ms", SETTING_NUMBER, "40",
                .max = WHACK_MAX_BOT_MS},
    [TRAVEL] = {"travel", "time that every move takes, in ms", SETTING_NUMBER, "230",
                .max = WHACK_MAX_BOT_MS},
    [PER_BIT] = {"per_bit", "more time for each bit of a move's difficulty, in ms", SETTING_NUMBER,
                 "166", .max = WHACK_MAX_BOT_MS},
    [TARGET] = {"target", "which mole it goes for when several are up", SETTING_CHOICE, "oldest",
                .choices = {targets, COUNT_OF(targets), sizeof *targets}},
    [AGE] = {"age", "in years; children are slower, and adults react later each year",
             SETTING_NUMBER, "45", .min = 4, .max = 100},
    [MISS] = {"miss", "chance that a swing misses", SETTING_NUMBER, "0", .places = 6,
              .max = MILLION - MILLION / 100},
    [ROUNDING] = {"rounding", "of a move to whole ticks; fair keeps its mean time", SETTING_CHOICE,
                  "down", .choices = {roundings, COUNT_OF(roundings), sizeof *roundings}},
};

const struct bot whack_human_bot = {
    .name = "human",
    .summary = "one hand, which takes time to react and to travel",
    .parameters = SETTING_TABLE(human_parameters),
    .mind_size = sizeof(struct hand),
    .start = start,
    .choose = choose_as_human,
};
