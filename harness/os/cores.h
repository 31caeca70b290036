/* The machine's cores, and the spare ones: those that the user allows and nothing is using. */
#ifndef PLAYTEST_OS_CORES_H
#define PLAYTEST_OS_CORES_H

#include <stddef.h>

size_t cores_usable(void);

/* None is spare at first. A process shares them with all that it forks after its first call. */
void cores_give(size_t count);

/* Takes as many as there are, up to most, and says how many. Give them back after use. */
size_t cores_take(size_t most);

#endif
