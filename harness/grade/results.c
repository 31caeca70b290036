#include "harness/grade/results.h"

#include "core/base/mem.h"
#include "harness/languages/program.h"

#include <stdlib.h>
#include <string.h>

const char *const rule_state_names[RULE_STATE_COUNT] = {"kept", "broken", "hidden", "unreached"};

struct group_tally student_result_tally(const struct student_result *result, size_t group)
{
    struct group_tally tally = {0};

    for (size_t i = 0; i < result->case_count; i++) {
        const struct case_result *played = &result->cases[i];

        if (played->group != group || played->is_excused)
            continue;
        tally.count++;
        tally.right += case_result_earns_points(played);
        tally.exact += !played->skipped && played->judgement.verdict == VERDICT_PASS;
        tally.misspaced += !played->skipped && (played->judgement.verdict == VERDICT_FORMAT ||
                                                played->judgement.spacing);
        tally.reworded += !played->skipped && played->judgement.verdict == VERDICT_WORDING;
    }
    return tally;
}

const struct rule_result *student_result_rule(const struct student_result *result, const char *name)
{
    for (size_t i = 0; name && i < result->rule_count; i++)
        if (strcmp(result->rules[i].name, name) == 0)
            return &result->rules[i];
    return NULL;
}

const struct group_result *student_result_lost_rule(const struct student_result *result,
                                                    const struct case_result *played)
{
    for (size_t i = 0; i < result->group_count; i++)
        if (result->groups[i].rule && result->groups[i].rule->evidence == played)
            return &result->groups[i];
    return NULL;
}

bool student_result_serves_rules(const struct student_result *result, size_t group)
{
    return result->rule_count && !result->groups[group].rule && !result->groups[group].max_score;
}

const struct case_result *student_result_first_failure(const struct student_result *result)
{
    for (size_t i = 0; result->verdict != VERDICT_ERROR && i < result->group_count; i++)
        if (result->groups[i].rule && result->groups[i].rule->evidence)
            return result->groups[i].rule->evidence;
    for (size_t i = 0; result->verdict != VERDICT_PASS && i < result->case_count; i++)
        if (!result->cases[i].skipped && result->cases[i].judgement.verdict == result->verdict)
            return &result->cases[i];
    return NULL;
}

const struct example *student_result_example(const struct student_result *result)
{
    const struct case_result *first = student_result_first_failure(result);
    const struct example *worst = NULL;

    if (first && first->example.transcript)
        return &first->example;

    for (size_t i = 0; i < result->case_count; i++) {
        const struct example *example = &result->cases[i].example;

        if (example->transcript &&
            (!worst || example->judgement.verdict > worst->judgement.verdict))
            worst = example;
    }
    return worst;
}

void student_result_reason(struct buf *out, const struct student_result *result)
{
    const struct case_result *failure = student_result_first_failure(result);

    if (result->problem)
        buf_add(out, build_failure_line(result->problem));
    else if (result->verdict == VERDICT_WORDING && result->slips.count)
        buf_add_text(out, result->slips.items[0]);
    else if (failure && student_result_lost_rule(result, failure))
        buf_add_text(out, failure->example.rule ? failure->example.rule
                                                : student_result_lost_rule(result, failure)->name);
    else if (failure && failure->judgement.reason)
        buf_printf(out, "%s: %s", failure->name, failure->judgement.reason);
}

void student_result_adjust(struct student_result *result, int64_t points, char *reason)
{
    int64_t score = result->score + points;

    score = score < 0 ? 0 : score > MARK_MAX ? MARK_MAX : score;
    ARRAY_PUSH(result->deductions, result->deduction_count,
               (struct deduction){.reason = reason, .points = result->score - score});
    result->score = score;
}

void student_result_charge_late(struct student_result *result)
{
    struct buf reason = {0};

    if (!result->has_score || !result->late_share)
        return;
    if (result->days_late)
        buf_printf(&reason, "%zu day%s ", result->days_late, result->days_late == 1 ? "" : "s");
    buf_printf(&reason, "late: %s%% of the full marks", mark_text(result->late_share).text);
    student_result_adjust(result, -mark_share(result->max_score, result->late_share),
                          buf_take(&reason));
}

void student_result_redact(struct student_result *result)
{
    for (size_t i = 0; i < result->case_count; i++) {
        struct case_result *played = &result->cases[i];
        enum verdict verdict = played->judgement.verdict;
        bool is_misspaced = played->judgement.spacing;

        if (!result->groups[played->group].hidden || played->skipped || verdict == VERDICT_PASS)
            continue;
        judgement_set(&played->judgement, verdict,
                      string_copy("this case is hidden, so its details are not shown"));
        played->judgement.spacing = is_misspaced ? string_copy("white space differs too") : NULL;
    }
}

void case_result_release(struct case_result *played)
{
    free(played->note);
    free(played->standing.metric);
    free(played->name);
    judgement_release(&played->judgement);
    free(played->example.game);
    free(played->example.rule);
    free(played->example.transcript);
    judgement_release(&played->example.judgement);
}

void student_result_unmark(struct student_result *result)
{
    for (size_t i = 0; i < result->group_count; i++)
        free(result->groups[i].name);
    for (size_t i = 0; i < result->deduction_count; i++)
        free(result->deductions[i].reason);
    free(result->groups);
    free(result->deductions);
    result->groups = NULL;
    result->deductions = NULL;
    result->group_count = result->deduction_count = 0;
    result->score = result->max_score = 0;
    result->is_provisional = false;
    strlist_truncate(&result->notes, result->memo.exam_notes);
}

void student_result_release(struct student_result *result)
{
    student_result_unmark(result);
    strlist_release(&result->memo.passes);
    strlist_release(&result->memo.missing_names);
    for (size_t i = 0; i < result->case_count; i++)
        case_result_release(&result->cases[i]);
    for (size_t i = 0; i < result->rule_count; i++)
        free(result->rules[i].name);
    free(result->rules);
    strlist_release(&result->slips);
    free(result->cases);
    free(result->id);
    free(result->name);
    free(result->problem);
    free(result->language);
    free(result->override);
    strlist_release(&result->repairs);
    strlist_release(&result->notes);
    *result = (struct student_result){0};
}

void run_info_release(struct run_info *run)
{
    free(run->playtest);
    free(run->assignment);
    free(run->title);
    free(run->layout);
    strlist_release(&run->protections);
    strlist_release(&run->unplaced);
    *run = (struct run_info){0};
}
