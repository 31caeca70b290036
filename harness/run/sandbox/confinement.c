#include "harness/run/sandbox/confinement.h"

const char *const layer_names[] = {"namespaces", "landlock", "seccomp", "user"};
const char *const protection_names[] = {"files", "network", "processes"};

bool confinement_protects(const struct confinement *confinement, enum protection protection)
{
    const bool *uses = confinement->uses;

    if (uses[LAYER_NAMESPACES])
        return true;
    if (uses[LAYER_USER] && protection != PROTECT_NETWORK)
        return true;

    /* Landlock lets chmod and Unix sockets pass, and seccomp cannot tell one path from another,
     * which includes the memory of other processes in /proc. */
    return uses[LAYER_SECCOMP] && (uses[LAYER_LANDLOCK] || protection == PROTECT_NETWORK);
}

void confinement_names(struct strlist *names, const struct confinement *confinement)
{
    for (enum protection protection = 0; confinement && protection < PROTECT_COUNT; protection++)
        if (confinement_protects(confinement, protection))
            strlist_add(names, protection_names[protection]);
    strlist_add(names, "limits");
    for (enum layer layer = 0; confinement && layer < LAYER_COUNT; layer++)
        if (confinement->uses[layer])
            strlist_add(names, layer_names[layer]);
}
