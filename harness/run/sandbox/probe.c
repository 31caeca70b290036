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

        if (layer < 0) {
            error_prefix(err, PROBE_OFF_VARIABLE);
            return -1;
        }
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
    struct confinement trial = {.landlock_version = confinement->landlock_version};

    if (rehearse(&trial, err) != 0)
        return -1;
    for (enum layer layer = 0; layer < LAYER_COUNT; layer++) {
        trial.uses[layer] = confinement->uses[layer];
        if (trial.uses[layer] && rehearse(&trial, err) != 0) {
            trial.uses[layer] = false;
            give_up(confinement, layer, err->text);
        }
    }
    return 0;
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
    return rehearse(confinement, err) == 0 ? 0 : try_one_by_one(confinement, err);
}
