#include "core/game/play.h"

#include <stdlib.h>

void play_note_action(struct strlist *lines, const struct game *game, const void *view,
                      int32_t action)
{
    struct buf line = {0};

    game->text.write_action(&line, view, action);
    strlist_adopt(lines, buf_take(&line));
}

void player_play(const struct player *player, uint64_t seed, uint64_t first, size_t count,
                 int32_t *metrics)
{
    const struct game *game = player->setup->game;
    struct batch batch = {player, seed, first, count, metrics};
    void *deal = mem_alloc(1, game->deals.size);
    void *state = mem_alloc(1, game->rules.state_size);
    void *mind = mem_alloc(1, player->mind_size);

    if (player->bot->compiled)
        player->bot->compiled(&batch, deal, state, mind);
    else
        play_batch(game, player->bot, batch, deal, state, mind);
    free(mind);
    free(state);
    free(deal);
}

void player_script_deal(struct strlist *lines, const struct player *player, const void *deal,
                        struct rng rng)
{
    const struct game *game = player->setup->game;
    void *state = mem_alloc(1, game->rules.state_size);
    void *mind = mem_alloc(1, player->mind_size);

    play_game(game, player->bot, player, deal, state, mind, rng, lines);
    free(mind);
    free(state);
}

void player_script(struct strlist *args, struct strlist *lines, const struct player *player,
                   uint64_t seed, uint64_t index)
{
    void *deal = game_deal_draw(player->setup, seed, index);

    player->setup->game->deals.write(args, deal);
    player_script_deal(lines, player, deal, rng_stream(seed, index, RNG_BOT));
    free(deal);
}
