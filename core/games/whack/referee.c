#include "core/games/whack/referee.h"

#include "core/base/number.h"
#include "core/game/draft.h"
#include "core/games/games.h"
#include "core/games/whack/deal.h"

#include <stdlib.h>
#include <string.h>

enum {
    ARGUMENTS = WHACK_SETTING_COUNT + WHACK_HOLES,
    RANDOM_MOVES = 24,
    LONGEST_RANDOM_WAIT = 20,
    WIDE_VISITS = 18,
};

/* A game is a deal, whose lists go to random holes, and a character for each move.
 *
 *   y n  the answers               .  wait for a mole         1  wait one tick
 *   w    wait a few ticks          W  wait a very long time   ?  a line that is no move
 *   h    hit a mole that is up     a  hit that hole again     o  hit a hole with no mole
 *   l    choose a mole that is up, and wait for its last tick; `a` then hits it
 *   e    wait for the round's last tick                      0 X  the holes 0 and 10
 *   P    hit every mole until the round ends                  Q  only wait until it ends
 *   ~    every line that only starts like a move               L  a long line
 *   H    the longest wait that can be typed */
struct round_plot {
    const char *name;
    const char *deals; /* for referee_pick() */
    const char *moves;
};

static const struct round_plot edges[] = {
    {"every-hole", "3 12 1,4 2,4 3,4 4,4 5,4 6,4 7,4 8,4 9,4", "yPn"},
    {"every-hit-word", "9 12 1,2,1,2,1,2,1,2 1,3,1,3,1,3,1,3 1,2,1,2,1,2,1,2 1,4,1,4,1,4,1,4",
     "yPn"},
    {"no-moles", "2 12|1 30|3 5", "yoWn"},
    {"no-hits", "4 12 3,5,2,2 9,30|5 10 1,1,1,1 7,20", "yQn"},
    {"exactly-half-hit", "3 12 1,30 2,30 3,30 4,30|2 12 2,20 5,20 6,9 9,3", "y.h.hQn"},
    {"just-under-half-hit", "3 12 1,30 2,30 3,30|2 15 4,9 6,9 8,9", "y.hQn"},
    {"all-but-one-hit", "3 12 1,30 2,30 3,30|2 15 4,9 6,9 8,9", "y.h.hQn"},
    {"moles-together", "3 12 4,9 4,9 4,9|3 12 7,3 7,5 7,8", "y.hh1hQn"},
    {"one-point-a-visit", "4 12 2,9,3,9|4 12 5,20,1,4", "y.ha1a.haQn"},
    {"hit-on-the-last-tick-up", "5 12 3,6,4,2|5 12 8,1,2,9", "y.la.laQn"},
    {"hit-one-tick-late", "5 12 3,6,4,2|5 12 8,1,2,9", "y.l1a.l1aQn"},
    {"next-visit-after-a-hit", "8 12 2,15,3,15,4,15|8 12 6,20,1,20,2,20", "y.1h.11h.Qn"},
    {"mole-on-the-last-tick", "2 12 15,4|3 10 21,1|1 12 3,9", "y.h1n"},
    {"mole-after-the-last-tick", "2 12 16,4 2,3|3 10 22,1 1,1", "y.he1n"},
    {"wait-cut-short-by-a-mole", "4 12 6,9 20,3|4 12 2,2 14,9", "yWhWhWn"},
    {"seconds-shown", "6 2|4 3|9 1", "y1111111e.n"},
    {"lines-that-are-no-move", "3 12 3,9|3 12 6,5", "??y?.0Xh?Q??n"},
    {"three-rounds", "2 12 1,9 5,9 9,9|3 10 2,4 4,6 12,3", "yPy.hQyPn"},
};

static const struct round_plot freedoms[] = {
    {"lines-that-start-like-a-move", "3 12 3,9 3,9 3,9 3,9 3,9 3,9 3,9 3,9 3,9", "~y.~Q~n"},
    {"mole-up-when-the-round-ends", "2 12 9,30 2,3", "y..1Wy1o.hQn"},
    {"hit-words-in-a-second-round", "2 12 1,9 2,9 3,9", "yPyPn"},
    {"prize-in-a-second-round", "2 12 1,9 5,9", "yQyPy.hQn"},
    {"waits-of-two-digits", "9 12 70,5|8 12 61,9", "yww.hwwwQn"},
    {"moles-that-overlap", "5 12 1,30 8,3,1,3 15,9", "y..1.w.hQn"},
};

static const struct round_plot limits[] = {
    {"longest-round", "300 60 9999,7000 5,5,9999,2", "y.h.1.he1n"},
    {"shortest-round", "1 1 1,1", "yo1y.n"},
    {"longest-lists",
     "40 12 1,1,1,2,1,1,1,2,1,1,1,2,1,1,1,2,1,1,1,2,1,1,1,2,1,1,1,2,1,1,1,2,1,1,1,2 "
     "2,1,2,1,2,1,2,1,2,1,2,1,2,1,2,1,2,1,2,1,2,1,2,1,2,1,2,1,2,1,2,1,2,1,3,4",
     "yPn"},
    {"longest-wait", "3 12 3,9", "yHhHn"},
    {"ten-rounds", "1 12 1,9", "yPyPyPyPyPyPyPyPyPyPn"},
    {"long-line", "3 12 3,9", "Ly.LhQLn"},
};

