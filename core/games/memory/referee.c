#include "core/games/memory/referee.h"

#include "core/base/number.h"
#include "core/game/draft.h"
#include "core/games/games.h"
#include "core/games/memory/deal.h"

#include <string.h>

enum {
    MOST_RANDOM_PAIRS = 6,
    WIDE_TURNS = 3, /* each of which prints the table three times */
    LISTED_CARDS = 6,
    LISTED_FACES = 3,
};

/* A game starts with its moves, a character for each line, and then finds the other pairs.
 *
 *   f  a card that is face down       s  the mate of the first card    w  a card that is not
 *   <  the table's first card         >  its last card                 .  an empty line
 *   a  the turn's first card again    b  the last turn's second card   m  a matched card
 *   0  card 0                         +  one past the last card        t  a word
 *   n  a number with more after it    H  a huge number                 L  a long line
 *
 * $ ends the input, ! stops the program, and spaces between turns are for the eye. */
struct deck_plot {
    const char *name;
    unsigned pairs;
    const char *moves;
    const char *faces; /* for referee_pick(); NULL for the built-in ones */
};

static const struct deck_plot edges[] = {
    {"no-mistakes", 3, .moves = ""},
    {"one-pair", 1, .moves = ""},
    {"one-full-row", 2, .moves = "fw."},
    {"two-full-rows", 4, .moves = "fs. fw."},
    {"many-pairs", 11, .moves = "fw. fs. >w."},
    {"many-mistakes", 3, .moves = "fw. fw. fw. fw. fs. fw. fw. fw. fw."},
    {"same-mistake-twice", 3, .moves = "fw. ab."},
    {"mistake-before-the-last-pairs", 4, .moves = "fs. fs. fw."},
    {"first-and-last-card", 5, .moves = "<w. >w. <>. <s."},
    {"same-card-twice", 3, .moves = "faaw. fas."},
    {"matched-card-first", 3, .moves = "fs. mfw. mfs."},
    {"matched-card-second", 3, .moves = "fs. fmw. fms."},
    {"no-such-card", 3, .moves = "0+f0+w. +f+s."},
    {"lines-that-are-no-number", 3, .moves = "t.ft.s."},
    {"flips-during-the-pause", 3, .moves = "fwfa. fsft."},
    {"pause-before-the-win", 2, .moves = "fs. fsat."},
    {"faces-that-start-alike", 2, "fw. fw.", "cat cats|star start|key1 key12|sea seal"},
    {"faces-that-differ-at-the-end", 2, "fw.",
     "hedgehog hedgehop|mountain mountaim|12345678 12345679"},
};

static const struct deck_plot freedoms[] = {
    {"lines-that-start-like-a-number", 3, .moves = "nnfnnwn."},
    {"number-far-off-the-table", 3, .moves = "HfHwH."},
    {"last-card-refused-and-flipped", 6, .moves = "+>>+s. m>fw."},
    {"ten-turns-and-more", 3, .moves = "fw. fw. fw. fw. fw. fw. fw. fw. fw. fw. fw. fw."},
    {"mistake-after-each-match", 5, .moves = "fs. fw. fs. fw. fs. fw."},
};

static const struct deck_plot limits[] = {
    {"most-pairs", MEMORY_MAX_PAIRS, .moves = "+>s. <w. >fs.!"},
    {"whole-game-of-30-pairs", 30, .moves = ">w. <w."},
    {"faces-that-differ-in-case", 2, "fw. fw.", "cat Cat|OK ok|FROG frog"},
    {"faces-that-are-numbers", 3, "<w. <w. >w. fw. fw. fw.", "1 01 0|7 007 0|10 1e1 0"},
    {"shortest-and-longest-faces", 3, "fw. fw.", "a Z ABCDEFGH|x 9 w1w2w3w4"},
    {"long-line", 2, .moves = "LfLwL."},
};

static const struct deck_plot end_of_input[] = {
    {"end-of-input", 3, .moves = "fw. f$"},
};

static const struct edge_set sets[] = {
    EDGE_SET("edges", edges),
    EDGE_SET("freedoms", freedoms),
    EDGE_SET("limits", limits),
    EDGE_SET("end-of-input", end_of_input),
    {0},
};

