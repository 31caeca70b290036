/* Steers Java. The library joins the JVM as an agent, and sends a program's draws and sleeps here
 * as each class is loaded. Dates need nothing more, as the JVM asks the C library. */
#include "harness/languages/java/preload/redirect.h"
#include "harness/languages/preload/steer.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Each of JNI and JVMTI is a pointer to a table of functions, whose places their specifications
 * fix. So no JDK is needed to build this. */
typedef void (*const *const *interface)(void);
#define CALL(env, place, result, ...) ((result(*)(interface, __VA_ARGS__))(*(env))[place])

enum {
    VM_GET_ENV = 6,
    JNI_DEFINE_CLASS = 5,
    JNI_FIND_CLASS = 6,
    JNI_THROW_NEW = 14,
    JNI_GET_METHOD = 33,
    JNI_CALL_INT = 49,
    JNI_CALL_LONG = 52,
    JNI_GET_STATIC_METHOD = 113,
    JNI_CALL_STATIC_VOID = 141,
    JNI_GET_STRING = 169,
    JNI_RELEASE_STRING = 170,
    JNI_REGISTER_NATIVES = 215,
    JNI_EXCEPTION_CHECK = 228,
    TI_SET_NOTIFICATION = 1,
    TI_ALLOCATE = 45,
    TI_DEALLOCATE = 46,
    TI_SET_CALLBACKS = 121,
    TI_VERSION = 0x30010000,
    EVENT_VM_INIT = 50,
    EVENT_CLASS_FILE = 54,
};

#define NS_PER_MS INT64_C(1000000)

static void *find_class(interface jni, const char *name)
{
    return CALL(jni, JNI_FIND_CLASS, void *, const char *)(jni, name);
}

static void *find_method(interface jni, int place, const char *owner, const char *name,
                         const char *type)
{
    return CALL(jni, place, void *, void *, const char *, const char *)(jni, find_class(jni, owner),
                                                                        name, type);
}

static bool has_thrown(interface jni)
{
    return ((unsigned char (*)(interface))(*jni)[JNI_EXCEPTION_CHECK])(jni);
}

/* Throws as the real method would. */
static bool accepts(interface jni, const void *object, const char *complaint)
{
    if (!object || complaint)
        CALL(jni, JNI_THROW_NEW, int, void *, const char *)
    (jni,
     find_class(jni,
                object ? "java/lang/IllegalArgumentException" : "java/lang/NullPointerException"),
     complaint);
    return object && !complaint;
}

static int64_t long_between(interface jni, void *owner, void *random, int64_t low, int64_t high)
{
    (void)owner;
    return accepts(jni, random,
                   low < high ? NULL
                   : low      ? "bound must be greater than origin"
                              : "bound must be positive")
               ? steer_among(low, (uint64_t)high - (uint64_t)low)
               : 0;
}

static int64_t long_below(interface jni, void *owner, void *random, int64_t high)
{
    return long_between(jni, owner, random, 0, high);
}

static int64_t any_long(interface jni, void *owner, void *random)
{
    (void)owner;
    return accepts(jni, random, NULL) ? (int64_t)steer_raw(INT64_MAX) : 0;
}

static int32_t int_between(interface jni, void *owner, void *random, int32_t low, int32_t high)
{
    return (int32_t)long_between(jni, owner, random, low, high);
}

static int32_t int_below(interface jni, void *owner, void *random, int32_t high)
{
    return (int32_t)long_between(jni, owner, random, 0, high);
}

/* A stated draw is not negative, so that % gives it. */
static int32_t any_int(interface jni, void *owner, void *random)
{
    (void)owner;
    return accepts(jni, random, NULL)
               ? (int32_t)steer_raw(steer_states_draws() ? INT32_MAX : UINT32_MAX)
               : 0;
}

static unsigned char any_boolean(interface jni, void *owner, void *random)
{
    return (unsigned char)long_between(jni, owner, random, 0, 2);
}

static double double_between(interface jni, void *owner, void *random, double low, double high)
{
    (void)owner;
    return accepts(jni, random, low < high ? NULL : "bound must be greater than origin")
               ? low + steer_fraction() * (high - low)
               : 0;
}

static double double_below(interface jni, void *owner, void *random, double high)
{
    return double_between(jni, owner, random, 0, high);
}

static double any_double(interface jni, void *owner, void *random)
{
    return double_between(jni, owner, random, 0, 1);
}

static float any_float(interface jni, void *owner, void *random)
{
    return (float)(int32_t)(any_double(jni, owner, random) * 0x1p24) * 0x1p-24F;
}

