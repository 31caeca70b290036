#include "harness/cli/sim_output.h"

#include "core/base/number.h"
#include "harness/cli/console.h"
#include "harness/sim/gate.h"
#include "harness/sim/report.h"

#include <inttypes.h>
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

const struct option option_target = {
    .name = "--target",
    .value = "CONDITION",
    .help = "show the rows in which it holds; this fails nothing",
    .repeats = true,
};

const struct option option_baseline = {
    .name = "--baseline",
    .value = "FILE",
    .help = "exit with 1 if a mean has moved from this JSON report's",
};

const struct option option_tolerance = {
    .name = "--tolerance",
    .value = "P%",
    .help = "how far it may move, beyond sampling error (default: 0%)",
};

static int read_tolerance(double *share, const char *text, struct error *err)
{
    struct span rest = span_trim(span_of(text));
    int64_t millionths;

    if (!span_ends_with(rest, "%") ||
        !number_parse_fixed(span_trim(span_slice(rest, 0, rest.len - 1)), 4, &millionths) ||
        millionths < 0)
        return error_input(err, "--tolerance takes a percentage such as 2%% or 0.5%%, not \"%s\"",
                           text);
    *share = (double)millionths / 1e6;
    return 0;
}

int sim_read_gates(struct stored_run *stored, struct plan *plan, const struct arguments *args,
                   struct error *err)
{
    const char *path = arguments_text(args, &option_baseline);
    const char *tolerance = arguments_text(args, &option_tolerance);

    arguments_all(&plan->request.conditions, args, &option_expect);
    arguments_all(&plan->request.targets, args, &option_target);
    if (tolerance && !path)
        return error_input(err, "--tolerance is for a stored run; add --baseline FILE");
    if (gate_validate(plan, err) != 0 ||
        (tolerance && read_tolerance(&stored->tolerance, tolerance, err) != 0))
        return -1;
    if (!path || stored_run_load(stored, path, plan, err) == 0)
        return 0;
    return error_within(err, "--baseline");
}

static void tell_of_forfeits(const struct plan *plan)
{
    for (size_t row = 0; row < plan->row_count; row++) {
        const struct incidents *incidents = &plan->rows[row].incidents;
        uint64_t forfeits = incidents_games(incidents, false);

        if (forfeits)
            console_message("%s forfeited %" PRIu64 " of %" PRIu64 " games", plan->rows[row].label,
                            forfeits, plan_games(plan, row));
    }
}

int sim_output(const struct results *results, const struct stored_run *stored,
               const struct arguments *args)
{
    char *name = string_printf("playtest sim %s", results->plan->request.game->name);
    struct suite checks = {.name = name};
    struct buf out = {0};
    struct sim_report report = {results, &checks, &out, console_print, {0}};
    bool all_held = gate_judge(&checks, results);

    all_held &= stored_run_judge(&checks, stored, results);
    gate_find_on_target(&report.on_target, results);
    formats[arguments_number(args, &option_sim_format, 0)].write(&report);
    console_print(&out);
    strlist_release(&report.on_target);
    tell_of_forfeits(results->plan);
    for (size_t i = 0; i < checks.count; i++)
        if (checks.checks[i].outcome != OUTCOME_PASSED)
            console_message("expected %s, but %s", checks.checks[i].name, checks.checks[i].summary);
    suite_release(&checks);
    free(name);
    return all_held ? EXIT_HELD : EXIT_MISMATCH;
}
