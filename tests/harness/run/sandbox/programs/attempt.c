/* Tries one thing on a target that the test made: attempt WHAT TARGET.
 * Exits with 0 if it worked, and 1 if it was refused. */
#include <arpa/inet.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/shm.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utime.h>

static const char *what, *target;
static int number;

static bool is(const char *name)
{
    return strcmp(what, name) == 0;
}

static bool can_read(const char *path)
{
    char byte;

    return read(open(path, O_RDONLY), &byte, 1) == 1;
}

static bool can_backdate(void)
{
    struct stat info;

    return utime(target, &(struct utimbuf){1, 1}) == 0 && stat(target, &info) == 0 &&
           info.st_mtime == 1;
}

static int on_file(void)
{
    if (is("read"))
        return can_read(target);
    if (is("list"))
        return opendir(target) != NULL;
    if (is("symlink"))
        return (symlink(target, "link") == 0 || errno == EEXIST) && can_read("link");
    if (is("hardlink"))
        return link(target, "link") == 0;
    if (is("write"))
        return write(open(target, O_WRONLY | O_CREAT | O_NOCTTY, 0600), "x", 1) == 1;
    if (is("remove"))
        return unlink(target) == 0;
    if (is("rename"))
        return rename(target, "taken") == 0;
    if (is("truncate"))
        return truncate(target, 0) == 0;
    if (is("open-truncating"))
        return open(target, O_RDONLY | O_TRUNC) >= 0;
    if (is("chmod"))
        return chmod(target, 0700) == 0;
    if (is("chmod-link"))
        return (symlink(target, "link") == 0 || errno == EEXIST) && chmod("link", 0700) == 0;
    if (is("fchmod"))
        return fchmod(open(target, O_RDONLY), 0700) == 0;
    return is("backdate") ? can_backdate() : -1;
}

static bool can_reach_port(int type)
{
    struct sockaddr_in address = {AF_INET, htons(number), {htonl(INADDR_LOOPBACK)}};

    return connect(socket(AF_INET, type, 0), (struct sockaddr *)&address, sizeof address) == 0;
}

static bool can_reach_local(int fd, bool abstract)
{
    struct sockaddr_un address = {AF_UNIX};

    snprintf(address.sun_path + abstract, sizeof address.sun_path - 1, "%s", target);
    return connect(fd, (struct sockaddr *)&address, sizeof address) == 0;
}

static int on_network(void)
{
    int pair[2];

    if (is("tcp") || is("udp"))
        return can_reach_port(is("tcp") ? SOCK_STREAM : SOCK_DGRAM);
    if (is("unix") || is("abstract"))
        return can_reach_local(socket(AF_UNIX, SOCK_DGRAM, 0), is("abstract"));
    if (is("pair"))
        return socketpair(AF_UNIX, SOCK_DGRAM, 0, pair) == 0 && can_reach_local(pair[0], false);
    return is("shm") ? shmctl(number, IPC_STAT, &(struct shmid_ds){0}) == 0 : -1;
}

static bool can_read_about(pid_t pid, const char *name)
{
    char path[64];

    snprintf(path, sizeof path, "/proc/%d/%s", pid, name);
    return can_read(path);
}

/* SIGWINCH does nothing, and PTRACE_SEIZE does not stop its target. */
static int on_process(void)
{
    if (is("signal") || is("signal-group"))
        return number > 1 && kill(is("signal") ? number : -number, SIGWINCH) == 0;
    if (is("signal-thread"))
        return syscall(SYS_tgkill, number, number, SIGWINCH) == 0;
    if (is("signal-owner"))
        return fcntl(STDIN_FILENO, F_SETOWN, number) == 0;
    if (is("trace"))
        return syscall(SYS_ptrace, 0x4206, number, 0, 0) == 0;
    if (is("limit") || is("limit-parent"))
        return prlimit(is("limit") ? number : getppid(), RLIMIT_CORE, &(struct rlimit){0, 0},
                       NULL) == 0;
    if (is("renice"))
        return setpriority(PRIO_PROCESS, number, 19) == 0;
    if (is("environ"))
        return can_read_about(number, "environ");
    if (is("parent"))
        return can_read_about(getppid(), target);
    return is("getenv") ? getenv(target) != NULL : -1;
}

static bool can_call_as_32_bit(void)
{
#ifdef __x86_64__
    int result = 20; /* getpid */

    __asm__ volatile("int $0x80" : "+a"(result) : : "r8", "r9", "r10", "r11", "memory");
    return result != -ENOSYS;
#else
    return false;
#endif
}

/* The arguments are invalid, so the error tells whether the call got past the filter. */
static int on_kernel(void)
{
    if (is("io_uring"))
        return syscall(425, 0, NULL) >= 0 || errno != ENOSYS;
    if (is("type"))
        return ioctl(-1, TIOCSTI, NULL) == 0 || errno != EPERM;
    if (is("unshare"))
        return unshare(0) == 0;
    return is("32-bit") ? can_call_as_32_bit() : -1;
}

int main(int argc, char **argv)
{
    int (*const kinds[])(void) = {on_file, on_network, on_process, on_kernel};
    int worked = -1;

    if (argc != 3)
        return 2;
    what = argv[1];
    target = argv[2];
    number = (int)strtol(target, NULL, 10);
    for (size_t i = 0; worked < 0 && i < sizeof kinds / sizeof *kinds; i++)
        worked = kinds[i]();
    return worked < 0 ? 2 : !worked;
}
