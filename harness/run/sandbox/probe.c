#include "core/base/choice.h"
#include "harness/run/sandbox/confinement.h"
#include "harness/run/sandbox/layers.h"
#include "harness/run/sandbox/process.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void give_up(struct confinement *confinement, enum layer layer, const char *why)
{
    confinement->uses[layer] = false;
    snprintf(confinement->why_not[layer], sizeof confinement->why_not[layer], "%.190s", why);
}

static int switch_off(struct confinement *confinement, struct error *err)
{
    const char *names = getenv(PROBE_OFF_VARIABLE);

    for (struct span rest = span_of(names ? names : ""); rest.len;) {
        int layer =
            choice_find(CHOICES(layer_names), span_trim(span_cut(&rest, ',')), "layer", err);

        if (layer < 0)
            return error_within(err, PROBE_OFF_VARIABLE);
        give_up(confinement, (enum layer)layer, PROBE_SWITCHED_OFF);
    }
    return 0;
}

/* Takes every step of a launch but the last. */
static int rehearse(const struct confinement *confinement, struct error *err)
{
    struct ending ending;
    struct buf output = {0};
    int rc = process_run(&ending, &output, &(struct launch){.confinement = confinement}, err);

    buf_release(&output);
    if (rc == 0 && ending.signal)
        return error_system(err, "setting it up was stopped: %s", strsignal(ending.signal));
    return rc;
}

static int try_one_by_one(struct confinement *confinement, struct error *err)
{
    static const enum layer order[] = {LAYER_USER, LAYER_NAMESPACES, LAYER_LANDLOCK, LAYER_SECCOMP};
    struct confinement trial = {.landlock_version = confinement->landlock_version};

    if (rehearse(&trial, err) != 0)
        return -1;
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        enum layer layer = order[i];

        trial.uses[layer] = confinement->uses[layer];
        if (trial.uses[layer] && rehearse(&trial, err) != 0) {
            trial.uses[layer] = false;
            give_up(confinement, layer, err->text);
        }
    }
    return 0;
}

static int keep_what_works(struct confinement *confinement, struct error *err)
{
    return rehearse(confinement, err) == 0 ? 0 : try_one_by_one(confinement, err);
}

/* The filter is tried again, because beside a user it needs no listener. */
static int fall_back_on_user(struct confinement *confinement, bool wants_seccomp, struct error *err)
{
    const char *wanted = getenv(PROBE_USER_VARIABLE);

    if (*confinement->why_not[LAYER_USER])
        return 0;
    if (!wanted || !*wanted) {
        give_up(confinement, LAYER_USER, "it was not asked for");
        return 0;
    }
    confinement->uses[LAYER_USER] = true;
    confinement->uses[LAYER_SECCOMP] = wants_seccomp;
    if (wants_seccomp)
        *confinement->why_not[LAYER_SECCOMP] = '\0';
    return keep_what_works(confinement, err);
}

int probe_confinement(struct confinement *confinement, struct error *err)
{
    *confinement = (struct confinement){.uses = {true, true, true}};
    confinement->landlock_version = landlock_version();
    if (confinement->landlock_version < 0)
        give_up(confinement, LAYER_LANDLOCK,
                errno == EOPNOTSUPP ? "it was not enabled when the kernel started"
                                    : "the kernel lacks it, or a container refuses it");
    if (switch_off(confinement, err) != 0)
        return -1;

    bool wants_seccomp = confinement->uses[LAYER_SECCOMP];

    if (keep_what_works(confinement, err) != 0)
        return -1;
    return confinement_protects(confinement, PROTECT_FILES)
               ? 0
               : fall_back_on_user(confinement, wants_seccomp, err);
}
