#include "tests/support/sandbox.h"

#include "core/base/words.h"
#include "harness/os/file.h"
#include "harness/os/folder.h"
#include "harness/os/path.h"
#include "harness/run/sandbox/confinement.h"

#include <grp.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    NOBODY = 65534
};

static const struct {
    const char *name;
    bool uses[LAYER_COUNT];
    int landlock_version; /* 0 for the kernel's own */
} mixes[] = {
    {"all layers", {true, true, true}},
    {"without namespaces", {false, true, true}},
    {"without Landlock", {true, false, true}},
    {"without seccomp", {true, true, false}},
    {"namespaces alone", {true, false, false}},
    {"seccomp alone", {false, false, true}},
    {"without namespaces, with the first Landlock", {false, true, true}, 1},
};

static struct confinement available;

static void become_nobody(void)
{
    ck_assert(setgroups(0, NULL) == 0 && setgid(NOBODY) == 0 && setuid(NOBODY) == 0);
    ck_assert(prctl(PR_SET_DUMPABLE, 1L) == 0);
}

const char *sandbox_test_begin(bool as_nobody, const char *program)
{
    char *self = path_absolute("/proc/self/exe"), *build = path_parent(self);
    char *source = string_printf("%s/test-programs/%s", build, program);
    struct buf bytes = {0};
    struct error err;

    assert_ok(file_read(&bytes, source, SIZE_MAX, &err));
    if (as_nobody && geteuid() == 0)
        become_nobody();

    const char *copy = test_path(program);

    assert_ok(file_create(copy, buf_span(&bytes), &err));
    ck_assert(chmod(copy, 0700) == 0);
    assert_ok(probe_confinement(&available, &err));
    buf_release(&bytes);
    free(source);
    free(build);
    free(self);
    return copy;
}

static bool is_available(const bool *uses)
{
    for (enum layer layer = 0; layer < LAYER_COUNT; layer++) {
        if (uses[layer] && !available.uses[layer]) {
            ck_assert_msg(!getenv("CI"), "no confinement test may be skipped in CI, but %s: %s",
                          layer_names[layer], available.why_not[layer]);
            return false;
        }
    }
    return true;
}

const char *sandbox_next_mix(struct confinement *confinement, size_t *index)
{
    while (*index < COUNT_OF(mixes) && !is_available(mixes[*index].uses))
        ++*index;
    if (*index == COUNT_OF(mixes))
        return NULL;
    *confinement = available;
    for (enum layer layer = 0; layer < LAYER_COUNT; layer++)
        confinement->uses[layer] = mixes[*index].uses[layer];
    if (mixes[*index].landlock_version)
        confinement->landlock_version = mixes[*index].landlock_version;
    return mixes[(*index)++].name;
}

struct launch sandbox_launch(const struct confinement *confinement, const char *format, ...)
{
    struct launch launch = {
        .folder = test_path("scratch/own"),
        .limits = limits_for_running,
        .confinement = confinement,
    };
    struct buf line = {0};
    struct error err;
    va_list args;

    va_start(args, format);
    buf_vprintf(&line, format, args);
    va_end(args);
    assert_ok(words_split(&launch.argv, buf_span(&line), &err));
    folder_remove(launch.folder);
    assert_ok(folder_create(launch.folder, &err));
    buf_release(&line);
    return launch;
}

struct ending sandbox_run(struct buf *output, struct launch *launch)
{
    struct buf unwanted = {0};
    struct ending ending;
    struct error err;

    assert_ok(process_run(&ending, output ? output : &unwanted, launch, &err));
    buf_release(&unwanted);
    strlist_release(&launch->argv);
    strlist_release(&launch->env);
    strlist_release(&launch->readable);
    return ending;
}
