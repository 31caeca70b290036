/* The one play loop. It is inline so that a game can compile a copy for each fast bot: when the
 * game, the bot and their functions are defined in the file that uses PLAY_COMPILED(), the calls
 * through their tables become direct and are inlined. Any other bot runs the same loop through
 * the tables. */
#ifndef PLAYTEST_GAME_PLAY_H
#define PLAYTEST_GAME_PLAY_H

#include "core/base/inline.h"
#include "core/game/bot.h"

/* The arguments of player_play(). */
struct batch {
    const struct player *player;
    uint64_t seed, first;
    size_t count;
    int32_t *metrics;
};

/* Adds an action to lines, as it would be typed. */
void play_note_action(struct strlist *lines, const struct game *game, const void *view,
                      int32_t action);

/* Plays a deal to its end. lines may be NULL. */
static ALWAYS_INLINE void play_game(const struct game *game, const struct bot *bot,
                                    const struct player *player, const void *deal, void *state,
                                    void *mind, struct rng rng, struct strlist *lines)
{
    game->rules.start(state, deal);

    const void *view = game->rules.view(state);

    if (bot->start)
        bot->start(mind, player, view);
    while (!game->rules.is_over(state)) {
        int32_t action = bot->choose(mind, view, &rng);

        if (lines)
            play_note_action(lines, game, view, action);
        game->rules.step(state, deal, action);
    }
}

static ALWAYS_INLINE void play_batch(const struct game *game, const struct bot *bot,
                                     struct batch batch, void *deal, void *state, void *mind)
{
    for (size_t i = 0; i < batch.count; i++) {
        struct rng dealer = rng_stream(batch.seed, batch.first + i, RNG_DEAL);

        game->deals.draw(deal, batch.player->setup, &dealer);
        play_game(game, bot, batch.player, deal, state, mind,
                  rng_stream(batch.seed, batch.first + i, RNG_BOT), NULL);
        game->rules.measure(batch.metrics + i * game->metric_count, state);
    }
}

/* Defines the function for a bot's `compiled`. game and bot are constants, declared earlier. The
 * state and the mind are local variables, so that the compiler can keep their parts in registers.
 */
#define PLAY_COMPILED(name, game, state_type, bot, mind_type)                       \
    static INLINE_CALLEES void name(const struct batch *batch, void *restrict deal) \
    {                                                                               \
        state_type state;                                                           \
        mind_type mind;                                                             \
                                                                                    \
        play_batch(&(game), &(bot), *batch, deal, &state, &mind);                   \
    }

#endif
