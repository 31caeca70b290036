#include "core/game/play.h"

#include <stdlib.h>

#define CACHE_LINE 128 /* the longest in common use */

void play_note_action(struct strlist *lines, const struct game *game, const void *view,
                      int32_t action)
{
    struct buf line = {0};

    game->text.write_action(&line, view, action);
    strlist_adopt(lines, buf_take(&line));
}

/* Memory for one game at a time. */
struct seat {
    char *block;
    void *deal, *state, *mind;
};

static size_t whole_lines(size_t size)
{
    return (size + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
}

/* A spare line at each end keeps it out of the cache lines that other threads use. */
static struct seat seat_create(const struct player *player)
{
    const struct game *game = player->setup->game;
    size_t state_at = CACHE_LINE + whole_lines(game->deals.size);
    size_t mind_at = state_at + whole_lines(game->rules.state_size);
    char *block = mem_alloc(1, mind_at + player->mind_size + CACHE_LINE);

    return (struct seat){block, block + CACHE_LINE, block + state_at, block + mind_at};
}

size_t player_play(const struct player *player, uint64_t seed, uint64_t first, size_t count,
                   int32_t *metrics)
{
    struct batch batch = {player, seed, first, count, metrics};
    struct seat seat = seat_create(player);
    size_t forfeits = 0;

    if (player->bot->compiled)
        player->bot->compiled(&batch, seat.deal);
    else
        forfeits =
            play_batch(player->setup->game, player->bot, batch, seat.deal, seat.state, seat.mind);
    free(seat.block);
    return forfeits;
}

enum play_end player_play_deal(int32_t *metrics, struct strlist *lines, const struct player *player,
                               const void *deal, struct rng rng)
{
    struct seat seat = seat_create(player);
    const struct game *game = player->setup->game;
    enum play_end end =
        play_game(game, player->bot, player, deal, seat.state, seat.mind, rng, lines);

    play_measure(metrics, game, deal, seat.state, end);
    free(seat.block);
    return end;
}

void player_script_deal(struct strlist *lines, const struct player *player, const void *deal,
                        struct rng rng)
{
    int32_t metrics[GAME_MAX_METRICS];

    player_play_deal(metrics, lines, player, deal, rng);
}

void player_script(struct strlist *args, struct strlist *lines, const struct player *player,
                   uint64_t seed, uint64_t index)
{
    void *deal = game_deal_draw(player->setup, seed, index);

    player->setup->game->deals.write(args, deal);
    player_script_deal(lines, player, deal, rng_stream(seed, index, RNG_BOT));
    free(deal);
}
