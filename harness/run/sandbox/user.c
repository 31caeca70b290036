#include "core/base/number.h"
#include "harness/os/folder.h"
#include "harness/os/path.h"
#include "harness/os/proc.h"
#include "harness/os/scratch.h"
#include "harness/run/sandbox/layers.h"

#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <unistd.h>

enum {
    FIRST_USER = 60706, /* of a range that any container maps, and that systemd leaves unused */
    USER_COUNT = 478,
    OPEN_FOLDERS = 16,
};

static uid_t own_user; /* nftw() passes nothing on */

/* The real, effective and saved ids all decide who may send a process a signal. */
static void note_users_of(bool is_taken[USER_COUNT], pid_t pid)
{
    char room[1024];
    struct span rest = proc_read((struct thread){pid, pid}, "status", room, sizeof room);
    uint64_t user;

    rest = span_from_text(rest, "\nUid:");
    span_skip(&rest, "\nUid:");
    while (number_parse(span_cut_word(&rest), &user))
        if (user >= FIRST_USER && user < FIRST_USER + USER_COUNT)
            is_taken[user - FIRST_USER] = true;
}

static int note_running_users(bool is_taken[USER_COUNT], struct error *err)
{
    struct strlist names = {0};
    uint64_t pid;
    int rc = folder_list(&names, "/proc", err);

    for (size_t i = 0; i < names.count; i++)
        if (number_parse(span_of(names.items[i]), &pid))
            note_users_of(is_taken, (pid_t)pid);
    strlist_release(&names);
    return rc;
}

/* The name of an abstract socket is a lock that needs no file, and is never left behind. Nothing
 * listens on it. */
int user_claim(uid_t *user, unsigned first_try, struct error *err)
{
    bool is_taken[USER_COUNT] = {0};

    if (note_running_users(is_taken, err) != 0)
        return -1;

    int lock = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);

    if (lock < 0)
        return error_errno(err, "cannot reserve an ordinary user");
    for (unsigned i = 0; i < USER_COUNT; i++) {
        struct sockaddr_un name = {.sun_family = AF_UNIX};

        *user = FIRST_USER + (first_try + i) % USER_COUNT;
        snprintf(name.sun_path + 1, sizeof name.sun_path - 1, "playtest-user-%u", *user);
        if (!is_taken[*user - FIRST_USER] &&
            bind(lock, (const struct sockaddr *)&name, sizeof name) == 0)
            return lock;
    }
    close(lock);
    return error_system(err, "no ordinary user from %d to %d is free; use fewer --jobs", FIRST_USER,
                        FIRST_USER + USER_COUNT - 1);
}

static int give(const char *path, const struct stat *info, int kind, struct FTW *place)
{
    (void)info, (void)kind, (void)place;
    return lchown(path, own_user, own_user);
}

static int show(const char *path, const struct stat *info, int kind, struct FTW *place)
{
    (void)place;
    return kind == FTW_SL ? 0 : chmod(path, info->st_mode & S_IXUSR ? 0755 : 0644);
}

/* Lets anyone pass through the scratch folders above a path, though not list them. */
static bool open_way_to(const char *path)
{
    char *parent = path_parent(path);
    bool is_open = !scratch_holds(parent) || (chmod(parent, 0711) == 0 && open_way_to(parent));

    free(parent);
    return is_open;
}

static bool share(const char *path,
                  int (*how)(const char *, const struct stat *, int, struct FTW *))
{
    return !path || !scratch_holds(path) ||
           (open_way_to(path) && nftw(path, how, OPEN_FOLDERS, FTW_PHYS) == 0);
}

/* So that /dev/stdin and /dev/stdout can be opened. */
static void give_streams(void)
{
    struct stat info;

    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        if (isatty(fd) || (fstat(fd, &info) == 0 && S_ISFIFO(info.st_mode)))
            syscall(SYS_fchown, fd, own_user, own_user);
}

int user_become(const struct launch *launch, struct error *err)
{
    if (user_claim(&own_user, (unsigned)getpid(), err) < 0)
        return -1;

    uid_t user = own_user;
    bool is_shared = share(launch->folder, give);

    for (size_t i = 0; is_shared && i < launch->readable.count; i++)
        is_shared = share(launch->readable.items[i], show);
    give_streams();

    /* The C library's own calls would act on the keeper's threads, whose memory this shares. A
     * change of user cancels the signal for the keeper's death. */
    if (!is_shared || syscall(SYS_setgroups, 0, NULL) != 0 ||
        syscall(SYS_setresgid, user, user, user) != 0 ||
        syscall(SYS_setresuid, user, user, user) != 0 ||
        prctl(PR_SET_PDEATHSIG, (long)SIGKILL) != 0)
        return error_errno(err, "cannot become an ordinary user");
    if (launch->folder && access(launch->folder, W_OK) != 0)
        return error_system(err, "an ordinary user cannot reach the scratch folder; set TMPDIR to "
                                 "a folder that anyone may enter");
    return 0;
}

/* path is absolute. */
static bool is_in_closed_folder(const char *path)
{
    struct stat info;
    char *parent = path_parent(path);
    bool is_closed =
        (stat(path, &info) == 0 && S_ISDIR(info.st_mode) && !(info.st_mode & S_IXOTH)) ||
        (strcmp(parent, path) != 0 && is_in_closed_folder(parent));

    free(parent);
    return is_closed;
}

int user_check_hidden(const struct confinement *confinement, struct error *err)
{
    int rc = 0;

    for (size_t i = 0; rc == 0 && i < confinement->hidden.count; i++) {
        char *path = realpath(confinement->hidden.items[i], NULL);

        if (path && !is_in_closed_folder(path))
            rc = error_system(err,
                              "the programs could read %s; close it, or a folder that holds it, "
                              "with chmod o-rwx",
                              confinement->hidden.items[i]);
        free(path);
    }
    return rc;
}
