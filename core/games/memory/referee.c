#include "core/games/memory/referee.h"

#include "core/base/number.h"
#include "core/game/draft.h"
#include "core/games/games.h"
#include "core/games/memory/deal.h"

#include <string.h>

enum {
    MOST_RANDOM_PAIRS = 6,
    LISTED_CARDS = 6,
    LISTED_FACES = 3,
};

/* A game starts with its moves, a character for each line, and then finds the other pairs.
 *
 *   f  a card that is face down       s  the mate of the first card    w  a card that is not
 *   <  the table's first card         >  its last card                 .  an empty line
 *   a  the turn's first card again    b  the last turn's second card   m  a matched card
 *   0  card 0                         +  one past the last card        t  a word
 *
 * $ ends the input, and spaces between turns are for the eye. */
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

static const struct deck_plot end_of_input[] = {
    {"end-of-input", 3, .moves = "fw. f$"},
};

static const struct edge_set sets[] = {
    EDGE_SET("edges", edges),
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
            memory_add_name(&name, &built_in, first + pair);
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
    for (; *move && *move != '$'; move++)
        make_move(&draft, *move, rng);
    while (*move != '$' && !dialogue_is_over(&draft.dialogue))
        make_move(&draft, next_move(dialogue_view(&draft.dialogue)), rng);
    draft_close(&draft);
}

static void make_random(struct script *out, struct rng *rng)
{
    struct deck_plot plot = {.pairs = 2 + rng_below(rng, MOST_RANDOM_PAIRS - 1)};
    struct buf moves = {0};

    for (unsigned turn = 0; turn < 2 * plot.pairs; turn++)
        buf_add(&moves, referee_pick("fw.|fw.|ff.|fs.", rng));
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

#define NO_SUCH_CARD "a line that is no card's number should be refused, and asked again"

static const char *rule_for(const struct memory_view *view, int event, enum symptom symptom)
{
    static const char *const rules[] = {
        [GAME_EVENT_NONE] = NO_SUCH_CARD,
        [MEMORY_FLIPPED] = "a card that is face down should turn over, and the table be shown",
        [MEMORY_MATCHED] = "two cards with the same face should stay face up, as one pair found",
        [MEMORY_TURNED_BACK] = "two cards with different faces should both turn face down again",
        [MEMORY_NO_SUCH_CARD] = NO_SUCH_CARD,
        [MEMORY_ALREADY_UP] = "a card that is already face up should be refused, and asked again",
        [MEMORY_IGNORED] = "only an empty line should end the pause",
    };

    if (event == REFEREE_OPENING)
        return "the game should open with the number of pairs and every card face down";
    if (view->phase == MEMORY_WON)
        return symptom == SYMPTOM_WENT_ON
                   ? "finding the last pair should end the game"
                   : "the last pair should win the game, with one turn for each two cards flipped";
    if (symptom == SYMPTOM_ENDED)
        return "the game should go on until the last pair is found";
    return rules[event == GAME_EVENT_NONE && view->phase == MEMORY_PAUSE ? MEMORY_IGNORED : event];
}

static void explain(struct buf *out, const void *view, int event, enum symptom symptom)
{
    buf_add_text(out, rule_for(view, event, symptom));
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
    .explain = explain,
    .listed = "a shuffle of two birds, two hearts and two frogs",
    .list_deals = list_deals,
    .outcome = outcome,
};
