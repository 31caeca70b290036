#include "harness/run/terminal/blocked.h"

#include "core/base/mem.h"
#include "harness/os/file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/select.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/sysmacros.h>
#include <unistd.h>

enum {
    MAX_WATCHED_FDS = 1024,
    MAX_FDINFO_BYTES = 1 << 20,
};

/* As in <linux/futex.h>, which musl does not bring. */
enum {
    FUTEX_WAIT = 0,
    FUTEX_WAIT_BITSET = 9,
    FUTEX_CMD_MASK = 0x7f,
};

struct call {
    struct thread thread;
    dev_t terminal;
    uint64_t args[6];
    struct blocked found;
};

/* Notes a failed look into the thread: either it has moved on, or we may not look. */
static void note_failure(struct call *call)
{
    if (errno == EACCES || errno == EPERM)
        call->found.is_unknown = true;
    else
        call->found.has_woken = true;
}

static void check_fd(struct call *call, int fd)
{
    char path[96];
    struct stat info;

    snprintf(path, sizeof path, "/proc/%d/task/%d/fd/%d", call->thread.pid, call->thread.tid, fd);
    if (stat(path, &info) == 0) {
        bool is_dev_tty = info.st_rdev == makedev(5, 0);

        call->found.reads_terminal |=
            S_ISCHR(info.st_mode) && (info.st_rdev == call->terminal || is_dev_tty);
    } else if (errno != ENOENT) {
        note_failure(call);
    }
}

static bool read_memory(struct call *call, void *out, uint64_t address, size_t size)
{
    int fd = proc_open(call->thread, "mem", O_RDONLY);
    bool got = fd >= 0 && pread(fd, out, size, (off_t)address) == (ssize_t)size;

    if (fd >= 0)
        close(fd);
    if (!got)
        call->found.is_unknown = true;
    return got;
}

static void on_read(struct call *call)
{
    check_fd(call, (int)call->args[0]);
}

static void on_select(struct call *call)
{
    const size_t bits = sizeof(long) * CHAR_BIT;
    size_t count =
        (unsigned)call->args[0] < MAX_WATCHED_FDS ? (unsigned)call->args[0] : MAX_WATCHED_FDS;
    unsigned long set[MAX_WATCHED_FDS / (sizeof(long) * CHAR_BIT)];

    if (!call->args[1] ||
        !read_memory(call, set, call->args[1], (count + bits - 1) / bits * sizeof(long)))
        return;
    for (size_t fd = 0; fd < count; fd++)
        if (set[fd / bits] >> (fd % bits) & 1)
            check_fd(call, (int)fd);
}

static void on_poll(struct call *call)
{
    size_t count =
        (unsigned)call->args[1] < MAX_WATCHED_FDS ? (unsigned)call->args[1] : MAX_WATCHED_FDS;
    struct pollfd fds[MAX_WATCHED_FDS];

    if (count == 0 || !read_memory(call, fds, call->args[0], count * sizeof *fds))
        return;
    for (size_t i = 0; i < count; i++)
        if (fds[i].fd >= 0 && (fds[i].events & (POLLIN | POLLRDNORM)))
            check_fd(call, fds[i].fd);
}

/* An epoll descriptor's fdinfo has a line for each that it watches: "tfd: 0 events: 19 ...". */
static void check_epoll_list(struct call *call, const char *info)
{
    for (const char *entry = info; (entry = strstr(entry, "tfd:")); entry++) {
        long fd = strtol(entry + strlen("tfd:"), NULL, 10);
        const char *events = strstr(entry, "events:");

        if (events && (strtoul(events + strlen("events:"), NULL, 16) & (EPOLLIN | EPOLLRDNORM)))
            check_fd(call, (int)fd);
    }
}

