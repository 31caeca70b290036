/* Finding out which layers work here, by trying them. */
#ifndef PLAYTEST_SANDBOX_PROBE_H
#define PLAYTEST_SANDBOX_PROBE_H

#include "harness/sandbox/confinement.h"

/* Names layers to do without, with commas between them. */
#define PROBE_OFF_VARIABLE "PLAYTEST_SANDBOX_OFF"

/* The reason given for such a layer. */
#define PROBE_SWITCHED_OFF "switched off by " PROBE_OFF_VARIABLE

/* Uses every layer that works and is not switched off. Fails if the variable is misspelt, or if
 * no program can be started at all. */
int probe_confinement(struct confinement *confinement, struct error *err);

#endif
