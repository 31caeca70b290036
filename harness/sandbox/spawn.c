#include "harness/sandbox/spawn.h"

#include "core/base/mem.h"
#include "harness/os/path.h"
#include "harness/sandbox/environment.h"

#include <errno.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    CHILD_STACK_BYTES = 256 * 1024,
    CPU_GRACE_SECONDS = 2,
};

/* Until it executes the program, the child runs in the keeper's memory while the keeper waits. */
struct child {
    struct spawn *spawn;
    const struct launch *launch;
    char *program;
    struct strlist env;
    struct error *err;
    bool failed;
};

static int find_program(struct child *child, struct error *err)
{
    const char *name = child->launch->argv.items[0];

    child->program = strchr(name, '/') ? string_copy(name) : path_find_program(name);
    if (!child->program)
        return error_input(err, "cannot run %s: it is not in PATH; install it, or give its path",
                           name);
    return 0;
}

static int start_session(struct child *child, struct error *err)
{
    (void)child;
    if (setsid() < 0 || prctl(PR_SET_PDEATHSIG, (long)SIGKILL) != 0 ||
        (isatty(STDIN_FILENO) && ioctl(STDIN_FILENO, TIOCSCTTY, 0) != 0))
        return error_errno(err, "cannot give the program its terminal");
    return 0;
}

static int enter_folder(struct child *child, struct error *err)
{
    const char *folder = child->launch->folder;

    return folder && chdir(folder) != 0 ? error_errno(err, "cannot enter %s", folder) : 0;
}

static bool lower_limit(int resource, int64_t value)
{
    struct rlimit limit;

    if (getrlimit(resource, &limit) != 0)
        return false;
    if ((rlim_t)value < limit.rlim_max)
        limit.rlim_max = (rlim_t)value;
    limit.rlim_cur = limit.rlim_max;
    return setrlimit(resource, &limit) == 0;
}

/* The kernel's limits lie just beyond the keeper's, which give the verdicts. */
static int set_backstops(struct child *child, struct error *err)
{
    const struct launch *launch = child->launch;
    int64_t cpu_ms = launch->limits.of[LIMIT_CPU], disk = launch->limits.of[LIMIT_DISK];

    if (!lower_limit(RLIMIT_CORE, 0) ||
        (cpu_ms && !lower_limit(RLIMIT_CPU, cpu_ms / 1000 + CPU_GRACE_SECONDS)) ||
        (disk && launch->folder &&
         !lower_limit(RLIMIT_FSIZE, child->spawn->disk_at_start + disk + 1)))
        return error_errno(err, "cannot set the program's limits");
    return 0;
}

static int execute(struct child *child, struct error *err)
{
    sigset_t none;

    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    execve(child->program, child->launch->argv.items, child->env.items);
    if (errno == ENOMEM || errno == EAGAIN || errno == ENFILE || errno == EIO)
        return error_errno(err, "cannot run %s", child->program);
    return error_input(err, "cannot run %s: %s; check that it is a program and may be executed",
                       child->program, strerror(errno));
}

static int (*const steps[])(struct child *, struct error *) = {
    find_program, start_session, enter_folder, set_backstops, execute,
};

static int run_steps(void *argument)
{
    struct child *child = argument;

    for (size_t i = 0; i < COUNT_OF(steps) && !child->failed; i++)
        child->failed = steps[i](child, child->err) != 0;
    return 0;
}

int spawn_program(struct spawn *spawn, struct error *err)
{
    _Alignas(16) char stack[CHILD_STACK_BYTES];
    struct child child = {.spawn = spawn, .launch = spawn->launch, .err = err};

    environment_build(&child.env, spawn->launch);
    spawn->pid = clone(run_steps, stack + sizeof stack, CLONE_VM | CLONE_VFORK | SIGCHLD, &child);
    if (spawn->pid < 0)
        return error_errno(err, "cannot start a process");
    if (child.failed)
        waitpid(spawn->pid, NULL, 0);
    return child.failed ? -1 : 0;
}
