#include "core/games/hangman/referee.h"

#include "core/games/hangman/plot.h"
#include "core/games/hangman/text.h"
#include "core/games/hangman/words.h"

enum {
    LONGEST_WORD = 28
};

/* None is in the lab's list. */
static const char any_word[] =
    "anchor|badger|balcony|blanket|bridge|cabbage|candle|canyon|carpet|chimney|compass|cricket|"
    "dolphin|dragon|eclipse|engine|falcon|feather|fjord|forest|galaxy|garden|glacier|guitar|hammer|"
    "harvest|helmet|island|jacket|jigsaw|jungle|kitchen|ladder|lantern|lizard|magnet|meadow|monkey|"
    "napkin|nutmeg|octopus|orange|oxygen|pencil|penguin|planet|puzzle|quartz|quilt|rabbit|rhythm|"
    "river|rocket|saddle|shadow|sphinx|squirrel|temple|thunder|tunnel|umbrella|valley|velvet|"
    "violin|volcano|waffle|walnut|window|wizard|yellow|yogurt|zebra|zipper";

/* From 21 to 28 letters, so that a buffer of 30 is enough. */
static const char long_word[] =
    "antidisestablishmentarianism|electroencephalographically|immunoelectrophoretically|"
    "psychophysicotherapeutics|counterrevolutionaries|incomprehensibilities|"
    "otorhinolaryngological|deinstitutionalization";

/* Their first and last letters occur nowhere else in them. */
static const char plain_word[] =
    "anchor|bridge|candle|dolphin|falcon|guitar|island|jungle|magnet|planet|quartz|wizard";

static const struct plot edges[] = {
    {"win-with-0-misses", .misses = 0},
    {"win-with-1-miss", .misses = 1},
    {"win-with-2-misses", .misses = 2},
    {"win-with-3-misses", .misses = 3},
    {"win-with-4-misses", .misses = 4},
    {"win-with-5-misses", .misses = 5},
    {"win-with-6-misses", .misses = 6},
    {"lose-without-a-hit", .hits = HITS_NONE},
    {"lose-with-one-letter-hidden", .hits = HITS_ALL_BUT_ONE},
    {"hit-every-letter",
     "abcdefghijklmnopqrstuvwxyz|zyxwvutsrqponmlkjihgfedcba|qwertyuiopasdfghjklzxcvbnm",
     .hits = HITS_ALL},
    {"miss-a-to-g", "story|trunk|plum|optimist|south", HITS_SOME, .missed = "abcdefg"},
    {"miss-h-to-n", "zebra|forest|carpet|badger|voyage", HITS_SOME, .missed = "hijklmn"},
    {"miss-o-to-u", "chalk|medal|cabbage|machine|village", HITS_SOME, .missed = "opqrstu"},
    {"miss-t-to-z", "anchor|bridge|pencil|dragon|island", HITS_SOME, .missed = "tuvwxyz"},
    {"letter-twice", "canyon|galaxy|napkin|window|volcano|rhythm", .misses = 1},
    {"letter-twice-in-a-row", "hammer|ladder|puzzle|rabbit|tunnel|waffle", .misses = 1},
    {"letter-three-times", "banana|cheese|pepper|referee|bubble|minimum", .misses = 1},
    {"first-letter-found-last", plain_word, HITS_FIRST_LETTER_LAST, .misses = 1},
    {"last-letter-found-last", plain_word, HITS_LAST_LETTER_LAST, .misses = 1},
    {"one-letter-word", "a|i|o", .misses = 1},
    {"two-letter-word", "at|by|go|me|ox|up", .misses = 1},
    {"very-long-word-won", long_word, .misses = 2},
    {"very-long-word-lost", long_word, .hits = HITS_ALL_BUT_ONE},
};

static const struct plot freedoms[] = {
    {"one-letter-throughout", "aaa|eeee|zzzzz", .misses = 1},
    {"word-of-the-list", "catch|default|transient|while", .misses = 3},
    {"first-and-last-letter-alike", "level|kayak|trust|window", HITS_FIRST_LETTER_LAST,
     .misses = 6},
};

static const struct plot limits[] = {
    {"longest-word-won", "antidisestablishmentarianism", HITS_LAST_LETTER_LAST, .misses = 6},
    {"longest-word-lost", "antidisestablishmentarianism", .hits = HITS_ALL_BUT_ONE},
    {"all-26-guesses", "abcdefghijklmnopqrst|ghijklmnopqrstuvwxyz", .misses = 6},
};

