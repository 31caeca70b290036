/* The keeper's count of what the processes below it use. */
#ifndef PLAYTEST_RUN_SANDBOX_METER_H
#define PLAYTEST_RUN_SANDBOX_METER_H

#include "harness/os/proc.h"
#include "harness/run/sandbox/process.h"

struct meter {
    const struct limits *limits;
    int folder;            /* where disk use is counted, or -1 */
    int64_t disk_at_start; /* the student's own files are not charged */
    int64_t next_disk_us;
    pid_t self;
    struct threads threads;
    pid_t last_id; /* that had been given out when they were listed */
    int list_uses; /* how many more samples may go by that list */
};

/* A meter lasts as long as the keeper's process. self is the keeper's id in /proc, or 0 if /proc
 * cannot be used; then only meter_total() sees anything but the disk. */
void meter_start(struct meter *meter, const struct limits *limits, const char *folder, pid_t self);

/* The limit that the running processes have passed, if any. */
enum limit meter_sample(struct meter *meter);

/* The same once all have been waited for, which catches what happened since the last sample. */
enum limit meter_total(const struct meter *meter);

/* How many times its limit of CPU time a program gets. gVisor is slow to start one, and counts the
 * time that it waits for a processor, so there a right program would run out. */
int64_t meter_cpu_allowance(void);

#endif
