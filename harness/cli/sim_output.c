#include "harness/cli/sim_output.h"

#include "harness/cli/console.h"
#include "harness/sim/gate.h"
#include "harness/sim/report.h"

#include <stdlib.h>

static const struct {
    const char *name;
    void (*write)(const struct sim_report *report);
} formats[] = {
    {"text", sim_report_text}, {"json", sim_report_json},   {"csv", sim_report_csv},
    {"html", sim_report_html}, {"junit", sim_report_junit},
};

const struct option option_sim_format = {
    .name = "--format",
    .value = "F",
    .help = "how to print a simulation's results",
    .choices = OPTION_CHOICES(formats),
};

const struct option option_expect = {
    .name = "--expect",
    .value = "CONDITION",
    .help = "exit with 1 unless it holds: \"turns < 13\"",
    .repeats = true,
};

int sim_output(const struct results *results, const struct arguments *args)
{
    char *name = string_printf("playtest sim %s", results->plan->request.game->name);
    struct suite checks = {.name = name};
    struct buf out = {0};
    bool all_held = gate_judge(&checks, results);

    formats[arguments_number(args, &option_sim_format, 0)].write(
        &(struct sim_report){results, &checks, &out, console_print});
    console_print(&out);
    for (size_t i = 0; i < checks.count; i++)
        if (checks.checks[i].outcome != OUTCOME_PASSED)
            console_message("expected %s, but %s", checks.checks[i].name, checks.checks[i].summary);
    suite_release(&checks);
    free(name);
    return all_held ? EXIT_HELD : EXIT_MISMATCH;
}
