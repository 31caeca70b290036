#include "harness/run/sandbox/process.h"

#include "harness/os/clock.h"
#include "harness/os/interrupt.h"
#include "harness/os/proc.h"
#include "harness/run/sandbox/keeper.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    IDLE_SAMPLE_MS = 50,
    GIVE_UP_FACTOR = 6,
    GIVE_UP_EXTRA_MS = 60000,
};

static bool has_started(const struct process *process)
{
    char news;
    ssize_t got;

    do
        got = read(process->ended_fd, &news, 1);
    while (got < 0 && errno == EINTR);
    return got == 1;
}

int process_start(struct process *process, const struct launch *launch, struct streams streams,
                  struct error *err)
{
    struct keeper_report *report =
        mmap(NULL, sizeof *report, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    int news[2];

    if (report == MAP_FAILED)
        return error_errno(err, "cannot start a process");
    if (pipe2(news, O_CLOEXEC) != 0) {
        munmap(report, sizeof *report);
        return error_errno(err, "cannot start a process");
    }
    /* What stands if the keeper is killed before it can say more. */
    error_set(&report->failure, ERROR_SYSTEM,
              "the process that supervises the program was killed; "
              "check for a lack of memory, and try again");
    report->ending.signal = SIGKILL;
    report->limits = launch->limits;
    *process = (struct process){
        .is_visible = proc_lists_children(), .ended_fd = news[0], .report = report};
    report->is_visible = process->is_visible;
    process->keeper = keeper_start(launch, streams, news[1], report, &report->failure);
    close(news[1]);
    if (has_started(process))
        return 0;
    process_finish(process, &(struct ending){0}, err);
    return -1;
}

enum limit process_check_limits(struct process *process)
{
    return process->report->ending.limit;
}

void process_forgive(struct process *process, int64_t cpu_ms)
{
    if (process->report->limits.of[LIMIT_CPU])
        process->report->limits.of[LIMIT_CPU] += cpu_ms;
}

int process_finish(struct process *process, struct ending *ending, struct error *err)
{
    if (process->keeper > 0) {
        kill(process->keeper, SIGTERM);
        kill(process->keeper, SIGCONT);
        while (waitpid(process->keeper, NULL, 0) < 0 && errno == EINTR)
            continue;
    }

    bool is_sound = process->report->is_sound;

    *ending = process->report->ending;
    if (!is_sound)
        *err = process->report->failure;
    munmap(process->report, sizeof *process->report);
    close(process->ended_fd);
    *process = (struct process){.ended_fd = -1};
    return is_sound ? 0 : -1;
}

int process_check_progress(const struct limits *limits, int64_t elapsed_ms, struct error *err)
{
    int64_t cpu_ms = limits->of[LIMIT_CPU], wall_ms = limits->of[LIMIT_WALL];

    if (cpu_ms && wall_ms && elapsed_ms > GIVE_UP_FACTOR * (cpu_ms + wall_ms) + GIVE_UP_EXTRA_MS)
        return error_system(err, "the program neither ran nor slept; the machine may be "
                                 "overloaded, so try again with fewer --jobs");
    return 0;
}

static bool is_idle(const struct process *process)
{
    struct threads threads = {0};
    struct proc_stat stat;
    bool idle = true;

    proc_threads_below(&threads, process->keeper);
    for (size_t i = 0; idle && i < threads.count; i++)
        idle = !proc_read_stat(&stat, threads.items[i]) || (stat.state != 'R' && stat.state != 'D');
    proc_threads_release(&threads);
    return idle;
}

/* One call of process_run(). */
struct run {
    struct process process;
    const struct limits *limits;
    int from;
    struct buf printed;
    enum limit passed;
    int64_t sampled_us, elapsed_ms, idle_ms;
};

/* Adds what is waiting in the pipe. False if that is nothing. */
static bool receive(struct run *run)
{
    char block[16384];
    ssize_t got = read(run->from, block, sizeof block);

    if (got > 0)
        buf_add(&run->printed, (struct span){block, (size_t)got});
    if (limits_passed(run->limits, LIMIT_OUTPUT, (int64_t)run->printed.len)) {
        buf_truncate(&run->printed, (size_t)run->limits->of[LIMIT_OUTPUT]);
        run->passed = LIMIT_OUTPUT;
    }
    return got > 0;
}

/* Counts samples, not the clock, so that time for which playtest was held up is not charged. */
static void count_time(struct run *run)
{
    if (clock_now_us() - run->sampled_us < IDLE_SAMPLE_MS * INT64_C(1000))
        return;
    run->sampled_us = clock_now_us();
    run->elapsed_ms += IDLE_SAMPLE_MS;
    if (is_idle(&run->process))
        run->idle_ms += IDLE_SAMPLE_MS;
    if (!run->passed && limits_passed(run->limits, LIMIT_WALL, run->idle_ms))
        run->passed = LIMIT_WALL;
}

static int await_end(struct run *run, struct error *err)
{
    struct pollfd events[] = {{run->from, POLLIN, 0}, {run->process.ended_fd, POLLIN, 0}};

    run->sampled_us = clock_now_us();
    while (!run->passed) {
        poll(events, 2, IDLE_SAMPLE_MS);
        if (interrupt_check(err) != 0 ||
            process_check_progress(run->limits, run->elapsed_ms, err) != 0)
            return -1;
        if (!receive(run) && events[1].revents)
            break;
        count_time(run);
    }
    return 0;
}

static int run_to_end(struct ending *ending, struct buf *output, struct run *run, struct error *err)
{
    int rc = await_end(run, err);

    if (process_finish(&run->process, ending, err) != 0)
        rc = -1;
    if (run->passed)
        ending->limit = run->passed;
    buf_add(output, buf_span(&run->printed));
    buf_release(&run->printed);
    return rc;
}

int process_run(struct ending *ending, struct buf *output, const struct launch *launch,
                struct error *err)
{
    int ends[2];

    if (pipe2(ends, O_CLOEXEC) != 0)
        return error_errno(err, "cannot start a process");
    fcntl(ends[0], F_SETFL, O_NONBLOCK);

    struct run run = {.limits = &launch->limits, .from = ends[0]};
    int rc = process_start(&run.process, launch, (struct streams){-1, ends[1]}, err);

    if (rc == 0)
        rc = run_to_end(ending, output, &run, err);
    close(ends[0]);
    close(ends[1]);
    return rc;
}