static void deal_faces(struct strlist *args, const struct deck_plot *plot, struct rng *rng)
{
    static const struct memory_names built_in = {0};
    struct span given = plot->faces ? referee_pick(plot->faces, rng) : span_of("");
    unsigned first = rng_below(rng, MOST_RANDOM_PAIRS);

    for (unsigned pair = 0; pair < plot->pairs; pair++) {
        struct buf name = {0};

        buf_add(&name, span_cut_word(&given));
        if (name.len == 0)
            memory_add_name(&name, &built_in, (first + pair) % MEMORY_MAX_PAIRS);
        strlist_add(args, buf_text(&name));
        strlist_adopt(args, buf_take(&name));
    }
    referee_shuffle(args, rng);
}

static bool suits(char move, const struct memory_view *view, const struct memory_deal *deal,
                  unsigned card)
{
    bool is_down = view->shown[card] == MEMORY_FACE_DOWN;
    bool is_mate = deal->faces[card] == deal->faces[view->first.place];

    if (move == 'm')
        return !is_down && card != view->first.place;
    return is_down && (move == 'f' || is_mate == (move == 's'));
}

/* The first card from start on, round the table, that suits a move; start if none does. */
static int32_t find_card(char move, const struct memory_view *view, const struct memory_deal *deal,
                         unsigned start)
{
    unsigned cards = 2 * view->pairs;

    for (unsigned step = 0; step < cards; step++)
        if (suits(move, view, deal, (start + step) % cards))
            return (int32_t)((start + step) % cards);
    return (int32_t)start;
}

static void make_move(struct draft *draft, char move, struct rng *rng)
{
    const struct memory_view *view = dialogue_view(&draft->dialogue);
    int32_t cards = 2 * (int32_t)view->pairs;

    if (move == '.' || move == '0')
        draft_type(draft, span_of(move == '0' ? "0" : ""));
    else if (move == 't')
        draft_type(draft, referee_pick("x|go|card|bird", rng));
    else if (move == 'n')
        draft_type(draft, referee_pick("1x|2nd|3a|1e0|x1", rng));
    else if (move == 'H' || move == 'L')
        draft_type(draft, span_of(move == 'H' ? "999999999" : REFEREE_LONG_LINE));
    else if (move == 'a' || move == 'b')
        draft_act(draft, (int32_t)(move == 'a' ? view->first.place : view->second.place));
    else if (move == '<' || move == '>' || move == '+')
        draft_act(draft, move == '<' ? 0 : cards - (move == '>'));
    else if (move != ' ')
        draft_act(draft,
                  find_card(move, view, draft->dialogue.deal, rng_below(rng, (uint32_t)cards)));
}

/* The move that goes on with a match. */
static char next_move(const struct memory_view *view)
{
    static const char moves[] = {[MEMORY_FIRST_CARD] = 'f',
                                 [MEMORY_SECOND_CARD] = 's',
                                 [MEMORY_PAUSE] = '.',
                                 [MEMORY_WON] = ' '};

    return moves[view->phase];
}

static void make_edge(struct script *out, const void *row, struct rng *rng)
{
    const struct deck_plot *plot = row;
    const char *move = plot->moves;
    struct draft draft;

    deal_faces(&out->args, plot, rng);
    if (!draft_open(&draft, &game_memory, out))
        return;
    for (; !strchr("$!", *move); move++)
        make_move(&draft, *move, rng);
    out->is_cut = *move == '!';
    while (!*move && !dialogue_is_over(&draft.dialogue))
        make_move(&draft, next_move(dialogue_view(&draft.dialogue)), rng);
    draft_close(&draft);
}

static void make_random(struct script *out, bool is_wide, struct rng *rng)
{
    struct deck_plot plot = {
        .pairs = 2 + rng_below(rng, (is_wide ? MEMORY_MAX_PAIRS : MOST_RANDOM_PAIRS) - 1)};
    struct buf moves = {0};

    for (unsigned turn = 0; turn < (is_wide ? WIDE_TURNS : 2 * plot.pairs); turn++)
        buf_add(&moves, referee_pick("fw.|fw.|ff.|fs.", rng));
    buf_add_text(&moves, plot.pairs > MOST_RANDOM_PAIRS ? "!" : "");
    plot.moves = buf_text(&moves);
    make_edge(out, &plot, rng);
    buf_release(&moves);
}

