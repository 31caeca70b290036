#include "harness/os/workers.h"

#include "core/base/mem.h"
#include "harness/os/interrupt.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

/* A dead worker's socket stays open while a child of it holds a copy, so deaths are also polled. */
enum {
    DEATH_CHECK_MS = 200
};

struct worker {
    pid_t pid; /* 0 if there is none */
    int socket;
    bool is_busy;
    size_t job;
};

struct crew {
    const struct work *work;
    struct worker *workers;
    size_t next_job, jobs_done;
};

struct reply {
    int rc;
    struct error err;
};

static void serve(const struct work *work, int socket)
{
    size_t job;

    while (!interrupt_pending() && recv(socket, &job, sizeof job, 0) == (ssize_t)sizeof job) {
        struct reply reply = {0};

        reply.rc = work->run(work->context, job, &reply.err);
        send(socket, &reply, sizeof reply, MSG_NOSIGNAL);
    }
    if (work->leave)
        work->leave(work->context);
}

_Noreturn static void become_worker(const struct crew *crew, int socket, pid_t parent)
{
    for (size_t i = 0; i < crew->work->worker_count; i++)
        if (crew->workers[i].pid)
            close(crew->workers[i].socket);
    if (prctl(PR_SET_PDEATHSIG, SIGTERM) == 0 && getppid() == parent)
        serve(crew->work, socket);
    exit(0);
}

static int start(struct crew *crew, struct worker *worker, struct error *err)
{
    pid_t parent = getpid();
    int ends[2];

    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0)
        return error_errno(err, "cannot start a worker process (try fewer --jobs)");
    fflush(NULL);

    pid_t pid = fork();

    if (pid < 0)
        error_set_errno(err, "cannot start a worker process (try fewer --jobs)");
    if (pid <= 0)
        close(ends[0]);
    if (pid == 0)
        become_worker(crew, ends[1], parent);
    close(ends[1]);
    if (pid < 0)
        return -1;
    *worker = (struct worker){.pid = pid, .socket = ends[0]};
    return 0;
}

/* Closing its socket tells a worker to end. Returns its wait status. */
static int reap(struct worker *worker)
{
    int status = 0;

    close(worker->socket);
    while (waitpid(worker->pid, &status, 0) < 0 && errno == EINTR)
        continue;
    *worker = (struct worker){0};
    return status;
}

static bool has_ended(const struct worker *worker)
{
    siginfo_t info = {0};

    return waitid(P_PID, (id_t)worker->pid, &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           info.si_pid != 0;
}

static int hand_out(struct crew *crew, struct error *err)
{
    for (size_t i = 0; i < crew->work->worker_count && crew->next_job < crew->work->job_count;
         i++) {
        struct worker *worker = &crew->workers[i];

        if (worker->is_busy)
            continue;
        if (!worker->pid && start(crew, worker, err) != 0)
            return -1;
        worker->is_busy = true;
        worker->job = crew->next_job++;
        send(worker->socket, &worker->job, sizeof worker->job, MSG_NOSIGNAL);
    }
    return 0;
}

static int report_death(const struct work *work, struct worker *worker, struct error *err)
{
    size_t job = worker->job;
    int status = reap(worker);
    char death[64];

    if (WIFSIGNALED(status))
        snprintf(death, sizeof death, "was killed by signal %d", WTERMSIG(status));
    else
        snprintf(death, sizeof death, "ended with status %d", WEXITSTATUS(status));
    return interrupt_check(err) != 0 ? -1 : work->done(work->context, job, death, err);
}

static int collect(struct crew *crew, struct worker *worker, struct error *err)
{
    struct reply reply;
    size_t job = worker->job;
    bool ended = has_ended(worker);
    ssize_t got = recv(worker->socket, &reply, sizeof reply, MSG_DONTWAIT);

    if (got < 0 && errno == EAGAIN && !ended)
        return 0;
    crew->jobs_done++;
    worker->is_busy = false;
    if (got != (ssize_t)sizeof reply)
        return report_death(crew->work, worker, err);
    if (ended)
        reap(worker);
    if (reply.rc == 0)
        return crew->work->done(crew->work->context, job, NULL, err);
    *err = reply.err;
    return -1;
}

static int await(struct crew *crew, struct error *err)
{
    size_t count = crew->work->worker_count;
    struct pollfd *waits = mem_alloc(count, sizeof *waits);

    for (size_t i = 0; i < count; i++)
        waits[i] = (struct pollfd){.fd = crew->workers[i].is_busy ? crew->workers[i].socket : -1,
                                   .events = POLLIN};
    poll(waits, count, DEATH_CHECK_MS);
    free(waits);

    int rc = interrupt_check(err);

    for (size_t i = 0; rc == 0 && i < count; i++)
        if (crew->workers[i].is_busy)
            rc = collect(crew, &crew->workers[i], err);
    return rc;
}

static void dismiss(struct crew *crew)
{
    for (size_t i = 0; i < crew->work->worker_count; i++) {
        if (crew->workers[i].is_busy)
            kill(crew->workers[i].pid, SIGTERM);
        if (crew->workers[i].pid)
            shutdown(crew->workers[i].socket, SHUT_RDWR);
    }
    for (size_t i = 0; i < crew->work->worker_count; i++)
        if (crew->workers[i].pid)
            reap(&crew->workers[i]);
}

int workers_run(const struct work *work, struct error *err)
{
    struct crew crew = {.work = work,
                        .workers = mem_alloc(work->worker_count, sizeof *crew.workers)};
    int rc = 0;

    /* If whoever started us ignored SIGCHLD, the kernel would throw wait statuses away. */
    signal(SIGCHLD, SIG_DFL);
    interrupt_defer();
    while (rc == 0 && crew.jobs_done < work->job_count)
        rc = hand_out(&crew, err) != 0 ? -1 : await(&crew, err);
    dismiss(&crew);
    free(crew.workers);
    return rc;
}
