#include "harness/sim/gate.h"

#include "harness/sim/condition.h"

#define ROWS_NAMED_MAX 100

int gate_validate(const struct plan *plan, struct error *err)
{
    const struct strlist *texts = &plan->request.conditions;
    int rc = 0;

    for (size_t i = 0; rc == 0 && i < texts->count; i++) {
        struct condition condition;

        rc = condition_parse(&condition, span_of(texts->items[i]), plan, err);
        if (rc != 0)
            error_prefix(err, "--expect \"%.200s\"", texts->items[i]);
        condition_release(&condition);
    }
    return rc;
}

struct findings {
    size_t held, broken;
    struct buf latest, breaches;
};

static void examine(struct findings *findings, const struct condition *condition,
                    const struct results *results, size_t row)
{
    buf_truncate(&findings->latest, 0);
    buf_printf(&findings->latest, "%s has ", results->plan->rows[row].label);
    if (condition_holds(&findings->latest, condition, results, row))
        findings->held++;
    else if (++findings->broken <= ROWS_NAMED_MAX)
        buf_printf(&findings->breaches, "%s\n", buf_text(&findings->latest));
}

static void add_check(struct suite *suite, const char *name, const struct findings *findings)
{
    struct span breaches = buf_span(&findings->breaches);
    struct buf summary = {0};

    if (findings->broken)
        buf_add(&summary, span_cut(&breaches, '\n'));
    else if (findings->held == 1)
        buf_add(&summary, buf_span(&findings->latest));
    else
        buf_printf(&summary, "in all %zu rows", findings->held);
    if (findings->broken > 1)
        buf_printf(&summary, " (%zu of %zu rows break it)", findings->broken,
                   findings->broken + findings->held);
    suite_add(suite, name, findings->broken ? OUTCOME_FAILED : OUTCOME_PASSED, buf_text(&summary),
              buf_text(&findings->breaches));
    buf_release(&summary);
}

static bool judge_condition(struct suite *suite, const char *text, const struct results *results)
{
    struct findings findings = {0};
    struct condition condition;
    struct error err;

    condition_parse(&condition, span_of(text), results->plan, &err);
    for (size_t row = 0; row < results->plan->row_count; row++)
        if (condition_applies(&condition, results->plan, row))
            examine(&findings, &condition, results, row);
    add_check(suite, text, &findings);
    buf_release(&findings.latest);
    buf_release(&findings.breaches);
    condition_release(&condition);
    return findings.broken == 0;
}

bool gate_judge(struct suite *suite, const struct results *results)
{
    const struct strlist *texts = &results->plan->request.conditions;
    bool all_held = true;

    for (size_t i = 0; i < texts->count; i++)
        all_held &= judge_condition(suite, texts->items[i], results);
    return all_held;
}
