#include "harness/saved/held_file.h"

#include "harness/os/file.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* 1 if it locked the file now at the path, 0 if that was replaced while it waited, or -1. */
static int lock(const struct held_file *file, struct error *err)
{
    struct stat held, current;

    if (fstat(file->fd, &held) != 0 || !S_ISREG(held.st_mode))
        return error_input(err, "%s: not an ordinary file; name one", file->path);
    if (flock(file->fd, LOCK_EX) != 0)
        return error_errno(err, "cannot lock %s", file->path);
    return stat(file->path, &current) == 0 && current.st_dev == held.st_dev &&
           current.st_ino == held.st_ino;
}

int held_file_open(struct held_file *file, const char *path, size_t max_bytes, struct error *err)
{
    for (;;) {
        /* For writing, without which NFS gives no exclusive lock. */
        *file = (struct held_file){path,
                                   .fd = open(path, O_RDWR | O_CREAT | O_CLOEXEC | O_NOCTTY, 0666)};
        if (file->fd < 0)
            return error_input(err, "cannot write %s: %s; check the path and its permissions", path,
                               strerror(errno));

        int locked = lock(file, err);

        if (locked > 0 && file_read_fd(&file->bytes, file->fd, path, max_bytes, err) == 0)
            return 0;
        held_file_release(file);
        if (locked != 0)
            return -1;
    }
}

void held_file_release(struct held_file *file)
{
    close(file->fd);
    buf_release(&file->bytes);
    file->fd = -1;
}
