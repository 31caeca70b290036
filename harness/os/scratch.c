#include "harness/os/scratch.h"

#include "harness/os/file.h"
#include "harness/os/folder.h"
#include "harness/os/interrupt.h"
#include "harness/os/names.h"
#include "harness/os/path.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define FOLDER_PATTERN "XXXXXX"
#define ROOT_PREFIX "playtest-"
#define BOOT_ID "/proc/sys/kernel/random/boot_id"
#define BOOT_ID_MAX_BYTES 64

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

/* Where a root's lock is, or NULL if that cannot be told. The name holds the kernel's id for this
 * boot, since a lock on a shared disk may not reach other machines or sandboxes. It also holds the
 * root's own name and inode, so that one which somebody has copied or renamed is no root. */
static char *lock_path(const char *folder)
{
    struct buf boot = {0};
    struct stat info;
    char *path = NULL;

    if (lstat(folder, &info) == 0 && S_ISDIR(info.st_mode) && info.st_uid == geteuid() &&
        file_read(&boot, BOOT_ID, BOOT_ID_MAX_BYTES, &(struct error){0}) == 0 && boot.len)
        path = string_printf("%s/lock-%.*s-%s-%ju", folder, SPAN_ARGS(span_trim(buf_span(&boot))),
                             path_name(folder), (uintmax_t)info.st_ino);
    buf_release(&boot);
    return path;
}

/* It is held until this process and its workers end, and gets its name only once it is held. */
static void lock_root(void)
{
    const char *draft = PATH_IN(root, "lock");
    char *path = lock_path(root);
    int fd = path ? open(draft, O_RDWR | O_CREAT | O_CLOEXEC, 0600) : -1;

    if (fd >= 0 && flock(fd, LOCK_EX) == 0)
        rename(draft, path);
    free(path);
}

static void remove_if_abandoned(const char *folder)
{
    char *path = lock_path(folder);
    int fd = path ? open(path, O_RDWR | O_NOFOLLOW | O_CLOEXEC) : -1;

    if (fd >= 0 && flock(fd, LOCK_EX | LOCK_NB) == 0)
        folder_remove(folder);
    if (fd >= 0)
        close(fd);
    free(path);
}

static void remove_abandoned_roots(const char *parent)
{
    struct strlist names = {0};

    folder_list(&names, parent, &(struct error){0});
    for (size_t i = 0; i < names.count; i++)
        if (span_starts_with(span_of(names.items[i]), ROOT_PREFIX))
            remove_if_abandoned(PATH_IN(parent, names.items[i]));
    strlist_release(&names);
}

static int create_root(struct error *err)
{
    const char *chosen = getenv("TMPDIR");
    char *parent = path_absolute(chosen && *chosen ? chosen : "/tmp");

    interrupt_defer();
    signal(SIGXFSZ, SIG_IGN); /* a low ulimit then fails a write, and we can still clean up */
    root_owner = getpid();
    remove_abandoned_roots(parent);

    int rc = create_in(&root, parent, ROOT_PREFIX FOLDER_PATTERN, err);

    if (rc == 0)
        lock_root();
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

bool scratch_holds(const char *path)
{
    return root && name_below(path, root);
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
