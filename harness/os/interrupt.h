/* Ctrl-C, SIGTERM, SIGHUP and a closed pipe normally end playtest on the spot. Code that must
 * clean up defers them, and its loops then fail through the usual error path. */
#ifndef PLAYTEST_OS_INTERRUPT_H
#define PLAYTEST_OS_INTERRUPT_H

#include "core/base/error.h"

/* From now on those signals are only noted, and make blocking calls fail with EINTR. */
void interrupt_defer(void);

bool interrupt_pending(void);

/* Fails once a signal has been noted. */
int interrupt_check(struct error *err);

/* Ends the process with the noted signal, if there is one. */
void interrupt_deliver(void);

#endif
