#include "harness/run/sandbox/spawn.h"

#include "core/base/mem.h"
#include "harness/os/file.h"
#include "harness/os/path.h"
#include "harness/os/scratch.h"
#include "harness/run/sandbox/layers.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/statvfs.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    CHILD_STACK_BYTES = 256 * 1024,
    CAPABILITY_VERSION_3 = 0x20080522,
};

/* Until it executes the program, the child shares the memory and the descriptors of the keeper,
 * which waits. */
struct child {
    struct spawn *spawn;
    const struct launch *launch;
    char *program;
    struct strlist env;
    struct grants grants;
    struct error *err;
    bool failed;
};

static bool uses(const struct child *child, enum layer layer)
{
    return child->launch->confinement && child->launch->confinement->uses[layer];
}

static int find_program(struct child *child, struct error *err)
{
    if (!child->launch->argv.count)
        return 0;

    const char *name = child->launch->argv.items[0];

    child->program =
        strchr(name, '/') ? string_copy(name) : path_search(name, path_search_list(), NULL);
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

/* If the machine runs out of memory all the same, the kernel should pick this program. */
static int volunteer_memory(struct child *child, struct error *err)
{
    int fd = child->launch->confinement ? open("/proc/self/oom_score_adj", O_WRONLY) : -1;

    (void)err;
    if (fd >= 0) {
        file_write_fd(fd, span_of("1000"));
        close(fd);
    }
    return 0;
}

static int enter_namespaces(struct child *child, struct error *err)
{
    if (uses(child, LAYER_NAMESPACES) || uses(child, LAYER_LANDLOCK))
        grants_collect(&child->grants, child->launch, child->program);

    /* A network namespace is slow to make, and seccomp leaves it nothing to do. */
    return uses(child, LAYER_NAMESPACES)
               ? namespaces_enter(&child->grants, !uses(child, LAYER_SECCOMP), err)
               : 0;
}

static int enter_folder(struct child *child, struct error *err)
{
    const char *folder = child->launch->folder;

    return folder && chdir(folder) != 0 ? error_errno(err, "cannot enter %s", folder) : 0;
}

static int set_resources(struct child *child, struct error *err)
{
    /* So that a stray pointer, or a printed address, is the same on every run. Containers may
     * refuse. */
    personality((unsigned)personality(0xffffffff) | ADDR_NO_RANDOMIZE);
    return resources_set(child->launch, child->spawn->disk_at_start, err);
}

static int become_user(struct child *child, struct error *err)
{
    return uses(child, LAYER_USER) ? user_become(child->launch, err) : 0;
}

/* With no new privileges, not even root regains a capability by executing a program. */
static int drop_privileges(struct child *child, struct error *err)
{
    uint32_t header[2] = {CAPABILITY_VERSION_3}, none[6] = {0};

    if (child->launch->confinement &&
        (prctl(PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L) != 0 || syscall(SYS_capset, header, none) != 0))
        return error_errno(err, "cannot drop privileges");
    return 0;
}

static int apply_landlock(struct child *child, struct error *err)
{
    return uses(child, LAYER_LANDLOCK)
               ? landlock_enforce(&child->grants, child->launch->confinement, err)
               : 0;
}

static int apply_seccomp(struct child *child, struct error *err)
{
    return uses(child, LAYER_SECCOMP)
               ? seccomp_enforce(&child->spawn->questions, child->launch->confinement, err)
               : 0;
}

static int explain_failure(const struct child *child, int cause, struct error *err)
{
    struct statvfs here;

    if (cause == ENOMEM || cause == EAGAIN || cause == ENFILE || cause == EIO)
        return error_system(err, "cannot run %s: %s", child->program, strerror(cause));
    if (cause == EACCES && child->launch->folder && statvfs(".", &here) == 0 &&
        (here.f_flag & ST_NOEXEC))
        return error_system(err, "cannot run programs in the scratch folder, whose disk is mounted "
                                 "noexec; set TMPDIR to a folder on another");
    if (cause == EACCES && uses(child, LAYER_USER) && *child->program == '/' &&
        !scratch_holds(child->program))
        return error_system(err,
                            "an ordinary user cannot run %s; install it where anyone can, or "
                            "take it out of PATH",
                            child->program);
    return error_input(err, "cannot run %s: %s; check that it is a program and may be executed",
                       child->program, strerror(cause));
}

static int execute(struct child *child, struct error *err)
{
    sigset_t none;

    if (!child->program)
        return 0;
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    execve(child->program, child->launch->argv.items, child->env.items);
    return explain_failure(child, errno, err);
}

static int (*const steps[])(struct child *, struct error *) = {
    find_program, start_session,   volunteer_memory, enter_namespaces, enter_folder, set_resources,
    become_user,  drop_privileges, apply_landlock,   apply_seccomp,    execute,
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
    static _Alignas(16) char stack[CHILD_STACK_BYTES];
    struct child child = {.spawn = spawn, .launch = spawn->launch, .err = err};

    spawn->questions = -1;
    environment_build(&child.env, spawn->launch);
    spawn->pid = clone(run_steps, stack + sizeof stack,
                       CLONE_VM | CLONE_FILES | CLONE_VFORK | SIGCHLD, &child);
    if (spawn->pid < 0)
        return error_errno(err, "cannot start a process");
    if (child.failed)
        waitpid(spawn->pid, NULL, 0);
    return child.failed ? -1 : 0;
}
