#include "harness/sim/trial.h"

#include "core/base/words.h"
#include "harness/case/transcript.h"
#include "harness/os/folder.h"
#include "harness/os/path.h"
#include "harness/os/workers.h"
#include "harness/referee/rehearsal.h"
#include "harness/referee/shrink.h"
#include "harness/report/cases.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>

/* Games are played in waves that start small. A program that hangs is given up between two of
 * them, so where that happens does not depend on the number of workers. */
enum {
    WAVE_MIN = 4,
    WAVE_MAX = 256,
    TIMEOUTS_MAX = 4,
    KIND_MAX_BYTES = 256,
};

struct outcome_of_game {
    enum verdict verdict;
    char kind[KIND_MAX_BYTES]; /* empty for a pass */
};

struct wave {
    const struct trial *trial;
    struct outcome_of_game *outcomes; /* shared with the workers */
};

/* Plays a game, and shrinks a failure in up to that many more runs. Release *out either way. */
static int examine(struct failure *out, const struct trial *trial, const struct script *script,
                   size_t runs, struct error *err)
{
    struct test_case test = {0};
    struct capture capture;
    int rc = rehearse(&test, trial->plan->request.game, script, err);

    *out = (struct failure){0};
    case_set_limits(&test, &trial->limits);
    if (rc == 0 && (rc = program_play(&capture, trial->program, &test, err)) == 0) {
        struct judgement judgement = judge(&test.expected, &capture);

        if (judgement.verdict != VERDICT_PASS)
            *out = shrink(&test, &capture,
                          &(struct rerun){rerun_program, trial->program, .runs = runs});
        judgement_release(&judgement);
        capture_release(&capture);
    }
    case_release(&test);
    return rc;
}

static int judge_game(void *context, size_t job, struct error *err)
{
    const struct wave *wave = context;
    struct outcome_of_game *outcome = &wave->outcomes[job];
    struct failure failure;
    int rc = examine(&failure, wave->trial, &wave->trial->waiting[job].script, 0, err);
    enum verdict verdict = outcome->verdict = failure.judgement.verdict;

    if (verdict != VERDICT_PASS)
        snprintf(outcome->kind, sizeof outcome->kind, "%s: %s", verdict_names[verdict],
                 failure.rule ? failure.rule : verdict_meanings[verdict]);
    failure_release(&failure);
    return rc;
}

static int check_worker(void *context, size_t job, const char *death, struct error *err)
{
    (void)context;
    (void)job;
    return death ? error_system(err, "a worker %s; try again with fewer --jobs", death) : 0;
}

/* The name is a game's own, so that shards can share the folder. */
static int save_example(struct buf *detail, const struct trial *trial,
                        const struct trial_game *game, struct error *err)
{
    const struct request *request = &trial->plan->request;
    const char *path = PATH_PRINTF("%s/%s-%zu-%" PRIu64 TRANSCRIPT_SUFFIX, trial->folder,
                                   request->game->name, game->row + 1, game->index);
    struct failure failure;
    int rc = examine(&failure, trial, &game->script, SHRINK_RUNS, err);

    if (rc == 0 && failure.judgement.verdict == VERDICT_PASS) {
        buf_add_text(detail, "  It passed when it was played again; look for chance, a clock or a "
                             "file that is kept.\n");
    } else if (rc == 0 && (rc = folder_create(trial->folder, err)) == 0) {
        rc = transcript_save(&failure.game, path, err);
        judgement_write_text(detail, &failure.judgement);
        buf_add_text(detail, "  playtest replay ");
        words_quote(detail, path);
        buf_add_text(detail, " -- ");
        words_join(detail, &request->program);
        buf_add_byte(detail, '\n');
    }
    failure_release(&failure);
    return rc;
}

static int note_failure(struct trial *trial, const struct trial_game *game, const char *kind,
                        bool was_played, struct error *err)
{
    struct row *rows = trial->plan->rows;
    struct buf detail = {0};
    bool is_new = true;

    for (size_t row = 0; is_new && row <= game->row; row++)
        is_new = !incidents_find(&rows[row].incidents, kind);

    int rc = is_new && was_played ? save_example(&detail, trial, game, err) : 0;

    incidents_add(&rows[game->row].incidents,
                  &(struct incident){true, kind, 1, game->index, buf_text(&detail)});
    buf_release(&detail);
    return rc;
}

static int play_wave(struct trial *trial, struct error *err)
{
    size_t size = trial->count * sizeof(struct outcome_of_game);
    struct wave wave = {
        trial, mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0)};

    if (wave.outcomes == MAP_FAILED)
        return error_errno(err, "cannot start a worker process");

    int rc = workers_run(
        &(struct work){trial->count, trial->jobs, &wave, judge_game, NULL, check_worker}, err);

    for (size_t i = 0; rc == 0 && i < trial->count; i++) {
        trial->timeouts += wave.outcomes[i].verdict == VERDICT_TIMEOUT;
        if (wave.outcomes[i].verdict != VERDICT_PASS)
            rc = note_failure(trial, &trial->waiting[i], wave.outcomes[i].kind, true, err);
    }
    trial->played += trial->count;
    munmap(wave.outcomes, size);
    return rc;
}

int trial_flush(struct trial *trial, struct error *err)
{
    int rc = trial->count ? play_wave(trial, err) : 0;

    trial_release(trial);
    return rc;
}

int trial_add(struct trial *trial, struct trial_game game, struct error *err)
{
    if (trial->timeouts >= TIMEOUTS_MAX) {
        script_release(&game.script);
        return note_failure(trial, &game, "not played, after too many timeouts", false, err);
    }
    ARRAY_PUSH(trial->waiting, trial->count, game);
    return trial->count == WAVE_MAX || trial->count >= WAVE_MIN + trial->played
               ? trial_flush(trial, err)
               : 0;
}

void trial_release(struct trial *trial)
{
    while (trial->count)
        script_release(&trial->waiting[--trial->count].script);
    free(trial->waiting);
    trial->waiting = NULL;
}
