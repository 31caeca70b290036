#include "core/game/bot.h"

#include <stdlib.h>

static char *spell_name(const struct player *player)
{
    const struct settings *parameters = &player->parameters;
    struct buf name = {0};
    char separator = ':';

    buf_add_text(&name, player->bot->name);
    for (size_t i = 0; i < parameters->table.count; i++) {
        if (!parameters->values[i].given)
            continue;
        buf_printf(&name, "%c%s=%s", separator, parameters->table.rows[i].name,
                   parameters->values[i].text);
        separator = ',';
    }
    return buf_take(&name);
}

static int fill_player(struct player *player, struct span parameters, struct error *err)
{
    while (parameters.len)
        if (settings_assign(&player->parameters, span_cut(&parameters, ','), "parameter", err) != 0)
            return -1;
    player->name = spell_name(player);
    return player->bot->prepare ? player->bot->prepare(player, err) : 0;
}

int player_open_bot(struct player *player, const struct game_setup *setup, const struct bot *bot,
                    const char *parameters, struct error *err)
{
    *player = (struct player){.setup = setup, .bot = bot, .mind_size = bot->mind_size};
    settings_init(&player->parameters, bot->parameters);
    if (fill_player(player, span_of(parameters), err) == 0)
        return 0;
    error_prefix(err, "bot %s", bot->name);
    player_release(player);
    return -1;
}

int bot_find(const struct bot **out, const struct game *game, struct span name, struct error *err)
{
    const struct bot *const *bots = game->bots;
    struct strlist names = {0};

    for (size_t i = 0; bots[i]; i++)
        strlist_add(&names, bots[i]->name);

    int index = choice_find(CHOICES_N(names.items, names.count), name, "bot", err);

    strlist_release(&names);
    if (index < 0)
        return -1;
    *out = bots[index];
    return 0;
}

int player_open(struct player *player, const struct game_setup *setup, const char *spec,
                struct error *err)
{
    struct span rest = span_of(spec), name = span_cut(&rest, ':');
    const struct bot *bot;

    if (bot_find(&bot, setup->game, name, err) != 0)
        return -1;
    return player_open_bot(player, setup, bot, rest.len ? rest.data : "", err);
}

void player_release(struct player *player)
{
    if (player->plan)
        player->bot->release(player->plan);
    settings_release(&player->parameters);
    free(player->name);
    *player = (struct player){0};
}
