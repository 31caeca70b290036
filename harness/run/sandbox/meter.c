#include "harness/run/sandbox/meter.h"

#include "core/base/number.h"
#include "harness/os/clock.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/utsname.h>
#include <unistd.h>

enum {
    LEAST_FILE_BYTES = 4096, /* so that empty files are not free */
    MAX_DEPTH = 100,
    LIST_USES = 8,
    GVISOR_ALLOWANCE = 5,
    DISK_REST_US = 30000,
    DISK_REST_FACTOR = 4, /* a large folder takes at most a fifth of the keeper's time */
};

#define ENDLESS (INT64_C(1) << 50)

static int64_t bytes_of(const struct stat *info)
{
    int64_t bytes =
        number_most(number_most(info->st_size, (int64_t)info->st_blocks * 512), LEAST_FILE_BYTES);

    return number_least(bytes, ENDLESS);
}

/* A program cannot hide files by taking away the permission to list them. */
static int open_subfolder(int parent, const char *name, const struct stat *info)
{
    const int flags = O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC;
    const mode_t needed = S_IRUSR | S_IXUSR;

    if ((info->st_mode & needed) != needed) {
        int handle = openat(parent, name, O_PATH | flags);
        char path[32];

        snprintf(path, sizeof path, "/proc/self/fd/%d", handle);
        chmod(path, (info->st_mode & 07777) | needed);
        close(handle);
    }
    return openat(parent, name, O_RDONLY | flags);
}

/* Stops counting once past enough. */
static int64_t tree_bytes(int parent, const char *name, int64_t enough, int depth)
{
    struct stat info;

    if (fstatat(parent, name, &info, AT_SYMLINK_NOFOLLOW) != 0)
        return errno == EACCES ? ENDLESS : 0;
    if (!S_ISDIR(info.st_mode))
        return bytes_of(&info);
    if (depth > MAX_DEPTH)
        return ENDLESS;

    int64_t total = bytes_of(&info);
    DIR *folder = fdopendir(open_subfolder(parent, name, &info));

    if (!folder)
        return total;
    for (const struct dirent *entry; total <= enough && (entry = readdir(folder));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            total += tree_bytes(dirfd(folder), entry->d_name, enough - total, depth + 1);
    closedir(folder);
    return total;
}

/* Files that a process holds open after deleting them, or that never had a name. */
static int64_t nameless_bytes(struct thread thread)
{
    DIR *folder = fdopendir(proc_open(thread, "fd", O_RDONLY | O_DIRECTORY));
    int64_t total = 0;
    struct stat info;

    if (!folder)
        return 0;
    for (const struct dirent *entry; total < ENDLESS && (entry = readdir(folder));)
        if (fstatat(dirfd(folder), entry->d_name, &info, 0) == 0 && S_ISREG(info.st_mode) &&
            info.st_nlink == 0)
            total += bytes_of(&info);
    closedir(folder);
    return total;
}

static bool disk_is_passed(const struct meter *meter, int64_t nameless)
{
    int64_t allowed = meter->disk_at_start + meter->limits->of[LIMIT_DISK] - nameless;

    return meter->folder >= 0 && tree_bytes(meter->folder, ".", allowed, 0) > allowed;
}

/* Every gVisor gives this date for its kernel. */
int64_t meter_cpu_allowance(void)
{
    struct utsname kernel = {0};

    uname(&kernel);
    return strstr(kernel.version, "Sun Jan 10 15:06:54 PST 2016") ? GVISOR_ALLOWANCE : 1;
}

static enum limit check_cpu(const struct meter *meter, int64_t cpu_ms)
{
    return limits_passed(meter->limits, LIMIT_CPU, cpu_ms / meter_cpu_allowance()) ? LIMIT_CPU
                                                                                   : LIMIT_NONE;
}

void meter_start(struct meter *meter, const struct limits *limits, const char *folder, pid_t self)
{
    *meter = (struct meter){.limits = limits, .folder = -1, .self = self};
    if (folder && limits->of[LIMIT_DISK]) {
        meter->folder = open(folder, O_PATH | O_DIRECTORY | O_CLOEXEC);
        meter->disk_at_start = tree_bytes(meter->folder, ".", ENDLESS, 0);
        meter->next_disk_us = clock_now_us() + DISK_REST_US;
    }
}

static int64_t cpu_ms_of(const struct rusage *usage)
{
    return (int64_t)(usage->ru_utime.tv_sec + usage->ru_stime.tv_sec) * 1000 +
           (usage->ru_utime.tv_usec + usage->ru_stime.tv_usec) / 1000;
}

/* A process is read through its last thread, because its first shows nothing once it has ended. */
static bool speaks_for_process(const struct threads *threads, size_t i)
{
    return i + 1 == threads->count || threads->items[i + 1].pid != threads->items[i].pid;
}

static bool sample_disk(struct meter *meter)
{
    int64_t began = clock_now_us(), nameless = 0;

    if (meter->folder < 0 || began < meter->next_disk_us)
        return false;
    for (size_t i = 0; i < meter->threads.count; i++)
        if (speaks_for_process(&meter->threads, i))
            nameless += nameless_bytes(meter->threads.items[i]);

    bool passed = disk_is_passed(meter, nameless);
    int64_t ended = clock_now_us();

    meter->next_disk_us = ended + number_most((ended - began) * DISK_REST_FACTOR, DISK_REST_US);
    return passed;
}

/* Listing costs most of a sample, so a list lasts while nothing is started. It does not last long,
 * since a process has its id a moment before it can be listed. */
static void list_threads(struct meter *meter)
{
    pid_t last_id = proc_last_id();

    if (last_id && last_id == meter->last_id && meter->list_uses-- > 0)
        return;
    meter->list_uses = last_id == meter->last_id ? LIST_USES : 0;
    meter->last_id = last_id;
    proc_threads_below(&meter->threads, meter->self);
}

enum limit meter_sample(struct meter *meter)
{
    struct rusage ended;
    struct proc_stat stat;

    list_threads(meter);
    if (limits_passed(meter->limits, LIMIT_PROCESSES, (int64_t)meter->threads.count))
        return LIMIT_PROCESSES;
    getrusage(RUSAGE_CHILDREN, &ended);

    int64_t cpu_ms = cpu_ms_of(&ended), memory = 0;

    /* Parents are read first, so a child that is waited for meanwhile is never charged twice. */
    for (size_t i = 0; i < meter->threads.count; i++) {
        if (!speaks_for_process(&meter->threads, i))
            continue;
        if (!proc_read_stat(&stat, meter->threads.items[i])) {
            meter->list_uses = 0;
            continue;
        }
        cpu_ms += stat.cpu_ms;
        memory += stat.resident_bytes;
    }
    if (limits_passed(meter->limits, LIMIT_MEMORY, memory))
        return LIMIT_MEMORY;
    if (sample_disk(meter))
        return LIMIT_DISK;
    return check_cpu(meter, cpu_ms);
}

enum limit meter_total(const struct meter *meter)
{
    struct rusage ended, own;

    getrusage(RUSAGE_CHILDREN, &ended);
    getrusage(RUSAGE_SELF, &own);

    /* A program's peak starts at the keeper's size, so only one well above that is its own. */
    if (ended.ru_maxrss > own.ru_maxrss + own.ru_maxrss / 4 &&
        limits_passed(meter->limits, LIMIT_MEMORY, (int64_t)ended.ru_maxrss * 1024))
        return LIMIT_MEMORY;
    if (disk_is_passed(meter, 0))
        return LIMIT_DISK;
    return check_cpu(meter, cpu_ms_of(&ended));
}
