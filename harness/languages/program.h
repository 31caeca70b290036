/* Making a program that the runner can start: of sources, or of a command that a user typed. Either
 * way it meets the same surroundings, so that what was recorded from one passes with the other. */
#ifndef PLAYTEST_LANGUAGES_PROGRAM_H
#define PLAYTEST_LANGUAGES_PROGRAM_H

#include "harness/languages/sources.h"
#include "harness/languages/toolchains.h"
#include "harness/run/run.h"

/* Whatever is the student's doing, sources->problem included, is a success with *failure set: why
 * there is nothing to run, or the compiler's words. That is bounded, the same on every run and free
 * of temporary paths, but must be escaped. Failing means the verdict `error`: a compiler is
 * missing, and *err names the package to install, or it could not run. Either way, the caller frees
 * *failure and ends *out with program_release(). */
int program_build(struct program *out, char **failure, const struct sources *sources,
                  const struct recipe *recipe, struct toolchains *toolchains, struct error *err);

/* The line of a build's output that names the mistake, from the start of the line or of a linker's
 * complaint. */
struct span build_failure_line(const char *problem);

/* Where a command runs if it is not confined. */
enum lodging {
    LODGING_BARE,  /* in our folder, without the stand-ins and support files, which need a scratch
                      one */
    LODGING_HERE,  /* in our folder */
    LODGING_APART, /* in an empty one, as a case with files needs */
};

/* With toolchains, the program is confined as they are: it runs in an empty folder, and may read
 * the paths that the command names. Release *out either way. */
int program_of_command(struct program *out, const struct strlist *command,
                       struct toolchains *toolchains, enum lodging lodging, struct error *err);

/* own_statuses for a program that is already built, from its sources if they lie beside it or below
 * our folder. The caller frees it. */
char *program_find_own_statuses(const char *path);

/* Notes each command of Windows that the code runs, and for which every program gets a stand-in. */
void program_note_stand_ins(struct sources *sources);

/* Whether a shell seems to have complained that there was none. */
bool program_missed_stand_in(const struct capture *capture);

#endif
