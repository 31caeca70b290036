/* What every program finds around it, however it was built or started. */
#include "core/base/mem.h"
#include "harness/languages/build.h"
#include "harness/os/scratch.h"

#include <glob.h>
#include <stdlib.h>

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

bool program_missed_stand_in(const struct capture *capture)
{
    bool missed = false;

    for (size_t i = 0; i < COUNT_OF(stand_ins) && !missed; i++) {
        char *complaint = string_printf(" %s: ", stand_ins[i]);

        missed = span_find(buf_span(&capture->log.bytes), span_of(complaint)) != SPAN_NOT_FOUND;
        free(complaint);
    }
    return missed;
}

static int write_stand_ins(char **out, struct error *err)
{
    struct file_set scripts = {0};
    char *folder;

    if (scratch_create(&folder, err) != 0)
        return -1;
    for (size_t i = 0; i < COUNT_OF(stand_ins); i++)
        file_set_add(&scripts, stand_ins[i], span_of("#!/bin/sh\n"));

    int rc = file_set_write(&scripts, folder, err);

    if (rc == 0)
        *out = folder;
    else
        scratch_release(folder);
    file_set_release(&scripts);
    return rc;
}

int surroundings_furnish(struct program *program, const char *folders, struct error *err)
{
    static char *folder; /* it goes with the rest of the scratch folders */

    for (size_t i = 0; language_at(i); i++)
        argv_add_words(&program->env, language_at(i)->environment);
    if (!folders)
        return 0;
    if (!folder && write_stand_ins(&folder, err) != 0)
        return -1;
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
