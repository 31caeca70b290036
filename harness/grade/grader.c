#include "harness/grade/grader.h"

#include "core/base/mem.h"
#include "harness/grade/example.h"
#include "harness/grade/live_case.h"
#include "harness/grade/rubric.h"
#include "harness/grade/stage.h"
#include "harness/os/interrupt.h"
#include "harness/os/path.h"
#include "harness/os/scratch.h"

#include <stdlib.h>
#include <string.h>

enum {
    TIMEOUTS_BEFORE_SKIPPING = 2
};

/* One student's grading, under way. */
struct sitting {
    const struct grader *grader;
    struct student_result *result;
    struct unpacked unpacked;
    struct sources sources;
    struct evidence evidence;
    size_t timeouts;
    bool timed_by_silence;
    bool is_in_doubt; /* a new process did not confirm a failure from the warm JVM */
};

static void add_case(struct student_result *result, const struct assignment_case *asked,
                     struct judgement judgement, bool skipped)
{
    struct case_result added = {
        .name = string_copy(asked->name),
        .group = asked->group,
        .judgement = judgement,
        .skipped = skipped,
        .is_seeded = asked->kind == CASE_GENERATED,
    };

    ARRAY_PUSH(result->cases, result->case_count, added);
}

static void skip_case(struct student_result *result, const struct assignment_case *asked,
                      enum verdict verdict, const char *why)
{
    add_case(result, asked, (struct judgement){.verdict = verdict, .reason = string_copy(why)},
             true);
}

/* Ends the grading with `build` or `error`. */
static void stop(struct student_result *result, const struct assignment *assignment,
                 enum verdict verdict, const char *problem)
{
    result->verdict = verdict;
    result->problem = string_copy(problem);
    for (size_t i = result->case_count; i < assignment->case_count; i++)
        skip_case(result, &assignment->cases[i], verdict,
                  verdict == VERDICT_BUILD ? "skipped, because there is no program to run"
                                           : "skipped, because grading could not go on");
}

static int play_live(struct sitting *sitting, const struct stage *stage,
                     const struct assignment_case *asked, struct error *err)
{
    struct case_result live = {0};

    if (live_case_play(&live, sitting->result, stage, sitting->grader->assignment->game, err) != 0)
        return -1;
    add_case(sitting->result, asked, live.judgement, live.skipped);
    return 0;
}

static int play_case(struct sitting *sitting, struct stage *stage,
                     const struct assignment_case *asked, struct error *err)
{
    struct capture capture;

    if (asked->kind == CASE_LIVE)
        return play_live(sitting, stage, asked, err);
    if (stage_play(&capture, stage, &asked->transcript, err) != 0)
        return -1;

    struct judgement judgement = judge(&asked->transcript, &capture);

    /* A hidden case is never shown, so it is confirmed now or not at all. */
    if (judgement.verdict != VERDICT_PASS && judgement.verdict < VERDICT_TIMEOUT &&
        sitting->grader->assignment->groups[asked->group].hidden)
        sitting->is_in_doubt |= !failure_is_confirmed(stage, &asked->transcript, &judgement);
    sitting->timeouts += judgement.verdict == VERDICT_TIMEOUT;
    sitting->timed_by_silence |= capture.timed_by_silence;
    add_case(sitting->result, asked, judgement, false);
    evidence_add(&sitting->evidence, sitting->grader->assignment, asked, judgement.verdict,
                 &capture);
    return 0;
}

/* Starts from the first case, and stops early after too many timeouts. */
static int play_round(struct sitting *sitting, struct stage *stage, struct error *err)
{
    const struct assignment *assignment = sitting->grader->assignment;
    struct student_result *result = sitting->result;

    student_result_drop_cases(result);
    evidence_release(&sitting->evidence);
    sitting->timeouts = 0;
    sitting->is_in_doubt = false;
    while (result->case_count < assignment->case_count &&
           sitting->timeouts < TIMEOUTS_BEFORE_SKIPPING)
        if (play_case(sitting, stage, &assignment->cases[result->case_count], err) != 0)
            return -1;
    sitting->is_in_doubt |= !evidence_give_examples(result, &sitting->evidence, assignment, stage);
    return 0;
}

static int play_cases(struct sitting *sitting, const struct program *program, struct error *err)
{
    const struct assignment *assignment = sitting->grader->assignment;
    struct student_result *result = sitting->result;
    struct stage stage = {
        .program = program,
        .limits = &assignment->limits,
        .confinement = sitting->grader->confinement,
    };
    int rc = play_round(sitting, &stage, err);

    if (rc == 0 && sitting->is_in_doubt) {
        stage_go_cold(&stage);
        rc = play_round(sitting, &stage, err);
    }
    stage_close(&stage);
    if (rc != 0)
        return -1;

    size_t next = result->case_count;

    if (next < assignment->case_count)
        strlist_printf(&result->notes,
                       "after the second timeout, the remaining cases (%zu) were skipped, and earn "
                       "no points",
                       assignment->case_count - next);
    for (; next < assignment->case_count; next++)
        skip_case(result, &assignment->cases[next], VERDICT_TIMEOUT,
                  "skipped after the second timeout");
    if (sitting->timed_by_silence)
        strlist_add(&result->notes, CAPTURE_TIMED_BY_SILENCE);
    return 0;
}

