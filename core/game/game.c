#include "core/game/game.h"

#include <stdlib.h>

static int fill_setup(struct game_setup *setup, const struct strlist *assignments,
                      file_reader *read, struct error *err)
{
    for (size_t i = 0; assignments && i < assignments->count; i++) {
        if (settings_assign(&setup->settings, span_of(assignments->items[i]), "setting", err)) {
            error_prefix(err, "%s", setup->game->name);
            return -1;
        }
    }
    if (settings_read_files(&setup->settings, read, err) != 0)
        return -1;
    return setup->game->prepare ? setup->game->prepare(setup, err) : 0;
}

int game_setup_open(struct game_setup *setup, const struct game *game,
                    const struct strlist *assignments, file_reader *read, struct error *err)
{
    *setup = (struct game_setup){.game = game};
    settings_init(&setup->settings, game->settings);
    if (fill_setup(setup, assignments, read, err) == 0)
        return 0;
    game_setup_release(setup);
    return -1;
}

void game_setup_release(struct game_setup *setup)
{
    if (setup->shared)
        setup->game->release(setup->shared);
    settings_release(&setup->settings);
    buf_release(&setup->note);
    *setup = (struct game_setup){0};
}

int game_setup_list(struct game_setup *setup, struct error *err)
{
    const struct game *game = setup->game;

    setup->listed = game->deals.count ? game->deals.count(setup) : 0;
    if (setup->listed)
        return 0;
    return error_input(
        err, "the deals of %s cannot be listed%s; play a number of games instead", game->name,
        game->deals.count ? " with these settings, as they are too many or not equally likely"
                          : "");
}

void *game_deal_draw(const struct game_setup *setup, uint64_t seed, uint64_t index)
{
    void *deal = mem_alloc(1, setup->game->deals.size);

    game_deal_fill(deal, setup->game, setup, seed, index);
    return deal;
}

int game_deal_read(void **deal, const struct game_setup *setup, const struct strlist *args,
                   uint64_t seed, struct error *err)
{
    struct rng rng = rng_stream(seed, 0, RNG_DEAL);

    if (args->count == 0) {
        *deal = game_deal_draw(setup, seed, 0);
        return 0;
    }
    *deal = mem_alloc(1, setup->game->deals.size);
    if (setup->game->deals.read(*deal, setup, args, &rng, err) == 0)
        return 0;
    free(*deal);
    *deal = NULL;
    return -1;
}
