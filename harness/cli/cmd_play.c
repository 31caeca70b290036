#include "core/game/dialogue.h"
#include "harness/cli/bot_game.h"
#include "harness/cli/confine.h"
#include "harness/cli/console.h"
#include "harness/cli/options.h"
#include "harness/os/clock.h"
#include "harness/saved/score_file.h"

#include <stdio.h>

/* Far more than any action needs. The rest of a longer line is dropped. */
#define LINE_MAX_BYTES 4096

static const struct option option_scores = {
    .name = "--scores",
    .value = "FILE",
    .help = "add a finished game to this high-score list",
};

static const struct option option_player = {
    .name = "--player",
    .value = "NAME",
    .help = "your name in that list (default: anonymous)",
};

/* False at the end of input. */
static bool read_line(struct buf *line)
{
    int byte;

    buf_truncate(line, 0);
    while ((byte = getchar()) != EOF && byte != '\n')
        if (line->len < LINE_MAX_BYTES)
            buf_add_byte(line, (char)byte);
    return byte != EOF || line->len > 0;
}

/* Gives the game's metrics. False if input ended before the game did. */
static bool converse(int32_t *metrics, const struct game *game, const void *deal)
{
    struct dialogue dialogue;
    struct buf out = {0}, line = {0};

    dialogue_start(&dialogue, &out, game, deal);
    console_print(&out);
    while (!dialogue_is_over(&dialogue)) {
        if (read_line(&line))
            dialogue_type(&dialogue, &out, buf_span(&line));
        else
            dialogue_end_input(&dialogue, &out);
        console_print(&out);
    }

    bool is_finished = !dialogue.input_ended;

    game->rules.measure(metrics, dialogue.state);
    dialogue_release(&dialogue);
    buf_release(&line);
    return is_finished;
}

/* Finds what would keep a score from being saved, before the game is played for nothing. */
static int check_scores(const char *path, const struct game *game, struct error *err)
{
    struct score_file file;

    if (!game->high_score)
        return error_input(err, "%s has no score to keep; leave out --scores", game->name);
    if (score_file_open(&file, path, game->name, err) != 0)
        return -1;
    return score_file_close(&file, err);
}

static int save_score(const char *path, const struct game *game, const struct score_entry *entry,
                      struct error *err)
{
    struct score_file file;

    if (score_file_open(&file, path, game->name, err) != 0)
        return -1;

    size_t place = score_list_add(&file.list, entry) + 1, count = file.list.count;

    if (score_file_close(&file, err) != 0)
        return -1;
    console_message("%s is number %zu of %zu in %s", entry->player.name, place, count, path);
    return 0;
}

static int play(const struct game *game, const void *deal, const struct arguments *args,
                struct error *err)
{
    const char *path = arguments_text(args, &option_scores);
    const char *name = arguments_text(args, &option_player);
    int32_t metrics[GAME_MAX_METRICS];
    struct score_entry entry;

    if (name && !path)
        return error_input(err, "--player names an entry in a list; add --scores FILE");
    if (score_player_make(&entry.player, span_of(name ? name : "anonymous"), err) != 0 ||
        (path && check_scores(path, game, err) != 0))
        return -1;
    if (!converse(metrics, game, deal) || !path)
        return EXIT_HELD;
    entry.score = metrics[game->high_score - game->metrics];
    return save_score(path, game, &entry, err);
}

/* Prints the game as a terminal would show it, with the bot's lines after the prompts. */
static int watch(const struct dealt_game *game, const struct arguments *args, struct error *err)
{
    struct strlist lines = {0};
    struct dialogue dialogue;
    struct buf out = {0};

    if (arguments_has(args, &option_scores) || arguments_has(args, &option_player))
        return error_input(err,
                           "high scores are for people; leave out --bot, or --scores and --player");

    int status = bot_game_play(&lines, game, args, err);

    dialogue_start(&dialogue, &out, game->setup.game, game->deal);
    for (size_t i = 0; status >= 0 && i < lines.count; i++) {
        buf_printf(&out, "%s\n", lines.items[i]);
        dialogue_type(&dialogue, &out, span_of(lines.items[i]));
        console_print(&out);
    }
    if (status == EXIT_MISMATCH) {
        buf_add_text(&out, "(the bot forfeits)\n");
        console_print(&out);
    }
    buf_release(&out);
    dialogue_release(&dialogue);
    strlist_release(&lines);
    return status;
}

static int run(const struct arguments *args, struct error *err)
{
    bool has_bot = arguments_has(args, &option_one_bot);
    bool repeats = has_bot || arguments_has(args, &option_index);
    uint64_t seed =
        arguments_number(args, &option_seed, repeats ? SIM_DEFAULT_SEED : (uint64_t)clock_now_us());
    struct dealt_game game = {.seed = seed};
    int rc = dealt_game_open(&game, args, err);

    if (rc == 0)
        rc = has_bot ? watch(&game, args, err) : play(game.setup.game, game.deal, args, err);
    dealt_game_release(&game);
    return rc;
}

const struct command command_play = {
    .name = "play",
    .group = GROUP_GAMES,
    .summary = "play a game; this is its reference program",
    .usage = "GAME [--seed N] [--set KEY=VALUE]... [--scores FILE] [DEAL]...\n"
             "GAME --bot BOT [--seed N] [--set KEY=VALUE]... [--index I | DEAL...]",
    .details = "DEAL fixes the game's chance, and is what a student's program gets as arguments.\n"
               "Without DEAL or --seed, each game is new. With --bot or --index, the seed is\n"
               "1 unless given, as for \"sim\".",
    .example = "playtest play hangman computer\n"
               "playtest play memory --bot perfect --index 7",
    .min_operands = 1,
    .max_operands = OPERANDS_ANY,
    .options = OPTIONS(&option_seed, &option_set, &option_scores, &option_player, &option_one_bot,
                       &option_index, &option_listed, &option_limit, &option_allow_unconfined),
    .run = run,
};
