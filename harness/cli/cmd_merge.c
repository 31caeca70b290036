#include "harness/class/class_run.h"
#include "harness/cli/gradebook_options.h"
#include "harness/cli/grading.h"
#include "harness/cli/sim_output.h"
#include "harness/os/path.h"
#include "harness/sim/part.h"

#include <stdlib.h>
#include <string.h>

static const struct option option_out = {
    .name = "--out",
    .alias = "-o",
    .value = "DIR",
    .help = "the folder for a class's merged results",
};

static int report_whole(struct part *whole, const struct arguments *args, struct error *err)
{
    struct results results = {.plan = &whole->plan};
    struct stored_run stored = {0};
    int status = sim_read_gates(&stored, &whole->plan, args, err);

    for (size_t row = 0; status == 0 && row < whole->plan.row_count; row++) {
        results_set_row(&results, row, &whole->totals[row]);
        totals_release(&whole->totals[row]);
    }
    if (status == 0)
        status = sim_output(&results, &stored, args);
    results_release(&results);
    free(stored.means);
    return status;
}

static int merge_simulation(const struct arguments *args, struct error *err)
{
    struct part whole;

    if (merge_parts(&whole, &args->operands, err) != 0)
        return -1;

    int status = arguments_has(args, &option_out)
                     ? error_input(err, "--out is for the parts of grade; a simulation is printed, "
                                        "so save it with > FILE")
                     : report_whole(&whole, args, err);

    part_release(&whole);
    return status;
}

static char *folder_of_part(const char *path)
{
    return strcmp(path_name(path), RESULTS_JSON) == 0 ? path_parent(path) : string_copy(path);
}

static bool is_class_part(const char *path)
{
    char *folder = folder_of_part(path);
    bool is_part = store_exists(folder);

    free(folder);
    return is_part;
}

static int merge_folders(const struct strlist *parts, const char *folder, struct error *err)
{
    struct strlist folders = {0};
    struct publication publication = {.announce = grading_announce};

    for (size_t i = 0; i < parts->count; i++)
        strlist_adopt(&folders, folder_of_part(parts->items[i]));

    int status = shards_merge(&publication, &folders, folder, err);

    if (status == 0)
        status = grading_conclude(&publication.ledger, folder);
    if (status >= 0 &&
        gradebook_options_write(folder, NULL, NULL, NULL, &publication.ledger, err) != 0)
        status = -1;
    publication_release(&publication);
    strlist_release(&folders);
    return status;
}

static int merge_class(const struct arguments *args, struct error *err)
{
    for (size_t i = 0; i < args->given_count; i++)
        if (args->given[i].option != &option_out)
            return error_input(
                err, "%s is for the parts of sim; a class is written to --out DIR in every format",
                args->given[i].option->name);
    if (!arguments_has(args, &option_out))
        return error_input(err, "merge needs --out DIR for the parts of grade");
    return merge_folders(&args->operands, arguments_text(args, &option_out), err);
}

/* A folder is meant for a part of grade even if it is not one yet, and is refused as such. */
static int run(const struct arguments *args, struct error *err)
{
    for (size_t i = 0; i < args->operands.count; i++)
        if (is_class_part(args->operands.items[i]) || path_is_folder(args->operands.items[i]))
            return merge_class(args, err);
    return merge_simulation(args, err);
}

const struct command command_merge = {
    .name = "merge",
    .group = GROUP_OTHER,
    .summary = "join the shards of sim or of grade",
    .usage = "PART... [--format F] [--expect CONDITION]...\n"
             "PART... --out DIR",
    .details =
        "A PART is what \"sim --shard\" printed, or the folder that \"grade --shard\" wrote.\n"
        "In any order, the parts give the same bytes as a run without --shard.",
    .example = "playtest merge part-1 part-2 part-3 --format json\n"
               "playtest merge results-1 results-2 --out results",
    .min_operands = 1,
    .max_operands = OPERANDS_ANY,
    .options = OPTIONS(&option_sim_format, &option_expect, &option_target, &option_baseline,
                       &option_tolerance, &option_out),
    .run = run,
};
