/* What the machine gives a program, which must not depend on the shell that started playtest. */
#include "core/base/mem.h"
#include "harness/run/sandbox/meter.h"
#include "harness/run/sandbox/spawn.h"

#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/syscall.h>
#include <sys/sysinfo.h>
#include <unistd.h>

#define MB (INT64_C(1) << 20)
#define UNLIMITED INT64_C(-1)

enum {
    STACK_MB = 8,
    RESERVED_MB = 6144, /* address space that a runtime claims and never touches */
    OPEN_FILES = 1024,
    SPARE_THREADS = 2048,
    SPARE_FILES = 16,
};

/* Not struct rlimit, since the calls that take it differ between C libraries. */
struct bounds {
    uint64_t soft, hard;
};

static struct bounds bounds_of(int resource)
{
    struct bounds bounds = {UINT64_MAX, UINT64_MAX};

    syscall(SYS_prlimit64, 0, resource, NULL, &bounds);
    return bounds;
}

/* Comes as near to the value as our own hard limit allows. A backstop cannot be raised again. */
static bool set(int resource, int64_t value, bool is_backstop)
{
    struct bounds bounds = bounds_of(resource);

    bounds.soft = (uint64_t)value < bounds.hard ? (uint64_t)value : bounds.hard;
    if (is_backstop)
        bounds.hard = bounds.soft;
    return syscall(SYS_prlimit64, 0, resource, &bounds, NULL) == 0;
}

/* The kernel's limits lie beyond the keeper's, which give the verdicts. It counts all of the user's
 * threads, so that limit starts from how many there are. */
int resources_set(const struct launch *launch, int64_t disk_at_start, struct error *err)
{
    const int64_t *of = launch->limits.of;
    bool is_confined = launch->confinement, has_disk = of[LIMIT_DISK] && launch->folder;
    bool has_threads = of[LIMIT_PROCESSES] && is_confined;
    struct sysinfo machine;

    umask(S_IWGRP | S_IWOTH);
    if (sysinfo(&machine) != 0 || !set(RLIMIT_CORE, 0, true) ||
        !set(RLIMIT_STACK, STACK_MB * MB, false) || !set(RLIMIT_AS, UNLIMITED, false) ||
        !set(RLIMIT_DATA, UNLIMITED, false) || !set(RLIMIT_NOFILE, OPEN_FILES, is_confined) ||
        !set(RLIMIT_CPU,
             of[LIMIT_CPU] ? of[LIMIT_CPU] * meter_cpu_allowance() / 500 + 2 : UNLIMITED, true) ||
        !set(RLIMIT_FSIZE, has_disk ? disk_at_start + of[LIMIT_DISK] + 1 : UNLIMITED, true) ||
        !set(RLIMIT_NPROC,
             has_threads ? machine.procs + of[LIMIT_PROCESSES] + SPARE_THREADS : UNLIMITED, true))
        return error_errno(err, "cannot set the program's limits");
    return 0;
}

static bool is_nearly_full(const char *folder, int64_t needed)
{
    struct statvfs disk;

    return folder && statvfs(folder, &disk) == 0 &&
           ((disk.f_blocks && disk.f_bavail * disk.f_frsize < (uint64_t)needed) ||
            (disk.f_files && disk.f_favail < SPARE_FILES));
}

int process_check_resources(const struct launch *launch, struct ending ending, struct error *err)
{
    const int64_t *of = launch->limits.of, usual_disk = limits_for_running.of[LIMIT_DISK];
    int64_t disk = of[LIMIT_DISK] < usual_disk ? of[LIMIT_DISK] : usual_disk;
    /* A program may well catch a failed write and carry on. It rarely outlives the others. */
    bool died = ending.signal || ending.status;
    const struct {
        char option;
        int resource;
        int64_t needed;
    } needs[] = {
        {'f', RLIMIT_FSIZE, ending.limit == LIMIT_DISK ? of[LIMIT_DISK] : disk},
        {'t', RLIMIT_CPU, died ? of[LIMIT_CPU] / 1000 + 1 : 0},
        {'s', RLIMIT_STACK, died ? STACK_MB * MB : 0},
        {'v', RLIMIT_AS, died ? of[LIMIT_MEMORY] + RESERVED_MB * MB : 0},
        {'d', RLIMIT_DATA, died ? of[LIMIT_MEMORY] + RESERVED_MB * MB : 0},
        {'n', RLIMIT_NOFILE, died ? OPEN_FILES : 0},
        {'u', RLIMIT_NPROC, died ? 2 * of[LIMIT_PROCESSES] : 0},
    };

    if (is_nearly_full(launch->folder, disk))
        return error_system(err, "the scratch disk is nearly full, which may be why the program "
                                 "failed; free some space, or set TMPDIR to another disk");
    for (size_t i = 0; i < COUNT_OF(needs); i++)
        if (bounds_of(needs[i].resource).hard < (uint64_t)needs[i].needed)
            return error_system(err,
                                "playtest runs under a low \"ulimit -%c\", which may be why the "
                                "program failed; grade again without it",
                                needs[i].option);
    return 0;
}
