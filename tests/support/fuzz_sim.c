/* Fuzz targets for what `sim` and `merge` read. */
#include "core/games/games.h"
#include "harness/sim/condition.h"
#include "harness/sim/gate.h"
#include "harness/sim/part.h"
#include "harness/sim/report.h"
#include "tests/support/fuzz.h"

static void write_part(struct buf *out, const struct part *part)
{
    struct part_writer writer = {.plan = &part->plan, .shard = part->shard};

    for (size_t row = 0; row < part->plan.row_count; row++)
        part_write_row(out, &writer, row, &part->totals[row]);
}

/* What `merge` does with a whole run. */
static void write_reports(const struct part *part)
{
    struct results results = {.plan = &part->plan};
    struct suite checks = {0};
    struct buf out = {0};
    struct sim_report report = {&results, &checks, &out, buf_release};

    for (size_t row = 0; row < part->plan.row_count; row++)
        results_set_row(&results, row, &part->totals[row]);
    gate_judge(&checks, &results);
    sim_report_text(&report);
    sim_report_json(&report);
    sim_report_csv(&report);
    sim_report_html(&report);
    buf_release(&out);
    suite_release(&checks);
    results_release(&results);
}

static bool check_part(struct span file)
{
    struct buf written = {0}, rewritten = {0};
    struct part part, again;
    struct error err;

    if (!fuzz_accepted(part_parse(&part, file, FUZZ_PATH, &err), &err, FUZZ_PATH))
        return false;
    write_part(&written, &part);
    PROMISE(part_parse(&again, buf_span(&written), FUZZ_PATH, &err) == 0);
    write_part(&rewritten, &again);
    PROMISE(fuzz_same(&written, &rewritten));
    if (part.shard.count == 1 && gate_validate(&part.plan, &err) == 0)
        write_reports(&part);
    part_release(&part);
    part_release(&again);
    return true;
}

/* The input lacks the last line, whose checksum no fuzzer could keep right. */
bool fuzz_part(struct span input)
{
    struct sha256 hash = {0};
    struct buf sealed = {0};

    check_part(input);
    sha256_add(&hash, input);
    buf_add(&sealed, input);
    buf_printf(&sealed, "end %s\n", sha256_finish(hash).hex);

    bool accepted = check_part(buf_span(&sealed));

    buf_release(&sealed);
    return accepted;
}

static void check_condition(const struct condition *condition, const struct plan *plan)
{
    struct tally_bin bins[] = {{0, 50}, {1, 50}};
    struct totals totals = {{{bins, 2}, {bins, 2}}, {{bins, 2}, {bins, 2}}};
    struct results results = {.plan = plan};
    struct buf found = {0};

    for (size_t row = 0; row < plan->row_count; row++) {
        results_set_row(&results, row, &totals);
        if (condition_applies(condition, plan, row))
            condition_holds(&found, condition, &results, row);
    }
    PROMISE(found.len > 0);
    buf_release(&found);
    results_release(&results);
}

bool fuzz_condition(struct span input)
{
    struct plan plan = {.request = {.game = &game_memory, .games = 100}};
    struct condition condition;
    struct error err;

    strlist_add(&plan.request.sets, "pairs=3");
    strlist_add(&plan.request.bots, "perfect");
    strlist_add(&plan.request.bots, "span:cards=2");
    PROMISE(plan_expand(&plan, &err) == 0);

    bool accepted = fuzz_accepted(condition_parse(&condition, input, &plan, &err), &err, NULL);

    if (accepted)
        check_condition(&condition, &plan);
    condition_release(&condition);
    plan_release(&plan);
    return accepted;
}
