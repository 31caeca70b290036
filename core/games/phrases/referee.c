#include "core/games/phrases/referee.h"

#include "core/base/utf8.h"
#include "core/games/hangman/plot.h"
#include "core/games/phrases/rules.h"

enum {
    PHRASE_ARGUMENT = 1,
    MOST_WORDS = 9, /* that fit in 60 characters */
};

/* A secret here is "CATEGORY:PHRASE". No phrase is longer than 30 bytes. */
static const char any_puzzle[] =
    "Animal:snow leopard|Animal:grey squirrel|Animal:sea otter|Food:lemon tart|Food:baked beans|"
    "Food:waffles with jam|Place:the north pole|Place:a quiet valley|Sport:table tennis|"
    "Sport:kick boxing|Weather:freezing fog|Weather:light drizzle|Music:jazz quartet|"
    "Music:bass guitar|In the house:washing machine|In the house:coat hanger|Space:milky way|"
    "Space:solar eclipse|Job:bus driver|Job:zoo keeper|Plant:weeping willow|Plant:venus flytrap";

static const char long_puzzle[] =
    "Saying:many hands make light work|Saying:better late than never|"
    "Saying:the early bird gets the worm|Saying:still waters run deep";

/* Their first and last letters occur nowhere else in them. */
static const char plain_puzzle[] = "Animal:brown fox|Food:green salad mix|Space:full moon day";

static const struct plot edges[] = {
    {"win-with-0-misses", .misses = 0},
    {"win-with-1-miss", .misses = 1},
    {"win-with-3-misses", .misses = 3},
    {"win-with-6-misses", .misses = 6},
    {"lose-without-a-hit", .hits = HITS_NONE},
    {"lose-with-one-letter-hidden", .hits = HITS_ALL_BUT_ONE},
    {"hit-every-letter", "Keys:qwertyuiop asdfghjkl zxcvbnm|Letters:abcdefghijklm nopqrstuvwxyz",
     .hits = HITS_ALL},
    {"letter-many-times", "Food:banana bread|Food:green cheese|Place:mississippi", .misses = 1},
    {"first-letter-found-last", plain_puzzle, HITS_FIRST_LETTER_LAST, .misses = 1},
    {"last-letter-found-last", plain_puzzle, HITS_LAST_LETTER_LAST, .misses = 2},
    {"one-letter-phrase", "Letter:a|Letter:k|Letter:z", .misses = 4},
    {"very-long-phrase", long_puzzle, .misses = 5},
    {"shown-characters", "Saying:it's 9 o'clock, go!|Film:(the) 3-day week?|Sign:\"stop\" at 10%.",
     .misses = 2},
    {"letters-outside-the-alphabet", "Animal:polar bear|Food:apple cake|Place:black lake",
     .misses = 1, .letters = "abcdefghijklm"},
    {"alphabet-in-another-order", .misses = 2, .letters = "qwertyuiopasdfghjklzxcvbnm"},
    {"alphabet-of-digits", "Date:20 july 1969|Number:3.1415|Sum:12 + 12 = 24", .misses = 2,
     .letters = "0123456789"},
    {"letters-of-several-bytes", "Mad:rødgrød med fløde|Mad:blåbær på øen|Dyr:ræv og søløve",
     .misses = 3, .letters = ALPHABET_ENGLISH "æøå"},
    {"repeated-hit", .misses = 1, .twist = TWIST_REPEATED_HIT},
    {"repeated-miss", .hits = HITS_ALL, .misses = 2, .twist = TWIST_REPEATED_MISS},
    {"several-letters-on-a-line", .misses = 1, .twist = TWIST_STRAY_LINE, .stray = "ab|st|xyz"},
    {"empty-line", .misses = 1, .twist = TWIST_STRAY_LINE, .stray = ""},
    {"guess-outside-the-alphabet", .misses = 6, .twist = TWIST_STRAY_LINE, .stray = "7|?|-"},
    {"end-of-input", .misses = 1, .twist = TWIST_END_OF_INPUT},
};

static const struct plot freedoms[] = {
    {"input-ends-at-once", .typed = ""},
    {"input-ends-after-a-bad-line", .typed = "e|no|"},
    {"bad-lines-in-a-row", "Animal:bee", .typed = "bb||eb|?|b|1|e1|e|"},
    {"shown-character-as-a-guess", "Time:9.30, ok", .typed = ",|9|o|.|k|"},
    {"repeated-hit-of-many-places", "Food:banana", .typed = "a|a|n|a|x|n|b|"},
    {"loss-by-a-repeated-miss", .hits = HITS_SOME, .twist = TWIST_LAST_MISS_REPEATED},
    {"one-miss-seven-times", "Animal:sea otter", .typed = "t|z|z|z|z|z|z|z|"},
};

