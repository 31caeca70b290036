/* Runs a command as if on a kernel that refuses something: refusing WHAT[,WHAT]... COMMAND...
 *   userns     no user namespaces, as in Docker
 *   mount      user namespaces without the right to mount, as on Ubuntu 24.04
 *   landlock   Linux before 5.13
 *   old-calls  Linux before 5.9: no close_range or mount_setattr
 *   seccomp    no further filters */
#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <stddef.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

static const struct {
    const char *name;
    unsigned call, error;
    unsigned flags; /* if set, only when the first argument has one of these */
} refusals[] = {
    {"userns", SYS_clone, EPERM, CLONE_NEWUSER},
    {"userns", SYS_unshare, EPERM},
    {"mount", SYS_mount, EACCES},
    {"landlock", 444, ENOSYS},
    {"old-calls", 436, ENOSYS},
    {"old-calls", 442, ENOSYS},
    {"seccomp", SYS_seccomp, ENOSYS},
};

static int refuse(unsigned call, unsigned error, unsigned flags)
{
    struct sock_filter code[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ, call, 0, 3),
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, args)),
        BPF_JUMP(BPF_JMP | BPF_JSET, flags, 0, flags != 0),
        BPF_STMT(BPF_RET, SECCOMP_RET_ERRNO | error),
        BPF_STMT(BPF_RET, SECCOMP_RET_ALLOW),
    };

    return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER,
                 &(struct sock_fprog){sizeof code / sizeof *code, code});
}

int main(int argc, char **argv)
{
    if (argc < 3 || prctl(PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L) != 0)
        return 125;
    for (size_t i = 0; i < sizeof refusals / sizeof *refusals; i++)
        if (strstr(argv[1], refusals[i].name) &&
            refuse(refusals[i].call, refusals[i].error, refusals[i].flags) != 0)
            return 125;
    execvp(argv[2], argv + 2);
    return 127;
}
