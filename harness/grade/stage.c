#include "harness/grade/stage.h"

#include "harness/os/folder.h"
#include "harness/os/scratch.h"
#include "harness/run/terminal/terminal.h"

static int play_in(struct capture *out, const struct stage *stage, const char *folder,
                   const struct stage_driver *driver, struct error *err)
{
    struct launch launch = {
        .env = stage->program->env,
        .folder = folder,
        .readable = stage->program->readable,
        .limits = *stage->limits,
        .confinement = stage->confinement,
    };

    strlist_add_all(&launch.argv, &stage->program->argv);
    strlist_add_all(&launch.argv, driver->args);

    int rc = driver->drive(out, &launch, driver->context, err);

    /* Stack traces name the folder, which is another on every run. */
    if (rc == 0)
        log_replace(&out->log, folder, ".");
    strlist_release(&launch.argv);
    return rc;
}

int stage_drive(struct capture *out, const struct stage *stage, const struct stage_driver *driver,
                struct error *err)
{
    char *folder;

    if (scratch_create(&folder, err) != 0)
        return -1;

    int rc = folder_copy(stage->program->folder, folder, err);

    if (rc == 0)
        rc = play_in(out, stage, folder, driver, err);
    scratch_release(folder);
    return rc;
}

static int replay(struct capture *out, const struct launch *launch, const void *script,
                  struct error *err)
{
    return terminal_replay(out, launch, script, err);
}

static bool went_as_written(const struct capture *capture, const struct transcript *transcript)
{
    return log_equal(&capture->log, &transcript->log) && !capture->wanted_more &&
           (!transcript->states_status || capture->ending.status == transcript->status);
}

int stage_play_afresh(struct capture *out, const struct stage *stage,
                      const struct transcript *transcript, struct error *err)
{
    return stage_drive(out, stage,
                       &(struct stage_driver){&transcript->args, replay, &transcript->log}, err);
}

int stage_play(struct capture *out, struct stage *stage, const struct transcript *transcript,
               struct error *err)
{
    struct warm_case asked = {stage->program, stage->limits, stage->confinement, &transcript->args,
                              &transcript->log};

    if (!warm_run_play(out, &stage->warm, &asked))
        return stage_play_afresh(out, stage, transcript, err);
    stage->has_warm_failure |= !went_as_written(out, transcript);
    return 0;
}

void stage_go_cold(struct stage *stage)
{
    warm_run_give_up(&stage->warm);
    stage->has_warm_failure = false;
}

void stage_close(struct stage *stage)
{
    warm_run_close(&stage->warm);
}
