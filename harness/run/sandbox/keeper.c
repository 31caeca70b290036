#include "harness/run/sandbox/keeper.h"

#include "harness/os/clock.h"
#include "harness/os/folder.h"
#include "harness/run/sandbox/confinement.h"
#include "harness/run/sandbox/kernel.h"
#include "harness/run/sandbox/layers.h"
#include "harness/run/sandbox/meter.h"
#include "harness/run/sandbox/spawn.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    NEWS_FD = 3,
    SAMPLE_MS = 10,
};

/* Exists only in a coverage build, whose counts _exit() would lose. */
extern void save_coverage(void) __asm__("__gcov_dump") __attribute__((weak));

struct keeper {
    const struct launch *launch;
    struct keeper_report *report;
    struct meter meter;
    bool in_namespaces;
    uid_t user;
    gid_t group;
    int signals, questions;
    pid_t program; /* 0 once it has been waited for */
    pid_t session; /* the program's, which is also its first process group */
};

static void close_from(int first)
{
    struct strlist names = {0};
    struct error ignored;

    if (syscall(CALL_CLOSE_RANGE, first, ~0U, 0) == 0)
        return;
    folder_list(&names, "/proc/self/fd", &ignored);
    for (size_t i = 0; i < names.count; i++) {
        int fd = (int)strtol(names.items[i], NULL, 10);

        if (fd >= first)
            close(fd);
    }
    strlist_release(&names);
}

static int above_news(int fd)
{
    return fcntl(fd, F_DUPFD, NEWS_FD + 1);
}

/* Leaves the streams as 0, 1 and 2, news as NEWS_FD, and nothing else. */
static int arrange_descriptors(struct streams streams, int news, struct error *err)
{
    int empty[2];
    int input = above_news(streams.input < 0 && pipe(empty) == 0 ? empty[0] : streams.input);
    int output = above_news(streams.output), errors = above_news(streams.errors);

    news = above_news(news);
    if (dup2(input, STDIN_FILENO) < 0 || dup2(output, STDOUT_FILENO) < 0 ||
        dup2(errors, STDERR_FILENO) < 0 || dup3(news, NEWS_FD, O_CLOEXEC) < 0)
        return error_errno(err, "cannot pass the program its input and output");
    close_from(NEWS_FD + 1);
    return 0;
}

/* With a session and a name of its own, the keeper outlives what is aimed at playtest's. */
static int take_charge(struct keeper *keeper, struct error *err)
{
    sigset_t awaited;

    sigemptyset(&awaited);
    sigaddset(&awaited, SIGCHLD);
    sigaddset(&awaited, SIGTERM);
    signal(SIGCHLD, SIG_DFL);
    keeper->signals = signalfd(-1, &awaited, SFD_CLOEXEC);
    if (keeper->signals < 0 || setsid() < 0 || prctl(PR_SET_NAME, "keeper") != 0 ||
        prctl(PR_SET_CHILD_SUBREAPER, 1L) != 0 || prctl(PR_SET_PDEATHSIG, (long)SIGTERM) != 0)
        return error_errno(err, "cannot supervise a program");
    return keeper->in_namespaces ? namespaces_map_user(keeper->user, keeper->group, err) : 0;
}

/* Waits for the children that have ended. False when there are no others. */
static bool reap(struct keeper *keeper)
{
    struct ending *ending = &keeper->report->ending;
    int status;
    pid_t pid;

    while ((pid = waitpid(-1, &status, WNOHANG | __WALL)) > 0) {
        if (pid == keeper->program) {
            keeper->program = 0;
            ending->signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
            ending->status = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
        }
    }
    return pid == 0;
}

static int take_signal(const struct keeper *keeper)
{
    struct signalfd_siginfo info;

    return read(keeper->signals, &info, sizeof info) > 0 ? (int)info.ssi_signo : 0;
}

/* Returns when the program must end, with the limit that it passed if that is why. */
static enum limit watch(struct keeper *keeper)
{
    enum limit passed = LIMIT_NONE;
    int64_t sampled_us = clock_now_us();

    while (keeper->program && !passed) {
        /* The pipe shows an error if playtest died before the keeper asked to be told. */
        struct pollfd events[] = {
            {keeper->signals, POLLIN, 0}, {NEWS_FD, 0, 0}, {keeper->questions, POLLIN, 0}};

        poll(events, 3, SAMPLE_MS);
        if (events[1].revents || (events[0].revents && take_signal(keeper) == SIGTERM))
            break;
        if (events[2].revents & POLLIN)
            broker_answer(keeper->questions, keeper->launch->folder);
        reap(keeper);
        if (keeper->program && clock_now_us() - sampled_us >= SAMPLE_MS * INT64_C(1000)) {
            passed = meter_sample(&keeper->meter);
            sampled_us = clock_now_us();
        }
    }
    return passed;
}

