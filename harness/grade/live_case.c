#include "harness/grade/live_case.h"

#include "core/game/referee.h"
#include "core/games/games.h"
#include "harness/referee/live.h"

#include <stdlib.h>
#include <time.h>

enum {
    DRAWS = 4,
    NS_PER_SECOND = 1000000000,
    CLOCK_LAG_NS = 20000000, /* time() reads a clock that lags by up to a tick */
};

struct draw {
    const struct game *game;
    struct transcript expected;
    struct capture capture;
    struct judgement judgement;
};

static int drive(struct capture *out, const struct launch *launch, const void *context,
                 struct error *err)
{
    struct draw *draw = *(struct draw *const *)context;

    return live_play(out, &draw->expected, launch, draw->game, err);
}

static int play_draw(struct draw *draw, const struct stage *stage, struct error *err)
{
    const struct stage_driver driver = {&(struct strlist){0}, drive, &draw};

    if (stage_drive(&draw->capture, stage, &driver, err) != 0)
        return -1;
    draw->judgement = judge(&draw->expected, &draw->capture);
    return 0;
}

static void release_draw(struct draw *draw)
{
    transcript_release(&draw->expected);
    log_release(&draw->capture.log);
    judgement_release(&draw->judgement);
}

/* A program that is seeded by time() draws the same deal for a whole second. */
static void await_next_second(void)
{
    struct timespec now;

    clock_gettime(CLOCK_REALTIME, &now);
    nanosleep(&(struct timespec){.tv_nsec = NS_PER_SECOND - 1 - now.tv_nsec}, NULL);
    nanosleep(&(struct timespec){.tv_nsec = CLOCK_LAG_NS}, NULL);
}

static bool deserves_another(const struct draw *draw)
{
    return draw->judgement.verdict == VERDICT_WRONG || draw->judgement.verdict == VERDICT_CRASH;
}

/* One misspelt word in a list must not cost marks on one run in 44, so a bad draw is forgiven
 * unless all are bad. Leaves the last in *draw. */
static int play_draws(struct draw *draw, const struct stage *stage, struct error *err)
{
    int rc = play_draw(draw, stage, err);
    bool repeats_itself = false;

    for (size_t played = 1; rc == 0 && played < DRAWS && deserves_another(draw); played++) {
        struct draw next = {.game = draw->game};

        if (repeats_itself)
            await_next_second();
        rc = play_draw(&next, stage, err);
        repeats_itself |= log_equal(&next.capture.log, &draw->capture.log);
        release_draw(draw);
        *draw = next;
    }
    return rc;
}

static struct judgement take_judgement(struct draw *draw)
{
    struct judgement judgement = draw->judgement;
    char *detail = judgement.reason;

    draw->judgement = (struct judgement){0};
    if (judgement.verdict == VERDICT_PASS)
        return judgement;
    judgement.reason = judgement.verdict == VERDICT_WRONG
                           ? string_printf("with no arguments, the program should play %s; in the "
                                           "nearest such game, %s",
                                           draw->game->referee->listed, detail)
                           : string_printf("with no arguments, %s", detail);
    free(detail);
    return judgement;
}

int live_case_play(struct case_result *out, const struct student_result *result,
                   const struct stage *stage, const char *game, struct error *err)
{
    struct draw draw = {0};
    enum verdict others = VERDICT_PASS;

    for (size_t i = 0; i < result->case_count; i++)
        others = verdict_worse(others, result->cases[i].judgement.verdict);
    if (others > VERDICT_FORMAT) {
        out->skipped = true;
        out->judgement.verdict = others;
        out->judgement.reason = string_copy("skipped until the other cases are right");
        return 0;
    }

    int rc = game_find(&draw.game, game, err) == 0 ? play_draws(&draw, stage, err) : -1;

    /* Whether a known slip shows in this game depends on the draw, so it is taken as shown. */
    if (rc == 0 && others == VERDICT_FORMAT && draw.judgement.verdict <= VERDICT_FORMAT)
        out->judgement = (struct judgement){
            .verdict = VERDICT_FORMAT,
            .reason = string_copy("the game was right; white space is judged by the other cases"),
        };
    else if (rc == 0)
        out->judgement = take_judgement(&draw);
    release_draw(&draw);
    return rc;
}