static const struct plot repeats[] = {
    {"repeated-hit", .misses = 1, .twist = TWIST_REPEATED_HIT},
    {"repeated-miss", .misses = 2, .twist = TWIST_REPEATED_MISS},
};

static const struct plot odd_input[] = {
    {"capital-letter", .twist = TWIST_CAPITAL},
    {"empty-line", .twist = TWIST_STRAY_LINE, .stray = ""},
    {"several-letters", .twist = TWIST_STRAY_LINE, .stray = "ab|the|xyz"},
};

static const struct plot end_of_input[] = {
    {"end-of-input", .misses = 1, .twist = TWIST_END_OF_INPUT},
};

static const struct edge_set sets[] = {
    EDGE_SET("edges", edges),
    EDGE_SET("freedoms", freedoms),
    EDGE_SET("limits", limits),
    EDGE_SET("repeats", repeats),
    EDGE_SET("odd-input", odd_input),
    EDGE_SET("end-of-input", end_of_input),
    {0},
};

static void make_edge(struct script *out, const void *row, struct rng *rng)
{
    const struct plot *plot = row;

    strlist_add_span(&out->args, referee_pick(plot->secrets ? plot->secrets : any_word, rng));
    plot_guesses(&out->lines, plot, out->args.items[0], rng);
}

static void make_random(struct script *out, bool is_wide, struct rng *rng)
{
    struct plot plot = plot_at_random(rng);
    char word[LONGEST_WORD + 1] = "";
    uint32_t first = is_wide ? rng_below(rng, 26) : 0;

    /* Enough letters are left over to lose with. A shorter word might be one of a message. */
    for (uint32_t i = 0, length = is_wide ? LONGEST_WORD - rng_below(rng, LONGEST_WORD - 4) : 0;
         i < length; i++)
        word[i] = (char)('a' + (first + rng_below(rng, 26 - HANGMAN_MAX_MISSES)) % 26);
    plot.secrets = is_wide ? word : NULL;
    make_edge(out, &plot, rng);
}

static bool is_small_letter(char c)
{
    return c >= 'a' && c <= 'z';
}

static bool is_open(const void *view, struct span line)
{
    const struct hangman *game = view;

    return line.len != 1 || !is_small_letter(line.data[0]) ||
           bits_has(game->guessed, (unsigned)(line.data[0] - 'a'));
}

static void hasten(struct buf *line, const void *state, const void *deal)
{
    hangman_write_action(line, state, plot_next_hit(state, deal));
}

static void simplify(struct script_list *out, const struct script *script)
{
    plot_simplify(out, script, 0);
}

static void list_deals(struct script_list *out)
{
    struct secret_list list = {0};

    hangman_words_of_lab(&list);
    for (size_t i = 0; i < list.count; i++) {
        struct buf word = {0};

        hangman_add_word(&word, secret_list_places(&list, i), list.items[i].length);
        strlist_adopt(&script_list_add(out)->args, buf_take(&word));
    }
    secret_list_release(&list);
}

static const char *outcome(struct buf *out, const void *view)
{
    const struct hangman *game = view;

    buf_add_text(out, "the word \"");
    hangman_add_word(out, game->outline, game->length);
    buf_printf(out, "\", with %u %s", game->misses, game->misses == 1 ? "miss" : "misses");
    return game->is_solved ? "won" : "lost";
}

/* A loss tells the word, and a win spells it out. */
static void spot_deal(struct strlist *args, struct span line)
{
    struct buf word = {0};
    bool is_told = span_skip(&line, "The word was \"");
    size_t step = is_told ? 1 : 2, at = 0;

    for (; at < line.len && is_small_letter(line.data[at]); at += step)
        buf_add_byte(&word, line.data[at]);
    if (word.len && (is_told || at >= line.len))
        strlist_add(args, buf_text(&word));
    buf_release(&word);
}

const struct game_referee hangman_referee = {
    .sets = sets,
    .make_edge = make_edge,
    .make_random = make_random,
    .is_open = is_open,
    .hasten = hasten,
    .simplify = simplify,
    .rubric = &hangman_rubric,
    .listed = "one of the lab's 44 words",
    .list_deals = list_deals,
    .outcome = outcome,
    .spot_deal = spot_deal,
};
