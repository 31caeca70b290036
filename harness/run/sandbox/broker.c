#include "harness/os/names.h"
#include "harness/os/proc.h"
#include "harness/run/sandbox/kernel.h"
#include "harness/run/sandbox/layers.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* struct seccomp_notif and struct seccomp_notif_resp, and their requests. */
struct question {
    uint64_t id;
    uint32_t tid, flags;
    struct system_call call;
};

struct answer {
    uint64_t id;
    int64_t value;
    int32_t negative_errno;
    uint32_t carry_on;
};

#define RECEIVE_QUESTION 0xC0502100UL
#define SEND_ANSWER 0xC0182101UL

/* target is a thread or a process, or minus a process group. */
static bool is_own(pid_t target)
{
    struct threads threads = {0};
    bool found = false;

    proc_threads_below(&threads, getpid());
    for (size_t i = 0; !found && i < threads.count; i++)
        found = target >= -1 ? threads.items[i].tid == target
                             : getpgid(threads.items[i].pid) + target == 0;
    proc_threads_release(&threads);
    return found;
}

static int open_descriptor(struct thread caller, int fd)
{
    char name[32];

    snprintf(name, sizeof name, "fd/%d", fd);
    return proc_open(caller, fd == AT_FDCWD ? "cwd" : name, O_PATH);
}

/* Opens what the caller means by the path at an address in its memory. */
static int open_path(struct thread caller, int folder_fd, uint64_t address)
{
    char path[PATH_MAX] = "";
    int memory = proc_open(caller, "mem", O_RDONLY);
    ssize_t got = pread(memory, path, sizeof path - 1, (off_t)address);
    struct span own = span_of(path);

    close(memory);
    if (got <= 0)
        return -1;
    if (span_skip(&own, "/proc/self/"))
        return proc_open(caller, own.data, O_PATH);

    int folder = open_descriptor(caller, folder_fd);
    int file = openat(folder, path, O_PATH | O_CLOEXEC);

    close(folder);
    return file;
}

/* The file is judged and changed through one descriptor, so the program cannot swap it between.
 * Closes the file, and returns an error number. */
static int change_mode(int file, uint64_t mode, const char *folder)
{
    char handle[32];

    if (file < 0)
        return ENOENT;
    snprintf(handle, sizeof handle, "/proc/self/fd/%d", file);

    char *path = realpath(handle, NULL), *home = folder ? realpath(folder, NULL) : NULL;
    bool changed =
        path && home && name_below(path, home) && chmod(handle, (mode_t)mode & 0777) == 0;

    free(path);
    free(home);
    close(file);
    return changed ? 0 : EPERM;
}

/* Returns an error number, or -1 to let the call go ahead. */
static int decide(const struct question *question, const char *folder)
{
    struct thread caller = {(pid_t)question->tid, (pid_t)question->tid};
    const uint64_t *args = question->call.args;

    switch (question->call.number) {
#ifdef SYS_chmod
    case SYS_chmod:
        return change_mode(open_path(caller, AT_FDCWD, args[0]), args[1], folder);
#endif
    case SYS_fchmodat:
        return change_mode(open_path(caller, (int)args[0], args[1]), args[2], folder);
    case SYS_fchmod:
        return change_mode(open_descriptor(caller, (int)args[0]), args[1], folder);
    default:
        return is_own((pid_t)args[question->call.number == SYS_ptrace]) ? -1 : ESRCH;
    }
}

void broker_answer(int questions, const char *folder)
{
    struct question question = {0};

    if (syscall(SYS_ioctl, questions, RECEIVE_QUESTION, &question) != 0)
        return;

    int decision = decide(&question, folder);
    struct answer answer = {question.id, 0, decision < 0 ? 0 : -decision, decision < 0};

    syscall(SYS_ioctl, questions, SEND_ANSWER, &answer);
}
