/* Memory's rules. Cards and faces count from 0. No I/O, clock or allocation; copy a game by
 * assignment. */
#ifndef PLAYTEST_MEMORY_RULES_H
#define PLAYTEST_MEMORY_RULES_H

#include "core/game/game.h"

#include <string.h>

enum {
    MEMORY_MAX_PAIRS = 250,
    MEMORY_MAX_CARDS = 2 * MEMORY_MAX_PAIRS,
    MEMORY_MAX_NAME = 8,        /* bytes in the name of a face */
    MEMORY_MAX_TURNS = 1000000, /* play goes on, but no more are counted */
    MEMORY_FACE_DOWN = 0xff,
    MEMORY_END_PAUSE = -1, /* an action; any other is the card to flip */
};

enum memory_rules {
    MEMORY_STRICT,
    MEMORY_HANDOUT, /* a card that is face up can be flipped, and so can match itself */
};

enum memory_event {
    MEMORY_FLIPPED = 1,
    MEMORY_MATCHED,
    MEMORY_TURNED_BACK,
    MEMORY_NO_SUCH_CARD,
    MEMORY_ALREADY_UP,
    MEMORY_IGNORED, /* a flip during the pause */
};

enum memory_phase {
    MEMORY_FIRST_CARD,
    MEMORY_SECOND_CARD,
    MEMORY_PAUSE,
    MEMORY_WON,
};

/* What the faces are called. With a count of 0 they have the built-in names. */
struct memory_names {
    unsigned count;
    char of_face[MEMORY_MAX_PAIRS][MEMORY_MAX_NAME + 1];
};

struct memory_deal {
    unsigned pairs;
    enum memory_rules rules;
    uint8_t faces[MEMORY_MAX_CARDS];
    struct memory_names names;
};

struct memory_view {
    enum memory_phase phase;
    unsigned pairs, matches, turns;
    unsigned first, second;          /* this turn's cards, once they are flipped */
    uint8_t shown[MEMORY_MAX_CARDS]; /* a face, or MEMORY_FACE_DOWN */
    struct memory_names names;
};

struct memory {
    struct memory_view view;
    unsigned lucky;
    bool seen[MEMORY_MAX_CARDS]; /* in an earlier turn */
};

static inline void memory_start(struct memory *game, const struct memory_deal *deal)
{
    struct memory_view *view = &game->view;
    size_t cards = 2 * (size_t)deal->pairs;

    view->phase = MEMORY_FIRST_CARD;
    view->pairs = deal->pairs;
    view->matches = view->turns = view->first = view->second = game->lucky = 0;
    memset(view->shown, MEMORY_FACE_DOWN, cards);
    memset(game->seen, false, cards);
    view->names.count = deal->names.count;
    if (deal->names.count)
        memcpy(view->names.of_face, deal->names.of_face, deal->pairs * sizeof *deal->names.of_face);
}

static inline int memory_flip(struct memory_view *view, const struct memory_deal *deal,
                              uint32_t card)
{
    if (card >= 2 * view->pairs)
        return MEMORY_NO_SUCH_CARD;
    if (view->shown[card] != MEMORY_FACE_DOWN && deal->rules == MEMORY_STRICT)
        return MEMORY_ALREADY_UP;
    view->shown[card] = deal->faces[card];
    if (view->phase == MEMORY_FIRST_CARD) {
        view->first = card;
        view->phase = MEMORY_SECOND_CARD;
    } else {
        view->second = card;
        view->phase = MEMORY_PAUSE;
    }
    return MEMORY_FLIPPED;
}

/* During the pause: whether the two cards will stay. */
static inline bool memory_is_match(const struct memory_view *view)
{
    return view->shown[view->first] == view->shown[view->second];
}

static inline int memory_end_pause(struct memory *game)
{
    struct memory_view *view = &game->view;
    unsigned first = view->first, second = view->second;
    bool both_new = !(game->seen[first] | game->seen[second]) & (first != second);

    game->seen[first] = game->seen[second] = true;
    view->turns += view->turns < MEMORY_MAX_TURNS;
    if (!memory_is_match(view)) {
        view->shown[first] = view->shown[second] = MEMORY_FACE_DOWN;
        view->phase = MEMORY_FIRST_CARD;
        return MEMORY_TURNED_BACK;
    }
    game->lucky += both_new;
    view->phase = ++view->matches == view->pairs ? MEMORY_WON : MEMORY_FIRST_CARD;
    return MEMORY_MATCHED;
}

/* A flip that is refused or ignored changes nothing, and nor does any action after the win. */
static inline int memory_act(struct memory *game, const struct memory_deal *deal, int32_t action)
{
    if (game->view.phase == MEMORY_WON)
        return GAME_EVENT_NONE;
    if (game->view.phase == MEMORY_PAUSE)
        return action == MEMORY_END_PAUSE ? memory_end_pause(game) : MEMORY_IGNORED;
    return memory_flip(&game->view, deal, (uint32_t)action);
}

#endif