static int build_and_play(struct sitting *sitting, const struct recipe *recipe, struct error *err)
{
    const struct grader *grader = sitting->grader;
    struct program program;
    int rc = 0;

    if (program_build(&program, &sitting->sources, recipe, grader->toolchains, err) != 0)
        return -1;
    if (program.failure && sitting->unpacked.unopened)
        stop(sitting->result, grader->assignment, VERDICT_ERROR, sitting->unpacked.unopened);
    else if (program.failure)
        stop(sitting->result, grader->assignment, VERDICT_BUILD, program.failure);
    else
        rc = play_cases(sitting, &program, err);
    program_release(&program);
    return rc;
}

static int grade_in(struct sitting *sitting, size_t student, const char *folder, struct error *err)
{
    const struct grader *grader = sitting->grader;
    struct student_result *result = sitting->result;
    struct recipe recipe = assignment_recipe(grader->assignment);

    if (roster_unpack(&sitting->unpacked, grader->roster, student, folder, err) != 0)
        return -1;
    strlist_add_all(&result->notes, &sitting->unpacked.notes);
    if (sitting->unpacked.refused) {
        stop(result, grader->assignment, VERDICT_BUILD, sitting->unpacked.refused);
        return 0;
    }
    if (sources_find(&sitting->sources, folder, &recipe, err) != 0)
        return -1;
    strlist_add_all(&result->repairs, &sitting->sources.repairs);
    if (sources_language_name(&sitting->sources))
        result->language = string_copy(sources_language_name(&sitting->sources));
    return build_and_play(sitting, &recipe, err);
}

/* Spells every scratch folder that is a sibling of this one alike, so that results repeat. */
static void hide_scratch_paths(struct error *failure, const char *folder)
{
    char *root = path_parent(folder);
    struct span rest = span_of(failure->text);
    struct buf clean = {0};

    for (size_t at; (at = span_find(rest, span_of(root))) != SPAN_NOT_FOUND;) {
        buf_printf(&clean, "%.*s(scratch)", SPAN_ARGS(span_slice(rest, 0, at)));
        rest = span_from(rest, at + strlen(root));
        if (span_starts_with(rest, "/"))
            rest = span_from(rest, strlen(folder) - strlen(root));
    }
    buf_add(&clean, rest);
    error_set(failure, failure->kind, "%s", buf_text(&clean));
    buf_release(&clean);
    free(root);
}

static int grade_in_scratch(struct sitting *sitting, size_t student, struct error *err)
{
    char *folder;

    if (scratch_create(&folder, err) != 0)
        return -1;

    int rc = grade_in(sitting, student, folder, err);

    if (rc != 0)
        hide_scratch_paths(err, folder);
    scratch_release(folder);
    return rc;
}

static void find_missing_names(struct strlist *missing, struct sitting *sitting)
{
    const struct strlist *required = &sitting->grader->assignment->required_names;

    if (required->count && !sitting->result->language && !sitting->result->problem)
        strlist_add(&sitting->result->notes,
                    "the required names were not looked for, because the language is unknown");
    for (size_t i = 0; sitting->result->language && i < required->count; i++)
        if (sitting->sources.code.count && !sources_define(&sitting->sources, required->items[i]))
            strlist_add(missing, required->items[i]);
}

static struct student_result begin(const struct grader *grader, size_t student)
{
    const struct roster_student *who = &grader->roster->students[student];

    return (struct student_result){
        .id = string_copy(who->id),
        .name = string_copy(who->name),
        .late = who->late,
        .submission = roster_hash(grader->roster, student),
    };
}

int grader_grade(struct student_result *out, struct file_set *code, const struct grader *grader,
                 size_t student, struct error *err)
{
    struct sitting sitting = {.grader = grader, .result = out};
    struct strlist missing = {0};
    struct error failure;

    *out = begin(grader, student);
    if (grade_in_scratch(&sitting, student, &failure) != 0)
        stop(out, grader->assignment, VERDICT_ERROR, failure.text);
    find_missing_names(&missing, &sitting);
    rubric_apply(out, grader->assignment, &missing);
    *code = sitting.sources.code;
    sitting.sources.code = (struct file_set){0};
    strlist_release(&missing);
    evidence_release(&sitting.evidence);
    sources_release(&sitting.sources);
    unpacked_release(&sitting.unpacked);
    return interrupt_check(err);
}

void grader_give_up(struct student_result *out, const struct grader *grader, size_t student,
                    const char *why)
{
    *out = begin(grader, student);
    stop(out, grader->assignment, VERDICT_ERROR, why);
    rubric_apply(out, grader->assignment, &(struct strlist){0});
}
