/* The parts of Linux's interface that musl and older systems have no headers for. They are the
 * same on every processor, as are the numbers of all system calls from 424 on. */
#ifndef PLAYTEST_RUN_SANDBOX_KERNEL_H
#define PLAYTEST_RUN_SANDBOX_KERNEL_H

#include <stdint.h>
#include <sys/syscall.h>

enum {
    CALL_FIRST_SHARED = 424,
    CALL_PIDFD_OPEN = 434,
    CALL_CLOSE_RANGE = 436,
    CALL_FACCESSAT2 = 439,
    CALL_EPOLL_PWAIT2 = 441,
    CALL_MOUNT_SETATTR = 442,
    CALL_LANDLOCK_CREATE_RULESET = 444,
    CALL_LANDLOCK_ADD_RULE = 445,
    CALL_LANDLOCK_RESTRICT_SELF = 446,
};

/* struct seccomp_data */
struct system_call {
    int32_t number;
    uint32_t architecture;
    uint64_t address;
    uint64_t args[6];
};

#endif
