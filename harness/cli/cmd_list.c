#include "core/game/bot.h"
#include "core/games/games.h"
#include "harness/cli/arguments.h"
#include "harness/cli/console.h"
#include "harness/format/table.h"

/* Its default, its help and the values that it takes. */
static void add_setting(struct table *table, const char *heading, const char *indent,
                        const struct setting *setting)
{
    bool is_text = setting->kind == SETTING_TEXT, is_file = setting->kind == SETTING_FILE;
    const char *value = is_file ? "FILE" : is_text ? "TEXT" : setting->preset;
    struct buf name = {0}, help = {0};

    buf_printf(&name, "%s%s=%s", indent, setting->name, value);
    buf_add_text(&help, setting->help);
    if (is_text) {
        buf_printf(&help, " (default: %s)", setting->preset);
    } else if (!is_file) {
        buf_add_text(&help, " (");
        setting_add_range(&help, setting);
        buf_add_text(&help, ")");
    }
    TABLE_CELLS(table, heading, buf_text(&name), buf_text(&help));
    buf_release(&name);
    buf_release(&help);
}

static void add_game(struct buf *out, const struct game *game)
{
    struct table table = {.align = "lll", .indent = 2};

    buf_printf(out, "%s: %s\n  playtest play %s %s\n\n", game->name, game->summary, game->name,
               game->deals.usage);
    for (size_t i = 0; i < game->settings.count; i++)
        add_setting(&table, i ? "" : "settings", "", &game->settings.rows[i]);
    for (size_t i = 0; game->bots[i]; i++) {
        const struct bot *bot = game->bots[i];

        TABLE_CELLS(&table, i ? "" : "bots", bot->name, bot->summary);
        for (size_t k = 0; k < bot->parameters.count; k++)
            add_setting(&table, "", "  ", &bot->parameters.rows[k]);
    }
    for (size_t i = 0; i < game->metric_count; i++)
        TABLE_CELLS(&table, i ? "" : "metrics", game->metrics[i].name, game->metrics[i].help);
    table_finish(out, &table);
    buf_add_text(out, "\n");
}

static int run(const struct arguments *args, struct error *err)
{
    const struct game *only = NULL;
    struct buf out = {0};

    if (args->operands.count && game_find(&only, args->operands.items[0], err) != 0)
        return -1;
    for (size_t i = 0; i < GAME_COUNT; i++)
        if (!only || games[i] == only)
            add_game(&out, games[i]);
    buf_add_text(&out, "Values shown are defaults. Change them with --set KEY=VALUE and\n"
                       "--bot NAME:KEY=VALUE,KEY=VALUE.\n");
    console_print(&out);
    return EXIT_HELD;
}

const struct command command_list = {
    .name = "list",
    .group = GROUP_GAMES,
    .summary = "show the games with their settings, bots and metrics",
    .usage = "[GAME]",
    .example = "playtest list hangman",
    .max_operands = 1,
    .run = run,
};
