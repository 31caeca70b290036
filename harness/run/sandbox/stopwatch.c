#include "harness/run/sandbox/stopwatch.h"

#include "harness/os/clock.h"
#include "harness/run/notices.def"

#include <signal.h>
#include <unistd.h>

enum {
    CHORE_TURNS = 5,
    CHORE_TURN_US = 300,
    CHORE_TOTAL_US = 20000,
    LONGEST_GAP_US = 300000,
};

/* A runtime's housekeeping thread wakes often, does next to nothing and never writes. On a busy
 * machine it is nearly always queued, which says nothing about whether the program sleeps. */
static bool does_chores(struct thread thread, struct proc_schedule schedule)
{
    return thread.tid != thread.pid && schedule.turns >= CHORE_TURNS &&
           schedule.ran_us < CHORE_TOTAL_US && schedule.ran_us < schedule.turns * CHORE_TURN_US &&
           proc_read_writes(thread) == 0;
}

static struct odometer read_odometer(struct stopwatch *stopwatch)
{
    struct odometer read = {0};

    proc_threads_below(&stopwatch->threads, stopwatch->keeper);
    for (size_t i = 0; i < stopwatch->threads.count; i++) {
        struct thread thread = stopwatch->threads.items[i];
        struct proc_schedule schedule = proc_read_schedule(thread);
        struct proc_stat stat = {0};

        if (thread.tid == thread.pid && proc_read_stat(&stat, thread))
            read.cpu_us += stat.cpu_ms * 1000;
        if (does_chores(thread, schedule))
            continue;
        read.awake_us += schedule.ran_us + schedule.queued_us;
        read.cast = read.cast * 1000003 + (uint64_t)thread.tid + stat.child_faults;
    }
    return read;
}

/* SIGCONT continues a process even while it is blocked, and then stays to be found. */
static bool was_continued(void)
{
    sigset_t continued;

    sigemptyset(&continued);
    sigaddset(&continued, SIGCONT);
    sigprocmask(SIG_BLOCK, &continued, NULL);
    return sigtimedwait(&continued, NULL, &(struct timespec){0}) == SIGCONT;
}

/* A freezer or a paused virtual machine leaves a gap that waiting for a processor does not fill. */
static bool has_been_held(struct stopwatch *stopwatch, int64_t now_us)
{
    struct proc_schedule ours = proc_read_schedule((struct thread){getpid(), getpid()});
    int64_t awake_us = ours.ran_us + ours.queued_us;
    int64_t gap_us = now_us - stopwatch->lap_us - (awake_us - stopwatch->our_awake_us);

    stopwatch->our_awake_us = awake_us;
    return was_continued() || (awake_us && gap_us > LONGEST_GAP_US);
}

void stopwatch_start(struct stopwatch *stopwatch, pid_t keeper)
{
    *stopwatch = (struct stopwatch){.keeper = keeper};
    stopwatch->lap_us = stopwatch->since_us = clock_now_us();
    was_continued();
}

bool stopwatch_sees_rest(struct stopwatch *stopwatch)
{
    struct threads *threads = &stopwatch->threads;
    struct proc_stat stat;

    proc_threads_below(threads, stopwatch->keeper);
    for (size_t i = 0; i < threads->count; i++) {
        if (!proc_read_stat(&stat, threads->items[i]) || stat.state == 'R' || stat.state == 'D')
            return false;
        stopwatch->was_stopped |= stat.state == 'T';
    }
    return threads->count || !stopwatch->keeper;
}

static int64_t clamp(int64_t value, int64_t most)
{
    return value < 0 ? 0 : value < most ? value : most;
}

/* Between two moments of rest, the program slept whenever it was not awake, however seldom we were
 * there to see it. A thread that has gone took its counts along; then only what was seen counts. */
struct spent stopwatch_lap(struct stopwatch *stopwatch, int64_t now_us, bool is_at_rest)
{
    struct odometer now = read_odometer(stopwatch), since = stopwatch->since;
    struct spent spent = {.cpu_us = clamp(now.cpu_us - stopwatch->cpu_us, INT64_MAX)};
    bool is_held = has_been_held(stopwatch, now_us);
    bool is_exact = now.awake_us && now.cast == since.cast && !is_held;
    int64_t passed_us = now_us - stopwatch->since_us;

    if (is_at_rest && is_exact)
        spent.asleep_us = clamp(passed_us - (now.awake_us - since.awake_us), passed_us);
    else if (is_at_rest && stopwatch->was_at_rest)
        spent.asleep_us = clamp(passed_us, STOPWATCH_LAP_US);
    if (is_at_rest || !is_exact) {
        stopwatch->since = now;
        stopwatch->since_us = now_us;
    }
    stopwatch->was_held |= is_held;
    stopwatch->was_at_rest = is_at_rest;
    stopwatch->lap_us = now_us;
    stopwatch->cpu_us = now.cpu_us;
    return spent;
}

void stopwatch_resume(struct stopwatch *stopwatch)
{
    int64_t now_us = clock_now_us();

    /* After a quick turn the old counts will do, and err in the program's favour. */
    if (now_us - stopwatch->lap_us >= STOPWATCH_LAP_US) {
        stopwatch->lap_us = now_us;
        stopwatch->since = read_odometer(stopwatch);
        stopwatch->cpu_us = stopwatch->since.cpu_us;
    }
    stopwatch->since_us = now_us;
    stopwatch->was_at_rest = false;
}

void stopwatch_release(struct stopwatch *stopwatch)
{
    proc_threads_release(&stopwatch->threads);
}

bool stopwatch_note_sleeper(int64_t *asleep_us, const struct limits *limits, struct span output,
                            size_t seen)
{
    const struct span notice = span_of(NOTICE_SLEEPS_ON);
    const int64_t moment_ms = 500;
    int64_t spent_us = (limits->of[LIMIT_WALL] - moment_ms) * 1000;

    if (span_find(span_from(output, seen < notice.len ? 0 : seen - notice.len + 1), notice) ==
        SPAN_NOT_FOUND)
        return false;
    *asleep_us = *asleep_us > spent_us ? *asleep_us : spent_us;
    return true;
}
