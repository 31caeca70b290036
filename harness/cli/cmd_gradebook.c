#include "harness/class/store.h"
#include "harness/cli/gradebook_options.h"

static const struct option option_filled = {
    .name = "--out",
    .alias = "-o",
    .value = "FILE",
    .help = "the sheet to write (default: RESULTS/" GRADEBOOK_FILE ")",
};

static int run(const struct arguments *args, struct error *err)
{
    const char *folder = args->operands.items[0];
    struct ledger marks = {0};
    int rc = store_read_finished(&marks, folder, err);

    if (rc == 0 && marks.run.shard_count > 1)
        rc = error_input(err, "%s: holds one shard of the class; run playtest merge first", folder);
    if (rc == 0)
        rc = gradebook_options_write(folder, args->operands.items[1],
                                     arguments_text(args, &option_column),
                                     arguments_text(args, &option_filled), &marks, err);
    ledger_release(&marks);
    return rc;
}

const struct command command_gradebook = {
    .name = "gradebook",
    .group = GROUP_GRADE,
    .summary = "put a graded class's marks into a Canvas or Moodle sheet",
    .usage = "RESULTS SHEET [--column HEADING] [-o FILE]",
    .details = "RESULTS is the folder that `playtest grade` wrote. SHEET is Canvas's gradebook\n"
               "export or Moodle's grading worksheet. Only the grades in it are changed.",
    .example = "playtest gradebook results export.csv --column 'Lab 7'",
    .min_operands = 2,
    .max_operands = 2,
    .options = OPTIONS(&option_column, &option_filled),
    .run = run,
};
