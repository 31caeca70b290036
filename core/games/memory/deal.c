#include "core/games/memory/deal.h"

#include "core/games/memory/shuffle.h"

#include <string.h>

#define MOST_PAIRS_LISTED 8 /* which have 82 thousand million layouts */

static const char *const shuffles[] = {"none", "swaps", "uniform"};
static const char *const rule_sets[] = {"strict", "handout"};

const struct setting memory_settings[MEMORY_SETTING_COUNT] = {
    {"pairs", "pairs of cards on the table", SETTING_NUMBER, "3", .min = 1,
     .max = MEMORY_MAX_PAIRS},
    {"shuffle", "how cards are mixed; swaps exchanges two at random, twice for each card",
     SETTING_CHOICE, "uniform", .choices = {shuffles, COUNT_OF(shuffles), sizeof *shuffles}},
    {"rules", "handout lets a card match itself, and matched cards match again", SETTING_CHOICE,
     "strict", .choices = {rule_sets, COUNT_OF(rule_sets), sizeof *rule_sets}},
};

/* A larger deck goes round again with "bird2", "heart2". */
static const char *const built_in_names[] = {
    "bird", "heart", "frog",  "star",  "moon", "fish", "tree",  "boat", "crown",
    "key",  "apple", "bell",  "cloud", "drum", "egg",  "flag",  "goat", "house",
    "kite", "lamp",  "mouse", "nest",  "owl",  "pear", "queen", "ring",
};

void memory_add_name(struct buf *out, const struct memory_names *names, unsigned face)
{
    size_t lap = face / COUNT_OF(built_in_names);

    if (names->count) {
        buf_add_text(out, names->of_face[face]);
        return;
    }
    buf_add_text(out, built_in_names[face % COUNT_OF(built_in_names)]);
    if (lap)
        buf_printf(out, "%zu", lap + 1);
}

/* For 3 pairs this is the handout's deck: bird, heart, frog, frog, bird, heart. */
static void lay_out(uint32_t *faces, unsigned pairs)
{
    for (unsigned face = 0; face < pairs; face++) {
        faces[face] = face;
        faces[pairs + face] = face ? face - 1 : pairs - 1;
    }
}

static void exchange(uint32_t *faces, unsigned a, unsigned b)
{
    uint32_t held = faces[a];

    faces[a] = faces[b];
    faces[b] = held;
}

static void shuffle_by_swaps(uint32_t *faces, unsigned cards, struct rng *rng)
{
    for (unsigned swap = 0; swap < 2 * cards; swap++) {
        unsigned a = rng_below(rng, cards);

        exchange(faces, a, rng_below(rng, cards));
    }
}

void memory_deal_draw(void *out, const struct game_setup *setup, struct rng *rng)
{
    const struct setting_value *values = setup->settings.values;
    struct memory_deal *deal = out;

    deal->pairs = (unsigned)values[MEMORY_SETTING_PAIRS].number;
    deal->rules = (enum memory_rules)values[MEMORY_SETTING_RULES].number;
    deal->names.count = 0;
    if (values[MEMORY_SETTING_SHUFFLE].number == SHUFFLE_UNIFORM)
        memory_shuffle(deal->faces, deal->pairs, rng);
    else
        lay_out(deal->faces, deal->pairs);
    if (values[MEMORY_SETTING_SHUFFLE].number == SHUFFLE_SWAPS)
        shuffle_by_swaps(deal->faces, 2 * deal->pairs, rng);
}

void memory_deal_shuffled(struct memory_deal *deal, unsigned pairs, struct rng *rng)
{
    deal->pairs = pairs;
    deal->rules = MEMORY_STRICT;
    deal->names.count = 0;
    memory_shuffle(deal->faces, pairs, rng);
}

uint64_t memory_layouts(unsigned pairs)
{
    uint64_t layouts = pairs <= MOST_PAIRS_LISTED;

    for (uint64_t pair = 1; pair <= pairs; pair++)
        layouts *= pair * (2 * pair - 1);
    return layouts;
}

/* Each face takes two places among those so far, and the index says which two. */
void memory_deal_layout(struct memory_deal *deal, unsigned pairs, uint64_t index)
{
    deal->pairs = pairs;
    deal->rules = MEMORY_STRICT;
    deal->names.count = 0;
    for (unsigned face = 0; face < pairs; face++) {
        unsigned last = 2 * face + 1, ways = (face + 1) * last;
        unsigned early = (unsigned)(index % ways), late = 1;

        for (index /= ways; early >= late; late++)
            early -= late;
        for (unsigned card = last + 1, old = 2 * face; card-- > 0;)
            deal->faces[card] = card == early || card == late ? face : deal->faces[--old];
    }
}

