#include "harness/referee/generate.h"

#include "core/base/number.h"
#include "core/game/referee.h"
#include "harness/referee/rehearsal.h"

#include <stdlib.h>

#define PREFIX "generated/"
#define LIVE_NAME PREFIX "no-arguments"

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

static struct generated_case *add_case(struct generator *generator, char *name)
{
    strlist_add(&generator->names, name);
    ARRAY_PUSH(generator->cases, generator->count, (struct generated_case){.name = name});
    return &generator->cases[generator->count - 1];
}

/* row is an edge, or NULL for a random game. */
static int add_game(struct generator *generator, const char *stem, const void *row,
                    bool is_at_limits, struct error *err)
{
    const struct game *game = generator->game;
    struct generated_case *added = add_case(generator, new_name(generator, stem, !row));
    struct rng rng = stream_of(generator, added->name);
    struct script script = {0};

    added->is_at_limits = is_at_limits;
    if (row)
        game->referee->make_edge(&script, row, &rng);
    else
        game->referee->make_random(&script, is_at_limits, &rng);

    int rc = rehearse(&added->test, game, &script, err);

    script_release(&script);
    return rc;
}

static int add_set(struct generator *generator, int set, struct error *err)
{
    struct choices rows = generator->game->referee->sets[set].rows;
    int rc = 0;

    for (size_t i = 0; rc == 0 && i < rows.count; i++)
        rc = add_game(generator, choice_name(rows, i), choice_row(rows, i), set == REFEREE_LIMITS,
                      err);
    return rc;
}

static int add_random(struct generator *generator, struct span how_many, struct error *err)
{
    uint64_t count;
    int rc = 0;

    if (!number_parse(how_many, &count) || count < 1 || count > GENERATE_MAX_RANDOM)
        return error_input(err, "say how many random games, from 1 to %d, as in \"random 10\"",
                           GENERATE_MAX_RANDOM);
    for (; rc == 0 && count > 0; count--)
        rc = add_game(generator, "random", NULL,
                      generator->random_games++ % 2 && generator->spans_limits, err);
    return rc;
}

static int add_live(struct generator *generator, struct error *err)
{
    const struct game *game = generator->game;

    if (!game->referee->list_deals)
        return error_input(err, "a %s program is always given its deal; remove \"live\"",
                           game->name);
    if (strlist_has(&generator->names, LIVE_NAME))
        return error_input(err, "there is only one live case; remove this \"live\"");
    add_case(generator, string_copy(LIVE_NAME))->is_live = true;
    return 0;
}

/* Returns the number of a set, or of "random" and "live" after them, or -1. */
static int find_kind(const struct game *game, struct span name, struct error *err)
{
    struct strlist kinds = {0};

    for (const struct edge_set *set = game->referee->sets; set->name; set++)
        strlist_add(&kinds, set->name);
    strlist_add(&kinds, "random");
    strlist_add(&kinds, "live");

    int kind = choice_find(CHOICES_N(kinds.items, kinds.count), name, "kind of game", err);

    strlist_release(&kinds);
    return kind;
}

int generator_make(struct generator *generator, struct span request, struct error *err)
{
    struct span name = span_cut_word(&request), rest = span_trim(request);

    if (!generator->game->referee)
        return error_input(err, "%s cannot generate games; record transcripts instead",
                           generator->game->name);

    int kind = find_kind(generator->game, name, err);

    if (kind < 0)
        return -1;
    if (span_is(name, "random"))
        return add_random(generator, rest, err);
    if (rest.len)
        return error_input(err,
                           "\"%.*s\" cannot follow \"%.*s\"; put a comma between kinds, as in "
                           "\"edges, random 10\"",
                           SPAN_ARGS(rest), SPAN_ARGS(name));
    return span_is(name, "live") ? add_live(generator, err) : add_set(generator, kind, err);
}
