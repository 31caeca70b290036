#include "harness/os/scratch.h"

#include "harness/os/folder.h"
#include "harness/os/interrupt.h"
#include "harness/os/path.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#define FOLDER_PATTERN "XXXXXX"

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
    signal(SIGXFSZ, SIG_IGN); /* a low ulimit then fails a write, and we can still clean up */
    root_owner = getpid();

    int rc = create_in(&root, parent, "playtest-XXXXXX", err);

    free(parent);
    return rc;
}

int scratch_create(char **path, struct error *err)
{
    if (!root && create_root(err) != 0)
        return -1;
    return create_in(path, root, FOLDER_PATTERN, err);
}

void scratch_release(char *path)
{
    if (path)
        folder_remove(path);
    free(path);
}

void scratch_hide_paths(struct error *err)
{
    struct span rest = span_of(err->text);
    struct buf clean = {0};

    for (size_t at; root && (at = span_find(rest, span_of(root))) != SPAN_NOT_FOUND;) {
        buf_printf(&clean, "%.*s(scratch)", SPAN_ARGS(span_slice(rest, 0, at)));
        rest = span_from(rest, at + span_of(root).len);
        if (span_starts_with(rest, "/"))
            rest = span_from(rest, span_of("/" FOLDER_PATTERN).len);
    }
    buf_add(&clean, rest);
    error_set(err, err->kind, "%s", buf_text(&clean));
    buf_release(&clean);
}

void scratch_remove_all(void)
{
    if (root && root_owner == getpid()) {
        scratch_release(root);
        root = NULL;
    }
}