static bool is_open(const void *view, struct span line)
{
    (void)view;
    return !referee_is_plain(line);
}

static void hasten(struct buf *line, const void *state, const void *deal)
{
    const struct memory_view *view = &((const struct memory *)state)->view;

    if (view->phase != MEMORY_PAUSE)
        buf_printf(line, "%d", (int)find_card(next_move(view), view, deal, 0) + 1);
}

/* Without the cards of one face, or with only those and the card last flipped and its mate. */
static void cut_face(struct script *out, const struct script *script, const char *face,
                     const char *also, bool keeps_it)
{
    const struct strlist *cards = &script->args;
    uint64_t renumbered[MEMORY_MAX_CARDS + 2] = {0}, card;
    size_t dropped_in_a_row = 0;

    for (size_t i = 0; i < cards->count; i++) {
        if ((strcmp(cards->items[i], face) == 0) == keeps_it ||
            strcmp(cards->items[i], also) == 0) {
            strlist_add(&out->args, cards->items[i]);
            renumbered[i + 1] = out->args.count;
        }
    }
    renumbered[cards->count + 1] = out->args.count + 1;
    for (size_t i = 0; i < script->lines.count; i++) {
        const char *line = script->lines.items[i];
        bool is_card = number_parse(span_of(line), &card) && card && card <= cards->count + 1;
        bool is_dropped = is_card ? !renumbered[card] : !*line && dropped_in_a_row >= 2;

        dropped_in_a_row = is_card && is_dropped ? dropped_in_a_row + 1 : 0;
        if (is_card && !is_dropped)
            strlist_printf(&out->lines, "%u", (unsigned)renumbered[card]);
        else if (!is_dropped)
            strlist_add(&out->lines, line);
    }
}

/* Cards are counted from the first argument, so a deal that starts with "rules=" stays whole. */
static void simplify(struct script_list *out, const struct script *script)
{
    const struct strlist *cards = &script->args;
    const char *last = "";
    uint64_t card;

    for (size_t i = 0; i < script->lines.count; i++)
        if (number_parse(span_of(script->lines.items[i]), &card) && card && card <= cards->count)
            last = cards->items[card - 1];
    for (size_t i = 0; cards->count % 2 == 0 && i < cards->count; i++) {
        cut_face(script_list_add(out), script, cards->items[i], last, true);
        cut_face(script_list_add(out), script, cards->items[i], "", false);
    }
}

/* Each layout is a number with a digit for each card, in which every digit occurs twice. */
static void list_deals(struct script_list *out)
{
    static const char *const faces[LISTED_FACES] = {"bird", "heart", "frog"};
    unsigned layouts = 1;

    for (size_t card = 0; card < LISTED_CARDS; card++)
        layouts *= LISTED_FACES;
    for (unsigned layout = 0; layout < layouts; layout++) {
        unsigned copies[LISTED_FACES] = {0};
        struct strlist args = {0};

        for (unsigned rest = layout; args.count < LISTED_CARDS; rest /= LISTED_FACES) {
            copies[rest % LISTED_FACES]++;
            strlist_add(&args, faces[rest % LISTED_FACES]);
        }
        if (copies[0] == 2 && copies[1] == 2)
            script_list_add(out)->args = args;
        else
            strlist_release(&args);
    }
}

static const char *outcome(struct buf *out, const void *seen)
{
    const struct memory_view *view = seen;

    buf_printf(out, "%u pairs in %u turns", view->pairs, view->turns);
    return "won";
}

const struct game_referee memory_referee = {
    .sets = sets,
    .make_edge = make_edge,
    .make_random = make_random,
    .is_open = is_open,
    .hasten = hasten,
    .simplify = simplify,
    .rubric = &memory_rubric,
    .listed = "a shuffle of two birds, two hearts and two frogs",
    .list_deals = list_deals,
    .outcome = outcome,
};
