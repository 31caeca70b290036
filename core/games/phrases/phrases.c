/* Phrase Hangman. Its deal is a struct phrases_deal, and its state a struct phrases. */
#include "core/games/games.h"
#include "core/games/hangman/bots.h"
#include "core/games/hangman/text.h"
#include "core/games/phrases/referee.h"
#include "core/games/phrases/sheet.h"
#include "core/games/phrases/text.h"

#include <stdlib.h>

enum {
    PUZZLES,
    ALPHABET,
};

static const struct setting settings[] = {
    [PUZZLES] = {"puzzles", "a spreadsheet of puzzles in place of the built-in ones", SETTING_FILE,
                 "", .max = PUZZLE_SHEET_MAX_BYTES},
    [ALPHABET] = {"alphabet", "the characters to be guessed", SETTING_TEXT,
                  .preset = ALPHABET_ENGLISH},
};

/* The puzzles that have something to guess, and the secret of each. */
struct shared {
    struct secret_list secrets;
    struct puzzle_collection puzzles;
    struct alphabet alphabet;
};

/* Returns how many puzzles it left out. */
static size_t list_secrets(struct shared *shared)
{
    struct puzzle_collection *puzzles = &shared->puzzles;
    size_t count = puzzles->count;
    struct phrases_deal deal;

    secret_list_init(&shared->secrets, shared->alphabet.characters, shared->alphabet.count);
    puzzles->count = 0;
    for (size_t i = 0; i < count; i++) {
        if (phrases_deal_set(&deal, &puzzles->items[i], &shared->alphabet)) {
            secret_list_add(&shared->secrets, &deal.secret);
            puzzles->items[puzzles->count++] = puzzles->items[i];
        }
    }
    return count - puzzles->count;
}

static int prepare(struct game_setup *setup, struct error *err)
{
    const struct setting_value *sheet = &setup->settings.values[PUZZLES];
    const char *source = sheet->given ? sheet->text : "the built-in collection";
    struct shared *shared = mem_alloc(1, sizeof *shared);

    setup->shared = shared;
    if (alphabet_read(&shared->alphabet, span_of(setup->settings.values[ALPHABET].text), err) != 0)
        return -1;
    if (!sheet->given)
        puzzle_collection_add_built_in(&shared->puzzles);
    else if (puzzle_sheet_parse(&shared->puzzles, buf_span(&sheet->file), source, err) != 0)
        return -1;

    size_t left_out = list_secrets(shared);

    if (shared->puzzles.count == 0)
        return error_input(err,
                           "%s: no puzzle has a letter of the alphabet; add one, or give other "
                           "letters with alphabet=LETTERS",
                           source);
    if (left_out)
        buf_printf(&setup->note, "%s: left out %zu %s with no letter of the alphabet", source,
                   left_out, left_out == 1 ? "puzzle" : "puzzles");
    return 0;
}

static void release(void *any_shared)
{
    struct shared *shared = any_shared;

    secret_list_release(&shared->secrets);
    puzzle_collection_release(&shared->puzzles);
    free(shared);
}

static void list_deal(void *deal, const struct game_setup *setup, uint64_t index, struct rng *rng)
{
    const struct shared *shared = setup->shared;

    (void)rng;
    phrases_deal_set(deal, &shared->puzzles.items[index], &shared->alphabet);
}

static void draw_deal(void *deal, const struct game_setup *setup, struct rng *rng)
{
    list_deal(deal, setup, rng_below(rng, (uint32_t)secret_list_count(setup)), rng);
}

static int read_deal(void *deal, const struct game_setup *setup, const struct strlist *args,
                     struct rng *rng, struct error *err)
{
    const struct shared *shared = setup->shared;
    struct alphabet alphabet = shared->alphabet;
    struct puzzle puzzle;

