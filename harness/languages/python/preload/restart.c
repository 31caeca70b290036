/* Python starts the steering over by setting its variable, since ctypes takes long to load. */
#include "harness/languages/preload/steer.h"
#include "harness/run/notices.def"

#include <stdlib.h>
#include <string.h>

HOOK int setenv(const char *name, const char *value, int replace)
{
    int result = REAL(setenv)(name, value, replace);

    if (result == 0 && strcmp(name, STEERING_VARIABLE) == 0)
        steer_begin(value);
    return result;
}

/* Before 3.9. */
HOOK int putenv(char *string)
{
    if (strncmp(string, STEERING_VARIABLE "=", sizeof STEERING_VARIABLE) == 0)
        steer_begin(string + sizeof STEERING_VARIABLE);
    return REAL(putenv)(string);
}
