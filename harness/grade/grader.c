#include "harness/grade/grader.h"

#include "core/base/mem.h"
#include "harness/grade/exam.h"
#include "harness/os/interrupt.h"
#include "harness/os/scratch.h"

#include <stdlib.h>
#include <string.h>

static void identify(struct student_result *result, const struct assignment *assignment,
                     const struct handin *handin)
{
    free(result->name);
    result->name = string_copy(handin->name);
    result->days_late = late_days(&assignment->late, handin->time);
    result->late = handin->late || result->days_late;
    result->late_share = result->late ? late_share(&assignment->late, result->days_late) : 0;
}

static struct student_result begin(const struct assignment *assignment, const struct handin *handin)
{
    struct student_result result = {.id = string_copy(handin->id),
                                    .submission = submission_hash(handin),
                                    .memo.exam = assignment_exam_digest(assignment)};

    identify(&result, assignment, handin);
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
            judgement_set(&result->cases[i].judgement, verdict, string_copy(why));
}

static void give_marks(struct student_result *result, const struct assignment *assignment,
                       const struct sources *sources)
{
    const struct strlist *required = &assignment->required_names;

    if (required->count && !sources->language && !result->problem)
        strlist_add(&result->notes,
                    "the required names were not looked for, because the language is unknown");
    for (size_t i = 0; sources->language && sources->code.count && i < required->count; i++)
        if (!sources_define(sources, required->items[i]))
            strlist_add(&result->memo.missing_names, required->items[i]);
    rubric_apply(result, assignment);
}

/* The whole way: submission, programs, captures and verdicts, marks. */
int grader_grade(struct student_result *out, struct file_set *code, const struct grader *grader,
                 const struct handin *handin, struct error *err)
{
    struct submission submission;
    struct stands stands = {0};
    struct error failure;

    *out = begin(grader->assignment, handin);
    submission_read(&submission, handin);
    strlist_add_all(&out->notes, &submission.notes);
    if (stands_build(&stands, grader->assignment, &submission, grader->toolchains, &failure) != 0 ||
        (stands.has_program &&
         exam_sit(out, grader->assignment, &stands, grader->memo, &failure) != 0)) {
        scratch_hide_paths(&failure);
        stop(out, VERDICT_ERROR, failure.text);
    } else if (stands.shown->failure && !stands.has_program) {
        stop(out, submission.unopened ? VERDICT_ERROR : VERDICT_BUILD,
             submission.unopened ? submission.unopened : stands.shown->failure);
    }

    struct sources *sources = &stands.shown->sources;

    sources_undo_driver(sources);
    give_marks(out, grader->assignment, sources);
    strlist_add_all(&out->repairs, &sources->repairs);
    out->language = sources->language ? string_copy(sources->language->name) : NULL;
    *code = sources->code;
    sources->code = (struct file_set){0};
    stands_release(&stands);
    submission_release(&submission);
    return interrupt_check(err);
}

bool grader_mark_again(struct student_result *result, const struct grader *grader,
                       const struct handin *handin)
{
    const struct assignment *assignment = grader->assignment;

    if (result->verdict == VERDICT_ERROR || result->case_count != assignment->case_count ||
        strcmp(result->memo.exam.hex, assignment_exam_digest(assignment).hex) != 0)
        return false;
    identify(result, assignment, handin);
    for (size_t i = 0; i < result->case_count; i++)
        result->cases[i].group = assignment->cases[i].group;
    student_result_unmark(result);
    rubric_apply(result, assignment);
    return true;
}

void grader_give_up(struct student_result *out, const struct grader *grader,
                    const struct handin *handin, const char *why)
{
    *out = begin(grader->assignment, handin);
    stop(out, VERDICT_ERROR, why);
    rubric_apply(out, grader->assignment);
}
