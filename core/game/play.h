/* The one play loop, and the short cuts that a bot's `compiled` may take. A short cut either works
 * the metrics out in its own way, or is this loop under PLAY_COMPILED(). The conformance suite
 * holds each to the loop, game by game. */
#ifndef PLAYTEST_GAME_PLAY_H
#define PLAYTEST_GAME_PLAY_H

#include "core/base/inline.h"
#include "core/game/bot.h"

#include <limits.h>

/* The arguments of player_play(). */
struct batch {
    const struct player *player;
    uint64_t seed, first;
    size_t count;
    int32_t *metrics;
};

/* The stream of its i-th game. */
static inline struct rng batch_stream(struct batch batch, size_t i, enum rng_purpose purpose)
{
    return rng_stream(batch.seed, batch.first + i, purpose);
}

/* Adds an action to lines, as it would be typed. */
void play_note_action(struct strlist *lines, const struct game *game, const void *view,
                      int32_t action);

/* Plays a deal to its end. lines may be NULL. */
static ALWAYS_INLINE enum play_end play_game(const struct game *game, const struct bot *bot,
                                             const struct player *player, const void *deal,
                                             void *state, void *mind, struct rng rng,
                                             struct strlist *lines)
{
    const struct game_rules *rules = &game->rules;
    const bool may_forfeit = rules->forfeit;
    uint64_t moves_left = may_forfeit ? rules->move_limit(deal) : 0;
    int first_illegal = bot->is_strict && rules->first_refusal ? rules->first_refusal : INT_MAX;

    rules->start(state, deal);

    const void *view = rules->view(state);

    if (bot->start)
        bot->start(mind, player, view);
    while (!rules->is_over(state)) {
        if (RARELY(moves_left-- == 0) && may_forfeit)
            return PLAY_ENDLESS;

        int32_t action = bot->choose(mind, view, &rng);

        if (RARELY(action == BOT_GIVES_UP) && may_forfeit)
            return PLAY_GAVE_UP;
        if (lines)
            play_note_action(lines, game, view, action);
        if (RARELY(rules->step(state, deal, action) >= first_illegal) && may_forfeit)
            return PLAY_ILLEGAL;
    }
    return PLAY_FINISHED;
}

static ALWAYS_INLINE void play_measure(int32_t *metrics, const struct game *game, const void *deal,
                                       const void *state, enum play_end end)
{
    game->rules.measure(metrics, state);
    if (end != PLAY_FINISHED)
        game->rules.forfeit(metrics, deal);
}

/* Returns the number of forfeits. */
static ALWAYS_INLINE size_t play_batch(const struct game *game, const struct bot *bot,
                                       struct batch batch, void *deal, void *state, void *mind)
{
    size_t forfeits = 0;

    for (size_t i = 0; i < batch.count; i++) {
        game_deal_fill(deal, game, batch.player->setup, batch.seed, batch.first + i);

        enum play_end end = play_game(game, bot, batch.player, deal, state, mind,
                                      batch_stream(batch, i, RNG_BOT), NULL);

        play_measure(batch.metrics + i * game->metric_count, game, deal, state, end);
        forfeits += end != PLAY_FINISHED;
    }
    return forfeits;
}

/* Defines the loop for one bot. game and bot are constants of the same file, so the calls through
 * their tables are inlined, and the state and the mind can stay in registers. */
#define PLAY_COMPILED(name, game, state_type, bot, mind_type)                       \
    static INLINE_CALLEES void name(const struct batch *batch, void *restrict deal) \
    {                                                                               \
        state_type state;                                                           \
        mind_type mind;                                                             \
                                                                                    \
        play_batch(&(game), &(bot), *batch, deal, &state, &mind);                   \
    }

#endif
