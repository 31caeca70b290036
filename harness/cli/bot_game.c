#include "harness/cli/bot_game.h"

#include "core/games/games.h"
#include "harness/cli/confine.h"
#include "harness/cli/console.h"
#include "harness/cli/options.h"
#include "harness/os/file.h"

#include <inttypes.h>
#include <stdlib.h>

#define BOT_WALL_MS 2000

const struct option option_one_bot = {
    .name = "--bot",
    .value = "BOT",
    .help = "the bot that plays GAME; see \"playtest list\"",
};

const struct option option_index = {
    .name = "--index",
    .value = "I",
    .help = "which of the seed's games, as \"sim\" numbers them (default: 0)",
    .max = UINT64_MAX,
};

const struct option option_listed = {
    .name = "--listed",
    .help = "number the games as \"sim --games all\" does",
};

int bot_arena_open(struct arena *out, const struct arguments *args, struct error *err)
{
    static struct confinement confinement; /* the toolchains borrow it */

    *out = (struct arena){.limits = limits_for_running};
    out->limits.of[LIMIT_WALL] = BOT_WALL_MS;
    if (limits_from_arguments(&out->limits, args, err) != 0 ||
        confine_choose(&confinement, args, err) != 0)
        return -1;
    /* A bot may well lie in a folder that is called after the game. */
    confinement.hidden = (struct strlist){0};
    return toolchains_open(&out->toolchains, &confinement, false, err);
}

static int open_setup(struct game_setup *setup, const struct arguments *args, struct error *err)
{
    const struct game *game;
    struct strlist assignments = {0};

    if (game_find(&game, args->operands.items[0], err) != 0)
        return -1;
    arguments_all(&assignments, args, &option_set);

    int rc = game_setup_open(setup, game, &assignments, file_read, err);

    if (rc == 0 && setup->note.len)
        console_message("%s", buf_text(&setup->note));
    strlist_release(&assignments);
    return rc;
}

int dealt_game_open(struct dealt_game *game, const struct arguments *args, struct error *err)
{
    struct game_setup *setup = &game->setup;
    struct strlist words = {args->operands.items + 1, args->operands.count - 1};
    bool is_listed = arguments_has(args, &option_listed);

    game->index = arguments_number(args, &option_index, 0);
    if (open_setup(setup, args, err) != 0)
        return -1;
    if (words.count && (is_listed || arguments_has(args, &option_index)))
        return error_input(err, "give a deal or --index, not both");
    if (words.count)
        return game_deal_read(&game->deal, setup, &words, game->seed, err);
    if (is_listed && game_setup_list(setup, err) != 0)
        return -1;
    if (is_listed && game->index >= setup->listed)
        return error_input(err, "--index takes 0 to %" PRIu64 " for the listed deals",
                           setup->listed - 1);
    game->deal = game_deal_draw(setup, game->seed, game->index);
    return 0;
}

void dealt_game_release(struct dealt_game *game)
{
    free(game->deal);
    game_setup_release(&game->setup);
}

int bot_game_play(struct strlist *lines, const struct dealt_game *game,
                  const struct arguments *args, struct error *err)
{
    const char *spec = arguments_text(args, &option_one_bot);
    struct bout bout = {.lines = lines};
    struct arena arena = {0};
    struct player player = {0};
    int rc =
        span_starts_with(span_of(spec), OUTSIDE_PREFIX) ? bot_arena_open(&arena, args, err) : 0;

    if (rc == 0 && (rc = bout_open_player(&player, &game->setup, spec, &arena, err)) == 0)
        rc = bout_play(&bout, &player, game->deal, game->seed, game->index, err);
    if (rc == 0 && bout.forfeit) {
        console_message("the bot forfeits: %s\n%.*s", bout.forfeit,
                        SPAN_ARGS(span_trim_end(buf_span(&bout.detail))));
        rc = 1;
    }
    buf_release(&bout.detail);
    player_release(&player);
    toolchains_close(arena.toolchains);
    return rc;
}
