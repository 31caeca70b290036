#include "harness/cli/grading.h"

#include "core/base/words.h"
#include "harness/cli/confine.h"
#include "harness/cli/console.h"
#include "harness/cli/options.h"
#include "harness/os/path.h"
#include "harness/report/page.h"

#include <string.h>

const struct option option_cold = {
    .name = "--cold",
    .help = "keep no compiler, JVM or interpreter running between students or cases",
};

int grading_load(struct assignment *out, const char *source, const struct arguments *args,
                 struct error *err)
{
    uint64_t seed = arguments_number(args, &option_seed, 0);

    if (assignment_is_built_in(source) && path_exists(PATH_IN(source, ASSIGNMENT_FILE)))
        console_message("using the built-in assignment %s; for the folder here, write ./%s", source,
                        source);
    return assignment_load(out, source, arguments_has(args, &option_seed) ? &seed : NULL, err);
}

int grading_start(struct grading *grading, const struct arguments *args, struct error *err)
{
    grading->grader.assignment = &grading->assignment;
    if (confine_choose(&grading->confinement, args, err) != 0)
        return -1;
    return toolchains_open(&grading->grader.toolchains, &grading->confinement,
                           !arguments_has(args, &option_cold), err);
}

void grading_release(struct grading *grading)
{
    toolchains_close(grading->grader.toolchains);
    roster_release(&grading->roster);
    assignment_release(&grading->assignment);
}

void grading_add_check_command(struct buf *out, const struct arguments *args)
{
    buf_add_text(out, "playtest check ");
    words_join(out, &args->operands);
    if (arguments_has(args, &option_allow_unconfined))
        buf_printf(out, " %s", option_allow_unconfined.name);
}

void grading_announce(const struct publication *publication)
{
    struct buf summary = {0};

    summary_write(&summary, publication);
    console_print(&summary);
    for (size_t i = 0; i < publication->warnings.count; i++)
        console_message("warning: %s", publication->warnings.items[i]);
}

/* The table clips a reason, and its remedy comes last. A missing compiler is said once. */
int grading_conclude(const struct ledger *ledger, const char *folder)
{
    struct strlist said = {0};

    for (size_t i = 0; i < ledger->count; i++) {
        const struct ledger_row *row = &ledger->rows[i];
        size_t others = 0;

        if (row->has_score || strlist_has(&said, row->reason))
            continue;
        strlist_add(&said, row->reason);
        for (size_t j = i + 1; j < ledger->count; j++)
            others +=
                !ledger->rows[j].has_score && strcmp(ledger->rows[j].reason, row->reason) == 0;
        if (others)
            console_message("%s and %zu more were not graded: %s", row->id, others, row->reason);
        else
            console_message("%s was not graded: %s", row->id, row->reason);
    }
    console_message("the results are in %s; start with " PAGES_INDEX, folder);

    int status = said.count ? EXIT_HARNESS_FAILED : EXIT_HELD;

    strlist_release(&said);
    return status;
}
