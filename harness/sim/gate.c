#include "harness/sim/gate.h"

#include "harness/sim/condition.h"
#include "harness/sim/describe.h"

#include <inttypes.h>
#include <stdlib.h>

#define ROWS_NAMED_MAX 100

static int validate(const char *option, const struct strlist *texts, const struct plan *plan,
                    struct error *err)
{
    int rc = 0;

    for (size_t i = 0; rc == 0 && i < texts->count; i++) {
        struct condition condition;

        rc = condition_parse(&condition, span_of(texts->items[i]), plan, err);
        if (rc != 0)
            error_prefix(err, "%s \"%.200s\"", option, texts->items[i]);
        condition_release(&condition);
    }
    return rc;
}

int gate_validate(const struct plan *plan, struct error *err)
{
    if (validate("--expect", &plan->request.conditions, plan, err) != 0)
        return -1;
    return validate("--target", &plan->request.targets, plan, err);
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

    condition_parse(&condition, span_of(text), results->plan, &(struct error){0});
    for (size_t row = 0; row < results->plan->row_count; row++)
        if (condition_applies(&condition, results->plan, row))
            examine(&findings, &condition, results, row);
    add_check(suite, text, &findings);
    buf_release(&findings.latest);
    buf_release(&findings.breaches);
    condition_release(&condition);
    return findings.broken == 0;
}

/* A bot that finished no game has not tried the program. */
static bool judge_program(struct suite *suite, const struct plan *plan, size_t row)
{
    const struct incidents *incidents = &plan->rows[row].incidents;
    uint64_t failed = incidents_games(incidents, true),
             games = plan_games(plan, row) - incidents_games(incidents, false);
    char *name = string_printf("the engine's games with %s", plan->rows[row].label);
    char *summary = string_printf("the program failed %" PRIu64 " of %" PRIu64, failed, games);
    bool holds = games > 0 && failed == 0;
    struct buf details = {0};

    for (size_t i = 0; i < incidents->count; i++)
        describe_incident(&details, plan, row, &incidents->items[i], true);
    suite_add(suite, name, holds ? OUTCOME_PASSED : OUTCOME_FAILED,
              games ? summary : "the bot finished none", buf_text(&details));
    buf_release(&details);
    free(summary);
    free(name);
    return holds;
}

bool gate_judge(struct suite *suite, const struct results *results)
{
    const struct strlist *texts = &results->plan->request.conditions;
    bool all_held = true;

    for (size_t i = 0; i < texts->count; i++)
        all_held &= judge_condition(suite, texts->items[i], results);
    for (size_t row = 0; results->plan->request.program.count && row < results->plan->row_count;
         row++)
        all_held &= judge_program(suite, results->plan, row);
    return all_held;
}

void gate_find_on_target(struct strlist *found, const struct results *results)
{
    const struct plan *plan = results->plan;
    const struct strlist *texts = &plan->request.targets;
    struct condition *targets = mem_alloc(texts->count, sizeof *targets);

    for (size_t i = 0; i < texts->count; i++)
        condition_parse(&targets[i], span_of(texts->items[i]), plan, &(struct error){0});
    for (size_t row = 0; texts->count && row < plan->row_count; row++) {
        struct buf text = {0};
        bool meets = true;

        for (size_t i = 0; i < texts->count; i++) {
            struct buf part = {0};

            if (condition_applies(&targets[i], plan, row)) {
                buf_printf(&part, "%s ", plan->request.game->metrics[targets[i].metric].name);
                meets &= condition_holds(&part, &targets[i], results, row);
            }
            if (span_find(buf_span(&text), buf_span(&part)) == SPAN_NOT_FOUND)
                buf_printf(&text, "%s%s", text.len ? ", " : "", buf_text(&part));
            buf_release(&part);
        }
        strlist_add(found, meets ? buf_text(&text) : "");
        buf_release(&text);
    }
    for (size_t i = 0; i < texts->count; i++)
        condition_release(&targets[i]);
    free(targets);
}
