#include "harness/run/sandbox/process.h"

#include "harness/os/proc.h"
#include "harness/run/sandbox/keeper.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    GIVE_UP_FACTOR = 6,
    GIVE_UP_EXTRA_MS = 60000,
};

static pid_t last_keeper;

static void reap_last_keeper(void)
{
    while (last_keeper && waitpid(last_keeper, NULL, 0) < 0 && errno == EINTR)
        continue;
    last_keeper = 0;
}

/* Waits for the byte that says that the program has started. False once the pipe is closed. */
static bool read_news(const struct process *process)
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
    reap_last_keeper();
    if (read_news(process))
        return 0;
    process_finish(process, &(struct ending){0}, err);
    return -1;
}

enum limit process_check_limits(struct process *process)
{
    return process->report->ending.limit;
}

void process_limit_cpu(struct process *process, int64_t cpu_ms)
{
    process->report->limits.of[LIMIT_CPU] = cpu_ms;
}

void process_forgive(struct process *process, int64_t cpu_ms)
{
    if (process->report->limits.of[LIMIT_CPU])
        process->report->limits.of[LIMIT_CPU] += cpu_ms;
}

/* The keeper closes its pipe once all is over. Its own end takes a while longer, so we go on, and
 * reap it when we next start a process, or exit. */
static void dismiss_keeper(const struct process *process)
{
    static bool will_reap;

    kill(process->keeper, SIGTERM);
    kill(process->keeper, SIGCONT);
    while (read_news(process))
        continue;
    reap_last_keeper();
    last_keeper = process->keeper;
    will_reap = will_reap || (atexit(reap_last_keeper) == 0 &&
                              pthread_atfork(reap_last_keeper, NULL, NULL) == 0);
    if (!will_reap || !process->report->is_sound)
        reap_last_keeper();
}

int process_finish(struct process *process, struct ending *ending, struct error *err)
{
    if (process->keeper > 0)
        dismiss_keeper(process);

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
