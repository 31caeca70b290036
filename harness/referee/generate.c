#include "harness/referee/generate.h"

#include "core/base/number.h"
#include "core/game/referee.h"
#include "harness/referee/rehearsal.h"

#include <stdlib.h>

#define PREFIX "generated/"
#define LIVE_NAME PREFIX "no-arguments"

/* One call of generator_make(). */
struct order {
    struct generator *generator;
    struct generated_case **cases;
    size_t *count;
    bool is_at_limits;
};

/* The stem with the first number that is free. An edge goes without its 1. */
static char *new_name(const struct generator *generator, const char *stem, bool shows_one)
{
    char *name = string_printf(PREFIX "%s%s", stem, shows_one ? "-1" : "");

    for (size_t number = 2; strlist_has(&generator->names, name); number++) {
        free(name);
        name = string_printf(PREFIX "%s-%zu", stem, number);
    }
    return name;
}

static struct rng stream_of(const struct generator *generator, const char *name)
{
    uint64_t index = 0;

    for (; *name; name++)
        index = rng_mix(index + (uint8_t)*name);
    return rng_stream(generator->seed, index, RNG_REFEREE);
}

static struct generated_case *add_case(const struct order *order, char *name)
{
    strlist_add(&order->generator->names, name);
    ARRAY_PUSH(*order->cases, *order->count, (struct generated_case){.name = name});
    return &(*order->cases)[*order->count - 1];
}

/* row is an edge, or NULL for a random game. */
static int add_game(const struct order *order, const char *stem, const void *row, struct error *err)
{
    const struct game *game = order->generator->game;
    struct generated_case *added = add_case(order, new_name(order->generator, stem, !row));
    struct rng rng = stream_of(order->generator, added->name);
    struct script script = {0};

    added->is_at_limits =
        row ? order->is_at_limits
            : order->generator->random_games++ % 2 && order->generator->spans_limits;
    if (row)
        game->referee->make_edge(&script, row, &rng);
    else
        game->referee->make_random(&script, added->is_at_limits, &rng);

    int rc = rehearse(&added->test, game, &script, err);

    script_release(&script);
    return rc;
}

static int add_set(const struct order *order, struct choices rows, struct error *err)
{
    int rc = 0;

    for (size_t i = 0; rc == 0 && i < rows.count; i++)
        rc = add_game(order, choice_name(rows, i), choice_row(rows, i), err);
    return rc;
}

static int add_random(const struct order *order, struct span how_many, struct error *err)
{
    uint64_t count;
    int rc = 0;

    if (!number_parse(how_many, &count) || count < 1 || count > GENERATE_MAX_RANDOM)
        return error_input(err, "say how many random games, from 1 to %d, as in \"random 10\"",
                           GENERATE_MAX_RANDOM);
    for (; rc == 0 && count > 0; count--)
        rc = add_game(order, "random", NULL, err);
    return rc;
}

static int add_live(const struct order *order, struct error *err)
{
    const struct game *game = order->generator->game;

    if (!game->referee->list_deals)
        return error_input(err, "a %s program is always given its deal; remove \"live\"",
                           game->name);
    if (strlist_has(&order->generator->names, LIVE_NAME))
        return error_input(err, "there is only one live case; remove this \"live\"");
    add_case(order, string_copy(LIVE_NAME))->is_live = true;
    return 0;
}

/* Returns the number of a set, or of "random" and "live" after them, or -1. */
static int find_kind(size_t *set_count, const struct game *game, struct span name,
                     struct error *err)
{
    struct strlist kinds = {0};

    for (const struct edge_set *set = game->referee->sets; set->name; set++)
        strlist_add(&kinds, set->name);
    *set_count = kinds.count;
    strlist_add(&kinds, "random");
    strlist_add(&kinds, "live");

    int kind = choice_find(CHOICES_N(kinds.items, kinds.count), name, "kind of game", err);

    strlist_release(&kinds);
    return kind;
}

int generator_make(struct generated_case **cases, size_t *count, struct generator *generator,
                   struct span request, struct error *err)
{
    struct order order = {generator, cases, count, false};
    struct span name = span_cut_word(&request), rest = span_trim(request);
    size_t set_count;

    if (!generator->game->referee)
        return error_input(err, "%s cannot generate games; record transcripts instead",
                           generator->game->name);

    int kind = find_kind(&set_count, generator->game, name, err);

    if (kind < 0)
        return -1;
    if ((size_t)kind == set_count)
        return add_random(&order, rest, err);
    if (rest.len)
        return error_input(err,
                           "\"%.*s\" cannot follow \"%.*s\"; put a comma between kinds, as in "
                           "\"edges, random 10\"",
                           SPAN_ARGS(rest), SPAN_ARGS(name));
    if ((size_t)kind > set_count)
        return add_live(&order, err);
    order.is_at_limits = kind == REFEREE_LIMITS;
    return add_set(&order, generator->game->referee->sets[kind].rows, err);
}
