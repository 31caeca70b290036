#include "harness/cli/confine.h"

const struct option option_allow_unconfined = {
    .name = "--allow-unconfined",
    .help = "go on even if files or the network cannot be protected here",
};

int confine_choose(struct confinement *confinement, const struct arguments *args, struct error *err)
{
    (void)args;
    (void)err;
    *confinement = (struct confinement){0};
    return 0;
}
