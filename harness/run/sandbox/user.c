#include "harness/os/path.h"
#include "harness/os/scratch.h"
#include "harness/run/sandbox/layers.h"

#include <ftw.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

enum {
    FIRST_USER = 61184, /* of those that are kept for passing use, and that any container maps */
    USER_COUNT = 4096,
    OPEN_FOLDERS = 16,
};

static uid_t own_user(void)
{
    return FIRST_USER + (uid_t)getpid() % USER_COUNT;
}

static int give(const char *path, const struct stat *info, int kind, struct FTW *place)
{
    (void)info, (void)kind, (void)place;
    return lchown(path, own_user(), own_user());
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
            syscall(SYS_fchown, fd, own_user(), own_user());
}

int user_become(const struct launch *launch, struct error *err)
{
    uid_t user = own_user();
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
