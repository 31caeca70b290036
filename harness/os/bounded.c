#include "harness/os/bounded.h"

#include <errno.h>
#include <signal.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

bool finishes_within(int cpu_ms, void (*work)(const void *context), const void *context)
{
    const struct itimerval limit = {.it_value = {cpu_ms / 1000, cpu_ms % 1000 * 1000L}};
    int status = 1;

    signal(SIGCHLD, SIG_DFL);

    pid_t pid = fork();

    if (pid == 0) {
        signal(SIGPROF, SIG_DFL);
        setitimer(ITIMER_PROF, &limit, NULL);
        work(context);
        _exit(0);
    }
    while (pid > 0 && waitpid(pid, &status, 0) < 0 && errno == EINTR)
        continue;
    return status == 0;
}
