/* The one interface of every game.
 *
 *   setup   settings, and what they load, such as a word list. Read-only, so threads share it
 *   deal    all of one game's chance, and every setting that alters play
 *   state   a game in progress, which only step() changes
 *   view    the part of the state that a player sees. Bots and the text get nothing else
 *   action  an integer, chosen by a bot or read from one typed line
 *   event   an integer that says what an action did
 *
 * Deals and states are flat and hold no pointers, so they are copied as bytes. The functions that
 * fill them in get memory with anything in it. No function keeps anything between calls. */
#ifndef PLAYTEST_GAME_GAME_H
#define PLAYTEST_GAME_GAME_H

#include "core/base/inline.h"
#include "core/base/rng.h"
#include "core/base/settings.h"

#define GAME_MAX_METRICS 4

/* What step() returns once the game is over. A game numbers its own events from 1. */
#define GAME_EVENT_NONE 0

struct bot;
struct game_referee;
struct game_setup;

/* Every finished game has a value for every metric: a whole number from 0 to max. A metric such
 * as a reaction time is that one game's mean, rounded. */
struct metric {
    const char *name;
    const char *help;
    int32_t max;
    bool more_is_better;
};

struct game_deals {
    size_t size;
    void (*draw)(void *deal, const struct game_setup *setup, struct rng *rng);

    /* Reads one or more arguments. What they leave open comes from the setup and rng. */
    int (*read)(void *deal, const struct game_setup *setup, const struct strlist *args,
                struct rng *rng, struct error *err);

    /* Adds arguments that leave nothing open: all that a student's program is given. */
    void (*write)(struct strlist *args, const void *deal);
    const char *usage; /* "[WORD]..." */

    /* Optional. How many equally likely deals there are, or 0 if they cannot be listed; and one of
     * them, with rng for any chance that is not the layout's. */
    uint64_t (*count)(const struct game_setup *setup);
    void (*list)(void *deal, const struct game_setup *setup, uint64_t index, struct rng *rng);
};

/* No I/O, clock or allocation. */
struct game_rules {
    size_t state_size;
    void (*start)(void *state, const void *deal);

    /* Takes any integer, and returns an event. Once the game is over it changes nothing. */
    int (*step)(void *state, const void *deal, int32_t action);
    bool (*is_over)(const void *state);

    /* Points into the state, and stays current as that changes. */
    const void *(*view)(const void *state);

    /* Gives each metric's value so far. */
    void (*measure)(int32_t *metrics, const void *state);

    /* Optional, the two together. The most steps that a bot may take, which is far more than any
     * sensible one does; and what the metrics become if it forfeits, which never pays. */
    uint64_t (*move_limit)(const void *deal);
    void (*forfeit)(int32_t *metrics, const void *deal);

    int first_refusal; /* events from this one on mean an illegal action; 0 if none does */
};

/* Adds text as a JSON string. */
typedef void json_quoter(struct buf *out, struct span text);

/* One typed line is one action. What a function adds ends in the next prompt, if there is one. */
struct game_text {
    void (*opening)(struct buf *out, const void *view);

    /* line is any bytes, without its line end. If it is no action, adds a helpful reply and
     * returns false. */
    bool (*read_action)(int32_t *action, struct buf *out, const void *view, struct span line);

    /* Adds the line, without a line end, that reads back as an action that a bot chose. */
    void (*write_action)(struct buf *line, const void *view, int32_t action);

    /* The view is the one after the event. */
    void (*event)(struct buf *out, const void *view, int event);

    /* The last words when input ends at a prompt. */
    void (*farewell)(struct buf *out, const void *view);

    /* For a bot that is another program: adds the view as members of a JSON object, each after
     * ", ", on one line. */
    void (*describe)(struct buf *out, const void *view, json_quoter *quote);
};

struct game {
    const char *name;
    const char *summary; /* one line, without a capital or a stop */
    struct setting_table settings;

    /* Optional. Checks the settings together and makes setup->shared. release() is called on
     * whatever it left there, even when it fails. */
    int (*prepare)(struct game_setup *setup, struct error *err);
    void (*release)(void *shared);

    struct game_deals deals;
    struct game_rules rules;
    struct game_text text;

    const struct metric *metrics;
    size_t metric_count;
    const struct metric *high_score; /* the one that a high-score list keeps, or NULL */

    const struct bot *const *bots; /* ends in NULL; the first is "random" */

    /* Optional. Without one, an assignment cannot ask for generated games. */
    const struct game_referee *referee;
};

struct game_setup {
    const struct game *game;
    struct settings settings;
    void *shared;
    struct buf note; /* a line for the user about a file that was read, or empty */
    uint64_t listed; /* 0, or how many deals game_setup_list() found */
};

/* assignments are "KEY=VALUE", or NULL for the defaults. read may be NULL if none names a file.
 * On success the caller ends *setup with game_setup_release(). */
int game_setup_open(struct game_setup *setup, const struct game *game,
                    const struct strlist *assignments, file_reader *read, struct error *err);
void game_setup_release(struct game_setup *setup);

/* From now on, game number i of any seed is deal i of setup->listed, and there are no others. */
int game_setup_list(struct game_setup *setup, struct error *err);

/* Fills in the deal of game number index, from 0, of a seed. game is the setup's, given apart so
 * that a constant's calls can be inlined. */
static ALWAYS_INLINE void game_deal_fill(void *deal, const struct game *game,
                                         const struct game_setup *setup, uint64_t seed,
                                         uint64_t index)
{
    struct rng rng = rng_stream(seed, index, RNG_DEAL);

    if (RARELY(setup->listed > 0))
        game->deals.list(deal, setup, index, &(struct rng){rng.state});
    else
        game->deals.draw(deal, setup, &rng);
}

/* The same in new memory, which the caller frees. */
void *game_deal_draw(const struct game_setup *setup, uint64_t seed, uint64_t index);

/* The deal that args name. The seed settles what they leave open, so with no args this is the
 * seed's game 0. On success the caller frees *deal. */
int game_deal_read(void **deal, const struct game_setup *setup, const struct strlist *args,
                   uint64_t seed, struct error *err);

#endif
