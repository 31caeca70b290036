/* A bot is a strategy. A player is a bot with its parameters, ready for one set-up game. */
#ifndef PLAYTEST_GAME_BOT_H
#define PLAYTEST_GAME_BOT_H

#include "core/game/game.h"

struct player;
struct batch;

/* What choose() returns to forfeit the game. */
#define BOT_GIVES_UP INT32_MIN

/* How a game ended. All but the first are forfeits. */
enum play_end {
    PLAY_FINISHED,
    PLAY_GAVE_UP,
    PLAY_ILLEGAL, /* a strict bot's action was refused */
    PLAY_ENDLESS, /* it passed the game's limit on moves */
};

struct bot {
    const char *name;
    const char *summary; /* one line, without a capital or a stop */
    struct setting_table parameters;

    /* Optional. Makes player->plan, and may raise player->mind_size. release() is called on
     * whatever it left there, even when it fails. */
    int (*prepare)(struct player *player, struct error *err);
    void (*release)(void *plan);

    /* The mind is what the bot remembers during one game. start() is optional; it gets a mind
     * with anything in it, and no game may depend on what the one before left there. */
    size_t mind_size;
    void (*start)(void *mind, const struct player *player, const void *view);

    /* Called before every step, so it sees every view but the last. */
    int32_t (*choose)(void *mind, const void *view, struct rng *rng);

    /* Optional, for a bot that finishes every game: a short cut to a batch's metrics, which must
     * be those that choose() earns. deal is room for one. play.h has the pieces. */
    void (*compiled)(const struct batch *batch, void *deal);

    bool is_strict; /* an illegal action forfeits; otherwise it only counts as a move */
};

/* Read-only once open, so threads share it. */
struct player {
    const struct game_setup *setup; /* borrowed */
    const struct bot *bot;
    struct settings parameters;
    char *name; /* "span:cards=4", with the parameters that were given, in one spelling */
    void *plan;
    size_t mind_size;
};

/* An unknown name gets the valid ones. */
int bot_find(const struct bot **out, const struct game *game, struct span name, struct error *err);

/* spec is "name" or "name:key=value,key=value", for one of the game's bots. On success the
 * caller ends *player with player_release(). */
int player_open(struct player *player, const struct game_setup *setup, const char *spec,
                struct error *err);

/* The same for any bot, such as a library user's own. parameters is "key=value,..." or "". */
int player_open_bot(struct player *player, const struct game_setup *setup, const struct bot *bot,
                    const char *parameters, struct error *err);
void player_release(struct player *player);

/* Plays games [first, first + count) of a seed, and gives metric m of the i-th of them in
 * metrics[i * metric_count + m]. It allocates once a call, so ask for hundreds at a time.
 * Returns how many were forfeited. */
size_t player_play(const struct player *player, uint64_t seed, uint64_t first, size_t count,
                   int32_t *metrics);

/* Plays any deal, with rng as its own chance, and adds what it types unless lines is NULL. */
enum play_end player_play_deal(int32_t *metrics, struct strlist *lines, const struct player *player,
                               const void *deal, struct rng rng);

/* Plays one of a seed's games again, and adds its deal's arguments and the lines that it types. */
void player_script(struct strlist *args, struct strlist *lines, const struct player *player,
                   uint64_t seed, uint64_t index);

/* player_play_deal(), for the lines alone. */
void player_script_deal(struct strlist *lines, const struct player *player, const void *deal,
                        struct rng rng);

#endif
