#include "harness/run/terminal/watch.h"

#include "harness/run/terminal/blocked.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

static int64_t count_reader_writes(const struct watch *watch)
{
    char text[PROC_IO_BYTES];

    return proc_writes_in(proc_read_again(watch->reader.io, text, sizeof text));
}

static void forget_reader(struct watch *watch)
{
    if (watch->reader.thread.tid && watch->reader.io >= 0)
        close(watch->reader.io);
    if (watch->reader.thread.tid && watch->reader.call >= 0)
        close(watch->reader.call);
    watch->reader.thread = (struct thread){0};
}

static void remember_reader(struct watch *watch, struct thread thread)
{
    if (watch->reader.thread.tid != thread.tid) {
        forget_reader(watch);
        watch->reader.thread = thread;
        watch->reader.io = proc_open(thread, "io", O_RDONLY);
        watch->reader.call = proc_open(thread, "syscall", O_RDONLY);
    }
    watch->reader.writes = count_reader_writes(watch);
}

struct status {
    char state;        /* as in struct proc_stat; 0 if the thread is gone */
    uint64_t switches; /* grows each time that the thread leaves a processor */
};

static struct status read_status(struct thread thread)
{
    char text[16384];
    const char *state =
        proc_read(thread, "status", text, sizeof text).len ? strstr(text, "\nState:\t") : NULL;

    if (!state)
        return (struct status){0};
    return (struct status){
        .state = state[strlen("\nState:\t")],
        .switches = (uint64_t)(proc_number_after(text, "\nvoluntary_ctxt_switches:") +
                               proc_number_after(text, "\nnonvoluntary_ctxt_switches:")),
    };
}

/* Lists the threads. If all are asleep, gives a number that changes once any of them has run. */
static enum activity take_roll(struct watch *watch, uint64_t *fingerprint)
{
    enum activity activity = ACTIVITY_ASLEEP;

    proc_threads_below(&watch->threads, watch->keeper);
    *fingerprint = 0;
    for (size_t i = 0; i < watch->threads.count; i++) {
        struct status status = read_status(watch->threads.items[i]);

        if (!status.state || status.state == 'R' || status.state == 'D') {
            watch->busy = watch->threads.items[i];
            return ACTIVITY_BUSY;
        }
        if (status.state == 'T')
            activity = ACTIVITY_STOPPED;
        *fingerprint = (*fingerprint * 1000003 + (uint64_t)watch->threads.items[i].tid) * 1000003 +
                       status.switches;
    }
    return activity;
}

/* What the threads are blocked on, taken together. */
struct tally {
    bool is_alive, is_unknown;
    bool reads, reader_has_written;
    bool has_timer, own_thread_has_timer;
};

/* Runtimes keep housekeeping threads on timers, but those never write. */
static bool is_programs_own(struct thread thread)
{
    return thread.tid == thread.pid || proc_read_writes(thread) != 0;
}

static void add_to_tally(struct tally *tally, struct watch *watch, struct thread thread,
                         struct blocked blocked)
{
    tally->is_alive = true;
    tally->is_unknown |= blocked.is_unknown;
    tally->has_timer |= blocked.has_timer;
    tally->own_thread_has_timer |= blocked.has_timer && is_programs_own(thread);
    if (blocked.reads_terminal) {
        remember_reader(watch, thread);
        tally->reads = true;
        tally->reader_has_written |= watch->reader.writes != 0;
    }
}

static enum activity classify(struct watch *watch)
{
    struct tally tally = {0};

    for (size_t i = 0; i < watch->threads.count; i++) {
        struct thread thread = watch->threads.items[i];
        char call[BLOCKED_CALL_BYTES] = "";

        proc_read(thread, "syscall", call, sizeof call);

        struct blocked blocked = blocked_on(thread, call, watch->terminal);

        /* Nobody may look inside a thread that has ended. */
        if ((blocked.is_unknown || !tally.is_alive) && read_status(thread).state == 'Z')
            continue;
        if (blocked.has_woken)
            return ACTIVITY_BUSY;
        add_to_tally(&tally, watch, thread, blocked);
    }
    if (!tally.is_alive)
        return ACTIVITY_BUSY;
    if (tally.is_unknown)
        return ACTIVITY_UNKNOWN;
    if (!tally.reads)
        return ACTIVITY_ASLEEP;

    /* A thread that only listens is always reading, even while its runtime shuts down. */
    bool may_go_on = tally.reader_has_written ? tally.own_thread_has_timer : tally.has_timer;

    return may_go_on ? ACTIVITY_READING_TIMED : ACTIVITY_READING;
}

enum activity watch_look(struct watch *watch)
{
    uint64_t before, after;
    char call[BLOCKED_CALL_BYTES];

    /* One file instead of two for each thread, while a runtime starts or a loop spins. */
    if (watch->busy.tid &&
        span_starts_with(proc_read(watch->busy, "syscall", call, sizeof call), "running"))
        return ACTIVITY_BUSY;
    watch->busy = (struct thread){0};

    enum activity activity = watch->keeper ? take_roll(watch, &before) : ACTIVITY_UNKNOWN;

    if (activity != ACTIVITY_ASLEEP)
        return activity;
    watch->is_foreign = watch->threads.count && proc_begin_as_owner(watch->threads.items[0].pid);
    activity = classify(watch);
    proc_end_as_owner(watch->is_foreign);
    /* Threads are read one by one, and wake each other. If none ran between the two passes, then
     * all that was read held at once. */
    return take_roll(watch, &after) == ACTIVITY_ASLEEP && after == before ? activity
                                                                          : ACTIVITY_BUSY;
}

void watch_start(struct watch *watch, pid_t keeper, dev_t terminal)
{
    *watch = (struct watch){.keeper = keeper, .terminal = terminal};
    proc_threads_below(&watch->threads, keeper);
    if (!watch->threads.count)
        return;
    watch->is_foreign = proc_begin_as_owner(watch->threads.items[0].pid);
    remember_reader(watch, watch->threads.items[0]);
    proc_end_as_owner(watch->is_foreign);
}

static bool reader_is_back(struct watch *watch)
{
    char call[BLOCKED_CALL_BYTES];

    /* In this order: a read that is seen after a new write cannot be the previous read. */
    if (count_reader_writes(watch) == watch->reader.writes)
        return false;
    proc_read_again(watch->reader.call, call, sizeof call);
    if (!blocked_on(watch->reader.thread, call, watch->terminal).reads_terminal)
        return false;
    watch->reader.writes = count_reader_writes(watch);
    return true;
}

bool watch_reader_is_back(struct watch *watch)
{
    if (!watch->reader.thread.tid)
        return false;

    bool is_owner = watch->is_foreign && proc_begin_as_owner(watch->reader.thread.pid);
    bool is_back = reader_is_back(watch);

    proc_end_as_owner(is_owner);
    return is_back;
}

void watch_release(struct watch *watch)
{
    forget_reader(watch);
    proc_threads_release(&watch->threads);
}
