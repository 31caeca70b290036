/* What `replay` plays each case with: the command after "--", the built-in game that the case
 * names, or what the sources build under the case's assignment. */
#ifndef PLAYTEST_CLI_REPLAY_PROGRAMS_H
#define PLAYTEST_CLI_REPLAY_PROGRAMS_H

#include "harness/cli/arguments.h"
#include "harness/grade/results.h"
#include "harness/grade/stand.h"

extern const struct option option_source, option_sandbox;

/* Start as {.args = ...}, and end with replay_programs_release() whatever fails. */
struct replay_programs {
    const struct arguments *args;
    struct confinement confinement;
    struct toolchains *toolchains; /* once something is confined, built or checked */
    /* Bare until a stand-in is missed, as making them takes a tenth of a short replay. */
    enum lodging lodging;
    struct submission submission;
    struct replay_build *builds;
    size_t build_count;
};

int replay_programs_open(struct replay_programs *programs, struct error *err);
void replay_programs_release(struct replay_programs *programs);

/* loaded has one case, which was read from path. Returns whether there is a program for it, or -1.
 * Only the lack of sources, or of a driver in their language, leaves a case without one. If it has
 * one, loaded must outlive the programs. */
int replay_programs_prepare(struct replay_programs *programs, struct assignment *loaded,
                            const char *path, struct error *err);

/* Plays and judges such a case. On success the caller ends *capture with capture_release(). */
int replay_programs_play(struct case_result *played, struct capture *capture,
                         struct replay_programs *programs, const struct assignment *loaded,
                         struct error *err);

#endif