uint64_t memory_deal_count(const struct game_setup *setup)
{
    const struct setting_value *values = setup->settings.values;

    if (values[MEMORY_SETTING_SHUFFLE].number == SHUFFLE_UNIFORM)
        return memory_layouts((unsigned)values[MEMORY_SETTING_PAIRS].number);
    return values[MEMORY_SETTING_SHUFFLE].number == SHUFFLE_NONE;
}

void memory_deal_list(void *out, const struct game_setup *setup, uint64_t index, struct rng *rng)
{
    const struct setting_value *values = setup->settings.values;
    struct memory_deal *deal = out;

    memory_deal_draw(deal, setup, rng);
    if (values[MEMORY_SETTING_SHUFFLE].number == SHUFFLE_UNIFORM)
        memory_deal_layout(deal, deal->pairs, index);
    deal->rules = (enum memory_rules)values[MEMORY_SETTING_RULES].number;
}

static bool is_name(const char *text)
{
    size_t len = 0;

    while (ascii_is_letter(text[len]) || ascii_is_digit(text[len]))
        len++;
    return text[len] == '\0' && len > 0 && len <= MEMORY_MAX_NAME;
}

/* Faces are numbered in the order of their names, so a number says nothing of where they lie. */
static int name_faces(struct memory_names *names, const struct strlist *sorted, struct error *err)
{
    for (size_t at = 0, copies; at < sorted->count; at += copies) {
        const char *name = sorted->items[at];

        if (!is_name(name))
            return error_input(err, "a face is 1 to %d letters a to z or digits, not \"%s\"",
                               MEMORY_MAX_NAME, name);
        for (copies = 1; at + copies < sorted->count; copies++)
            if (strcmp(name, sorted->items[at + copies]) != 0)
                break;
        if (copies != 2)
            return error_input(err,
                               "\"%s\" is on %zu of the cards; give each face twice, as in: bird "
                               "heart frog frog bird heart",
                               name, copies);
        memcpy(names->of_face[names->count++], name, strlen(name) + 1);
    }
    return 0;
}

int memory_deal_read_cards(struct memory_deal *deal, const struct strlist *cards, struct error *err)
{
    struct strlist sorted = {0};

    if (cards->count > MEMORY_MAX_CARDS)
        return error_input(err, "a deck has at most %d cards, not %zu", MEMORY_MAX_CARDS,
                           cards->count);
    strlist_add_all(&sorted, cards);
    strlist_sort(&sorted);

    int rc = name_faces(&deal->names, &sorted, err);

    deal->pairs = deal->names.count;
    for (size_t card = 0; rc == 0 && card < cards->count; card++) {
        int place =
            choice_index(CHOICES_N(sorted.items, sorted.count), span_of(cards->items[card]));

        deal->faces[card] = (uint32_t)(place / 2);
    }
    strlist_release(&sorted);
    return rc;
}

int memory_deal_read(void *out, const struct game_setup *setup, const struct strlist *args,
                     struct rng *rng, struct error *err)
{
    struct memory_deal *deal = out;
    struct strlist cards = *args;
    struct span first = span_of(args->items[0]);
    int64_t rules;

    memory_deal_draw(deal, setup, rng);
    if (span_skip(&first, "rules=")) {
        if (setting_parse(&rules, &memory_settings[MEMORY_SETTING_RULES], first, err) != 0)
            return -1;
        deal->rules = (enum memory_rules)rules;
        cards = (struct strlist){args->items + 1, args->count - 1};
    }
    return cards.count ? memory_deal_read_cards(deal, &cards, err) : 0;
}

void memory_deal_write(struct strlist *args, const void *dealt)
{
    const struct memory_deal *deal = dealt;

    if (deal->rules != MEMORY_STRICT)
        strlist_printf(args, "rules=%s", rule_sets[deal->rules]);
    for (unsigned card = 0; card < 2 * deal->pairs; card++) {
        struct buf name = {0};

        memory_add_name(&name, &deal->names, deal->faces[card]);
        strlist_adopt(args, buf_take(&name));
    }
}