static void on_epoll(struct call *call)
{
    char name[32];
    struct buf info = {0};

    snprintf(name, sizeof name, "fdinfo/%d", (int)call->args[0]);

    int fd = proc_open(call->thread, name, O_RDONLY);

    if (fd < 0) {
        call->found.is_unknown = true;
        return;
    }
    if (file_read_fd(&info, fd, name, MAX_FDINFO_BYTES, &(struct error){0}) == 0)
        check_epoll_list(call, buf_text(&info));
    else
        note_failure(call);
    close(fd);
    buf_release(&info);
}

static void on_futex(struct call *call)
{
    int operation = (int)call->args[1] & FUTEX_CMD_MASK;

    call->found.has_timer =
        (operation == FUTEX_WAIT || operation == FUTEX_WAIT_BITSET) && call->args[3];
}

static void on_sleep(struct call *call)
{
    call->found.has_timer = true;
}

/* The call's arguments do not tell what it waits for. */
static void on_opaque(struct call *call)
{
    call->found.is_unknown = true;
}

enum timeout {
    NO_TIMEOUT,
    MILLISECONDS,
    POINTER, /* to a timeval or a timespec, both of which start with seconds */
};

static const struct known_call {
    long number;
    void (*inspect)(struct call *call);
    enum timeout timeout;
    int timeout_arg;
} known_calls[] = {
    {SYS_read, on_read, NO_TIMEOUT, 0},
    {SYS_readv, on_read, NO_TIMEOUT, 0},
    {SYS_preadv2, on_read, NO_TIMEOUT, 0},
    {SYS_splice, on_read, NO_TIMEOUT, 0},
    {SYS_pselect6, on_select, POINTER, 4},
    {SYS_ppoll, on_poll, POINTER, 2},
    {SYS_epoll_pwait, on_epoll, MILLISECONDS, 3},
    {SYS_futex, on_futex, NO_TIMEOUT, 0},
    {SYS_nanosleep, on_sleep, NO_TIMEOUT, 0},
    {SYS_clock_nanosleep, on_sleep, NO_TIMEOUT, 0},
    {SYS_restart_syscall, on_sleep, NO_TIMEOUT, 0}, /* a wait that was stopped and continued */
#ifdef SYS_select /* aarch64 has only the newer forms of these three */
    {SYS_select, on_select, POINTER, 4},
    {SYS_poll, on_poll, MILLISECONDS, 2},
    {SYS_epoll_wait, on_epoll, MILLISECONDS, 3},
#endif
#ifdef SYS_epoll_pwait2
    {SYS_epoll_pwait2, on_epoll, POINTER, 3},
#endif
#ifdef SYS_io_uring_enter
    {SYS_io_uring_enter, on_opaque, NO_TIMEOUT, 0},
#endif
};

static void inspect(struct call *call, const struct known_call *known)
{
    uint64_t timeout = call->args[known->timeout_arg];
    long seconds;

    known->inspect(call);
    if (known->timeout == MILLISECONDS)
        call->found.has_timer = (uint32_t)timeout <= LONGEST_PAUSE_MS;
    if (known->timeout == POINTER && timeout &&
        read_memory(call, &seconds, timeout, sizeof seconds))
        call->found.has_timer = seconds <= LONGEST_PAUSE_MS / 1000;
}

struct blocked blocked_on(struct thread thread, const char *text, dev_t terminal)
{
    struct call call = {.thread = thread, .terminal = terminal};
    char *rest;

    /* The file holds "running", or the call's number and its arguments in hexadecimal. */
    if (!*text)
        return (struct blocked){.is_unknown = true};

    long number = strtol(text, &rest, 10);

    if (rest == text)
        return (struct blocked){.has_woken = true};
    for (size_t i = 0; i < COUNT_OF(call.args); i++)
        call.args[i] = strtoull(rest, &rest, 16);
    for (size_t i = 0; i < COUNT_OF(known_calls); i++)
        if (known_calls[i].number == number)
            inspect(&call, &known_calls[i]);
    return call.found;
}
