#include "harness/os/proc.h"

#include "core/base/mem.h"
#include "core/base/number.h"
#include "harness/os/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/fsuid.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum {
    PATH_ROOM = 96,
    CHILDREN_MAX_BYTES = 8 * PROC_MAX_THREADS,
};

/* Fields of /proc/PID/stat, numbered as in proc(5). */
enum {
    STAT_STATE = 3,
    STAT_GROUP = 5,
    STAT_CHILD_FAULTS = 11,
    STAT_FIRST_TIME = 14,
    STAT_FIRST_CHILD_TIME = 16,
    STAT_LAST_TIME = 17,
    STAT_RESIDENT = 24,
};

static pid_t parse_id(struct span text)
{
    uint64_t id;

    return number_parse(text, &id) ? (pid_t)id : 0;
}

static const char *thread_path(char path[PATH_ROOM], struct thread thread, const char *name)
{
    snprintf(path, PATH_ROOM, "/proc/%d/task/%d/%s", thread.pid, thread.tid, name);
    return path;
}

static struct span terminated(char *room, ssize_t got)
{
    size_t len = got > 0 ? (size_t)got : 0;

    room[len] = '\0';
    return (struct span){room, len};
}

static struct span read_start(const char *path, char *room, size_t size)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC);

    if (fd < 0)
        return terminated(room, 0);

    ssize_t got = read(fd, room, size - 1);
    int cause = errno;

    close(fd);
    errno = cause;
    return terminated(room, got);
}

struct span proc_read_again(int fd, char *room, size_t size)
{
    return terminated(room, pread(fd, room, size - 1, 0));
}

struct span proc_read(struct thread thread, const char *name, char *room, size_t size)
{
    char path[PATH_ROOM];

    return read_start(thread_path(path, thread, name), room, size);
}

int proc_open(struct thread thread, const char *name, int flags)
{
    char path[PATH_ROOM];

    return open(thread_path(path, thread, name), flags | O_CLOEXEC);
}

/* The change cancels the signal for our parent's death. */
static void open_files_as(uid_t user, gid_t group)
{
    int signal = 0;

    prctl(PR_GET_PDEATHSIG, &signal);
    setfsgid(group);
    setfsuid(user);
    prctl(PR_SET_PDEATHSIG, (long)signal);
}

bool proc_begin_as_owner(pid_t pid)
{
    char path[PATH_ROOM];
    struct stat info;

    snprintf(path, sizeof path, "/proc/%d", pid);
    if (geteuid() != 0 || stat(path, &info) != 0 || info.st_uid == 0)
        return false;
    open_files_as(info.st_uid, info.st_gid);
    return true;
}

void proc_end_as_owner(bool has_begun)
{
    if (has_begun)
        open_files_as(0, getegid());
}

bool proc_lists_children(void)
{
    pid_t self = proc_self();
    char path[PATH_ROOM];

    return self == getpid() &&
           access(thread_path(path, (struct thread){self, self}, "children"), R_OK) == 0;
}

pid_t proc_self(void)
{
    char room[16];

    return parse_id(terminated(room, readlink("/proc/self", room, sizeof room - 1)));
}

pid_t proc_last_id(void)
{
    char room[16];

    return parse_id(span_trim(read_start("/proc/sys/kernel/ns_last_pid", room, sizeof room)));
}

static void add_threads_of(struct threads *threads, pid_t pid)
{
    char path[PATH_ROOM];

    snprintf(path, sizeof path, "/proc/%d/task", pid);

    DIR *folder = opendir(path);

    if (!folder)
        return;
    for (const struct dirent *entry;
         threads->count < PROC_MAX_THREADS && (entry = readdir(folder));) {
        pid_t tid = parse_id(span_of(entry->d_name));

        if (tid)
            ARRAY_PUSH(threads->items, threads->count, (struct thread){pid, tid});
    }
    closedir(folder);
}

/* gVisor lists a child's threads as children too. */
static bool is_listed(const struct threads *threads, pid_t tid)
{
    for (size_t i = threads->count; i > 0; i--)
        if (threads->items[i - 1].tid == tid)
            return true;
    return false;
}

