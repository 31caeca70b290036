#include "harness/terminal/watch.h"

#include "harness/terminal/blocked.h"

#include <stdlib.h>
#include <string.h>

#define WRITES_UNKNOWN UINT64_MAX

static uint64_t number_after(const char *text, const char *label, uint64_t otherwise)
{
    const char *found = strstr(text, label);

    return found ? strtoull(found + strlen(label), NULL, 10) : otherwise;
}

static uint64_t count_writes(struct thread thread)
{
    char text[512];

    return proc_read(thread, "io", text, sizeof text).len
               ? number_after(text, "syscw:", WRITES_UNKNOWN)
               : WRITES_UNKNOWN;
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
        .switches = number_after(text, "\nvoluntary_ctxt_switches:", 0) +
                    number_after(text, "\nnonvoluntary_ctxt_switches:", 0),
    };
}

static bool is_at_rest(char state)
{
    return state && state != 'R' && state != 'D';
}

/* Lists the threads. If all are at rest, gives a number that changes once any of them has run. */
static bool all_rest(struct watch *watch, uint64_t *fingerprint)
{
    proc_threads_below(&watch->threads, watch->keeper);
    *fingerprint = 0;
    for (size_t i = 0; i < watch->threads.count; i++) {
        struct status status = read_status(watch->threads.items[i]);

        if (!is_at_rest(status.state))
            return false;
        *fingerprint = (*fingerprint * 1000003 + (uint64_t)watch->threads.items[i].tid) * 1000003 +
                       status.switches;
    }
    return true;
}

/* Runtimes keep threads of their own on timers, but those never write. */
static bool may_print(struct thread thread)
{
    return thread.tid == thread.pid || count_writes(thread) > 0;
}

static enum activity classify(struct watch *watch)
{
    bool reads = false, has_timer = false, is_unknown = false, is_alive = false;

    for (size_t i = 0; i < watch->threads.count; i++) {
        struct thread thread = watch->threads.items[i];
        struct blocked blocked = blocked_on(thread, watch->terminal);

        /* Nobody may look inside a thread that has ended. */
        if ((blocked.is_unknown || !is_alive) && read_status(thread).state == 'Z')
            continue;
        if (blocked.has_woken)
            return ACTIVITY_BUSY;
        if (blocked.reads_terminal) {
            watch->reader = thread;
            watch->reader_writes = count_writes(thread);
        }
        is_alive = true;
        reads |= blocked.reads_terminal;
        is_unknown |= blocked.is_unknown;
        has_timer =
            has_timer || (blocked.has_timer && (blocked.reads_terminal || may_print(thread)));
    }
    if (!is_alive)
        return ACTIVITY_BUSY;
    if (is_unknown)
        return ACTIVITY_UNKNOWN;
    return !reads ? ACTIVITY_ASLEEP : has_timer ? ACTIVITY_READING_TIMED : ACTIVITY_READING;
}

enum activity watch_look(struct watch *watch)
{
    uint64_t before, after;

    if (!all_rest(watch, &before))
        return ACTIVITY_BUSY;
    if (watch->threads.count == 0)
        return proc_lists_children() ? ACTIVITY_BUSY : ACTIVITY_UNKNOWN;

    enum activity activity = classify(watch);

    /* Threads are read one by one, and wake each other. If none ran between the two passes, then
     * all that was read held at once. */
    return all_rest(watch, &after) && after == before ? activity : ACTIVITY_BUSY;
}

bool watch_reader_is_back(struct watch *watch)
{
    if (!watch->reader.tid)
        return false;

    /* In this order: a read that is seen after a new write cannot be the previous read. */
    uint64_t writes = count_writes(watch->reader);

    if (writes == watch->reader_writes ||
        !blocked_on(watch->reader, watch->terminal).reads_terminal)
        return false;
    watch->reader_writes = count_writes(watch->reader);
    return true;
}

void watch_release(struct watch *watch)
{
    proc_threads_release(&watch->threads);
}
