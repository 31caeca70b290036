#include "harness/grade/results.h"

#include "core/base/mem.h"

#include <stdlib.h>
#include <string.h>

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
    }
    return tally;
}

const struct case_result *student_result_first_failure(const struct student_result *result)
{
    for (size_t i = 0; result->verdict != VERDICT_PASS && i < result->case_count; i++)
        if (!result->cases[i].skipped && result->cases[i].judgement.verdict == result->verdict)
            return &result->cases[i];
    return NULL;
}

const struct example *student_result_example(const struct student_result *result)
{
    const struct example *worst = NULL;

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

        if (!result->groups[played->group].hidden || played->skipped || verdict == VERDICT_PASS)
            continue;
        judgement_release(&played->judgement);
        played->judgement = (struct judgement){
            .verdict = verdict,
            .reason = string_copy("this case is hidden, so its details are not shown"),
        };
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

void student_result_release(struct student_result *result)
{
    for (size_t i = 0; i < result->group_count; i++)
        free(result->groups[i].name);
    for (size_t i = 0; i < result->deduction_count; i++)
        free(result->deductions[i].reason);
    for (size_t i = 0; i < result->case_count; i++)
        case_result_release(&result->cases[i]);
    free(result->cases);
    free(result->groups);
    free(result->deductions);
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
