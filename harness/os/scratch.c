#include "harness/os/scratch.h"

#include "harness/os/folder.h"
#include "harness/os/interrupt.h"
#include "harness/os/path.h"

#include <stdlib.h>
#include <unistd.h>

static char *root;
static pid_t root_owner;

static int create_in(char **path, const char *parent, const char *pattern, struct error *err)
{
    char *made = path_join(parent, pattern);

    if (!mkdtemp(made)) {
        error_set_errno(err, "cannot make a scratch folder in %s (set TMPDIR to use another place)",
                        parent);
        free(made);
        return -1;
    }
    *path = made;
    return 0;
}

static int create_root(struct error *err)
{
    const char *chosen = getenv("TMPDIR");
    char *parent = path_absolute(chosen && *chosen ? chosen : "/tmp");

    interrupt_defer();
    root_owner = getpid();

    int rc = create_in(&root, parent, "playtest-XXXXXX", err);

    free(parent);
    return rc;
}

int scratch_create(char **path, struct error *err)
{
    if (!root && create_root(err) != 0)
        return -1;
    return create_in(path, root, "XXXXXX", err);
}

void scratch_release(char *path)
{
    if (path)
        folder_remove(path);
    free(path);
}

void scratch_remove_all(void)
{
    if (root && root_owner == getpid()) {
        scratch_release(root);
        root = NULL;
    }
}
