/* The C and C++ libraries' sources of chance. */
#include "harness/languages/preload/steer.h"

#include <stdarg.h>
#include <stdlib.h>
#include <sys/random.h>
#include <sys/syscall.h>
#include <unistd.h>

static bool takes_over(void)
{
    if (steer_ignores_library)
        return false;
    if (!steer_states_draws())
        steer_note_draw();
    return steer_states_draws();
}

HOOK int rand(void)
{
    static int (*real)(void);

    real = real ? real : REAL(rand);
    return takes_over() ? (int)steer_raw(RAND_MAX) : real();
}

HOOK long random(void)
{
    static long (*real)(void);

    real = real ? real : REAL(random);
    return takes_over() ? (long)steer_raw(INT32_MAX) : real();
}

/* The process id is needed as it is, so a seed that may come from it is replaced. */
static bool knows_id;

HOOK pid_t getpid(void)
{
    knows_id = true;
    return (pid_t)syscall(SYS_getpid);
}

HOOK void srandom(unsigned seed)
{
    REAL(srandom)(knows_id && steer_is_on() ? (unsigned)steer_noise() : seed);
}

HOOK void srand(unsigned seed)
{
    REAL(srand)(knows_id && steer_is_on() ? (unsigned)steer_noise() : seed);
}

HOOK int getentropy(void *buffer, size_t length)
{
    return getrandom(buffer, length, 0) == (ssize_t)length ? 0 : -1;
}

HOOK ssize_t getrandom(void *buffer, size_t length, unsigned flags)
{
    if (steer_role() != ROLE_ALL)
        return REAL(getrandom)(buffer, length, flags);
    for (size_t i = 0; i < length; i++)
        ((unsigned char *)buffer)[i] = (unsigned char)steer_noise();
    return (ssize_t)length;
}

/* Programs built for a C library without getrandom(), such as conda's Python, call it this way. */
HOOK long syscall(long number, ...)
{
    static long (*real)(long, ...);
    void *word[6];
    va_list given;

    va_start(given, number);
    for (size_t i = 0; i < 6; i++)
        word[i] = va_arg(given, void *);
    va_end(given);
    if (number == SYS_getrandom && steer_role() == ROLE_ALL)
        return getrandom(word[0], (size_t)word[1], 0);
    real = real ? real : REAL(syscall);
    return real(number, word[0], word[1], word[2], word[3], word[4], word[5]);
}

/* What std::random_device calls in libstdc++. */
unsigned device_value(void *device) __asm__("_ZNSt13random_device9_M_getvalEv");

HOOK unsigned device_value(void *device)
{
    unsigned value;

    (void)device;
    if (steer_is_on() && !steer_ignores_library)
        return (unsigned)steer_raw_or_seed(UINT32_MAX);
    return getentropy(&value, sizeof value) == 0 ? value : 0;
}

/* What the engines of assets/random call. False leaves the draw to them. */
bool playtest_draw(unsigned long long *out, unsigned long long most);

HOOK bool playtest_draw(unsigned long long *out, unsigned long long most)
{
    if (takes_over())
        *out = steer_raw(most);
    return steer_states_draws();
}
