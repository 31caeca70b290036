/* Memory for two. Its deal is a struct duel_deal, and its state a struct duel. A view starts with
 * Memory's, so Memory's text can read it. */
#include "core/games/duel/bots.h"
#include "core/games/games.h"
#include "core/games/memory/deal.h"
#include "core/games/memory/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    PAIRS,
    OPPONENT,
};

static const struct setting settings[] = {
    [PAIRS] = {"pairs", "pairs of cards on the table", SETTING_NUMBER, "8", .min = 1,
               .max = MEMORY_MAX_PAIRS},
    [OPPONENT] = {"opponent", "the bot that moves second", SETTING_TEXT, .preset = "optimal"},
};

static const struct setting chance_argument = {"chance", .max = UINT32_MAX};

struct shared {
    struct duel_plan plan;
    struct duel_opponent opponent;
};

static int seat_opponent(struct duel_opponent *opponent, const struct game_setup *setup,
                         const char *spec, struct error *err)
{
    struct player player;

    if (player_open(&player, setup, spec, err) != 0) {
        error_prefix(err, "opponent");
        return -1;
    }
    snprintf(opponent->name, sizeof opponent->name, "%s", player.name);
    opponent->style = duel_style_of(&player);
    player_release(&player);
    return 0;
}

static int prepare(struct game_setup *setup, struct error *err)
{
    struct shared *shared = setup->shared = mem_alloc(1, sizeof *shared);

    duel_plan_solve(&shared->plan);
    return seat_opponent(&shared->opponent, setup, setup->settings.values[OPPONENT].text, err);
}

static unsigned pairs_of(const struct game_setup *setup)
{
    return (unsigned)setup->settings.values[PAIRS].number;
}

/* All but the cards. */
static void complete_deal(struct duel_deal *deal, const struct shared *shared, struct rng *rng)
{
    deal->opponent = shared->opponent;
    deal->chance = (uint32_t)rng_next(rng);
    memcpy(&deal->plan, &shared->plan, DUEL_PLAN_AT(deal->cards.pairs + 1, 0));
}

static void draw_deal(void *deal, const struct game_setup *setup, struct rng *rng)
{
    memory_deal_shuffled(deal, pairs_of(setup), rng);
    complete_deal(deal, setup->shared, rng);
}

static uint64_t count_deals(const struct game_setup *setup)
{
    return memory_layouts(pairs_of(setup));
}

static void list_deal(void *deal, const struct game_setup *setup, uint64_t index, struct rng *rng)
{
    memory_deal_layout(deal, pairs_of(setup), index);
    complete_deal(deal, setup->shared, rng);
}

static int read_deal(void *out, const struct game_setup *setup, const struct strlist *args,
                     struct rng *rng, struct error *err)
{
    struct duel_deal *deal = out;
    struct strlist cards = *args;

    draw_deal(deal, setup, rng);
    deal->plan = ((const struct shared *)setup->shared)->plan;
    for (; cards.count; cards.items++, cards.count--) {
        struct span word = span_of(cards.items[0]);
        int64_t chance;

        if (span_skip(&word, "opponent=")) {
            if (seat_opponent(&deal->opponent, setup, word.data, err) != 0)
                return -1;
        } else if (span_skip(&word, "chance=")) {
            if (setting_parse(&chance, &chance_argument, word, err) != 0)
                return -1;
            deal->chance = (uint32_t)chance;
        } else {
            return memory_deal_read_cards(&deal->cards, &cards, err);
        }
    }
    return 0;
}

static void write_deal(struct strlist *args, const void *dealt)
{
    const struct duel_deal *deal = dealt;

    strlist_printf(args, "opponent=%s", deal->opponent.name);
    strlist_printf(args, "chance=%" PRIu32, deal->chance);
    memory_deal_write(args, &deal->cards);
}

static bool is_over(const void *state)
{
    return ((const struct duel_view *)state)->memory.view.phase == MEMORY_WON;
}

static const void *view(const void *state)
{
    return &((const struct duel *)state)->view;
}

static const struct metric metrics[] = {
    {"mine", "pairs that the bot took", MEMORY_MAX_PAIRS, true},
    {"theirs", "pairs that its opponent took", MEMORY_MAX_PAIRS, false},
    {"points", "2 for a pair taken and 1 for a pair left, so pairs plus the lead", MEMORY_MAX_CARDS,
     true},
};

static void measure(int32_t *values, const void *state)
{
    const struct duel *game = state;

    values[0] = (int32_t)game->view.mine;
    values[1] = (int32_t)game->view.theirs;
    values[2] = (int32_t)game->view.memory.view.pairs + values[0] - values[1];
}

/* Of any two turns, one shows a new card or takes a pair, so legal moves never come near this. */
static uint64_t move_limit(const void *deal)
{
    return UINT64_C(1000) * ((const struct duel_deal *)deal)->cards.pairs;
}

static void forfeit(int32_t *values, const void *deal)
{
    values[0] = values[2] = 0;
    values[1] = (int32_t)((const struct duel_deal *)deal)->cards.pairs;
}

static void opening(struct buf *out, const void *seen)
{
    buf_add_text(out, "You play first, and a match gives another turn.\n");
    memory_opening(out, seen);
}

static void tell(struct buf *out, const void *seen, int event)
{
    const struct duel_view *duel = seen;
    const struct memory_view *table = &duel->memory.view;

    if (event != MEMORY_MATCHED && event != MEMORY_TURNED_BACK) {
        memory_event(out, table, event);
        return;
    }
    buf_printf(out, "%s Pairs: you %u, opponent %u.\n",
               event == MEMORY_MATCHED ? "A match!" : "No match.", duel->mine, duel->theirs);
    if (is_over(duel)) {
        buf_add_text(out,
                     duel->passes ? "Neither of you showed a new card, so the game ends.\n" : "");
        buf_add_text(out, duel->mine > duel->theirs   ? "You won!\n"
                          : duel->mine < duel->theirs ? "You lost.\n"
                                                      : "It is a draw.\n");
        return;
    }
    if (!duel->is_mine)
        buf_printf(out, "Your opponent flips %u and %u.\n", table->first.place + 1,
                   table->second.place + 1);
    memory_event(out, table, MEMORY_FLIPPED);
}

static void describe(struct buf *out, const void *seen, json_quoter *quote)
{
    const struct duel_view *duel = seen;

    memory_describe(out, &duel->memory.view, quote);
    buf_printf(out, ", \"my_turn\": %s, \"mine\": %u, \"theirs\": %u, \"passes\": %u",
               duel->is_mine ? "true" : "false", duel->mine, duel->theirs, duel->passes);
}

const struct game game_duel = {
    .name = "duel",
    .summary = "Memory for two, where it may be best to show nothing new",
    .settings = SETTING_TABLE(settings),
    .prepare = prepare,
    .release = free,
    .deals = {sizeof(struct duel_deal), draw_deal, read_deal, write_deal,
              "[opponent=BOT] [chance=N] [FACE]...", count_deals, list_deal},
    .rules = {sizeof(struct duel), duel_start, duel_step, is_over, view, measure, move_limit,
              forfeit, MEMORY_NO_SUCH_CARD},
    .text = {opening, memory_read_action, memory_write_action, tell, memory_farewell, describe},
    .metrics = metrics,
    .metric_count = COUNT_OF(metrics),
    .bots = duel_bots,
};