/* From the back, as Java's own does, and Python's. */
static void shuffle(interface jni, void *owner, void *list)
{
    void *swap = find_method(jni, JNI_GET_STATIC_METHOD, "java/util/Collections", "swap",
                             "(Ljava/util/List;II)V");
    void *size = find_method(jni, JNI_GET_METHOD, "java/util/List", "size", "()I");

    owner = find_class(jni, "java/util/Collections");
    for (int32_t left = accepts(jni, list, NULL)
                            ? CALL(jni, JNI_CALL_INT, int32_t, void *, void *, ...)(jni, list, size)
                            : 0;
         left > 1 && !has_thrown(jni); left--)
        CALL(jni, JNI_CALL_STATIC_VOID, void, void *, void *, ...)
    (jni, owner, swap, list, left - 1, (int32_t)steer_among(0, (uint64_t)left));
}

static void sleep_for(interface jni, void *owner, int64_t ms, int32_t ns)
{
    if (ms >= 0 && steer_role() &&
        steer_sleep(ms < INT64_MAX / 2 / NS_PER_MS ? ms * NS_PER_MS + ns : INT64_MAX))
        return;
    owner = find_class(jni, "java/lang/Thread");
    CALL(jni, JNI_CALL_STATIC_VOID, void, void *, void *, ...)
    (jni, owner, find_method(jni, JNI_GET_STATIC_METHOD, "java/lang/Thread", "sleep", "(JI)V"), ms,
     ns);
}

static void sleep_ms(interface jni, void *owner, int64_t ms)
{
    sleep_for(jni, owner, ms, 0);
}

static void sleep_units(interface jni, void *owner, void *unit, int64_t count)
{
    void *to_ns =
        find_method(jni, JNI_GET_METHOD, "java/util/concurrent/TimeUnit", "toNanos", "(J)J");
    int64_t ns = accepts(jni, unit, NULL) ? CALL(jni, JNI_CALL_LONG, int64_t, void *, void *,
                                                 ...)(jni, unit, to_ns, count)
                                          : 0;

    if (ns > 0)
        sleep_for(jni, owner, ns / NS_PER_MS, (int32_t)(ns % NS_PER_MS));
}

static int64_t nano_time(void)
{
    return steer_is_on() ? steer_date() : steer_real_time(CLOCK_MONOTONIC);
}

#define GENERATORS                                                                        \
    "java/util/Random java/util/concurrent/ThreadLocalRandom java/security/SecureRandom " \
    "java/util/SplittableRandom java/util/random/RandomGenerator"
#define DRAW(name, given, native)                                                                \
    {                                                                                            \
        GENERATORS, name, "(" given, "(Ljava/lang/Object;" given, (void (*)(void))(native), true \
    }
#define STATIC(owners, name, type, native, draws_from_own)                 \
    {                                                                      \
        owners, name, type, type, (void (*)(void))(native), draws_from_own \
    }

/* The first also serves the JDK's generators, which take their seeds from it. */
static const struct redirect rows[] = {
    STATIC("java/lang/System", "nanoTime", "()J", nano_time, false),
    STATIC("java/lang/Math java/lang/StrictMath", "random", "()D", steer_fraction, false),
    STATIC("java/lang/Thread", "sleep", "(J)V", sleep_ms, false),
    STATIC("java/lang/Thread", "sleep", "(JI)V", sleep_for, false),
    STATIC("java/util/Collections", "shuffle", "(Ljava/util/List;)V", shuffle, false),
    STATIC("java/util/Collections", "shuffle", "(Ljava/util/List;Ljava/util/Random;)V", shuffle,
           true),
    {"java/util/concurrent/TimeUnit", "sleep", "(J)V", "(Ljava/lang/Object;J)V",
     (void (*)(void))sleep_units, false},
    DRAW("nextInt", ")I", any_int),
    DRAW("nextInt", "I)I", int_below),
    DRAW("nextInt", "II)I", int_between),
    DRAW("nextLong", ")J", any_long),
    DRAW("nextLong", "J)J", long_below),
    DRAW("nextLong", "JJ)J", long_between),
    DRAW("nextDouble", ")D", any_double),
    DRAW("nextDouble", "D)D", double_below),
    DRAW("nextDouble", "DD)D", double_between),
    DRAW("nextFloat", ")F", any_float),
    DRAW("nextBoolean", ")Z", any_boolean),
};

static struct redirects of_program = {rows, sizeof rows / sizeof *rows, true, false};

static bool starts_with(const char *name, const char *start)
{
    return strncmp(name, start, strlen(start)) == 0;
}

