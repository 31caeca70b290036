/* Which of the kernel's means confine a program here, and what they protect. */
#ifndef PLAYTEST_RUN_SANDBOX_CONFINEMENT_H
#define PLAYTEST_RUN_SANDBOX_CONFINEMENT_H

#include "core/base/error.h"
#include "core/base/strlist.h"

enum layer {
    LAYER_NAMESPACES,
    LAYER_LANDLOCK,
    LAYER_SECCOMP,
    LAYER_USER, /* the last resort, and only if it is asked for */
    LAYER_COUNT,
};

enum protection {
    PROTECT_FILES,
    PROTECT_NETWORK,
    PROTECT_PROCESSES,
    PROTECT_COUNT,
};

extern const char *const layer_names[LAYER_COUNT];
extern const char *const protection_names[PROTECT_COUNT];

/* Plain data. With {0}, a program has only its limits and a clean environment. */
struct confinement {
    bool uses[LAYER_COUNT];
    int landlock_version;
    char why_not[LAYER_COUNT][200]; /* for each layer that is not used, unless it is not needed */
    struct strlist hidden; /* borrowed paths, unreadable even inside a folder that is readable */
};

bool confinement_protects(const struct confinement *confinement, enum protection protection);

/* Adds what is in force, for results to record: the protections, "limits", then the layers.
 * NULL, which is no confinement, gives only "limits". */
void confinement_names(struct strlist *names, const struct confinement *confinement);

/* Names layers to do without, with commas between them. */
#define PROBE_OFF_VARIABLE "PLAYTEST_SANDBOX_OFF"

/* The reason given for such a layer. */
#define PROBE_SWITCHED_OFF "switched off by " PROBE_OFF_VARIABLE

/* If this is set and the other layers cannot protect files, programs run as an ordinary user. */
#define PROBE_USER_VARIABLE "PLAYTEST_SANDBOX_USER"

/* That protects only what the files' permissions do. Fails if a hidden path is open to everyone. */
int user_check_hidden(const struct confinement *confinement, struct error *err);

/* Uses every layer that works and is not switched off. Fails if the variable is misspelt, or if
 * no program can be started at all. */
int probe_confinement(struct confinement *confinement, struct error *err);

#endif
