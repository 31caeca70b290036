#include "harness/cli/confine.h"

#include "harness/cli/console.h"
#include "harness/cli/options.h"

#include <string.h>
#include <sys/stat.h>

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
        strlist_add(&named_paths, args->given[i].text);
    confinement->hidden = named_paths;
}

/* Any user may read a command line in /proc, and new files unless the umask forbids it. */
static int keep_from_other_users(const struct confinement *confinement,
                                 const struct arguments *args, struct error *err)
{
    char *seed = (char *)arguments_text(args, &option_seed);

    if (seed)
        memset(seed, '?', strlen(seed));
    umask(S_IRWXG | S_IRWXO);
    return user_check_hidden(confinement, err);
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
    if (confinement->uses[LAYER_USER] && keep_from_other_users(confinement, args, err) != 0)
        return -1;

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

void confine_open_report(struct json *json, int version, const struct confinement *confinement)
{
    struct strlist names = {0};

    confinement_names(&names, confinement);
    json_open_document(json, version);
    json_texts(json, "protections", &names);
    strlist_release(&names);
}
