/* Uses a fixed, small amount of something: consume WHAT [linger].
 * With "linger" it then waits, for at most LINGER_SECONDS, to be stopped. */
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
    LINGER_SECONDS = 30,
    KB = 1024
};

static char memory[160 * KB * KB];

static void spin(int ms)
{
    while (clock() < ms * (CLOCKS_PER_SEC / 1000))
        continue;
}

static void *doze(void *unused)
{
    sleep(LINGER_SECONDS);
    return unused;
}

static void in_children(int count, int spin_ms, size_t bytes)
{
    for (int i = 0; i < count; i++) {
        if (fork() == 0) {
            spin(spin_ms);
            memset(memory, 1, bytes);
            doze(NULL);
            _exit(0);
        }
    }
}

static void write_files(const char *prefix, int count, size_t bytes, bool deleted)
{
    for (int i = 0; i < count; i++) {
        char name[32];

        snprintf(name, sizeof name, "%s%d", prefix, i);

        int fd = open(name, O_WRONLY | O_CREAT, 0600);

        if (deleted)
            unlink(name);
        for (size_t done = 0; done < bytes; done += KB)
            if (write(fd, memory, KB) < 0)
                return;
    }
}

/* Leaves a grandchild in a session of its own, which prints its id. */
static void leave_daemon(void)
{
    int ready[2];
    char byte;

    if (pipe(ready) == 0 && fork() == 0) {
        if (setsid() > 0 && fork() == 0) {
            signal(SIGHUP, SIG_IGN);
            signal(SIGTERM, SIG_IGN);
            dprintf(STDOUT_FILENO, "%d\n", getpid());
            close(ready[1]);
            doze(NULL);
        }
        _exit(0);
    }
    close(ready[1]);
    if (read(ready[0], &byte, 1) != 0)
        exit(2);
}

static void use(const char *what)
{
    pthread_t thread;

    if (strcmp(what, "cpu") == 0)
        spin(40);
    else if (strcmp(what, "cpu-in-children") == 0)
        in_children(2, 35, 0);
    else if (strcmp(what, "sleep") == 0)
        usleep(100000);
    else if (strcmp(what, "memory") == 0)
        memset(memory, 1, sizeof memory);
    else if (strcmp(what, "memory-in-children") == 0)
        in_children(3, 0, (size_t)6 * KB * KB);
    else if (strcmp(what, "processes") == 0)
        in_children(12, 0, 0);
    else if (strcmp(what, "threads") == 0)
        for (int i = 0; i < 12; i++)
            pthread_create(&thread, NULL, doze, NULL);
    else if (strcmp(what, "output") == 0)
        printf("%*s", 200 * KB, "");
    else if (strcmp(what, "big-file") == 0)
        write_files("f", 1, (size_t)300 * KB, false);
    else if (strcmp(what, "empty-files") == 0)
        write_files("f", 40, 0, false);
    else if (strcmp(what, "deleted-files") == 0)
        write_files("f", 4, (size_t)40 * KB, true);
    else if (strcmp(what, "unlisted-files") == 0 && mkdir("d", 0300) == 0)
        write_files("d/f", 4, (size_t)40 * KB, false);
    else if (strcmp(what, "daemon") == 0)
        leave_daemon();
    else
        exit(2);
}

int main(int argc, char **argv)
{
    use(argc > 1 ? argv[1] : "");
    fflush(stdout);
    if (argc > 2)
        doze(NULL);
    return 0;
}