static void add_children_of(struct threads *threads, struct thread parent)
{
    int fd = proc_open(parent, "children", O_RDONLY);
    struct buf ids = {0};

    if (fd < 0)
        return;
    file_read_fd(&ids, fd, "children", CHILDREN_MAX_BYTES, &(struct error){0});
    close(fd);
    for (struct span rest = buf_span(&ids), id;
         threads->count < PROC_MAX_THREADS && (id = span_cut_word(&rest)).len;)
        if (!is_listed(threads, parse_id(id)))
            add_threads_of(threads, parse_id(id));
    buf_release(&ids);
}

void proc_threads_below(struct threads *threads, pid_t root)
{
    threads->count = 0;
    add_children_of(threads, (struct thread){root, root});
    for (size_t i = 0; i < threads->count; i++)
        add_children_of(threads, threads->items[i]);
}

void proc_threads_release(struct threads *threads)
{
    free(threads->items);
    *threads = (struct threads){0};
}

/* The name before the fields is the program's own choice, and may hold spaces and brackets. */
static struct span stat_fields(struct span line)
{
    const char *name_end = memrchr(line.data, ')', line.len);

    return span_from(line, name_end ? (size_t)(name_end - line.data) + 1 : line.len);
}

bool proc_read_stat(struct proc_stat *stat, struct thread thread)
{
    char path[PATH_ROOM], room[1024];

    /* Unlike the file below task/, this one has the thread's state with the process's times. */
    snprintf(path, sizeof path, "/proc/%d/stat", thread.tid);

    struct span rest = stat_fields(read_start(path, room, sizeof room));

    *stat = (struct proc_stat){0};
    for (int field = STAT_STATE; field <= STAT_RESIDENT; field++) {
        struct span word = span_cut_word(&rest);
        uint64_t value;

        if (!word.len)
            return false;
        if (field == STAT_STATE)
            stat->state = word.data[0];
        if (!number_parse(word, &value))
            continue;
        if (field == STAT_GROUP)
            stat->group = (pid_t)value;
        if (field == STAT_CHILD_FAULTS)
            stat->child_faults = value;
        if (field >= STAT_FIRST_TIME && field <= STAT_LAST_TIME)
            stat->cpu_ms += (int64_t)value * 1000 / sysconf(_SC_CLK_TCK);
        if (field >= STAT_FIRST_CHILD_TIME && field <= STAT_LAST_TIME)
            stat->child_cpu_ms += (int64_t)value * 1000 / sysconf(_SC_CLK_TCK);
        if (field == STAT_RESIDENT)
            stat->resident_bytes = (int64_t)value * sysconf(_SC_PAGESIZE);
    }
    return true;
}

static int64_t child_cpu_us(pid_t pid)
{
    struct proc_stat stat;

    return proc_read_stat(&stat, (struct thread){pid, pid}) ? stat.child_cpu_ms * 1000 : 0;
}

/* A process's own clock is finer than /proc's ticks. Parents are read first, so a child that is
 * waited for meanwhile is never counted twice. */
int64_t proc_cpu_below(pid_t root)
{
    struct threads threads = {0};
    int64_t cpu_us = child_cpu_us(root);

    proc_threads_below(&threads, root);
    for (size_t i = 0; i < threads.count; i++) {
        pid_t pid = threads.items[i].pid;
        struct timespec own;
        clockid_t clock;

        if (threads.items[i].tid == pid && clock_getcpuclockid(pid, &clock) == 0 &&
            clock_gettime(clock, &own) == 0)
            cpu_us += (int64_t)own.tv_sec * 1000000 + own.tv_nsec / 1000 + child_cpu_us(pid);
    }
    proc_threads_release(&threads);
    return cpu_us;
}

struct proc_schedule proc_read_schedule(struct thread thread)
{
    char room[96];
    struct span rest = proc_read(thread, "schedstat", room, sizeof room);
    uint64_t fields[3] = {0};

    for (size_t i = 0; i < COUNT_OF(fields); i++)
        number_parse(span_cut_word(&rest), &fields[i]);
    return (struct proc_schedule){(int64_t)(fields[0] / 1000), (int64_t)(fields[1] / 1000),
                                  (int64_t)fields[2]};
}

int64_t proc_writes_in(struct span io)
{
    return proc_number_after(io.data, "syscw:");
}

int64_t proc_read_writes(struct thread thread)
{
    char room[PROC_IO_BYTES];

    return proc_writes_in(proc_read(thread, "io", room, sizeof room));
}

int64_t proc_number_after(const char *text, const char *label)
{
    const char *found = strstr(text, label);

    return found ? strtoll(found + strlen(label), NULL, 10) : -1;
}