static void on_class_file(interface ti, interface jni, void *redefined, void *loader,
                          const char *name, void *domain, int32_t len, const unsigned char *file,
                          int32_t *new_len, unsigned char **new_file)
{
    bool is_generator = name && (!strcmp(name, "java/util/Random") ||
                                 !strcmp(name, "java/util/concurrent/ThreadLocalRandom"));
    bool is_programs = name && loader && steer_is_on() && !starts_with(name, "jdk/") &&
                       !starts_with(name, "sun/") && !starts_with(name, "com/sun/") &&
                       !starts_with(name, "java/");
    unsigned char *changed;

    (void)jni, (void)redefined, (void)domain;
    if (!(is_generator || is_programs) || CALL(ti, TI_ALLOCATE, int, int64_t, unsigned char **)(
                                              ti, (int64_t)len + REDIRECT_ROOM, &changed) != 0)
        return;
    of_program.spares_seeded = !steer_states_draws();

    size_t changed_len =
        redirect_calls(changed, file, (size_t)len,
                       is_programs ? &of_program : &(struct redirects){.rows = rows, .count = 1});

    if (changed_len) {
        *new_len = (int32_t)changed_len;
        *new_file = changed;
    } else {
        CALL(ti, TI_DEALLOCATE, int, unsigned char *)(ti, changed);
    }
}

/* Asking for class files only now leaves the JVM its quick start. */
static void on_start(interface ti, interface jni, void *thread)
{
    unsigned char file[REDIRECT_ROOM];
    size_t len = redirect_write_class(file, &of_program);
    void *ours = CALL(jni, JNI_DEFINE_CLASS, void *, const char *, void *, const unsigned char *,
                      int32_t)(jni, OUR_CLASS, NULL, file, (int32_t)len);

    (void)thread;
    for (size_t i = 0; i < of_program.count; i++) {
        const struct {
            const char *name, *type;
            void (*native)(void);
        } method = {rows[i].name, rows[i].our_type, rows[i].native};

        CALL(jni, JNI_REGISTER_NATIVES, int, void *, const void *, int32_t)(jni, ours, &method, 1);
    }
    steer_take_role(ROLE_DATE);
    CALL(ti, TI_SET_NOTIFICATION, int, int, int, void *, ...)(ti, true, EVENT_CLASS_FILE, NULL);
}

int Agent_OnLoad(interface vm, char *options, void *reserved);

HOOK int Agent_OnLoad(interface vm, char *options, void *reserved)
{
    void (*const callbacks[])(void) = {(void (*)(void))on_start,
                                       [EVENT_CLASS_FILE - EVENT_VM_INIT] =
                                           (void (*)(void))on_class_file};
    static interface ti; /* the launcher may run itself again, and so name us twice */

    (void)options, (void)reserved;
    if (ti || CALL(vm, VM_GET_ENV, int, interface *, int32_t)(vm, &ti, TI_VERSION) != 0)
        return 0;
    CALL(ti, TI_SET_CALLBACKS, int, const void *, int32_t)(ti, callbacks, sizeof callbacks);
    return CALL(ti, TI_SET_NOTIFICATION, int, int, int, void *, ...)(ti, true, EVENT_VM_INIT, NULL);
}

void Java_playtest_Launcher_steer(interface jni, void *owner, void *steering);

/* The warm JVM starts each case with this. */
HOOK void Java_playtest_Launcher_steer(interface jni, void *owner, void *steering)
{
    const char *text = CALL(jni, JNI_GET_STRING, const char *, void *, void *)(jni, steering, NULL);

    (void)owner;
    steer_begin(text);
    of_program.has_seeded = false;
    CALL(jni, JNI_RELEASE_STRING, void, void *, const char *)(jni, steering, text);
}

#define LAUNCH_PARAMETERS                                                                  \
    int argc, char **argv, int tool_argc, char **tool_argv, int path_count, char **paths,  \
        char *version, char *dotted, char *program, char *launcher, unsigned char is_tool, \
        unsigned char expands, unsigned char windowed, int policy

int JLI_Launch(LAUNCH_PARAMETERS);

/* Every JDK's `java` calls this. JAVA_TOOL_OPTIONS could add the agent too, but says so on stderr.
 */
HOOK int JLI_Launch(LAUNCH_PARAMETERS)
{
    static char option[4096];
    char **longer = calloc((size_t)argc + 2, sizeof *longer);
    Dl_info self;

    steer_take_role(ROLE_NONE);
    if (longer && !is_tool && dladdr(option, &self)) {
        snprintf(option, sizeof option, "-agentpath:%s", self.dli_fname);
        memcpy(longer + 1, argv, (size_t)argc++ * sizeof *longer);
        longer[0] = argv[0];
        longer[1] = option;
        argv = longer;
    }

    int status = REAL(JLI_Launch)(argc, argv, tool_argc, tool_argv, path_count, paths, version,
                                  dotted, program, launcher, is_tool, expands, windowed, policy);

    free(longer);
    return status;
}