    (void)rng;
    if (args->count != 2 && args->count != 3)
        return error_input(err, "a deal is CATEGORY PHRASE [ALPHABET]; put quotes around a phrase "
                                "of several words: Animal \"polar bear\"");
    if (puzzle_make(&puzzle, span_of(args->items[0]), span_of(args->items[1]), err) != 0)
        return -1;
    if (args->count == 3 && alphabet_read(&alphabet, span_of(args->items[2]), err) != 0)
        return -1;
    if (!phrases_deal_set(deal, &puzzle, &alphabet))
        return error_input(err,
                           "the phrase \"%s\" has no letter of the alphabet; give one that fits "
                           "it, as in CATEGORY PHRASE ALPHABET",
                           puzzle.phrase);
    return 0;
}

static void write_deal(struct strlist *args, const void *any_deal)
{
    const struct phrases_deal *deal = any_deal;
    struct puzzle puzzle = phrases_deal_puzzle(deal);
    struct buf alphabet = {0};

    alphabet_add(&alphabet, &deal->board.alphabet, UINT64_MAX);
    strlist_add(args, puzzle.category);
    strlist_add(args, puzzle.phrase);
    strlist_adopt(args, buf_take(&alphabet));
}

static void start(void *state, const void *deal)
{
    phrases_start(state, deal);
}

static int step(void *state, const void *deal, int32_t action)
{
    return phrases_guess(state, deal, action);
}

static const struct metric metrics[] = {
    {"won", "1 if the phrase was found, otherwise 0", 1, true},
    {"misses", "wrong guesses", HANGMAN_MAX_MISSES, false},
    {"points", "10 a place uncovered, and on a win 20 a spare miss", PHRASES_MAX_POINTS, true},
};

static void measure(int32_t *values, const void *state)
{
    hangman_measure(values, state);
    values[2] = phrases_points(state);
}

static void forfeit(int32_t *values, const void *deal)
{
    hangman_forfeit(values, deal);
    values[2] = 0;
}

/* Empties text. */
static void add_member(struct buf *out, const char *key, struct buf *text, json_quoter *quote)
{
    buf_printf(out, ", \"%s\": ", key);
    quote(out, buf_span(text));
    buf_release(text);
}

static void describe(struct buf *out, const void *view, json_quoter *quote)
{
    const struct phrases *game = view;
    struct buf text = {0};

    buf_add_text(&text, game->board.category);
    add_member(out, "category", &text, quote);
    alphabet_add(&text, &game->board.alphabet, UINT64_MAX);
    add_member(out, "alphabet", &text, quote);
    phrases_add_outline(&text, game, "");
    add_member(out, "pattern", &text, quote);
    alphabet_add(&text, &game->board.alphabet, game->hangman.guessed);
    add_member(out, "guessed", &text, quote);
    buf_printf(out, ", \"misses\": %u", game->hangman.misses);
}

static const struct bot random_bot = {HANGMAN_RANDOM_BOT};
static const struct bot frequency_bot = {HANGMAN_FREQUENCY_BOT};

static const struct bot *const bots[] = {&random_bot, &frequency_bot, &hangman_greedy_bot,
                                         &hangman_optimal_bot, NULL};

const struct game game_phrases = {
    .name = "phrases",
    .summary = "Hangman with phrases, categories, any alphabet and points",
    .settings = SETTING_TABLE(settings),
    .prepare = prepare,
    .release = release,
    .deals = {sizeof(struct phrases_deal), draw_deal, read_deal, write_deal,
              "[CATEGORY PHRASE [ALPHABET]]", secret_list_count, list_deal},
    .rules = {sizeof(struct phrases), start, step, hangman_is_over, hangman_view, measure,
              hangman_move_limit, forfeit, 0},
    .text = {phrases_opening, phrases_read_action, phrases_write_action, phrases_event,
             hangman_farewell, describe},
    .metrics = metrics,
    .metric_count = COUNT_OF(metrics),
    .high_score = &metrics[2],
    .bots = bots,
    .referee = &phrases_referee,
};
