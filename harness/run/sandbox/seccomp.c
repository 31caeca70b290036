#include "core/base/mem.h"
#include "harness/run/sandbox/kernel.h"
#include "harness/run/sandbox/layers.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

/* The rules assume 64 bits, with an argument's low half first. */
#if defined(__x86_64__) && !defined(__ILP32__)
#define ARCHITECTURE 0xC000003EU
#elif defined(__aarch64__) && !defined(__AARCH64EB__)
#define ARCHITECTURE 0xC00000B7U
#else
#define ARCHITECTURE 0U
#endif

enum {
    SET_MODE_FILTER = 1,
    WITH_LISTENER = 8,
    IOPRIO_OF_PROCESS = 1,
    NEW_NAMESPACE = CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWPID | CLONE_NEWNET | CLONE_NEWIPC,
};

#define ALLOW 0x7FFF0000U
#define DIE_OF_SIGSYS 0x80000000U
#define ASK_KEEPER 0x7FC00000U
#define FAIL(number) (0x00050000U | (number))
#define PRETEND FAIL(0)

/* The first rule that matches a call decides it. With a mask, a rule matches only if those bits of
 * an argument equal the value, or, if `differs`, do not. */
struct rule {
    uint32_t call, action;
    uint32_t arg, mask, value;
    bool differs;
};

#define IF_BITS(n, bits, are) .arg = (n), .mask = (bits), .value = (are)
#define IF_ARG(n, is) IF_BITS(n, UINT32_MAX, is)
#define UNLESS_BITS(n, bits, are) IF_BITS(n, bits, are), .differs = true
#define UNLESS_ARG(n, is) UNLESS_BITS(n, UINT32_MAX, is)
#define WHOLE(call, what)            \
    {                                \
        SYS_##call, .action = (what) \
    }
#define DENY(call) WHOLE(call, FAIL(EPERM))

/* clang-format off */
static const struct rule always[] = {
    /* The network and local services. A pair of stream sockets reaches only itself. */
    WHOLE(socket, FAIL(EACCES)), DENY(connect), DENY(bind),
    {SYS_socketpair, FAIL(EACCES), UNLESS_ARG(0, AF_UNIX)},
    {SYS_socketpair, FAIL(EACCES), IF_BITS(1, SOCK_DGRAM, SOCK_DGRAM)},

    /* Only the terminal's own requests, and not those that type on it or change its driver. */
    {SYS_ioctl, FAIL(ENOTTY), UNLESS_BITS(1, 0xFF00, 'T' << 8)},
    {SYS_ioctl, FAIL(EPERM), IF_ARG(1, TIOCSTI)},
    {SYS_ioctl, FAIL(EPERM), IF_ARG(1, TIOCSETD)},

    /* What is shared between processes, outlives them, or escapes the meter. */
    DENY(shmget), DENY(shmat), DENY(shmctl), DENY(msgget), DENY(msgsnd), DENY(msgrcv), DENY(msgctl),
    DENY(semget), DENY(semop), DENY(semtimedop), DENY(semctl), DENY(mq_open), DENY(mq_unlink),
    DENY(keyctl), DENY(add_key), DENY(request_key),
    WHOLE(memfd_create, FAIL(ENOSYS)), WHOLE(fallocate, FAIL(EOPNOTSUPP)),
    {SYS_fcntl, FAIL(EPERM), IF_ARG(1, F_SETLEASE)},

    /* In namespaces this is the keeper, which could not measure without descriptors. */
    {SYS_prlimit64, FAIL(EPERM), IF_ARG(0, 1)},

    /* Parts of the kernel that no game needs. */
    DENY(unshare), DENY(setns), {SYS_clone, FAIL(EPERM), UNLESS_BITS(0, NEW_NAMESPACE, 0)},
    DENY(bpf), DENY(perf_event_open), DENY(userfaultfd), DENY(syslog), DENY(fanotify_init),

    /* Newer calls than these, io_uring among them, look absent, and libraries use older ones. */
    {CALL_PIDFD_OPEN, .action = ALLOW}, {CALL_CLOSE_RANGE, .action = ALLOW},
    {CALL_FACCESSAT2, .action = ALLOW}, {CALL_EPOLL_PWAIT2, .action = ALLOW},
};

/* A call whose first argument is a process, with 0 for the caller. */
#define ASK_ABOUT(call) {SYS_##call, ASK_KEEPER, UNLESS_ARG(0, 0)}