static const struct round_plot end_of_input[] = {
    {"end-of-input", "3 12 3,9", "y.h"},
};

static const struct edge_set sets[] = {
    EDGE_SET("edges", edges),
    EDGE_SET("freedoms", freedoms),
    EDGE_SET("limits", limits),
    EDGE_SET("end-of-input", end_of_input),
    {0},
};

static const struct whack_view *view_of(const struct draft *draft)
{
    return dialogue_view(&draft->dialogue);
}

/* A wait stops at each mole, so this may take several lines. */
static void wait_until(struct draft *draft, int32_t tick)
{
    const struct whack_view *view = view_of(draft);

    while (view->phase == WHACK_PLAYING && view->tick < tick)
        draft_act(draft, WHACK_WAIT + (tick == WHACK_NEVER ? 0 : tick - view->tick));
}

/* A random hole of a set, or any hole if the set is empty. */
static int32_t pick_hole(uint64_t holes, struct rng *rng)
{
    holes = holes ? holes : bits_below(WHACK_HOLES);
    for (uint32_t skip = rng_below(rng, bits_count(holes)); skip > 0; skip--)
        bits_take(&holes);
    return (int32_t)bits_first(holes);
}

static void play_out(struct draft *draft, bool hits, struct rng *rng)
{
    const struct whack_view *view = view_of(draft);

    while (view->phase == WHACK_PLAYING)
        draft_act(draft, hits && view->up ? pick_hole(view->up, rng) : WHACK_WAIT);
}

/* hole is the one that was last chosen. */
static void move_in_round(struct draft *draft, char move, int32_t *hole, struct rng *rng)
{
    const struct whack *game = draft->dialogue.state;
    const struct whack_view *view = &game->view;

    if (strchr("hol", move))
        *hole = pick_hole(move == 'o' ? ~view->up & bits_below(WHACK_HOLES) : view->up, rng);
    if (strchr("hoa", move))
        draft_act(draft, *hole);
    else if (move == 'l' || move == 'e')
        wait_until(draft, move == 'l' ? game->moles[*hole].stays_until : view->seconds * view->fps);
    else if (move == 'P' || move == 'Q')
        play_out(draft, move == 'P', rng);
    else if (move == 'w')
        draft_act(draft, WHACK_WAIT + 1 + (int32_t)rng_below(rng, LONGEST_RANDOM_WAIT));
    else
        draft_type(draft, span_of(move == '.'   ? ""
                                  : move == '1' ? "w 1"
                                  : move == 'H' ? "w 999999999"
                                                : "w 1000"));
}

static void type_each(struct draft *draft, const char *words)
{
    for (struct span rest = span_of(words); rest.len;)
        draft_type(draft, span_cut_word(&rest));
}

/* Moves that are left over when a round ends are not made. */
static void play_moves(struct script *out, const char *moves, struct rng *rng)
{
    struct draft draft;
    int32_t hole = 0;

    if (!draft_open(&draft, &game_whack, out))
        return;
    for (; *moves; moves++) {
        bool is_playing = view_of(&draft)->phase == WHACK_PLAYING;

        if (*moves == '?')
            draft_type(&draft, referee_pick(is_playing ? "x|hit|y" : "x|1|ok|", rng));
        else if (*moves == '~')
            type_each(&draft, is_playing ? "1x 12 99 x5 n" : "yellow nope yy n1");
        else if (*moves == 'L')
            draft_type(&draft, span_of(REFEREE_LONG_LINE));
        else if (*moves == '0' || *moves == 'X')
            draft_type(&draft, span_of(*moves == 'X' ? "10" : "0"));
        else if (*moves == 'y' || *moves == 'n')
            draft_act(&draft, *moves == 'y' ? WHACK_YES : WHACK_NO);
        else if (is_playing)
            move_in_round(&draft, *moves, &hole, rng);
    }
    draft_close(&draft);
}

static void place_lists(struct strlist *args, struct span deal, struct rng *rng)
{
    struct strlist lists = {0};

    while (args->count < WHACK_SETTING_COUNT)
        strlist_add_span(args, span_cut_word(&deal));
    while (lists.count < WHACK_HOLES)
        strlist_add_span(&lists, deal.len ? span_cut_word(&deal) : span_of("none"));
    referee_shuffle(&lists, rng);
    strlist_add_all(args, &lists);
    strlist_release(&lists);
}

static void make_edge(struct script *out, const void *row, struct rng *rng)
{
    const struct round_plot *plot = row;

    place_lists(&out->args, referee_pick(plot->deals, rng), rng);
    play_moves(out, plot->moves, rng);
}

