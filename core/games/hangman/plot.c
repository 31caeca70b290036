#include "core/games/hangman/plot.h"

#include "core/base/utf8.h"

enum {
    LONGEST_PIECE = 3, /* of a secret, that is tried alone */
    GAMES_FOR_A_LOSS = 3,
};

const char *plot_alphabet(const struct plot *plot)
{
    return plot->letters ? plot->letters : "abcdefghijklmnopqrstuvwxyz";
}

struct plot plot_at_random(struct rng *rng)
{
    struct plot plot = {.hits = rng_below(rng, GAMES_FOR_A_LOSS) ? HITS_ALL : HITS_SOME};

    plot.misses = rng_below(rng, HANGMAN_MAX_MISSES);
    return plot;
}

static void split_characters(struct strlist *out, const char *text)
{
    for (struct span rest = span_of(text); rest.len;) {
        struct span from = rest;

        utf8_next(&rest);
        strlist_add_span(out, span_slice(from, 0, from.len - rest.len));
    }
}

/* Adds, in a random order, the letters that the secret has, or those that it lacks. */
static void sift(struct strlist *out, const char *letters, const char *secret, bool has,
                 struct rng *rng)
{
    struct strlist all = {0};

    split_characters(&all, letters);
    for (size_t i = 0; i < all.count; i++)
        if ((strstr(secret, all.items[i]) != NULL) == has)
            strlist_add(out, all.items[i]);
    referee_shuffle(out, rng);
    strlist_release(&all);
}

/* The letter at one end of the secret, passing over what is shown from the start. */
static const char *outer_letter(const struct strlist *hits, const char *secret, bool is_last)
{
    const char *found = hits->items[0];

    for (const char *place = secret; *place; place++)
        for (size_t i = 0; i < hits->count; i++)
            if (span_starts_with(span_of(place), hits->items[i])) {
                found = hits->items[i];
                if (!is_last)
                    return found;
            }
    return found;
}

static const char *last_guess(const struct plot *plot, const char *secret,
                              const struct strlist *hits, const struct strlist *misses)
{
    if (plot->hits >= HITS_NONE)
        return misses->items[0];
    if (plot->hits == HITS_ALL)
        return hits->items[0];
    return outer_letter(hits, secret, plot->hits == HITS_LAST_LETTER_LAST);
}

static size_t hit_count(const struct plot *plot, size_t letters, struct rng *rng)
{
    if (plot->hits == HITS_SOME)
        return rng_below(rng, (uint32_t)letters);
    return plot->hits == HITS_NONE ? 0 : letters - (plot->hits == HITS_ALL_BUT_ONE);
}

static void add_first(struct strlist *lines, const struct strlist *letters, size_t count,
                      const char *except)
{
    for (size_t i = 0; i < count; i++)
        if (strcmp(letters->items[i], except) != 0)
            strlist_add(lines, letters->items[i]);
}

/* The guesses that end a game are first in their lists, so the second of each has been made. */
static void add_ending(struct strlist *lines, const struct plot *plot, const char *last,
                       const struct strlist *hits, const struct strlist *misses, struct rng *rng)
{
    if (plot->twist == TWIST_REPEATED_HIT)
        strlist_add(lines, hits->items[1]);
    else if (plot->twist == TWIST_REPEATED_MISS || plot->twist == TWIST_LAST_MISS_REPEATED)
        strlist_add(lines, misses->items[1]);
    else if (plot->twist == TWIST_STRAY_LINE)
        strlist_add_span(lines, referee_pick(plot->stray, rng));
    if (plot->twist == TWIST_CAPITAL)
        strlist_printf(lines, "%c", last[0] - 'a' + 'A');
    else if (plot->twist < TWIST_END_OF_INPUT)
        strlist_add(lines, last);
}

void plot_guesses(struct strlist *lines, const struct plot *plot, const char *secret,
                  struct rng *rng)
{
    struct strlist hits = {0}, misses = {0};

