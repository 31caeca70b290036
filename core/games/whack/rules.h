/* Whack-a-Mole's rules. harness/docs/reference/games.md defines a tick frame by frame; this jumps
 * from one mole's coming up to the next. Holes count from 0 and ticks from 1. No I/O, clock or
 * allocation; copy a game by assignment. */
#ifndef PLAYTEST_WHACK_RULES_H
#define PLAYTEST_WHACK_RULES_H

#include "core/base/bits.h"
#include "core/game/game.h"

enum {
    WHACK_HOLES = 9,
    WHACK_COLUMNS = 3,
    WHACK_RISE_TICKS = 9,  /* from frame 1 to frame 10 */
    WHACK_SINK_TICKS = 11, /* from frame 10 round to frame 1 */
    WHACK_CLIP_TICKS = WHACK_RISE_TICKS + WHACK_SINK_TICKS,
    WHACK_MAX_SECONDS = 300,
    WHACK_MAX_FPS = 60,
    WHACK_MAX_TICKS = WHACK_MAX_SECONDS * WHACK_MAX_FPS,
    WHACK_MAX_VISITS = WHACK_MAX_TICKS / (WHACK_CLIP_TICKS + 1) + 1, /* to one hole */
    WHACK_MAX_MOLES = WHACK_HOLES * WHACK_MAX_VISITS,
    WHACK_NEVER = WHACK_MAX_TICKS + 1,
};

/* Actions 0 to 8 hit a hole. WHACK_WAIT lets time pass until a mole comes up, and WHACK_WAIT + n
 * does so for at most n ticks. */
enum {
    WHACK_YES = WHACK_HOLES,
    WHACK_NO,
    WHACK_WAIT,
};

enum whack_event {
    WHACK_STARTED = 1,
    WHACK_HIT,
    WHACK_MISS,
    WHACK_WAITED,
    WHACK_EXPIRED,
    WHACK_LEFT,
    WHACK_REFUSED, /* no action in this phase */
};

enum whack_phase {
    WHACK_ASKING,
    WHACK_PLAYING,
    WHACK_ASKING_AGAIN,
    WHACK_OVER,
};

/* One appearance: the ticks until the clip starts playing from frame 1, and from frame 10. */
struct whack_visit {
    uint16_t hide, stay;
};

/* After its last visit a mole stays hidden. */
struct whack_list {
    int32_t count;
    struct whack_visit visits[WHACK_MAX_VISITS];
};

struct whack_deal {
    int32_t seconds, fps;
    struct whack_list lists[WHACK_HOLES];
};

struct whack_view {
    enum whack_phase phase;
    int32_t seconds, fps, tick;
    int32_t score, moles;          /* hit, and come up, in this round */
    uint64_t up;                   /* the set of holes whose mole can be hit */
    int32_t up_since[WHACK_HOLES]; /* for those in the set */
};

struct whack_mole {
    unsigned list;
    int32_t visits;      /* made so far */
    int32_t stays_until; /* the last tick at which it can be hit, while it is up */
    int32_t comes_up;    /* next, unless it is hit first */
};

struct whack {
    struct whack_view view;
    unsigned first_list;    /* hole 0's in the next round */
    int32_t reaction_ticks; /* over all hits */
    struct whack_mole moles[WHACK_HOLES];
};

static inline void whack_start(struct whack *game, const struct whack_deal *deal)
{
    *game =
        (struct whack){.view = {.phase = WHACK_ASKING, .seconds = deal->seconds, .fps = deal->fps}};
}

/* Sets the next visit of a mole that is back on frame 1 at tick hidden_at. */
static inline void whack_schedule(struct whack_mole *mole, const struct whack_deal *deal,
                                  int32_t hidden_at)
{
    const struct whack_list *list = &deal->lists[mole->list];

    mole->comes_up = mole->visits < list->count
                         ? hidden_at + list->visits[mole->visits].hide + WHACK_RISE_TICKS
                         : WHACK_NEVER;
}

