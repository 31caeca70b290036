#include "harness/grade/grader.h"

#include "core/base/mem.h"
#include "harness/grade/exam.h"
#include "harness/os/interrupt.h"
#include "harness/os/scratch.h"

static struct student_result begin(const struct assignment *assignment, const struct handin *handin)
{
    struct student_result result = {
        .id = string_copy(handin->id),
        .name = string_copy(handin->name),
        .late = handin->late,
        .submission = submission_hash(handin),
    };

    for (size_t i = 0; i < assignment->case_count; i++)
        ARRAY_PUSH(result.cases, result.case_count,
                   (struct case_result){.name = string_copy(assignment->cases[i].name),
                                        .group = assignment->cases[i].group,
                                        .skipped = true,
                                        .is_seeded = assignment->cases[i].kind == CASE_GENERATED});
    return result;
}

/* Ends the grading with `build` or `error`. */
static void stop(struct student_result *result, enum verdict verdict, const char *problem)
{
    const char *why = verdict == VERDICT_BUILD ? "skipped, because there is no program to run"
                                               : "skipped, because grading could not go on";

    result->verdict = verdict;
    result->problem = string_copy(problem);
    for (size_t i = 0; i < result->case_count; i++)
        if (result->cases[i].skipped && !result->cases[i].judgement.reason)
            result->cases[i].judgement =
                (struct judgement){.verdict = verdict, .reason = string_copy(why)};
}

static void give_marks(struct student_result *result, const struct assignment *assignment,
                       const struct sources *sources)
{
    const struct strlist *required = &assignment->required_names;
    struct strlist missing = {0};

    if (required->count && !sources->language && !result->problem)
        strlist_add(&result->notes,
                    "the required names were not looked for, because the language is unknown");
    for (size_t i = 0; sources->language && sources->code.count && i < required->count; i++)
        if (!sources_define(sources, required->items[i]))
            strlist_add(&missing, required->items[i]);
    rubric_apply(result, assignment, &missing);
    strlist_release(&missing);
}

/* The whole way: submission, program, captures and verdicts, marks. */
int grader_grade(struct student_result *out, struct file_set *code, const struct grader *grader,
                 const struct handin *handin, struct error *err)
{
    struct recipe recipe = assignment_recipe(grader->assignment);
    struct submission submission;
    struct built built = {0};
    struct error failure;

    *out = begin(grader->assignment, handin);
    submission_read(&submission, handin);
    strlist_add_all(&out->notes, &submission.notes);
    if (submission_build(&built, &submission, &recipe, grader->toolchains, &failure) != 0 ||
        (!built.failure && exam_sit(out, grader->assignment, &built.program, &failure) != 0)) {
        scratch_hide_paths(&failure);
        stop(out, VERDICT_ERROR, failure.text);
    } else if (built.failure && submission.unopened) {
        stop(out, VERDICT_ERROR, submission.unopened);
    } else if (built.failure) {
        stop(out, VERDICT_BUILD, built.failure);
    }
    give_marks(out, grader->assignment, &built.sources);

    strlist_add_all(&out->repairs, &built.sources.repairs);
    out->language = built.sources.language ? string_copy(built.sources.language->name) : NULL;
    *code = built.sources.code;
    built.sources.code = (struct file_set){0};
    built_release(&built);
    submission_release(&submission);
    return interrupt_check(err);
}

void grader_give_up(struct student_result *out, const struct grader *grader,
                    const struct handin *handin, const char *why)
{
    *out = begin(grader->assignment, handin);
    stop(out, VERDICT_ERROR, why);
    rubric_apply(out, grader->assignment, &(struct strlist){0});
}