    if (plot->typed) {
        for (struct span rest = span_of(plot->typed); rest.len;)
            strlist_add_span(lines, span_cut(&rest, '|'));
        return;
    }
    sift(&hits, plot_alphabet(plot), secret, true, rng);
    sift(&misses, plot->missed ? plot->missed : plot_alphabet(plot), secret, false, rng);

    const char *last = last_guess(plot, secret, &hits, &misses);

    add_first(lines, &hits, hit_count(plot, hits.count, rng), last);
    add_first(lines, &misses, plot->hits >= HITS_NONE ? HANGMAN_MAX_MISSES : plot->misses, last);
    referee_shuffle(lines, rng);
    add_ending(lines, plot, last, &hits, &misses, rng);
    strlist_release(&hits);
    strlist_release(&misses);
}

/* A script, and its secret's characters. */
struct cutting {
    struct script_list *out;
    const struct script *script;
    size_t at;
    struct strlist places;
};

/* A hit on a letter that is gone would become a miss, so it goes too. Takes over *secret. */
static void add_with_secret(const struct cutting *cutting, struct buf *secret)
{
    const struct strlist *args = &cutting->script->args, *lines = &cutting->script->lines;
    struct script smaller = {0};
    bool keeps_last = true;

    for (size_t i = 0; i < args->count; i++)
        strlist_add(&smaller.args, i == cutting->at ? buf_text(secret) : args->items[i]);
    for (size_t i = 0; i < lines->count; i++) {
        keeps_last = !strlist_has(&cutting->places, lines->items[i]) ||
                     strstr(buf_text(secret), lines->items[i]);
        if (keeps_last)
            strlist_add(&smaller.lines, lines->items[i]);
    }
    if (keeps_last)
        *script_list_add(cutting->out) = smaller;
    else
        script_release(&smaller);
    buf_release(secret);
}

/* Keeps the places in [from, to), or all the others. */
static void cut_places(const struct cutting *cutting, size_t from, size_t to, bool keeps_them)
{
    struct buf secret = {0};

    for (size_t i = 0; i < cutting->places.count; i++)
        if ((i >= from && i < to) == keeps_them)
            buf_add_text(&secret, cutting->places.items[i]);
    add_with_secret(cutting, &secret);
}

/* Keeps each place of one letter and of the last guess, or all but those of the one letter. */
static void cut_letter(const struct cutting *cutting, const char *letter, bool keeps_it)
{
    const struct strlist *lines = &cutting->script->lines;
    const char *last = lines->count ? lines->items[lines->count - 1] : "";
    struct buf secret = {0};

    for (size_t i = 0; i < cutting->places.count; i++) {
        const char *place = cutting->places.items[i];

        if ((strcmp(place, letter) == 0) == keeps_it || strcmp(place, last) == 0)
            buf_add_text(&secret, place);
    }
    add_with_secret(cutting, &secret);
}

void plot_simplify(struct script_list *out, const struct script *script, size_t at)
{
    struct cutting cutting = {out, script, at, {0}};

    split_characters(&cutting.places, script->args.items[at]);
    for (size_t i = 0; i < cutting.places.count; i++) {
        cut_letter(&cutting, cutting.places.items[i], true);
        cut_letter(&cutting, cutting.places.items[i], false);
        cut_places(&cutting, i, i + 1, false);
        cut_places(&cutting, 0, i, false);
        cut_places(&cutting, 0, i, true);
        for (size_t length = 1; length <= LONGEST_PIECE; length++)
            cut_places(&cutting, i, i + length, true);
    }
    strlist_release(&cutting.places);
}

int32_t plot_next_hit(const struct hangman *game, const struct hangman_secret *secret)
{
    return (int32_t)bits_first(secret->letters & ~game->guessed);
}

unsigned plot_detail(const struct hangman *game, int event)
{
    struct span outline = {(const char *)game->outline, game->length};

    return TURN_DETAIL *
           (event == HANGMAN_MISS ? game->misses : span_count(outline, (char)game->last_guess) > 1);
}
