/* The C library's clocks and sleeps, which C++ and Python use too. */
#include "harness/languages/preload/steer.h"

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <semaphore.h>
#include <sys/epoll.h>
#include <sys/select.h>
#include <unistd.h>

#define NS_PER_MS INT64_C(1000000)
#define BOOT_NS (1000 * NS_PER_SECOND) /* before the start */

/* <sys/time.h> spells this in two ways. */
int gettimeofday(struct timeval *out, void *zone);

static int64_t ns_of(const struct timespec *time)
{
    return time->tv_sec < INT64_MAX / NS_PER_SECOND - 1
               ? time->tv_sec * NS_PER_SECOND + time->tv_nsec
               : INT64_MAX;
}

static struct timespec timespec_of(int64_t ns)
{
    return (struct timespec){ns / NS_PER_SECOND, ns % NS_PER_SECOND};
}

static int64_t now(clockid_t clock)
{
    if (clock == CLOCK_REALTIME || clock == CLOCK_REALTIME_COARSE)
        return steer_is_on() ? steer_date() : steer_real_time(clock);
    return steer_role() == ROLE_ALL ? BOOT_NS + steer_elapsed() : steer_real_time(clock);
}

/* A runtime reads its own clock so often that it needs the quick way. */
HOOK int clock_gettime(clockid_t clock, struct timespec *out)
{
    static int (*real)(clockid_t, struct timespec *);

    real = real ? real : REAL(clock_gettime);
    if (!steer_is_on() || clock < 0 || (clock != CLOCK_REALTIME && steer_role() != ROLE_ALL))
        return real(clock, out);
    *out = timespec_of(now(clock));
    return 0;
}

HOOK int gettimeofday(struct timeval *out, void *zone)
{
    struct timespec date = timespec_of(now(CLOCK_REALTIME));

    (void)zone;
    if (out)
        *out = (struct timeval){date.tv_sec, date.tv_nsec / 1000};
    return 0;
}

HOOK time_t time(time_t *out)
{
    time_t seconds = now(CLOCK_REALTIME) / NS_PER_SECOND;

    return out ? *out = seconds : seconds;
}

/* Beginners wait on this, and on Windows it counts their sleeps. */
HOOK clock_t clock(void)
{
    return steer_role() == ROLE_ALL ? steer_elapsed() / (NS_PER_SECOND / CLOCKS_PER_SEC)
                                    : REAL(clock)();
}

static bool sleeps_free(int64_t ns)
{
    return steer_role() == ROLE_ALL && steer_sleep(ns);
}

HOOK int nanosleep(const struct timespec *length, struct timespec *left)
{
    bool is_valid = length->tv_sec >= 0 && length->tv_nsec >= 0 && length->tv_nsec < NS_PER_SECOND;

    return is_valid && sleeps_free(ns_of(length)) ? 0 : REAL(nanosleep)(length, left);
}

HOOK int clock_nanosleep(clockid_t clock, int flags, const struct timespec *time,
                         struct timespec *left)
{
    /* A deadline came from the reading before ours, a tick earlier. */
    int64_t ns = flags & TIMER_ABSTIME ? ns_of(time) - now(clock) + NS_PER_MS / 1000 : ns_of(time);
    struct timespec length = timespec_of(ns > 0 ? ns : 0);

    if (!steer_is_on())
        return REAL(clock_nanosleep)(clock, flags, time, left);

    return nanosleep(&length, flags & TIMER_ABSTIME ? NULL : left) == 0 ? 0 : errno;
}

HOOK unsigned sleep(unsigned seconds)
{
    return sleeps_free(seconds * NS_PER_SECOND) ? 0 : REAL(sleep)(seconds);
}

HOOK int usleep(useconds_t us)
{
    return sleeps_free(us * INT64_C(1000)) ? 0 : REAL(usleep)(us);
}

/* A wait for something else is real. If it runs out, the clock must show that. */
static int after_wait(int result, bool ran_out, int64_t ns)
{
    if (ran_out && ns > 0 && steer_role() == ROLE_ALL)
        steer_pass(ns);
    return result;
}

HOOK int select(int count, fd_set *in, fd_set *out, fd_set *odd, struct timeval *limit)
{
    int64_t ns = limit ? ns_of(&(struct timespec){limit->tv_sec, limit->tv_usec * 1000}) : 0;
    int result = !count && limit && sleeps_free(ns) ? 0 : REAL(select)(count, in, out, odd, limit);

    return after_wait(result, count && !result, ns);
}

HOOK int poll(struct pollfd *fds, nfds_t count, int ms)
{
    int result = !count && ms >= 0 && sleeps_free(ms * NS_PER_MS) ? 0 : REAL(poll)(fds, count, ms);

    return after_wait(result, count && !result, ms * NS_PER_MS);
}

HOOK int epoll_wait(int fd, struct epoll_event *events, int room, int ms)
{
    int result = REAL(epoll_wait)(fd, events, room, ms);

    return after_wait(result, !result, ms * NS_PER_MS);
}

/* The kernel holds a deadline against the real clock. */
static struct timespec real_deadline(clockid_t clock, const struct timespec *deadline, int64_t *ns)
{
    int64_t real = steer_real_time(clock);

    *ns = ns_of(deadline) - now(clock);
    return *ns < INT64_MAX - real ? timespec_of(real + *ns) : *deadline;
}

int pthread_cond_clockwait(pthread_cond_t *condition, pthread_mutex_t *mutex, clockid_t clock,
                           const struct timespec *deadline);
int sem_clockwait(sem_t *semaphore, clockid_t clock, const struct timespec *deadline);

HOOK int pthread_cond_clockwait(pthread_cond_t *condition, pthread_mutex_t *mutex, clockid_t clock,
                                const struct timespec *deadline)
{
    int64_t ns;
    struct timespec real = real_deadline(clock, deadline, &ns);
    int result = REAL(pthread_cond_clockwait)(condition, mutex, clock, &real);

    return after_wait(result, result == ETIMEDOUT, ns);
}

HOOK int sem_clockwait(sem_t *semaphore, clockid_t clock, const struct timespec *deadline)
{
    int64_t ns;
    struct timespec real = real_deadline(clock, deadline, &ns);
    int result = REAL(sem_clockwait)(semaphore, clock, &real);

    return after_wait(result, result != 0 && errno == ETIMEDOUT, ns);
}
