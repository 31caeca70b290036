#include "harness/os/interrupt.h"

#include "core/base/mem.h"

#include <signal.h>

static volatile sig_atomic_t noted;

static void note(int number)
{
    if (!noted)
        noted = number;
}

void interrupt_defer(void)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
    const struct sigaction deferred = {.sa_handler = note};

    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        struct sigaction current;

        /* A signal that nohup or a shell told us to ignore stays ignored. */
        if (sigaction(signals[i], NULL, &current) == 0 && current.sa_handler != SIG_IGN)
            sigaction(signals[i], &deferred, NULL);
    }
}

bool interrupt_pending(void)
{
    return noted != 0;
}

int interrupt_check(struct error *err)
{
    return noted ? error_system(err, "interrupted") : 0;
}

void interrupt_deliver(void)
{
    if (noted) {
        signal(noted, SIG_DFL);
        raise(noted);
    }
}
