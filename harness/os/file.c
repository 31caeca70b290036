#include "harness/os/file.h"

#include "harness/os/folder.h"
#include "harness/os/interrupt.h"
#include "harness/os/path.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static int too_large(const char *name, size_t max_bytes, struct error *err)
{
    return error_input(err,
                       "%s: larger than the limit of %zu bytes; check that it is the right file",
                       name, max_bytes);
}

int file_read_fd(struct buf *out, int fd, const char *name, size_t max_bytes, struct error *err)
{
    char block[16384];
    struct stat info;
    size_t start = out->len;
    ssize_t got;

    if (fstat(fd, &info) == 0 && S_ISREG(info.st_mode) && (size_t)info.st_size > max_bytes)
        return too_large(name, max_bytes, err);
    while ((got = read(fd, block, sizeof block)) != 0) {
        if (got < 0 && errno == EISDIR)
            return error_input(err, "%s: is a folder; name a file", name);
        if (got < 0 && (errno != EINTR || interrupt_pending()))
            return error_errno(err, "cannot read %s", name);
        if (got > 0)
            buf_add(out, (struct span){block, (size_t)got});
        if (out->len - start > max_bytes)
            return too_large(name, max_bytes, err);
    }
    return 0;
}

int file_read(struct buf *out, const char *path, size_t max_bytes, struct error *err)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY);

    if (fd < 0)
        return error_input(err, "%s: %s; check the path and its permissions", path,
                           strerror(errno));

    int rc = file_read_fd(out, fd, path, max_bytes, err);

    close(fd);
    return rc;
}

bool file_write_fd(int fd, struct span bytes)
{
    while (bytes.len) {
        ssize_t put = write(fd, bytes.data, bytes.len);

        if (put < 0 && (errno != EINTR || interrupt_pending()))
            return false;
        if (put > 0)
            bytes = span_from(bytes, (size_t)put);
    }
    return true;
}

static int write_failed(const char *path, struct error *err)
{
    if (errno == ENOSPC || errno == EDQUOT)
        return error_system(err, "cannot write %s: the disk is full; free some space and run again",
                            path);
    if (errno == ENOENT || errno == ENOTDIR || errno == EISDIR || errno == EACCES)
        return error_input(err, "cannot write %s: %s; check the path and its permissions", path,
                           strerror(errno));
    return error_errno(err, "cannot write %s", path);
}

static bool write_to(const char *path, int flags, struct span bytes, bool durably)
{
    int fd = open(path, O_WRONLY | O_CLOEXEC | O_NOCTTY | flags, 0666);

    if (fd < 0)
        return false;

    bool written = file_write_fd(fd, bytes) && (!durably || fsync(fd) == 0);
    int cause = errno;

    if (close(fd) != 0)
        return false;
    errno = cause;
    return written;
}

static bool replace(const char *path, const struct stat *old, struct span bytes)
{
    char *folder = path_parent(path);
    const char *draft = PATH_PRINTF("%s/" FILE_DRAFT_PREFIX "%ld", folder, (long)getpid());

    unlink(draft);

    bool replaced = write_to(draft, O_CREAT | O_EXCL, bytes, true) &&
                    (!old || chmod(draft, old->st_mode & 0777) == 0) && rename(draft, path) == 0;
    int cause = errno;

    if (!replaced)
        unlink(draft);
    free(folder);
    errno = cause;
    return replaced;
}

int file_write(const char *path, struct span bytes, struct error *err)
{
    struct stat old;
    bool exists = stat(path, &old) == 0;

    if (exists && !S_ISREG(old.st_mode))
        return write_to(path, 0, bytes, false) ? 0 : write_failed(path, err);

    char *target = path_absolute(path);
    int rc = replace(target, exists ? &old : NULL, bytes) ? 0 : write_failed(path, err);

    free(target);
    return rc;
}

int file_create(const char *path, struct span bytes, struct error *err)
{
    char *folder = path_parent(path);
    int rc = folder_create(folder, err);

    free(folder);
    if (rc == 0 && !write_to(path, O_CREAT | O_TRUNC | O_NOFOLLOW, bytes, false))
        rc = write_failed(path, err);
    return rc;
}
