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

static int merge_class(const struct strlist *folders, const struct arguments *args,
                       struct error *err)
{
    const char *folder = arguments_text(args, &option_out);
    struct publication publication = {.announce = grading_announce};

    for (size_t i = 0; i < args->given_count; i++)
        if (args->given[i].option != &option_out)
            return error_input(
                err, "%s is for the parts of sim; a class is written to --out DIR in every format",
                args->given[i].option->name);
    if (!folder)
        return error_input(err, "merge needs --out DIR for the parts of grade");

    int status = shards_merge(&publication, folders, folder, err);

    if (status == 0)
        status = grading_conclude(&publication.ledger, folder);
    if (status >= 0 &&
        gradebook_options_write(folder, NULL, NULL, NULL, &publication.ledger, err) != 0)
        status = -1;
    publication_release(&publication);
    return status;
}

/* A folder is meant for a part of grade even if it is not one yet, and is refused as such. */
static int run(const struct arguments *args, struct error *err)
{
    struct strlist folders = {0};
    bool is_class = false;

    for (size_t i = 0; i < args->operands.count; i++) {
        const char *path = args->operands.items[i];
        bool names_results = strcmp(path_name(path), RESULTS_JSON) == 0;

        strlist_adopt(&folders, names_results ? path_parent(path) : string_copy(path));
        is_class |= store_exists(folders.items[i]) || path_is_folder(path);
    }

    int status = is_class ? merge_class(&folders, args, err) : merge_simulation(args, err);

    strlist_release(&folders);
    return status;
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