/* These two ways to open a file need no right to write, yet can change it. */
#define GUARD_OPEN(call, n) \
    {SYS_##call, FAIL(EACCES), IF_BITS(n, O_WRONLY | O_RDWR | O_TRUNC, O_TRUNC)}, \
    {SYS_##call, FAIL(EACCES), IF_BITS(n, O_WRONLY | O_RDWR, O_WRONLY | O_RDWR)}

static const struct rule without_namespaces[] = {
    /* Other people's processes. */
    ASK_ABOUT(kill), ASK_ABOUT(tkill), ASK_ABOUT(tgkill), ASK_ABOUT(rt_sigqueueinfo),
    ASK_ABOUT(rt_tgsigqueueinfo), ASK_ABOUT(prlimit64), ASK_ABOUT(sched_setaffinity),
    ASK_ABOUT(sched_setscheduler), ASK_ABOUT(sched_setparam), ASK_ABOUT(sched_setattr),
    ASK_ABOUT(ptrace), ASK_ABOUT(process_vm_readv), ASK_ABOUT(process_vm_writev),
    {SYS_setpriority, FAIL(EPERM), UNLESS_ARG(0, PRIO_PROCESS)},
    {SYS_setpriority, FAIL(EPERM), UNLESS_ARG(1, 0)},
    {SYS_ioprio_set, FAIL(EPERM), UNLESS_ARG(0, IOPRIO_OF_PROCESS)},
    {SYS_ioprio_set, FAIL(EPERM), UNLESS_ARG(1, 0)},
    {SYS_fcntl, FAIL(EPERM), IF_ARG(1, F_SETOWN)}, {SYS_fcntl, FAIL(EPERM), IF_ARG(1, F_SETOWN_EX)},

    /* What Landlock lets a program do to any file of the user's. A linker needs chmod. */
    WHOLE(fchmod, ASK_KEEPER), WHOLE(fchmodat, ASK_KEEPER), WHOLE(utimensat, PRETEND),
    WHOLE(fchown, PRETEND), WHOLE(fchownat, PRETEND), DENY(inotify_add_watch), GUARD_OPEN(openat, 2),
    WHOLE(setxattr, FAIL(ENOTSUP)), WHOLE(lsetxattr, FAIL(ENOTSUP)), WHOLE(fsetxattr, FAIL(ENOTSUP)),
    WHOLE(getxattr, FAIL(ENOTSUP)), WHOLE(lgetxattr, FAIL(ENOTSUP)),
    DENY(removexattr), DENY(lremovexattr), DENY(fremovexattr),
#ifdef SYS_open
    WHOLE(chmod, ASK_KEEPER), WHOLE(utime, PRETEND), WHOLE(utimes, PRETEND),
    WHOLE(futimesat, PRETEND), WHOLE(chown, PRETEND), WHOLE(lchown, PRETEND), GUARD_OPEN(open, 1),
#endif
};

static const struct rule as_own_user[] = {
    /* "Every process" would include any that has taken the user's id since it was claimed. */
    {SYS_kill, FAIL(EPERM), IF_ARG(0, UINT32_MAX)},

    /* A link would make someone else's file the next owner's of the folder. */
    DENY(linkat),
#ifdef SYS_link
    DENY(link),
#endif
};
/* clang-format on */

/* Classic BPF. */
struct instruction {
    uint16_t code;
    uint8_t skip_if_true, skip_if_false;
    uint32_t operand;
};

enum {
    LOAD = 0x20,
    AND = 0x54,
    IS_EQUAL = 0x15,
    IS_AT_LEAST = 0x35,
    RETURN = 0x06,
    MOST_PER_RULE = 6,
    RULES_OUTSIDE_TABLES = 12,
};

struct filter {
    unsigned short len;
    struct instruction *code;
};

static void emit(struct filter *filter, uint16_t code, uint32_t operand, uint8_t skip_if_true,
                 uint8_t skip_if_false)
{
    filter->code[filter->len++] = (struct instruction){code, skip_if_true, skip_if_false, operand};
}

/* The call's number is in the accumulator before and after. */
static void emit_rule(struct filter *filter, struct rule rule)
{
    emit(filter, IS_EQUAL, rule.call, 0, rule.mask ? MOST_PER_RULE - 1 : 1);
    if (rule.mask) {
        emit(filter, LOAD, (uint32_t)offsetof(struct system_call, args) + 8 * rule.arg, 0, 0);
        emit(filter, AND, rule.mask, 0, 0);
        emit(filter, IS_EQUAL, rule.value, rule.differs, !rule.differs);
    }
    emit(filter, RETURN, rule.action, 0, 0);
    if (rule.mask)
        emit(filter, LOAD, offsetof(struct system_call, number), 0, 0);
}

/* A program that sends itself SIGKILL dies of SIGSYS, so that the keeper can tell whose it was. */
static void emit_own_kill(struct filter *filter, uint32_t call, uint32_t signal_arg, pid_t target)
{
    emit(filter, IS_EQUAL, call, 0, 6);
    emit(filter, LOAD, (uint32_t)offsetof(struct system_call, args) + 8 * signal_arg, 0, 0);
    emit(filter, IS_EQUAL, SIGKILL, 0, 3);
    emit(filter, LOAD, offsetof(struct system_call, args), 0, 0);
    emit(filter, IS_EQUAL, (uint32_t)target, 0, 1);
    emit(filter, RETURN, DIE_OF_SIGSYS, 0, 0);
    emit(filter, LOAD, offsetof(struct system_call, number), 0, 0);
}

static void emit_without_namespaces(struct filter *filter, const struct confinement *confinement)
{
    uint32_t self = (uint32_t)getpid();

    /* A question can be interrupted by a signal, so the common cases are not asked. */
    emit_rule(filter, (struct rule){SYS_kill, ALLOW, IF_ARG(0, self)});
    emit_rule(filter, (struct rule){SYS_tgkill, ALLOW, IF_ARG(0, self)});
    if (confinement->landlock_version < LANDLOCK_VERSION_TRUNCATE)
        emit_rule(filter, (struct rule)DENY(truncate));
    for (size_t i = 0; i < COUNT_OF(without_namespaces); i++)
        emit_rule(filter, without_namespaces[i]);
}

static bool asks_keeper(const struct confinement *confinement)
{
    return !confinement->uses[LAYER_NAMESPACES] && !confinement->uses[LAYER_USER];
}

/* 32-bit calls have other numbers: i386 and Arm's are known by architecture, x32's by size. */
static void compile(struct filter *filter, const struct confinement *confinement)
{
    /* Linux tries a new filter on every call's number, as far as it looks at no argument, and keeps
     * the answers. That costs a game far more than it saves, so this look ends each try at once. */
    emit(filter, LOAD, offsetof(struct system_call, args), 0, 0);
    emit(filter, LOAD, offsetof(struct system_call, architecture), 0, 0);
    emit(filter, IS_EQUAL, ARCHITECTURE, 1, 0);
    emit(filter, RETURN, FAIL(ENOSYS), 0, 0);
    emit(filter, LOAD, offsetof(struct system_call, number), 0, 0);
    emit_own_kill(filter, SYS_kill, 1, getpid());
    emit_own_kill(filter, SYS_kill, 1, 0);
    emit_own_kill(filter, SYS_tgkill, 2, getpid());
    for (size_t i = 0; i < COUNT_OF(always); i++)
        emit_rule(filter, always[i]);
    for (size_t i = 0; confinement->uses[LAYER_USER] && i < COUNT_OF(as_own_user); i++)
        emit_rule(filter, as_own_user[i]);
    if (asks_keeper(confinement))
        emit_without_namespaces(filter, confinement);
    emit(filter, IS_AT_LEAST, CALL_FIRST_SHARED, 0, 1);
    emit(filter, RETURN, FAIL(ENOSYS), 0, 0);
    emit(filter, RETURN, ALLOW, 0, 0);
}

int seccomp_enforce(int *questions, const struct confinement *confinement, struct error *err)
{
    struct instruction code[MOST_PER_RULE * (COUNT_OF(always) + COUNT_OF(without_namespaces) +
                                             RULES_OUTSIDE_TABLES)];
    struct filter filter = {.code = code};
    bool asks = asks_keeper(confinement);

    if (!ARCHITECTURE)
        return error_system(err, "playtest has no seccomp filter for this processor");
    compile(&filter, confinement);

    int result = (int)syscall(SYS_seccomp, SET_MODE_FILTER, asks ? WITH_LISTENER : 0, &filter);

    if (result < 0)
        return error_errno(err, "cannot install a seccomp filter");
    if (asks)
        *questions = result;
    return 0;
}
