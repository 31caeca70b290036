#include "harness/os/workers.h"
#include "tests/support/test.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    JOBS = 40,
    NONE = JOBS
};

struct tally {
    size_t killed, exits, fails;
    int done[JOBS], deaths;
};

static int run(void *context, size_t job, struct error *err)
{
    const struct tally *tally = context;

    if (job == tally->killed)
        raise(SIGKILL);
    if (job == tally->exits)
        _exit(7);
    return job == tally->fails ? error_system(err, "job %zu failed", job) : 0;
}

static void leave(void *context)
{
    (void)context;
}

static int done(void *context, size_t job, const char *death, struct error *err)
{
    struct tally *tally = context;

    (void)err;
    tally->done[job]++;
    tally->deaths += death != NULL;
    if (job == tally->killed || job == tally->exits)
        ck_assert_pstr_eq(death,
                          job == tally->exits ? "ended with status 7" : "was killed by signal 9");
    return 0;
}

static int run_all(struct tally *tally, size_t workers, struct error *err)
{
    int rc = workers_run(&(struct work){JOBS, workers, tally, run, leave, done}, err);

    ck_assert_msg(waitpid(-1, NULL, WNOHANG) < 0, "a worker was left");
    return rc;
}

TEST_LOOP(a_death_costs_one_job, 3)
{
    struct tally tally = {.killed = 3, .exits = JOBS - 1, .fails = NONE};
    struct error err;

    assert_ok(run_all(&tally, (size_t)_i + 1, &err));
    for (size_t i = 0; i < JOBS; i++)
        ck_assert_int_eq(tally.done[i], 1);
    ck_assert_int_eq(tally.deaths, 2);
}

TEST(a_failure_stops_the_work)
{
    struct tally tally = {.killed = NONE, .exits = NONE, .fails = 5};
    struct error err;

    assert_fails(run_all(&tally, 1, &err), "job 5 failed");
    ck_assert_int_eq(tally.done[4], 1);
    ck_assert_int_eq(tally.done[6], 0);
}
