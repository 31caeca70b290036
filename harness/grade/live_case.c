#include "core/game/referee.h"
#include "core/games/games.h"
#include "harness/grade/exam.h"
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
    struct test_case test;
    struct capture capture;
    struct judgement judgement;
};

static int play_draw(struct draw *draw, struct program *program, struct error *err)
{
    if (live_play(&draw->capture, &draw->test, program, draw->game, err) != 0)
        return -1;
    draw->judgement = judge(&draw->test.expected, &draw->capture);
    return 0;
}

static void release_draw(struct draw *draw)
{
    case_release(&draw->test);
    capture_release(&draw->capture);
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
static int play_draws(struct draw *draw, struct program *program, struct error *err)
{
    int rc = play_draw(draw, program, err);
    bool repeats_itself = false;

    for (size_t played = 1; rc == 0 && played < DRAWS && deserves_another(draw); played++) {
        struct draw next = {.game = draw->game, .test.setting.limits = draw->test.setting.limits};

        if (repeats_itself)
            await_next_second();
        rc = play_draw(&next, program, err);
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

int exam_play_live(struct case_result *out, enum verdict others, struct program *program,
                   const struct assignment *assignment, struct error *err)
{
    struct draw draw = {.test.setting.limits = assignment->limits};

    if (others > VERDICT_FORMAT) {
        out->judgement.verdict = others;
        out->judgement.reason = string_copy("skipped until the other cases are right");
        return 0;
    }

    int rc =
        game_find(&draw.game, assignment->game, err) == 0 ? play_draws(&draw, program, err) : -1;

    out->skipped = rc != 0;
    /* Whether a known slip shows in this game depends on the draw, so it is taken as shown. */
    out->repeats_slip =
        rc == 0 && others == VERDICT_FORMAT && draw.judgement.verdict <= VERDICT_FORMAT;
    if (out->repeats_slip)
        out->judgement = (struct judgement){
            .verdict = VERDICT_FORMAT,
            .reason = string_copy("the game was right; white space is judged by the other cases"),
        };
    else if (rc == 0)
        out->judgement = take_judgement(&draw);
    release_draw(&draw);
    return rc;
}
