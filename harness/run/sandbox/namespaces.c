#include "core/base/mem.h"
#include "harness/os/file.h"
#include "harness/run/sandbox/kernel.h"
#include "harness/run/sandbox/layers.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/mount.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

enum {
    INNER_ID = 1000,
    ATTRIBUTE_READ_ONLY = 1,
    WITH_MOUNTS_BELOW = 0x8000,
    INERT = MS_NOSUID | MS_NODEV | MS_NOEXEC,
};

static int write_own(const char *path, const char *text, struct error *err)
{
    int fd = open(path, O_WRONLY | O_CLOEXEC);
    int rc = fd >= 0 && file_write_fd(fd, span_of(text))
                 ? 0
                 : error_errno(err, "cannot set up a user namespace");

    if (fd >= 0)
        close(fd);
    return rc;
}

int namespaces_map_user(uid_t user, gid_t group, struct error *err)
{
    char users[48], groups[48];

    snprintf(users, sizeof users, "%d %u 1", INNER_ID, user);
    snprintf(groups, sizeof groups, "%d %u 1", INNER_ID, group);
    if (write_own("/proc/self/uid_map", users, err) != 0 ||
        write_own("/proc/self/setgroups", "deny", err) != 0)
        return -1;
    return write_own("/proc/self/gid_map", groups, err);
}

/* While the new root is built it is the current folder, so a path names the real file, and the
 * same path without its first slash names the program's. */
static const char *inside(const char *path)
{
    return path + 1;
}

/* Innermost first, since most are there already. */
static void make_parents(const char *path)
{
    char parent[PATH_MAX];

    snprintf(parent, sizeof parent, "%.*s", (int)(strrchr(path, '/') - path), path);
    if (*parent && mkdir(inside(parent), 0755) != 0 && errno == ENOENT) {
        make_parents(parent);
        mkdir(inside(parent), 0755);
    }
}

/* A remount must repeat the flags that the mount came with. */
static bool remount_read_only(const char *path)
{
    struct statvfs info;

    return statvfs(path, &info) == 0 &&
           mount(NULL, path, NULL, MS_REMOUNT | MS_BIND | MS_RDONLY | (info.f_flag & INERT),
                 NULL) == 0;
}

/* Before Linux 5.12 only the top mount can be changed. */
static bool freeze_tree(const char *path)
{
    const uint64_t attributes[4] = {ATTRIBUTE_READ_ONLY};

    return syscall(CALL_MOUNT_SETATTR, AT_FDCWD, path, WITH_MOUNTS_BELOW, attributes,
                   sizeof attributes) == 0 ||
           (errno == ENOSYS && remount_read_only(path));
}

static bool mount_empty(const char *path, unsigned long flags)
{
    return mount("none", path, "tmpfs", INERT | flags, "mode=755") == 0;
}

static bool place(const struct grant *grant)
{
    const char *target = inside(grant->path);
    bool hides = grant->access == ACCESS_NONE;

    if (hides && grant->is_folder)
        return mount_empty(target, 0);
    make_parents(grant->path);
    if ((grant->is_folder ? mkdir(target, 0755) : mknod(target, S_IFREG, 0)) != 0 &&
        errno != EEXIST)
        return false;
    return mount(hides ? "/dev/null" : grant->path, target, NULL, MS_BIND | MS_REC, NULL) == 0 &&
           (grant->access == ACCESS_WRITE || freeze_tree(target));
}

/* A link inside a granted folder is there already. */
static bool place_link(const char *path, const char *target)
{
    make_parents(path);
    return symlink(target, inside(path)) == 0 || errno == EEXIST;
}

static bool copy_link(const char *path)
{
    char target[PATH_MAX] = "";

    return readlink(path, target, sizeof target - 1) > 0 && place_link(path, target);
}

static int place_grants(const struct grants *grants, struct error *err)
{
    for (size_t i = 0; i < grants->count; i++)
        if (!place(&grants->items[i]))
            return error_errno(err, "cannot mount %s", grants->items[i].path);
    for (size_t i = 0; i < grants->links.count; i++)
        if (!copy_link(grants->links.items[i]))
            return error_errno(err, "cannot copy the link %s", grants->links.items[i]);
    for (size_t i = 0; i < grants->count; i++)
        if (grants->items[i].access == ACCESS_NONE &&
            !remount_read_only(inside(grants->items[i].path)))
            return error_errno(err, "cannot hide %s", grants->items[i].path);
    return 0;
}

/* Read-only, because root could change the kernel's settings there without any capability.
 * Process 1 is covered, because it shows playtest's command line. */
static int place_proc(struct error *err)
{
    static const char *const links[][2] = {
        {"/dev/fd", "/proc/self/fd"},
        {"/dev/stdin", "fd/0"},
        {"/dev/stdout", "fd/1"},
        {"/dev/stderr", "fd/2"},
    };

    if (mkdir("proc", 0755) != 0 || mount("proc", "proc", "proc", INERT | MS_RDONLY, NULL) != 0 ||
        !mount_empty("proc/1", MS_RDONLY))
        return error_errno(err, "cannot mount /proc");
    for (size_t i = 0; i < COUNT_OF(links); i++)
        if (!place_link(links[i][0], links[i][1]))
            return error_errno(err, "cannot make %s", links[i][0]);
    return 0;
}

int namespaces_enter(const struct grants *grants, bool with_network, struct error *err)
{
    if (unshare(CLONE_NEWNS | CLONE_NEWIPC | (with_network ? CLONE_NEWNET : 0)) != 0)
        return error_errno(err, "cannot make namespaces");

    /* A mount on top of the root hides nothing, since only "/.." leads into it. */
    if (mount(NULL, "/", NULL, MS_REC | MS_PRIVATE, NULL) != 0 || !mount_empty("/", 0) ||
        chdir("/..") != 0)
        return error_errno(err, "cannot mount a new root folder");
    if (place_grants(grants, err) != 0 || place_proc(err) != 0)
        return -1;
    if (!remount_read_only(".") || syscall(SYS_pivot_root, ".", ".") != 0 ||
        umount2(".", MNT_DETACH) != 0)
        return error_errno(err, "cannot move to the new root folder");
    return 0;
}
