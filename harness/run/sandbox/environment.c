#include "harness/run/sandbox/spawn.h"

#include <string.h>
#include <unistd.h>

/* The first value given for a name stands. */
static void offer(struct strlist *env, const char *variable)
{
    size_t name_len = strcspn(variable, "=") + 1;

    for (size_t i = 0; i < env->count; i++)
        if (strncmp(env->items[i], variable, name_len) == 0)
            return;
    strlist_add(env, variable);
}

static void add_confined(struct strlist *offers, const char *folder)
{
    strlist_add(offers, "PATH=" CONFINED_PATH);
    strlist_add(offers, "USER=student");
    if (folder) {
        strlist_printf(offers, "HOME=%s", folder);
        strlist_printf(offers, "TMPDIR=%s", folder);
    }
}

void environment_build(struct strlist *env, const struct launch *launch)
{
    struct strlist offers = {0};

    for (size_t i = launch->env.count; i > 0; i--)
        strlist_add(&offers, launch->env.items[i - 1]);
    strlist_add(&offers, "TERM=dumb");
    strlist_add(&offers, "LANG=C.UTF-8");
    strlist_add(&offers, "LC_ALL=C.UTF-8");
    if (launch->folder)
        strlist_printf(&offers, "PWD=%s", launch->folder);
    if (launch->confinement)
        add_confined(&offers, launch->folder);
    for (size_t i = 0; i < offers.count; i++)
        offer(env, offers.items[i]);
    for (char **ours = environ; !launch->confinement && ours && *ours; ours++)
        offer(env, *ours);
    strlist_release(&offers);
}
