#include "harness/cli/confine.h"

#include "harness/cli/console.h"
#include "harness/run/sandbox/confinement.h"

const struct option option_allow_unconfined = {
    .name = "--allow-unconfined",
    .help = "go on even if files or the network cannot be protected here",
};

/* Lasts as long as the process, like the command line that it comes from. */
static struct strlist named_paths;

static void hide_named_paths(struct confinement *confinement, const struct arguments *args)
{
    strlist_release(&named_paths);
    strlist_add_all(&named_paths, &args->operands);
    for (size_t i = 0; i < args->given_count; i++)
        if (args->given[i].text)
            strlist_add(&named_paths, args->given[i].text);
    confinement->hidden = named_paths;
}

const char *confine_exposure(const struct confinement *confinement)
{
    if (!confinement_protects(confinement, PROTECT_NETWORK))
        return "your files and the network";
    return confinement_protects(confinement, PROTECT_FILES) ? NULL : "your files";
}

int confine_choose(struct confinement *confinement, const struct arguments *args, struct error *err)
{
    if (probe_confinement(confinement, err) != 0)
        return -1;
    hide_named_paths(confinement, args);

    const char *exposed = confine_exposure(confinement);

    if (exposed && !arguments_has(args, &option_allow_unconfined))
        return error_system(err,
                            "cannot protect %s from the programs here; `playtest doctor` says how "
                            "to mend that, or pass %s to run them anyway",
                            exposed, option_allow_unconfined.name);
    if (exposed)
        console_message("warning: the programs can reach %s", exposed);
    return 0;
}
