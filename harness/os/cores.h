/* The cores that the user allows and nothing is using. A process shares them with all that it forks
 * after its first cores_give(). Until then there are none. */
#ifndef PLAYTEST_OS_CORES_H
#define PLAYTEST_OS_CORES_H

#include <stddef.h>

void cores_give(size_t count);

/* Takes as many as there are, up to most, and says how many. Give them back after use. */
size_t cores_take(size_t most);

#endif
