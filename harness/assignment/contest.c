#include "harness/assignment/contest.h"

#include "core/games/games.h"
#include "harness/assignment/assignment.h"

#include <stdlib.h>

/* With fewer games, chance would hide too much. */
static const struct setting terms[] = {
    [CONTEST_GAMES] = {"games", .preset = "1000", .min = 100, .max = 100000},
    [CONTEST_METRIC] = {"metric", .kind = SETTING_TEXT, .preset = ""},
    [CONTEST_ZERO] = {"zero", .kind = SETTING_TEXT, .preset = "random"},
    [CONTEST_FULL] = {"full", .kind = SETTING_TEXT, .preset = ""},
};

/* For read_provided(), since a file_reader has no context. */
static const struct file_set *provided;

static int read_provided(struct buf *out, const char *path, size_t max_bytes, struct error *err)
{
    const struct named_file *file = file_set_find(provided, path);

    if (!file || file->bytes.len > max_bytes)
        return error_input(err, "%s must be a file of at most %zu bytes that \"provide:\" names",
                           path, max_bytes);
    buf_add(out, buf_span(&file->bytes));
    return 0;
}

/* A word that is none of the terms is a setting of the game. */
static int read_words(struct contest *contest, const struct game *game, const struct strlist *words,
                      struct error *err)
{
    struct strlist settings = {0};
    int rc = 0;

    for (size_t i = 0; rc == 0 && i < words->count; i++) {
        struct span value = span_of(words->items[i]);

        if (choice_index(CHOICES(terms), span_cut(&value, '=')) < 0)
            strlist_add(&settings, words->items[i]);
        else
            rc = settings_assign(&contest->terms, span_of(words->items[i]), "term", err);
    }
    if (rc == 0 &&
        !(contest->terms.values[CONTEST_METRIC].given && contest->terms.values[CONTEST_FULL].given))
        rc = error_input(
            err,
            "name a metric and the bot that gets full marks, as in \"metric=misses full=optimal\"");
    if (rc == 0)
        rc = game_setup_open(&contest->setup, game, &settings, read_provided, err);
    strlist_release(&settings);
    return rc;
}

/* Leaves its figures in full_games. */
static int play(double *mean, struct contest *contest, enum contest_term bot, uint64_t seed,
                struct error *err)
{
    struct player player;

    if (player_open(&player, &contest->setup, contest->terms.values[bot].text, err) != 0)
        return -1;
    for (size_t i = 0; i < contest->games; i++) {
        int32_t metrics[GAME_MAX_METRICS];

        player_play(&player, seed, i, 1, metrics);
        *mean += contest->full_games[i] = metrics[contest->metric];
    }
    *mean /= (double)contest->games;
    player_release(&player);
    return 0;
}

int contest_open(struct contest **out, const struct assignment *assignment,
                 const struct strlist *words, struct error *err)
{
    struct contest *contest = *out = mem_alloc(1, sizeof *contest);
    const struct setting_value *values = contest->terms.values;
    const struct game *game;

    provided = &assignment->provided.files;
    settings_init(&contest->terms, (struct setting_table)SETTING_TABLE(terms));
    if (game_find(&game, assignment->game, err) != 0 || read_words(contest, game, words, err) != 0)
        return -1;

    int metric = choice_find(CHOICES_N(game->metrics, game->metric_count),
                             span_of(values[CONTEST_METRIC].text), "metric", err);

    contest->metric = (size_t)metric;
    contest->games = (size_t)values[CONTEST_GAMES].number;
    contest->full_games = mem_alloc(contest->games, sizeof *contest->full_games);
    if (metric < 0 || play(&contest->zero, contest, CONTEST_ZERO, assignment->seed, err) != 0 ||
        play(&contest->full, contest, CONTEST_FULL, assignment->seed, err) != 0)
        return -1;
    if (game->metrics[metric].more_is_better ? contest->full > contest->zero
                                             : contest->full < contest->zero)
        return 0;
    return error_input(err, "%s does no better than %s, so there is no scale; name other bots",
                       values[CONTEST_FULL].text, values[CONTEST_ZERO].text);
}

void contest_free(struct contest *contest)
{
    if (!contest)
        return;
    game_setup_release(&contest->setup);
    settings_release(&contest->terms);
    free(contest->full_games);
    free(contest);
}
