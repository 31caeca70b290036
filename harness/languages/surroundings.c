/* What every program finds around it, however it was built or started. */
#include "core/base/mem.h"
#include "harness/languages/build.h"
#include "harness/os/file.h"
#include "harness/os/path.h"
#include "harness/os/scratch.h"

#include <glob.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* What students on Windows use to tidy their console. A stand-in neither prints nor reads, just as
 * `clear` does not on the terminal that programs get here. */
static const char *const stand_ins[] = {"cls", "CLS", "pause", "PAUSE", "Pause"};

void program_note_stand_ins(struct sources *sources)
{
    for (size_t i = 0; i < COUNT_OF(stand_ins) && sources_hold(sources, "system"); i++) {
        for (const char *quote = "\"'"; *quote; quote++) {
            char *call = string_printf("(%c%s%c)", *quote, stand_ins[i], *quote);

            if (sources_hold(sources, call))
                repairs_add(&sources->repairs,
                            "the command %s exists only on Windows; a stand-in does nothing",
                            stand_ins[i]);
            free(call);
        }
    }
}

/* One file under every name, since this is on the way of even the shortest replay. A shell runs an
 * empty file as a script. */
static int write_stand_ins(const char *folder, struct error *err)
{
    char *first = path_join(folder, stand_ins[0]);
    bool written = mknod(first, S_IFREG | S_IRWXU, 0) == 0;

    for (size_t i = 1; written && i < COUNT_OF(stand_ins); i++) {
        char *path = path_join(folder, stand_ins[i]);

        written = link(first, path) == 0;
        free(path);
    }
    free(first);
    return written ? 0 : error_errno(err, "cannot write to the scratch folder %s", folder);
}

int surroundings_furnish(struct program *program, const char *folders, struct error *err)
{
    static char *folder; /* it goes with the rest of the scratch folders */

    if (!folder && (scratch_create(&folder, err) != 0 || write_stand_ins(folder, err) != 0)) {
        scratch_release(folder);
        folder = NULL;
        return -1;
    }
    for (size_t i = 0; language_at(i); i++)
        argv_add_words(&program->env, language_at(i)->environment);
    strlist_printf(&program->env, "PATH=%s:%s", folders, folder);
    strlist_add(&program->readable, folder);
    return 0;
}

void surroundings_grant(struct program *program, const struct language *language)
{
    struct strlist patterns = {0};

    for (size_t i = 0; language_at(i); i++)
        if (!language || language == language_at(i))
            argv_add_words(&patterns, language_at(i)->system_files);
    for (size_t i = 0; i < patterns.count; i++) {
        glob_t found = {0};

        if (glob(patterns.items[i], 0, NULL, &found) == 0)
            for (size_t k = 0; k < found.gl_pathc; k++)
                strlist_add(&program->readable, found.gl_pathv[k]);
        globfree(&found);
    }
    strlist_release(&patterns);
}