static const struct plot limits[] = {
    {"longest-phrase", "Saying:a journey of a thousand miles begins with one step, they say",
     HITS_LAST_LETTER_LAST, .misses = 6},
    {"longest-alphabet", "Sum:12 plus 30 is 42|Sum:9 times 8 is 72", .misses = 3,
     .letters = "9876543210" ALPHABET_ENGLISH "+-*/"},
    {"long-line", .misses = 1, .twist = TWIST_STRAY_LINE, .stray = REFEREE_LONG_LINE},
    {"underscore-in-the-phrase", "Code:snake_case|Code:max_errs|Code:_top_", .misses = 1},
    {"signs-in-the-phrase", "100% {sure}:50%d (a+b)*[c] ^$ \\n {0} %s", .misses = 1},
    {"alphabet-of-signs", "Sum:(1+2)*3.5 ^ [4]|Sum:$5 - 2*(3+1).", .misses = 2,
     .letters = ".*+-^$()[]?\\%&=<>!"},
    {"alphabet-of-one-letter", "Word:level", .letters = "e", .typed = "l|e|"},
    {"another-script", "Λέξη:καλη μερα|Λέξη:θαλασσα", .misses = 2,
     .letters = "αβγδεζηθικλμνξοπρστυφχψω"},
    {"shown-characters-of-several-bytes", "Food:café crème à 5€", .typed = "é|c|a|f|r|m|€|e|"},
};

static const struct plot odd_input[] = {
    {"capital-letter", .twist = TWIST_CAPITAL},
};

static const struct edge_set sets[] = {
    EDGE_SET("edges", edges),
    EDGE_SET("freedoms", freedoms),
    EDGE_SET("limits", limits),
    EDGE_SET("odd-input", odd_input),
    {0},
};

static void make_edge(struct script *out, const void *row, struct rng *rng)
{
    const struct plot *plot = row;
    struct span puzzle = referee_pick(plot->secrets ? plot->secrets : any_puzzle, rng);

    strlist_add_span(&out->args, span_cut(&puzzle, ':'));
    strlist_add_span(&out->args, puzzle);
    strlist_add(&out->args, plot_alphabet(plot));
    plot_guesses(&out->lines, plot, out->args.items[PHRASE_ARGUMENT], rng);
}

static void make_random(struct script *out, bool is_wide, struct rng *rng)
{
    struct plot plot = plot_at_random(rng);
    struct buf puzzle = {0};

    /* No word has b, d, g, j, k, q, v, x, y or z, which are left to lose with. */
    buf_add_text(&puzzle, "Words:the");
    for (uint32_t words = is_wide ? rng_below(rng, MOST_WORDS) : 0; words > 0; words--) {
        buf_add(&puzzle, referee_pick(" | | |, |-|'s ", rng));
        buf_add(&puzzle, referee_pick("moon|fish|lamp|owl|rain|tree|cup|hill|sun|a|2", rng));
    }
    plot.secrets = is_wide ? buf_text(&puzzle) : NULL;
    make_edge(out, &plot, rng);
    buf_release(&puzzle);
}

static bool is_open(const void *view, struct span line)
{
    bool has_capital = false;

    (void)view;
    for (struct span rest = line; rest.len;) {
        uint32_t character = utf8_next(&rest);

        has_capital |= letter_lower(character) != character;
    }
    return has_capital || span_trim(line).len != line.len;
}

static void hasten(struct buf *line, const void *state, const void *deal)
{
    const struct phrases *game = state;
    int32_t letter = plot_next_hit(&game->hangman, &((const struct phrases_deal *)deal)->secret);

    utf8_add(line, game->board.alphabet.characters[letter]);
}

/* The engine tidies stray spaces away, and a student's program need not. */
static void simplify(struct script_list *out, const struct script *script)
{
    struct script_list cut = {0};

    plot_simplify(&cut, script, PHRASE_ARGUMENT);
    for (size_t i = 0; i < cut.count; i++) {
        struct span phrase = span_of(cut.items[i].args.items[PHRASE_ARGUMENT]);

        if (span_trim(phrase).len == phrase.len &&
            span_find(phrase, span_of("  ")) == SPAN_NOT_FOUND) {
            *script_list_add(out) = cut.items[i];
            cut.items[i] = (struct script){0};
        }
    }
    script_list_release(&cut);
}

const struct game_referee phrases_referee = {
    .sets = sets,
    .make_edge = make_edge,
    .make_random = make_random,
    .is_open = is_open,
    .hasten = hasten,
    .simplify = simplify,
    .rubric = &phrases_rubric,
};
