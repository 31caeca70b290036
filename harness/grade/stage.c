#include "harness/grade/stage.h"

#include "harness/os/folder.h"
#include "harness/os/scratch.h"
#include "harness/terminal/terminal.h"

static int play_in(struct capture *out, const struct stage *stage, const char *folder,
                   const struct transcript *transcript, struct error *err)
{
    struct launch launch = {
        .env = stage->program->env,
        .folder = folder,
        .readable = stage->program->readable,
        .limits = *stage->limits,
        .confinement = stage->confinement,
    };

    strlist_add_all(&launch.argv, &stage->program->argv);
    strlist_add_all(&launch.argv, &transcript->args);

    int rc = terminal_replay(out, &launch, &transcript->screen, err);

    /* Stack traces name the folder, which is another on every run. */
    if (rc == 0)
        screen_replace(&out->screen, folder, ".");
    strlist_release(&launch.argv);
    return rc;
}

int stage_play(struct capture *out, struct stage *stage, const struct transcript *transcript,
               struct error *err)
{
    char *folder;

    if (scratch_create(&folder, err) != 0)
        return -1;

    int rc = folder_copy(stage->program->folder, folder, err);

    if (rc == 0)
        rc = play_in(out, stage, folder, transcript, err);
    scratch_release(folder);
    return rc;
}
