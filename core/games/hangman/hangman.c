/* The lab's Hangman. Its deal is a struct hangman_secret, and its state a struct hangman. */
#include "core/game/play.h"
#include "core/games/games.h"
#include "core/games/hangman/bots.h"
#include "core/games/hangman/referee.h"
#include "core/games/hangman/text.h"
#include "core/games/hangman/words.h"

#include <stdlib.h>

static const struct setting settings[] = {
    {"words", "a word list in place of the lab's 44, one word a line", SETTING_FILE, "",
     .max = HANGMAN_WORDS_MAX_BYTES},
};

static int prepare(struct game_setup *setup, struct error *err)
{
    const struct setting_value *words = &setup->settings.values[0];

    setup->shared = mem_alloc(1, sizeof(struct secret_list));
    if (words->given)
        return hangman_words_parse(setup->shared, &setup->note, buf_span(&words->file), words->text,
                                   err);
    hangman_words_of_lab(setup->shared);
    return 0;
}

static void release(void *shared)
{
    secret_list_release(shared);
    free(shared);
}

static inline void draw_deal(void *deal, const struct game_setup *setup, struct rng *rng)
{
    const struct secret_list *list = setup->shared;

    secret_list_get(deal, list, rng_below(rng, (uint32_t)list->count));
}

static void list_deal(void *deal, const struct game_setup *setup, uint64_t index, struct rng *rng)
{
    (void)rng;
    secret_list_get(deal, setup->shared, (size_t)index);
}

/* Checks every word, so that a bad one is refused whichever is drawn. */
static int read_deal(void *deal, const struct game_setup *setup, const struct strlist *args,
                     struct rng *rng, struct error *err)
{
    (void)setup;
    for (size_t i = 0; i < args->count; i++)
        if (hangman_word_read(deal, span_of(args->items[i]), err) != 0)
            return -1;
    return hangman_word_read(deal, span_of(args->items[rng_below(rng, (uint32_t)args->count)]),
                             err);
}

static void write_deal(struct strlist *args, const void *deal)
{
    const struct hangman_secret *secret = deal;
    struct buf word = {0};

    hangman_add_word(&word, secret->places, secret->length);
    strlist_adopt(args, buf_take(&word));
}

static inline void start(void *state, const void *deal)
{
    hangman_start(state, deal);
}

static inline int step(void *state, const void *deal, int32_t action)
{
    return hangman_guess(state, deal, action);
}

static void describe(struct buf *out, const void *view, json_quoter *quote)
{
    const struct hangman *game = view;

    (void)quote;
    buf_add_text(out, ", \"pattern\": \"");
    for (unsigned i = 0; i < game->length; i++)
        buf_add_byte(out,
                     (char)(game->outline[i] == HANGMAN_HIDDEN ? '_' : 'a' + game->outline[i]));
    buf_add_text(out, "\", \"guessed\": \"");
    for (uint64_t guessed = game->guessed; guessed;)
        buf_add_byte(out, (char)('a' + bits_take(&guessed)));
    buf_printf(out, "\", \"misses\": %u", game->misses);
}

static const struct metric metrics[] = {
    {"won", "1 if the word was found, otherwise 0", 1, true},
    {"misses", "wrong guesses", HANGMAN_MAX_MISSES, false},
};

static const struct bot frequency_bot;

PLAY_COMPILED(play_frequency, game_hangman, struct hangman, frequency_bot, struct letter_bag)

static const struct bot frequency_bot = {HANGMAN_FREQUENCY_BOT, .compiled = play_frequency};

static const struct bot *const bots[] = {&hangman_random_bot, &frequency_bot, &hangman_greedy_bot,
                                         &hangman_optimal_bot, NULL};

const struct game game_hangman = {
    .name = "hangman",
    .summary = "the Hangman lab: find a word before the 7th miss",
    .settings = SETTING_TABLE(settings),
    .prepare = prepare,
    .release = release,
    .deals = {sizeof(struct hangman_secret), draw_deal, read_deal, write_deal, "[WORD]...",
              secret_list_count, list_deal},
    .rules = {sizeof(struct hangman), start, step, hangman_is_over, hangman_view, hangman_measure,
              hangman_move_limit, hangman_forfeit, 0},
    .text = {hangman_opening, hangman_read_action, hangman_write_action, hangman_event,
             hangman_farewell, describe},
    .metrics = metrics,
    .metric_count = COUNT_OF(metrics),
    .bots = bots,
    .referee = &hangman_referee,
};
