/* What every program finds around it, however it was built or started. */
#include "harness/languages/build.h"
#include "harness/os/asset.h"
#include "harness/os/path.h"
#include "harness/os/scratch.h"

#include <errno.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define PRELOADED "libplaytest-steer.so"

/* What students on Windows use to tidy their console. A stand-in neither prints nor reads, just as
 * `clear` does not on the terminal that programs get here. */
#define STAND_INS                                                                                 \
    "cls Cls CLS pause Pause PAUSE color Color COLOR title Title TITLE mode Mode MODE chcp CHCP " \
    "cmd"
#define STAND_IN "cls"

static bool runs_command(const struct sources *sources, struct span name)
{
    bool runs = false;

    for (const char *quote = "\"'"; *quote; quote++) {
        for (const char *next = (const char[]){*quote, ' ', '>', '\0'}; *next; next++) {
            char *call = string_printf("system(%c%.*s%c", *quote, SPAN_ARGS(name), *next);

            runs |= sources_hold(sources, call);
            free(call);
        }
    }
    return runs;
}

void program_note_stand_ins(struct sources *sources)
{
    for (struct span rest = span_of(sources_hold(sources, "system(") ? STAND_INS : ""); rest.len;) {
        struct span name = span_cut_word(&rest);

        if (runs_command(sources, name))
            repairs_add(&sources->repairs,
                        "the command %.*s exists only on Windows; a stand-in does nothing",
                        SPAN_ARGS(name));
    }
}

bool program_missed_stand_in(const struct capture *capture)
{
    bool missed = false;

    for (struct span rest = span_of(STAND_INS); rest.len && !missed;) {
        struct span name = span_cut_word(&rest);
        char *complaint = string_printf(": %.*s: ", SPAN_ARGS(name));

        missed = span_has(buf_span(&capture->log.bytes), complaint);
        free(complaint);
    }
    return missed;
}

/* They are links to one script, since a new file takes several times as long to make. */
static int write_stand_ins(const char *folder, struct error *err)
{
    for (struct span rest = span_of(STAND_INS); rest.len;) {
        struct span name = span_cut_word(&rest);
        const char *path = PATH_PRINTF("%s/%.*s", folder, SPAN_ARGS(name));

        if (link(PATH_IN(folder, STAND_IN), path) != 0 && errno != EEXIST)
            return error_errno(err, "cannot link %s (set TMPDIR to use another place)", path);
    }
    return 0;
}

static int write_support(char **out, struct error *err)
{
    struct file_set scripts = {0};
    struct strlist assets = {0};
    char *folder;

    if (scratch_create(&folder, err) != 0)
        return -1;
    file_set_add(&scripts, STAND_IN, span_of("#!/bin/sh\n"));
    strlist_add(&assets, PRELOADED);
    for (size_t i = 0; language_at(i); i++)
        argv_add_words(&assets, language_at(i)->support_files);
    for (size_t i = 0; i < assets.count; i++)
        file_set_add(&scripts, path_name(assets.items[i]), asset_find(assets.items[i]));

    int rc = file_set_write(&scripts, folder, err) == 0 ? write_stand_ins(folder, err) : -1;

    if (rc == 0)
        *out = folder;
    else
        scratch_release(folder);
    file_set_release(&scripts);
    strlist_release(&assets);
    return rc;
}

/* LD_PRELOAD cannot hold a space. A sanitiser would object to a library before its own. */
static void add_hooks(struct program *program, const char *support)
{
    bool is_spaced = strchr(support, ' ');

    if (is_spaced)
        surroundings_hook(program, "LD_LIBRARY_PATH", ":", support);
    surroundings_hook(program, "LD_PRELOAD", ":", PATH_IN(is_spaced ? "" : support, PRELOADED));
    surroundings_hook(program, "ASAN_OPTIONS", ":", "verify_asan_link_order=0");
    strlist_add(&program->hooks, "TZ=UTC");
}

int surroundings_furnish(struct program *program, const char *folders, const char *from,
                         struct error *err)
{
    static char *folder; /* it goes with the rest of the scratch folders */

    for (size_t i = 0; language_at(i); i++)
        argv_add_words(&program->env, language_at(i)->environment);
    if (!folders)
        return 0;
    if (!folder && write_support(&folder, err) != 0)
        return -1;
    strlist_printf(&program->env, "PATH=%s:%s", folders, folder);
    program->support = folder;
    strlist_add(&program->readable, folder);
    add_hooks(program, folder);
    for (size_t i = 0; language_at(i); i++)
        if (language_at(i)->furnish)
            language_at(i)->furnish(program, folder, from);
    return 0;
}

static char *extended(const struct program *program, const char *variable, const char *separator,
                      const char *item)
{
    const char *before = program->confinement ? NULL : getenv(variable);

    for (size_t i = 0; i < program->env.count; i++) {
        struct span rest = span_of(program->env.items[i]);

        if (span_is(span_cut(&rest, '='), variable))
            before = rest.data;
    }
    return string_printf("%s=%s%s%s", variable, before ? before : "", before ? separator : "",
                         item);
}

void surroundings_extend(struct program *program, const char *variable, const char *folder)
{
    strlist_adopt(&program->env, extended(program, variable, ":", folder));
}

void surroundings_hook(struct program *program, const char *variable, const char *separator,
                       const char *item)
{
    strlist_adopt(&program->hooks, extended(program, variable, separator, item));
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