/* Whole groups are killed, since forking cannot outrun that. The program has a session of its own,
 * so each group holds only its processes. */
static void kill_descendants(struct keeper *keeper)
{
    struct threads *threads = &keeper->meter.threads;

    /* To process 1 of a namespace, "every process" means only those inside it. */
    if (keeper->in_namespaces && getpid() == 1) {
        kill(-1, SIGKILL);
        return;
    }
    if (keeper->program || !keeper->meter.self)
        kill(-keeper->session, SIGKILL);
    proc_threads_below(threads, keeper->meter.self);
    for (size_t i = 0; i < threads->count; i++) {
        pid_t group = getpgid(threads->items[i].pid);

        if (group > 1)
            kill(-group, SIGKILL);
    }
}

static void end_everything(struct keeper *keeper)
{
    while (reap(keeper)) {
        struct pollfd ended = {keeper->signals, POLLIN, 0};

        kill_descendants(keeper);
        if (poll(&ended, 1, 1) > 0)
            take_signal(keeper);
        /* Without /proc, those that left the program's group cannot be found. */
        if (!keeper->meter.self && !keeper->program)
            break;
    }
}

/* The seccomp filter turns a program's own SIGKILL into SIGSYS, so any other came from outside. */
static void conclude(struct keeper *keeper, enum limit passed, bool was_ended_by_us)
{
    const struct confinement *confinement = keeper->launch->confinement;
    bool is_filtered = confinement && confinement->uses[LAYER_SECCOMP];
    struct ending *ending = &keeper->report->ending;

    if (!passed && ending->signal == SIGXFSZ && keeper->meter.folder >= 0)
        passed = LIMIT_DISK;
    ending->limit = passed ? passed : meter_total(&keeper->meter);
    keeper->report->is_sound =
        !is_filtered || was_ended_by_us || ending->limit || ending->signal != SIGKILL;
    error_set(&keeper->report->failure, ERROR_SYSTEM,
              "the program was killed from outside; check for a lack of memory, and try again");
    if (is_filtered && ending->signal == SIGSYS)
        ending->signal = SIGKILL;
}

static void keep(struct keeper *keeper, struct streams streams, int news)
{
    struct error *err = &keeper->report->failure;

    if (arrange_descriptors(streams, news, err) != 0 || take_charge(keeper, err) != 0)
        return;
    meter_start(&keeper->meter, &keeper->report->limits, keeper->launch->folder,
                keeper->report->is_visible ? proc_self() : 0);

    struct spawn spawn = {.launch = keeper->launch, .disk_at_start = keeper->meter.disk_at_start};

    if (spawn_program(&spawn, err) != 0)
        return;
    keeper->program = keeper->session = spawn.pid;
    keeper->questions = spawn.questions;
    for (int fd = 0; fd < NEWS_FD; fd++)
        close(fd);

    enum limit passed = write(NEWS_FD, "", 1) == 1 ? watch(keeper) : LIMIT_NONE;
    bool still_runs = keeper->program;

    end_everything(keeper);
    conclude(keeper, passed, still_runs);
    close(NEWS_FD);
}

pid_t keeper_start(const struct launch *launch, struct streams streams, int news,
                   struct keeper_report *report, struct error *err)
{
    struct keeper keeper = {
        .launch = launch,
        .report = report,
        .in_namespaces = launch->confinement && launch->confinement->uses[LAYER_NAMESPACES],
        .user = geteuid(),
        .group = getegid(),
    };
    long flags = SIGCHLD | (keeper.in_namespaces ? NAMESPACES_OF_KEEPER : 0);
    sigset_t all, before;

    if (launch->confinement && !report->is_visible)
        return error_system(err, "/proc does not list playtest's child processes; mount /proc, or "
                                 "use a kernel built with CONFIG_PROC_CHILDREN");
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, &before);

    pid_t pid = (pid_t)syscall(SYS_clone, flags, 0L, 0L, 0L, 0L);

    if (pid == 0) {
        keep(&keeper, streams, news);
        if (save_coverage)
            save_coverage();
        _exit(0);
    }
    if (pid < 0)
        error_set_errno(err, "cannot %s",
                        keeper.in_namespaces ? "make a user namespace" : "start a process");
    sigprocmask(SIG_SETMASK, &before, NULL);
    return pid;
}
