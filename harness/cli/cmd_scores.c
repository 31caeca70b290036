#include "harness/cli/arguments.h"
#include "harness/cli/console.h"
#include "harness/format/table.h"
#include "harness/saved/score_file.h"

static const struct option option_top = {
    .name = "--top",
    .value = "N",
    .help = "show only the best N",
    .min = 1,
    .max = SCORES_MAX_ENTRIES,
};

static void add_scores(struct buf *out, const struct score_list *list, uint64_t top)
{
    struct table table = {.align = "rrl"};

    buf_printf(out, "High scores of %s\n\n", list->game);
    TABLE_CELLS(&table, "place", "score", "player");
    for (size_t i = 0; i < list->count && i < top; i++) {
        table_cell(&table, "%zu", i + 1);
        table_cell(&table, "%d", (int)list->entries[i].score);
        table_cell(&table, "%s", list->entries[i].player.name);
    }
    table_finish(out, &table);
}

static int run(const struct arguments *args, struct error *err)
{
    struct score_list list;
    struct buf out = {0};

    if (score_file_load(&list, args->operands.items[0], err) != 0)
        return -1;
    if (list.count)
        add_scores(&out, &list, arguments_number(args, &option_top, SCORES_MAX_ENTRIES));
    else
        buf_add_text(&out, "No scores yet.\n");
    console_print(&out);
    score_list_release(&list);
    return EXIT_HELD;
}

const struct command command_scores = {
    .name = "scores",
    .group = GROUP_GAMES,
    .summary = "show a high-score list",
    .usage = "FILE [--top N]",
    .details = "\"playtest play GAME --scores FILE\" adds to the list.",
    .example = "playtest scores scores.txt --top 10",
    .min_operands = 1,
    .max_operands = 1,
    .options = OPTIONS(&option_top),
    .run = run,
};
