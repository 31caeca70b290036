/* The policy on files, as data: all that a confined program may reach. */
#ifndef PLAYTEST_RUN_SANDBOX_GRANTS_H
#define PLAYTEST_RUN_SANDBOX_GRANTS_H

#include "harness/run/sandbox/process.h"

enum access {
    ACCESS_WRITE,
    ACCESS_DEVICE, /* read and write, but not change */
    ACCESS_READ,   /* and execute */
    ACCESS_NONE,   /* an exception inside another grant */
};

struct grant {
    char *path; /* absolute, existing and free of links; the grant covers all below it */
    enum access access;
    bool is_folder;
};

struct grants {
    struct grant *items; /* a folder comes before what is in it */
    size_t count;
    struct strlist links; /* the symbolic links by which the grants were reached */
};

/* program is the file to be executed, or NULL. Descriptor 0 is the program's own. The grants
 * last as long as the keeper's process. */
void grants_collect(struct grants *grants, const struct launch *launch, const char *program);

/* Whether a path exists, and a launch's confinement keeps it from the program. */
bool grants_hide(const struct launch *launch, const char *path);

#endif
