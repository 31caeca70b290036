/* Reading /proc. Any thread may end at any moment, so what is gone is simply left out. */
#ifndef PLAYTEST_OS_PROC_H
#define PLAYTEST_OS_PROC_H

#include "core/base/span.h"

#include <stdint.h>
#include <sys/types.h>

#define PROC_MAX_THREADS 8192
#define PROC_IO_BYTES 512

struct thread {
    pid_t pid, tid;
};

/* {0} is empty. */
struct threads {
    struct thread *items;
    size_t count;
};

/* Whether /proc uses our process ids and lists children, as proc_threads_below() needs. */
bool proc_lists_children(void);

/* This process's id as /proc numbers it, which in a PID namespace is not getpid(). */
pid_t proc_self(void);

/* The id that the newest process or thread of our PID namespace got, or 0 if that is unknown. */
pid_t proc_last_id(void);

/* Replaces the list with every thread of every descendant of root, zombies included, up to
 * PROC_MAX_THREADS; with none if root is 0. A process's threads are together, and come after those
 * of its parent. */
void proc_threads_below(struct threads *threads, pid_t root);
void proc_threads_release(struct threads *threads);

/* Reads the start of /proc/PID/task/TID/name, such as "status" or "fdinfo/3", into room and puts a
 * NUL after it. If it cannot be read, the span is empty and errno says why. */
struct span proc_read(struct thread thread, const char *name, char *room, size_t size);

/* The same from a file that is kept open, which is quicker when it is read again and again. */
struct span proc_read_again(int fd, char *room, size_t size);

/* Opens such a file, as open() does. */
int proc_open(struct thread thread, const char *name, int flags);

/* Root in a container may look into another user's process only as that user. Between these two
 * calls, files are opened as the owner of a process. Pass the second what the first returned. */
bool proc_begin_as_owner(pid_t pid);
void proc_end_as_owner(bool has_begun);

struct proc_stat {
    char state; /* R running, S asleep, D waiting for a disk, T stopped, Z ended */
    pid_t group;
    int64_t cpu_ms;         /* of the whole process, and the children that it has waited for */
    int64_t child_cpu_ms;   /* of those children alone */
    uint64_t child_faults;  /* changes whenever it has waited for a child */
    int64_t resident_bytes; /* of the whole process */
};

bool proc_read_stat(struct proc_stat *stat, struct thread thread);

/* The CPU time, in microseconds, of all that root has started, whether it runs or has ended. */
int64_t proc_cpu_below(pid_t root);

/* A thread's share of the processors. All zero where the kernel keeps no such count. */
struct proc_schedule {
    int64_t ran_us, queued_us; /* queued: able to run, while others did */
    int64_t turns;
};

struct proc_schedule proc_read_schedule(struct thread thread);

/* How many write calls a thread has made, from the text of its "io" file; -1 if that is empty. */
int64_t proc_writes_in(struct span io);
int64_t proc_read_writes(struct thread thread);

/* The number after a label in such a file's text, or -1. */
int64_t proc_number_after(const char *text, const char *label);

#endif
