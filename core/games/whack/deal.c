#include "core/games/whack/deal.h"

#include "core/games/whack/waits.h"

enum {
    FIRST_LIST_ARGUMENT = WHACK_SETTING_COUNT,
};

const struct setting whack_settings[] = {
    {"seconds", "length of a round", SETTING_NUMBER, "30", .min = 1, .max = WHACK_MAX_SECONDS},
    {"fps", "ticks in a second", SETTING_NUMBER, "12", .min = 1, .max = WHACK_MAX_FPS},
    {"rise", "mean ticks that a mole is down before it rises", SETTING_NUMBER, "50", .min = 1,
     .max = WHACK_MAX_TICKS},
    {"stay", "mean ticks that a mole stays up", SETTING_NUMBER, "50", .min = 1,
     .max = WHACK_MAX_TICKS},
};

static const struct setting one_wait = {"a wait", .min = 1, .max = WHACK_MAX_TICKS};

/* A stopped clip starts in one tick out of `mean`. */
static void fill_table(struct wait_table *table, int64_t mean)
{
    uint64_t chance = UINT64_MAX;
    uint8_t failures = 0;

    for (size_t n = 0; n < WAIT_TABLE_TICKS; n++)
        table->outlasts[n] = chance -= chance / (uint64_t)mean;
    for (size_t top = COUNT_OF(table->guide); top-- > 0;) {
        while (table->outlasts[failures] >> (64 - WAIT_GUIDE_BITS) > top)
            failures++;
        table->guide[top] = failures;
    }
}

int whack_prepare(struct game_setup *setup, struct error *err)
{
    struct waits *waits = setup->shared = mem_alloc(1, sizeof *waits);

    (void)err;
    fill_table(&waits->hide, setup->settings.values[WHACK_SETTING_RISE].number);
    fill_table(&waits->stay, setup->settings.values[WHACK_SETTING_STAY].number);
    return 0;
}

static void draw_list(struct whack_list *list, int32_t ticks, const struct waits *waits,
                      struct rng *rng)
{
    struct whack_visit visit;

    for (list->count = 0; waits_draw_visit(&visit, &ticks, waits, rng);)
        list->visits[list->count++] = visit;
}

static void draw_lists(struct whack_deal *deal, const struct waits *waits, struct rng *rng)
{
    for (size_t hole = 0; hole < WHACK_HOLES; hole++)
        draw_list(&deal->lists[hole], deal->seconds * deal->fps, waits, rng);
}

void whack_deal_draw(void *out, const struct game_setup *setup, struct rng *rng)
{
    struct whack_deal *deal = out;

    deal->seconds = (int32_t)setup->settings.values[WHACK_SETTING_SECONDS].number;
    deal->fps = (int32_t)setup->settings.values[WHACK_SETTING_FPS].number;
    draw_lists(deal, setup->shared, rng);
}

static int read_list(struct whack_list *list, struct span text, struct error *err)
{
    size_t waits = span_count(text, ',') + 1;

    list->count = 0;
    if (span_is(text, "none"))
        return 0;
    if (waits % 2)
        return error_input(err, "waits come in twos, to hide and to stay, as in 37,12,80,5; "
                                "write \"none\" for no mole");
    if (waits / 2 > WHACK_MAX_VISITS)
        return error_input(err, "a list has at most %d waits, not %zu", 2 * WHACK_MAX_VISITS,
                           waits);
    for (; waits > 0; waits -= 2) {
        int64_t hide, stay;

        if (setting_parse(&hide, &one_wait, span_cut(&text, ','), err) != 0 ||
            setting_parse(&stay, &one_wait, span_cut(&text, ','), err) != 0)
            return -1;
        list->visits[list->count++] = (struct whack_visit){(uint16_t)hide, (uint16_t)stay};
    }
    return 0;
}

static int read_lists(struct whack_deal *deal, const struct strlist *args, struct error *err)
{
    for (size_t hole = 0; hole < WHACK_HOLES; hole++) {
        size_t at = FIRST_LIST_ARGUMENT + hole;
        struct span text = span_of(at < args->count ? args->items[at] : "none");

        if (read_list(&deal->lists[hole], text, err) != 0) {
            error_prefix(err, "hole %zu", hole + 1);
            return -1;
        }
    }
    return 0;
}

int whack_deal_read(void *out, const struct game_setup *setup, const struct strlist *args,
                    struct rng *rng, struct error *err)
{
    struct whack_deal *deal = out;
    int64_t values[WHACK_SETTING_COUNT];

    if (args->count < FIRST_LIST_ARGUMENT || args->count > FIRST_LIST_ARGUMENT + WHACK_HOLES)
        return error_input(err,
                           "a deal is seconds, ticks in a second, and up to %d lists of waits, as "
                           "in: 5 12 3,20 none 14,6,2,9",
                           WHACK_HOLES);
    for (size_t i = 0; i < WHACK_SETTING_COUNT; i++)
        if (setting_parse(&values[i], &whack_settings[i], span_of(args->items[i]), err) != 0)
            return -1;
    deal->seconds = (int32_t)values[WHACK_SETTING_SECONDS];
    deal->fps = (int32_t)values[WHACK_SETTING_FPS];
    if (args->count > FIRST_LIST_ARGUMENT)
        return read_lists(deal, args, err);
    draw_lists(deal, setup->shared, rng);
    return 0;
}

void whack_deal_write(struct strlist *args, const void *dealt)
{
    const struct whack_deal *deal = dealt;

    strlist_printf(args, "%d", (int)deal->seconds);
    strlist_printf(args, "%d", (int)deal->fps);
    for (size_t hole = 0; hole < WHACK_HOLES; hole++) {
        const struct whack_list *list = &deal->lists[hole];
        struct buf text = {0};

        for (int32_t i = 0; i < list->count; i++)
            buf_printf(&text, "%s%d,%d", i ? "," : "", list->visits[i].hide, list->visits[i].stay);
        strlist_add(args, list->count ? buf_text(&text) : "none");
        buf_release(&text);
    }
}