static void make_random(struct script *out, bool is_wide, struct rng *rng)
{
    struct buf deal = {0}, moves = {0};
    uint32_t longest = LONGEST_RANDOM_WAIT;

    if (is_wide) {
        uint32_t seconds = 1 + rng_below(rng, WHACK_MAX_SECONDS);
        uint32_t fps = 1 + rng_below(rng, WHACK_MAX_FPS);

        buf_printf(&deal, "%u %u", seconds, fps);
        longest += seconds * fps / WIDE_VISITS;
    } else {
        buf_add(&deal, referee_pick("5 12|6 10|8 12|4 24|3 30", rng));
    }
    for (uint32_t lists = 2 + rng_below(rng, is_wide ? WHACK_HOLES - 1 : WHACK_HOLES / 2);
         lists > 0; lists--)
        for (uint32_t i = 0, waits = 2 + 2 * rng_below(rng, is_wide ? WIDE_VISITS : 3); i < waits;
             i++)
            buf_printf(&deal, "%c%u", i ? ',' : ' ', 1 + rng_below(rng, longest));
    buf_add_text(&moves, "y");
    for (size_t i = 0; i < RANDOM_MOVES; i++)
        buf_add(&moves, referee_pick(".|.|w|1|h|h|h|o|a", rng));
    buf_add_text(&moves, "Qn");
    place_lists(&out->args, buf_span(&deal), rng);
    play_moves(out, buf_text(&moves), rng);
    buf_release(&deal);
    buf_release(&moves);
}

static bool is_open(const void *seen, struct span line)
{
    const struct whack_view *view = seen;

    if (span_skip(&line, "w "))
        return view->phase != WHACK_PLAYING || !referee_is_plain(line) || line.len == 0 ||
               !ascii_is_digit(line.data[0]) || !ascii_is_digit(line.data[line.len - 1]) ||
               span_is(line, "0");
    return !referee_is_plain(line) || span_starts_with(line, "w") || span_is(line, "yes") ||
           span_is(line, "no");
}

static void hasten(struct buf *line, const void *state, const void *deal)
{
    const struct whack_view *view = &((const struct whack *)state)->view;

    (void)deal;
    buf_add_text(line, view->phase == WHACK_PLAYING ? "" : "n");
}

static bool is_wait(const char *line)
{
    return !*line || *line == 'w';
}

/* Plays the script on a smaller deal, with each hit and the last line at the tick that it had. */
static void retime(struct draft *smaller, struct draft *first, const struct strlist *lines)
{
    for (size_t i = 0; i < lines->count; i++) {
        bool was_playing = view_of(first)->phase == WHACK_PLAYING;
        bool is_kept = !was_playing || !is_wait(lines->items[i]) || i + 1 == lines->count;

        if (is_kept) {
            wait_until(smaller, was_playing ? view_of(first)->tick : WHACK_NEVER);
            draft_type(smaller, span_of(lines->items[i]));
        }
        draft_type(first, span_of(lines->items[i]));
    }
}

/* With one argument replaced, or with every list but that one emptied if text is NULL. */
static void add_changed(struct script_list *out, const struct script *script, size_t at,
                        const char *text)
{
    struct script again = {.args = script->args}, *changed = script_list_add(out);
    struct draft smaller, first;

    for (size_t i = 0; i < ARGUMENTS; i++) {
        bool is_emptied = !text && i != at && i >= WHACK_SETTING_COUNT;

        strlist_add(&changed->args, is_emptied        ? "none"
                                    : text && i == at ? text
                                                      : script->args.items[i]);
    }
    if (!draft_open(&smaller, &game_whack, changed))
        return;
    if (draft_open(&first, &game_whack, &again)) {
        retime(&smaller, &first, &script->lines);
        draft_close(&first);
    }
    draft_close(&smaller);
    strlist_release(&again.lines);
}

static void shorten_round(struct script_list *out, const struct script *script)
{
    uint64_t seconds = 0;

    number_parse(span_of(script->args.items[WHACK_SETTING_SECONDS]), &seconds);
    while ((seconds /= 2) > 0) {
        char *text = string_printf("%u", (unsigned)seconds);

        add_changed(out, script, WHACK_SETTING_SECONDS, text);
        free(text);
    }
}

static void simplify(struct script_list *out, const struct script *script)
{
    if (script->args.count != ARGUMENTS)
        return;
    shorten_round(out, script);
    for (size_t at = WHACK_SETTING_COUNT; at < ARGUMENTS; at++) {
        char *list = string_copy(script->args.items[at]);

        add_changed(out, script, at, NULL);
        if (strchr(list, ','))
            add_changed(out, script, at, "none");
        for (size_t commas = span_count(span_of(list), ','); commas > 1; commas--) {
            *strrchr(list, ',') = '\0';
            if (commas % 2 == 0)
                add_changed(out, script, at, list);
        }
        free(list);
    }
}

const struct game_referee whack_referee = {
    .sets = sets,
    .make_edge = make_edge,
    .make_random = make_random,
    .is_open = is_open,
    .hasten = hasten,
    .simplify = simplify,
    .rubric = &whack_rubric,
};
