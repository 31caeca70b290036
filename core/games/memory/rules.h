/* Memory's rules. Cards and faces count from 0. No I/O, clock or allocation; copy a game by
 * assignment. Arrays hold whole words because the simulator is faster so than with bytes. */
#ifndef PLAYTEST_MEMORY_RULES_H
#define PLAYTEST_MEMORY_RULES_H

#include "core/base/inline.h"
#include "core/game/game.h"

enum {
    MEMORY_MAX_PAIRS = 250,
    MEMORY_MAX_CARDS = 2 * MEMORY_MAX_PAIRS,
    MEMORY_MAX_NAME = 8, /* bytes in the name of a face */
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
    uint32_t faces[MEMORY_MAX_CARDS];
    struct memory_names names;
};

struct memory_card {
    unsigned place, face;
};

struct memory_view {
    enum memory_phase phase;
    unsigned pairs, matches, turns;
    struct memory_card first, second; /* this turn's, once they are flipped */
    uint32_t shown[MEMORY_MAX_CARDS]; /* a face, or MEMORY_FACE_DOWN */
    struct memory_names names;
};

struct memory {
    struct memory_view view;
    unsigned lucky;
    uint32_t seen[MEMORY_MAX_CARDS]; /* in an earlier turn */
};

static inline void memory_start(struct memory *game, const struct memory_deal *deal)
{
    struct memory_view *view = &game->view;
    size_t cards = 2 * (size_t)deal->pairs;

    view->names.count = deal->names.count;
    if (deal->names.count)
        view->names = deal->names;
    for (size_t card = 0; card < cards; card++) {
        view->shown[card] = MEMORY_FACE_DOWN;
        game->seen[card] = false;
    }
    view->phase = MEMORY_FIRST_CARD;
    view->pairs = deal->pairs;
    view->matches = view->turns = game->lucky = 0;
    view->first.place = view->first.face = view->second.place = view->second.face = 0;
}

static inline int memory_flip(struct memory_view *view, const struct memory_deal *deal,
                              uint32_t card)
{
    if (RARELY(card >= 2 * view->pairs))
        return MEMORY_NO_SUCH_CARD;
    if (RARELY(view->shown[card] != MEMORY_FACE_DOWN) && deal->rules == MEMORY_STRICT)
        return MEMORY_ALREADY_UP;

    struct memory_card flipped = {card, deal->faces[card]};

    view->shown[card] = flipped.face;
    if (view->phase == MEMORY_FIRST_CARD) {
        view->first = flipped;
        view->phase = MEMORY_SECOND_CARD;
    } else {
        view->second = flipped;
        view->phase = MEMORY_PAUSE;
    }
    return MEMORY_FLIPPED;
}

/* During the pause: whether the two cards will stay. */
static inline bool memory_is_match(const struct memory_view *view)
{
    return view->first.face == view->second.face;
}

static inline int memory_end_pause(struct memory *game)
{
    struct memory_view *view = &game->view;
    unsigned first = view->first.place, second = view->second.place;
    bool is_match = memory_is_match(view);

    if (is_match) {
        game->lucky += !(game->seen[first] | game->seen[second] | (first == second));
        view->matches++;
    } else {
        view->shown[first] = view->shown[second] = MEMORY_FACE_DOWN;
    }
    game->seen[first] = game->seen[second] = true;
    view->turns++;
    view->phase = is_match && view->matches == view->pairs ? MEMORY_WON : MEMORY_FIRST_CARD;
    return is_match ? MEMORY_MATCHED : MEMORY_TURNED_BACK;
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