/* Each round moves the lists one hole along, so that one short deal serves any number. */
static inline int whack_start_round(struct whack *game, const struct whack_deal *deal)
{
    game->view = (struct whack_view){WHACK_PLAYING, deal->seconds, deal->fps, .tick = 1};
    game->reaction_ticks = 0;
    for (unsigned hole = 0; hole < WHACK_HOLES; hole++) {
        game->moles[hole] = (struct whack_mole){.list = (game->first_list + hole) % WHACK_HOLES};
        whack_schedule(&game->moles[hole], deal, 0);
    }
    game->first_list = (game->first_list + 1) % WHACK_HOLES;
    return WHACK_STARTED;
}

static inline int whack_hit(struct whack *game, const struct whack_deal *deal, unsigned hole)
{
    struct whack_view *view = &game->view;

    if (!bits_has(view->up, hole))
        return WHACK_MISS;
    view->up &= ~bits_one(hole);
    view->score++;
    game->reaction_ticks += view->tick - view->up_since[hole];
    whack_schedule(&game->moles[hole], deal, view->tick + WHACK_SINK_TICKS);
    return WHACK_HIT;
}

static inline void whack_come_up(struct whack *game, const struct whack_deal *deal, unsigned hole)
{
    struct whack_view *view = &game->view;
    struct whack_mole *mole = &game->moles[hole];

    view->up |= bits_one(hole);
    view->up_since[hole] = view->tick;
    view->moles++;
    mole->stays_until = view->tick + deal->lists[mole->list].visits[mole->visits++].stay;
    whack_schedule(mole, deal, mole->stays_until + WHACK_SINK_TICKS);
}

/* Makes the moles what they are at the current tick, before which none was due to come up. */
static inline void whack_move_moles(struct whack *game, const struct whack_deal *deal)
{
    uint64_t due = 0;

    for (uint64_t up = game->view.up; up;) {
        unsigned hole = bits_take(&up);

        if (game->moles[hole].stays_until < game->view.tick)
            game->view.up &= ~bits_one(hole);
    }
    for (unsigned hole = 0; hole < WHACK_HOLES; hole++)
        due |= (uint64_t)(game->moles[hole].comes_up == game->view.tick) << hole;
    while (due)
        whack_come_up(game, deal, bits_take(&due));
}

/* A limit of 0 is none. */
static inline int whack_wait(struct whack *game, const struct whack_deal *deal, int32_t limit)
{
    struct whack_view *view = &game->view;
    int32_t until = limit > 0 && limit < WHACK_NEVER ? view->tick + limit : WHACK_NEVER;

    for (unsigned hole = 0; hole < WHACK_HOLES; hole++)
        until = game->moles[hole].comes_up < until ? game->moles[hole].comes_up : until;
    if (until > view->seconds * view->fps) {
        view->up = 0;
        view->phase = WHACK_ASKING_AGAIN;
        return WHACK_EXPIRED;
    }
    view->tick = until;
    whack_move_moles(game, deal);
    return WHACK_WAITED;
}

/* A miss or a refused action changes nothing, and nor does any action after the player left. */
static inline int whack_act(struct whack *game, const struct whack_deal *deal, int32_t action)
{
    if (game->view.phase == WHACK_PLAYING) {
        if ((uint32_t)action < WHACK_HOLES)
            return whack_hit(game, deal, (unsigned)action);
        return action >= WHACK_WAIT ? whack_wait(game, deal, action - WHACK_WAIT) : WHACK_REFUSED;
    }
    if (game->view.phase == WHACK_OVER)
        return GAME_EVENT_NONE;
    if (action == WHACK_YES)
        return whack_start_round(game, deal);
    if (action != WHACK_NO)
        return WHACK_REFUSED;
    game->view.phase = WHACK_OVER;
    return WHACK_LEFT;
}

/* The metrics "score", "missed" and "reaction_ms". */
static inline void whack_measure(int32_t *values, int32_t score, int32_t moles,
                                 int32_t reaction_ticks, int32_t fps)
{
    int32_t divisor = score * fps;

    values[0] = score;
    values[1] = moles - score;
    values[2] = divisor ? (1000 * reaction_ticks + divisor / 2) / divisor : 0;
}

#endif
