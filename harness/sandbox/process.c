#include "harness/sandbox/process.h"

#include "harness/os/clock.h"
#include "harness/os/interrupt.h"
#include "harness/os/proc.h"
#include "harness/sandbox/keeper.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    IDLE_SAMPLE_MS = 50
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

int process_start(struct process *process, const struct launch *launch, int io, struct error *err)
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
    error_set(&report->failure, ERROR_SYSTEM, "the program's supervisor was killed");
    report->ending.signal = SIGKILL;
    *process = (struct process){.ended_fd = news[0], .report = report};
    process->keeper = keeper_start(launch, io, news[1], report, &report->failure);
    close(news[1]);
    if (has_started(process))
        return 0;
    *err = report->failure;
    process_finish(process);
    return -1;
}

enum limit process_check_limits(struct process *process)
{
    return process->report->ending.limit;
}

struct ending process_finish(struct process *process)
{
    if (process->keeper > 0) {
        kill(process->keeper, SIGTERM);
        kill(process->keeper, SIGCONT);
        while (waitpid(process->keeper, NULL, 0) < 0 && errno == EINTR)
            continue;
    }

    struct ending ending = process->report->ending;

    munmap(process->report, sizeof *process->report);
    close(process->ended_fd);
    *process = (struct process){.ended_fd = -1};
    return ending;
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

/* Adds what is waiting in the pipe. False if that is nothing. */
static bool receive(struct buf *output, int from)
{
    char block[16384];
    ssize_t got = read(from, block, sizeof block);

    if (got > 0)
        buf_add(output, (struct span){block, (size_t)got});
    return got > 0;
}

/* Returns when the program has ended or passed its limit on output or wall time. */
static enum limit collect(struct buf *output, int from, const struct process *process,
                          const struct limits *limits)
{
    struct pollfd events[] = {{from, POLLIN, 0}, {process->ended_fd, POLLIN, 0}};
    int64_t idle_ms = 0, sampled_us = clock_now_us();

    while (!interrupt_pending()) {
        poll(events, 2, IDLE_SAMPLE_MS);
        if (!receive(output, from) && events[1].revents)
            break;
        if (limits_passed(limits, LIMIT_OUTPUT, (int64_t)output->len))
            return LIMIT_OUTPUT;
        if (clock_now_us() - sampled_us < IDLE_SAMPLE_MS * INT64_C(1000))
            continue;
        sampled_us = clock_now_us();
        if (is_idle(process) && limits_passed(limits, LIMIT_WALL, idle_ms += IDLE_SAMPLE_MS))
            return LIMIT_WALL;
    }
    return LIMIT_NONE;
}

static void run_to_end(struct ending *ending, struct buf *output, int from, struct process *process,
                       const struct limits *limits)
{
    struct buf printed = {0};
    enum limit passed = collect(&printed, from, process, limits);

    *ending = process_finish(process);
    if (passed)
        ending->limit = passed;
    if (passed == LIMIT_OUTPUT)
        buf_truncate(&printed, (size_t)limits->of[LIMIT_OUTPUT]);
    buf_add(output, buf_span(&printed));
    buf_release(&printed);
}

int process_run(struct ending *ending, struct buf *output, const struct launch *launch,
                struct error *err)
{
    struct process process;
    int ends[2];

    if (pipe2(ends, O_CLOEXEC) != 0)
        return error_errno(err, "cannot start a process");
    fcntl(ends[0], F_SETFL, O_NONBLOCK);

    int rc = process_start(&process, launch, ends[1], err);

    if (rc == 0)
        run_to_end(ending, output, ends[0], &process, &launch->limits);
    close(ends[0]);
    close(ends[1]);
    return rc == 0 ? interrupt_check(err) : rc;
}
