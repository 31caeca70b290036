#include "core/game/dialogue.h"
#include "harness/cli/console.h"
#include "harness/cli/game_setup.h"
#include "harness/cli/options.h"
#include "harness/os/clock.h"

#include <stdio.h>
#include <stdlib.h>

/* Far more than any action needs. The rest of a longer line is dropped. */
#define LINE_MAX_BYTES 4096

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

static void converse(const struct game *game, const void *deal)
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
    dialogue_release(&dialogue);
    buf_release(&line);
}

static int run(const struct arguments *args, struct error *err)
{
    struct strlist deal_args = {args->operands.items + 1, args->operands.count - 1};
    uint64_t seed = arguments_number(args, &option_seed, (uint64_t)clock_now_us());
    struct game_setup setup;
    void *deal;

    if (game_setup_from_arguments(&setup, args->operands.items[0], args, err) != 0)
        return -1;

    int rc = game_deal_read(&deal, &setup, &deal_args, seed, err);

    if (rc == 0)
        converse(setup.game, deal);
    free(deal);
    game_setup_release(&setup);
    return rc;
}

const struct command command_play = {
    .name = "play",
    .group = GROUP_GAMES,
    .summary = "play a game; this is its reference program",
    .usage = "GAME [--seed N] [--set KEY=VALUE]... [DEAL]...",
    .details = "DEAL fixes the game's chance, and is what a student's program gets as arguments.\n"
               "Without DEAL or --seed, each game is new.",
    .example = "playtest play hangman computer",
    .min_operands = 1,
    .max_operands = OPERANDS_ANY,
    .options = OPTIONS(&option_seed, &option_set),
    .run = run,
};
