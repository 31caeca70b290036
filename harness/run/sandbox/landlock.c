#include "harness/os/folder.h"
#include "harness/os/names.h"
#include "harness/os/path.h"
#include "harness/run/sandbox/kernel.h"
#include "harness/run/sandbox/layers.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    ASK_VERSION = 1,
    RULE_PATH_BENEATH = 1,

    MAY_EXECUTE = 1 << 0,
    MAY_WRITE = 1 << 1,
    MAY_READ = 1 << 2,
    MAY_LIST = 1 << 3,
    MAY_REPARENT = 1 << 13,
    MAY_TRUNCATE = 1 << 14,
    RIGHTS_OF_VERSION_1 = MAY_REPARENT - 1,
    RIGHTS_ON_FILES = MAY_EXECUTE | MAY_WRITE | MAY_READ | MAY_TRUNCATE,

    TCP_BIND_AND_CONNECT = 3,
    ABSTRACT_SOCKETS_AND_SIGNALS = 3,
};

static const uint64_t rights_for[] = {
    [ACCESS_WRITE] = UINT64_MAX,
    [ACCESS_DEVICE] = MAY_READ | MAY_WRITE | MAY_TRUNCATE,
    [ACCESS_READ] = MAY_READ | MAY_LIST | MAY_EXECUTE,
};

struct ruleset {
    int fd;
    uint64_t governed;
    const struct grants *grants;
    bool must_hide; /* no mount covers the exceptions */
};

int landlock_version(void)
{
    return (int)syscall(CALL_LANDLOCK_CREATE_RULESET, NULL, (size_t)0, ASK_VERSION);
}

static bool allow_open(const struct ruleset *ruleset, int fd, uint64_t rights)
{
    struct stat info;

    if (fstat(fd, &info) != 0)
        return false;

    /* The kernel's struct is this one without the padding at its end. */
    struct {
        uint64_t rights;
        int32_t fd;
    } rule = {rights & ruleset->governed & (S_ISDIR(info.st_mode) ? UINT64_MAX : RIGHTS_ON_FILES),
              fd};

    return S_ISLNK(info.st_mode) ||
           syscall(CALL_LANDLOCK_ADD_RULE, ruleset->fd, RULE_PATH_BENEATH, &rule, 0) == 0;
}

static bool allow(const struct ruleset *ruleset, const char *path, uint64_t rights)
{
    int fd = open(path, O_PATH | O_NOFOLLOW | O_CLOEXEC);

    if (fd < 0)
        return errno == ENOENT;

    bool allowed = allow_open(ruleset, fd, rights);

    close(fd);
    return allowed;
}

/* The first exception at or below path, or NULL. */
static const char *exception_within(const struct grants *grants, const char *path)
{
    for (size_t i = 0; i < grants->count; i++)
        if (grants->items[i].access == ACCESS_NONE && name_below(grants->items[i].path, path))
            return grants->items[i].path;
    return NULL;
}

/* Landlock has no exceptions, so a folder that holds one is allowed entry by entry. */
static bool allow_tree(const struct ruleset *ruleset, const char *path, uint64_t rights)
{
    const char *exception = ruleset->must_hide ? exception_within(ruleset->grants, path) : NULL;

    if (!exception)
        return allow(ruleset, path, rights);
    if (strcmp(exception, path) == 0)
        return true;

    struct strlist names = {0};
    bool allowed = folder_list(&names, path, &(struct error){0}) == 0;

    for (size_t i = 0; allowed && i < names.count; i++) {
        char *entry = path_join(path, names.items[i]);

        allowed = allow_tree(ruleset, entry, rights);
        free(entry);
    }
    strlist_release(&names);
    return allowed;
}

/* The real /proc shows everyone's command line, so there the program gets only its own folder.
 * That is left open for the keeper to hold, or the kernel could forget it along with its rule. */
static bool allow_proc(const struct ruleset *ruleset, bool is_private)
{
    return allow_open(ruleset, open(is_private ? "/proc" : "/proc/self", O_PATH | O_CLOEXEC),
                      MAY_READ | MAY_LIST) &&
           allow(ruleset, "/proc/cpuinfo", MAY_READ) && allow(ruleset, "/proc/meminfo", MAY_READ);
}

static int add_rules(const struct ruleset *ruleset, bool in_namespaces, struct error *err)
{
    for (size_t i = 0; i < ruleset->grants->count; i++) {
        const struct grant *grant = &ruleset->grants->items[i];

        if (grant->access != ACCESS_NONE &&
            !allow_tree(ruleset, grant->path, rights_for[grant->access]))
            return error_errno(err, "cannot make a Landlock rule for %s", grant->path);
    }
    if (!allow_proc(ruleset, in_namespaces))
        return error_errno(err, "cannot make a Landlock rule for /proc");
    return 0;
}

int landlock_enforce(const struct grants *grants, const struct confinement *confinement,
                     struct error *err)
{
    int version = confinement->landlock_version;
    bool in_namespaces = confinement->uses[LAYER_NAMESPACES];
    const struct {
        uint64_t files, network, scopes;
    } governed = {
        RIGHTS_OF_VERSION_1 | (version >= 2 ? MAY_REPARENT : 0U) |
            (version >= LANDLOCK_VERSION_TRUNCATE ? MAY_TRUNCATE : 0U),
        version >= 4 ? TCP_BIND_AND_CONNECT : 0,
        version >= 6 ? ABSTRACT_SOCKETS_AND_SIGNALS : 0,
    };
    int fd = (int)syscall(CALL_LANDLOCK_CREATE_RULESET, &governed, sizeof governed, 0);

    if (fd < 0)
        return error_errno(err, "cannot make a Landlock ruleset");

    int rc = add_rules(&(struct ruleset){fd, governed.files, grants, !in_namespaces}, in_namespaces,
                       err);

    if (rc == 0 && syscall(CALL_LANDLOCK_RESTRICT_SELF, fd, 0) != 0)
        rc = error_errno(err, "cannot enforce a Landlock ruleset");
    close(fd);
    return rc;
}
