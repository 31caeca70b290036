/* The case in which a program chooses its own deal. */
#include "core/game/referee.h"
#include "core/games/games.h"
#include "harness/grade/exam.h"
#include "harness/referee/inspection.h"
#include "harness/referee/live.h"

#include <stdlib.h>

#define FIRST_CLOCK INT64_C(1700000000)
#define CLOCK_STEP INT64_C(1234567)

enum {
    EXTREMES = 3,
    CLOCKS = 8,
};

struct draw {
    struct test_case test;
    struct capture capture;
    struct judgement judgement;
};

/* The first and last of the deals, and the last of one more, which shows an index past the end. The
 * rest state no draw and differ in the clock, which shows a generator that is never seeded. */
static struct steering steering_of(size_t round, uint64_t deals)
{
    const struct pick extremes[EXTREMES] = {{1, deals}, {deals, deals}, {deals + 1, deals + 1}};

    if (round < EXTREMES)
        return (struct steering){.picks = {extremes[round]}, .pick_count = 1};
    return (struct steering){.states_clock = true,
                             .clock = FIRST_CLOCK + (int64_t)round * CLOCK_STEP};
}

/* As fractions, the two highest draws are alike. */
static size_t next_round(size_t round, const struct program *program)
{
    return round == 0 && program->draws_fractions ? EXTREMES - 1 : round + 1;
}

static int play_draw(struct draw *draw, size_t round, struct exam *exam, struct program *program,
                     const struct game *game, struct error *err)
{
    struct script_list deals = {0};

    game->referee->list_deals(&deals);
    draw->test = (struct test_case){.is_version_2 = true,
                                    .setting = {.limits = exam->assignment->limits,
                                                .steering = steering_of(round, deals.count)}};
    script_list_release(&deals);
    case_settle(&draw->test, &(struct rules){0});
    draw->test.setting.steering.is_watched = false;
    if (live_play(&draw->capture, &draw->test, program, game, &exam->wording, err) != 0)
        return -1;
    draw->capture.steering.pick_count = 0;
    draw->judgement = wording_judge(&exam->slips, &exam->wording, &draw->test, &draw->capture);
    return 0;
}

static unsigned clauses_kept(const struct draw *draw)
{
    struct inspection game;

    if (draw->judgement.verdict >= VERDICT_WRONG || !inspection_open(&game, &draw->test))
        return 0;
    inspection_read(&game, &draw->test, NULL, draw->judgement.verdict);

    unsigned kept = game.kept;

    inspection_release(&game);
    return kept;
}

static void release_draw(struct draw *draw)
{
    case_release(&draw->test);
    capture_release(&draw->capture);
    judgement_release(&draw->judgement);
}

static void take_judgement(struct judgement *out, struct draw *draw, size_t round,
                           const struct game *game)
{
    const char *when = round == 0         ? " and the lowest draw"
                       : round < EXTREMES ? " and the highest draw"
                                          : "";
    char *detail = draw->judgement.reason;

    judgement_release(out);
    *out = draw->judgement;
    draw->judgement = (struct judgement){0};
    out->reason =
        out->verdict == VERDICT_WRONG
            ? string_printf(
                  "with no arguments%s, the program should play %s; in the nearest such game, %s",
                  when, game->referee->listed, detail)
            : string_printf("with no arguments%s, %s", when, detail);
    free(detail);
}

/* With has_faults, a game that starts and then goes wrong says nothing about the deal. */
static int play_draws(struct exam *exam, size_t index, bool has_faults, const struct game *game,
                      struct error *err)
{
    struct case_result *played = &exam->result->cases[index];
    struct judgement *out = &played->judgement;
    struct program *program = exam_stand(exam, index)->program;
    size_t first_round = program->draws_fractions ? 0 : EXTREMES; /* of those that show variety */
    struct log first = {0};
    bool varies = false;
    int rc = 0;

    for (size_t round = 0;
         rc == 0 && round < EXTREMES + CLOCKS && !varies && out->verdict < VERDICT_WRONG;
         round = next_round(round, program)) {
        struct draw draw = {0};

        rc = play_draw(&draw, round, exam, program, game, err);
        played->skipped = has_faults && draw.judgement.verdict >= VERDICT_WRONG &&
                          (draw.capture.log.typed_count || draw.capture.wanted_more);
        exam->kept_live |= rc == 0 ? clauses_kept(&draw) : 0;
        if (draw.judgement.verdict > out->verdict)
            take_judgement(out, &draw, round, game);
        if (round == first_round)
            first = log_copy(&draw.test.expected.log);
        varies = round > first_round && !log_equal(&first, &draw.test.expected.log);
        release_draw(&draw);
    }
    if (rc == 0 && !varies && out->verdict < VERDICT_WRONG)
        judgement_set(
            out, VERDICT_WRONG,
            string_printf("with no arguments, the program played the same game at %d different "
                          "times; it should draw %s at random, from a generator that is seeded",
                          CLOCKS, game->referee->listed));
    log_release(&first);
    return rc;
}

/* Of the cases that the student's own main played. */
static enum verdict worst_so_far(const struct exam *exam)
{
    enum verdict worst = VERDICT_PASS;

    for (size_t i = 0; i < exam->result->case_count; i++)
        if (!exam->assignment->groups[exam->result->cases[i].group].drivers.files.count)
            worst = verdict_worse(worst, exam->result->cases[i].judgement.verdict);
    return worst;
}

int exam_play_live(struct exam *exam, size_t index, struct error *err)
{
    struct case_result *played = &exam->result->cases[index];
    enum verdict others = worst_so_far(exam);
    const struct game *game;

    if ((others < VERDICT_WRONG ||
         (others < VERDICT_TIMEOUT && assignment_has_rules(exam->assignment))) &&
        (game_find(&game, exam->assignment->game, err) != 0 ||
         play_draws(exam, index, others >= VERDICT_WRONG, game, err) != 0))
        return -1;
    if (played->skipped)
        judgement_set(&played->judgement, others,
                      string_copy("skipped until the other cases are right"));
    return 0;
}
