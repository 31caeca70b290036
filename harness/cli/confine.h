/* Choosing the confinement, for every command that runs students' code. */
#ifndef PLAYTEST_CLI_CONFINE_H
#define PLAYTEST_CLI_CONFINE_H

#include "harness/cli/arguments.h"
#include "harness/format/json.h"
#include "harness/run/sandbox/confinement.h"

extern const struct option option_allow_unconfined;

/* Uses every layer that works here. If that leaves files or the network open, it warns when
 * --allow-unconfined was given, and otherwise fails. Every path on the command line is hidden
 * from the programs. Call it once, before forking workers. */
int confine_choose(struct confinement *confinement, const struct arguments *args,
                   struct error *err);

/* Opens a report's top-level object, with what was in force. confinement may be NULL. */
void confine_open_report(struct json *json, int version, const struct confinement *confinement);

/* What must be protected and is not, in words: "your files". NULL if all is well. */
const char *confine_exposure(const struct confinement *confinement);

#endif
