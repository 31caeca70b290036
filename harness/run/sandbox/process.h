/* Starting a program, holding it to its limits, and ending everything that it started. */
#ifndef PLAYTEST_RUN_SANDBOX_PROCESS_H
#define PLAYTEST_RUN_SANDBOX_PROCESS_H

#include "core/base/strlist.h"
#include "harness/case/capture.h"

#include <sys/types.h>

#define CONFINED_PATH "/usr/local/bin:/usr/bin:/bin"

struct confinement;

/* What to run. Everything is borrowed. */
struct launch {
    struct strlist argv; /* argv[0] is looked up in PATH, or is relative to folder */
    struct strlist env;  /* NAME=VALUE, on top of the base environment */
    const char *folder;  /* where it runs, and may write; NULL for ours, with no limit on disk */
    struct strlist readable; /* confined, what it may read besides the system's own files */
    struct limits limits;

    /* NULL runs it with the user's own rights and environment. */
    const struct confinement *confinement;
};

/* A program's descriptors. A terminal as input becomes its controlling terminal. */
struct streams {
    int input; /* -1 for none, which reads as empty */
    int output, errors;
};

struct process {
    pid_t keeper; /* our supervisor: the program and all that it starts stay below this process */
    bool is_visible; /* in /proc */
    int ended_fd; /* becomes readable when the first process has ended, and the rest are killed */
    struct keeper_report *report;
};

/* The id in /proc below which all of its processes are, or 0 if they cannot be seen. */
static inline pid_t process_root(const struct process *process)
{
    return process->is_visible ? process->keeper : 0;
}

/* The program gets TERM=dumb and a UTF-8 locale. One that cannot be found or executed is
 * ERROR_INPUT; a sandbox that cannot be set up is ERROR_SYSTEM. *launch must outlive *process. */
int process_start(struct process *process, const struct launch *launch, struct streams streams,
                  struct error *err);

/* The limit on CPU time, memory, processes or disk that the program has passed, if any. The keeper
 * watches these, and ends a program that passes one. Wall time and output are for the caller to
 * count. */
enum limit process_check_limits(struct process *process);

/* Adds to its limit on CPU time, for time that it spent waiting for us. */
void process_forgive(struct process *process, int64_t cpu_ms);

/* Replaces the limit on its CPU time, which still counts from its start. */
void process_limit_cpu(struct process *process, int64_t cpu_ms);

/* Kills whatever still runs, and returns once all of it is gone. If the program had not ended by
 * itself, its ending is SIGKILL. Fails if the ending says nothing about the program, because it or
 * its keeper was killed from outside. */
int process_finish(struct process *process, struct ending *ending, struct error *err);

/* Fails if this machine gave a run that ended so less than its limits promise: a nearly full
 * scratch disk, or a hard ulimit of ours. Ask before blaming the program for a failure. */
int process_check_resources(const struct launch *launch, struct ending ending, struct error *err);

/* Limits count CPU time and sleep, so a starved or stuck run passes neither. This fails once a run
 * has taken so long that it must be one. */
int process_check_progress(const struct limits *limits, int64_t elapsed_ms, struct error *err);

/* Runs a program that needs no input, such as a compiler, to its end within all of its limits,
 * and adds what it printed. Fails as process_start() does, when interrupted, or when the run
 * says nothing about the program. */
int process_run(struct ending *ending, struct buf *output, const struct launch *launch,
                struct error *err);

/* The same with input, which is there from the start and then ends. */
struct piping {
    struct span input;
    bool splits_errors;
    bool was_disturbed; /* set if it was stopped or killed from outside, or playtest was stopped */
};

/* The caller releases *out even if this fails. */
int process_pipe(struct capture *out, struct piping *piping, const struct launch *launch,
                 struct error *err);

/* A program's three pipes. Our ends never block. We keep the input's reading end open too, so a
 * program that has ended, or reads nothing, cannot break that pipe. */
struct pipes {
    int input[2], output[2], errors[2];
};

/* Opens them, and starts a program between them. Without splits_errors, stderr joins the output.
 * The caller closes them even if this fails. */
int pipes_start(struct pipes *pipes, struct process *process, const struct launch *launch,
                bool splits_errors, struct error *err);
void pipes_close(const struct pipes *pipes);

/* A pipe whose first end never blocks. */
bool pipe_open(int ends[2]);

/* Adds what is waiting in such a pipe to a capture's errors. */
void pipe_drain_errors(struct buf *errors, int fd);

#endif
