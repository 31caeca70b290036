#include "harness/class/class_run.h"

#include "core/base/mem.h"
#include "core/base/version.h"
#include "harness/class/record.h"
#include "harness/os/cores.h"
#include "harness/os/interrupt.h"
#include "harness/os/scratch.h"
#include "harness/os/workers.h"
#include "harness/run/sandbox/confinement.h"

#include <stdlib.h>
#include <string.h>

struct marking {
    const struct class_run *plan;
    const struct run_info *run;
    struct strlist ids; /* of this shard */
    size_t *pending;    /* places in the roster */
    size_t pending_count, done;
};

static struct run_info describe_run(const struct class_run *plan)
{
    const struct assignment *assignment = plan->grader->assignment;
    struct run_info run = {
        .playtest = string_copy(PLAYTEST_VERSION),
        .assignment = string_copy(assignment->name),
        .title = string_copy(assignment->title ? assignment->title : assignment->name),
        .assignment_hash = sha256_finish(assignment->hash),
        .seed = assignment->seed,
        .layout = string_copy(plan->roster->layout),
        .shard = (size_t)plan->shard.number,
        .shard_count = (size_t)plan->shard.count,
    };

    confinement_names(&run.protections, plan->grader->toolchains->confinement);
    strlist_add_all(&run.unplaced, &plan->roster->unplaced);
    return run;
}

/* Deals the class round the shards, finds who needs grading, and returns the class's hash. */
static struct sha256_digest survey(struct marking *marking)
{
    const struct class_run *plan = marking->plan;
    const struct roster *roster = plan->roster;
    struct sha256 hash = {0};

    for (size_t i = 0; i < roster->count && !interrupt_pending(); i++) {
        const struct handin *student = &roster->students[i];
        struct sha256_digest submission = submission_hash(student);

        sha256_add_field(&hash, span_of(student->id));
        sha256_add_field(&hash, span_of(submission.hex));
        if (i % plan->shard.count != plan->shard.number - 1)
            continue;
        strlist_add(&marking->ids, student->id);
        if (plan->forces_regrade ||
            !record_is_current(plan->folder, marking->run, student,
                               late_days(&plan->grader->assignment->late, student->time),
                               submission))
            ARRAY_PUSH(marking->pending, marking->pending_count, i);
    }
    return sha256_finish(hash);
}

static const struct handin *student_of(const struct marking *marking, size_t job)
{
    return &marking->plan->roster->students[marking->pending[job]];
}

static int grade_student(void *context, size_t job, struct error *err)
{
    const struct marking *marking = context;
    const struct class_run *plan = marking->plan;
    const struct handin *student = student_of(marking, job);
    struct student_result earlier = {0}, fresh = {0};
    struct grader grader = *plan->grader;
    struct file_set code = {0};

    if (!plan->forces_regrade &&
        record_recall(&earlier, plan->folder, marking->run, student->id, submission_hash(student)))
        grader.memo = &earlier.memo;

    bool stands = grader.memo && grader_mark_again(&earlier, &grader, student);
    int rc = stands ? record_read_sources(&code, plan->folder, student->id, err)
                    : grader_grade(&fresh, &code, &grader, student, err);

    if (rc == 0)
        rc = record_save(plan->folder, marking->run, stands ? &earlier : &fresh, &code, err);
    student_result_release(&earlier);
    student_result_release(&fresh);
    file_set_release(&code);
    return rc;
}

static void close_toolchains(void *context)
{
    const struct marking *marking = context;

    toolchains_close(marking->plan->grader->toolchains);
}

static int record_death(const struct marking *marking, size_t job, const char *death,
                        struct error *err)
{
    char *why = string_printf("the process that was grading this student %s; grade again", death);
    struct student_result result;

    grader_give_up(&result, marking->plan->grader, student_of(marking, job), why);

    int rc = record_save(marking->plan->folder, marking->run, &result, &(struct file_set){0}, err);

    student_result_release(&result);
    free(why);
    return rc;
}

/* One for each job that has no student. Until there is such a job, a run that may use the whole
 * machine has one for the time that the others wait on their terminals. */
static size_t spare_cores(const struct marking *marking)
{
    size_t jobs = marking->plan->jobs, left = marking->pending_count - marking->done;

    return jobs > left ? jobs - left : jobs == cores_usable();
}

static int count_student(void *context, size_t job, const char *death, struct error *err)
{
    struct marking *marking = context;
    size_t spare = spare_cores(marking);

    marking->plan->progress(++marking->done, marking->pending_count, "students");
    cores_give(spare_cores(marking) - spare);
    return death ? record_death(marking, job, death, err) : 0;
}

static int grade_pending(struct marking *marking, struct error *err)
{
    struct work work = {
        .job_count = marking->pending_count,
        .worker_count = marking->plan->jobs,
        .context = marking,
        .run = grade_student,
        .leave = close_toolchains,
        .done = count_student,
    };
    char *probe;

    /* This makes the scratch root ours, so that what a dead worker leaves is removed too. */
    if (scratch_create(&probe, err) != 0)
        return -1;
    scratch_release(probe);
    marking->plan->progress(0, marking->pending_count, "students");
    cores_give(spare_cores(marking));
    return workers_run(&work, err);
}

/* Why the late cost may not do what the teacher expects, or NULL. */
static const char *doubt_about_lateness(const struct class_run *plan)
{
    const struct late_rule *rule = &plan->grader->assignment->late;
    bool has_times = false, has_late = false;

    for (size_t i = 0; i < plan->roster->count; i++) {
        has_times |= plan->roster->students[i].time != 0;
        has_late |= plan->roster->students[i].late;
    }
    if (!rule->share || (has_times && rule->due))
        return NULL;
    if (has_times)
        return "nobody pays the late cost, because the assignment has no \"due:\" line";
    if (strcmp(plan->roster->layout, "Canvas") != 0)
        return "nobody pays the late cost, because these submissions do not say who was late; "
               "charge it in " OVERRIDES_FILE;
    return rule->is_daily && has_late ? "Canvas does not say how late work was, so it costs one "
                                        "day; charge any more in " OVERRIDES_FILE
                                      : NULL;
}

int class_run(struct publication *out, size_t *graded, const struct class_run *plan,
              struct error *err)
{
    struct marking marking = {.plan = plan, .run = &out->ledger.run};
    struct store store;
    const char *doubt = doubt_about_lateness(plan);
    int rc = 0;

    if (doubt)
        strlist_add(&out->warnings, doubt);
    out->ledger.run = describe_run(plan);
    if (store_open(&store, plan->folder, err) != 0)
        return -1;
    out->ledger.run.class_hash = survey(&marking);
    if (interrupt_check(err) != 0 || store_begin(&store, marking.run, &marking.ids, err) != 0 ||
        grade_pending(&marking, err) != 0 || publish(out, &store, &marking.ids, err) != 0)
        rc = -1;
    *graded = marking.pending_count;
    store_close(&store);
    strlist_release(&marking.ids);
    free(marking.pending);
    return rc;
}
