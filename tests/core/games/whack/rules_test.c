#include "core/games/games.h"
#include "core/games/whack/rules.h"
#include "tests/support/games.h"
#include "tests/support/test.h"

#include <stdlib.h>

/* The rules as they are defined, a frame at a time, with the deal's waits in place of a die. */
struct clip {
    const struct whack_list *list;
    int waits_used, failed_rolls, frame;
    bool is_playing, was_hit;
};

struct model {
    struct clip clips[WHACK_HOLES];
    int32_t tick, score, moles;
};

static bool roll(struct clip *clip)
{
    if (clip->waits_used == 2 * clip->list->count)
        return false;

    struct whack_visit visit = clip->list->visits[clip->waits_used / 2];

    return ++clip->failed_rolls == (clip->frame == 1 ? visit.hide : visit.stay);
}

static void start_playing(struct clip *clip)
{
    clip->waits_used += !clip->is_playing;
    clip->is_playing = true;
    clip->failed_rolls = 0;
}

/* A roll in the tick of arrival is cancelled, so it is not part of any wait. */
static void pass_tick(struct model *model)
{
    model->tick++;
    for (struct clip *clip = model->clips; clip < model->clips + WHACK_HOLES; clip++) {
        if (clip->is_playing) {
            clip->frame = clip->frame % 20 + 1;
            clip->is_playing = clip->frame != 1 && clip->frame != 10;
            clip->was_hit = false;
            model->moles += clip->frame == 10;
        } else if (roll(clip)) {
            start_playing(clip);
        }
    }
}

static bool is_up(const struct clip *clip)
{
    return clip->frame == 10 && !clip->was_hit;
}

static int model_hit(struct model *model, struct clip *clip)
{
    if (!is_up(clip))
        return WHACK_MISS;
    model->score++;
    clip->was_hit = true;
    start_playing(clip);
    return WHACK_HIT;
}

static int model_wait(struct model *model, int32_t limit, int32_t last_tick)
{
    int32_t moles = model->moles, end = model->tick + limit;

    do {
        if (model->tick == last_tick)
            return WHACK_EXPIRED;
        pass_tick(model);
    } while (model->moles == moles && model->tick != end);
    return WHACK_WAITED;
}

static bool agree(const struct model *model, const struct whack_view *view)
{
    for (unsigned hole = 0; view->phase == WHACK_PLAYING && hole < WHACK_HOLES; hole++)
        if (is_up(&model->clips[hole]) != bits_has(view->up, hole) || model->tick != view->tick)
            return false;
    return model->score == view->score && model->moles == view->moles;
}

static void compare_round(struct whack *game, const struct whack_deal *deal, unsigned round)
{
    struct model model = {0};

    for (unsigned hole = 0; hole < WHACK_HOLES; hole++)
        model.clips[hole] = (struct clip){&deal->lists[(hole + round) % WHACK_HOLES], .frame = 1};
    pass_tick(&model);
    whack_act(game, deal, WHACK_YES);
    while (game->view.phase == WHACK_PLAYING) {
        bool is_hit = test_random(3) > 0;
        int32_t number = (int32_t)test_random(WHACK_HOLES);
        int expected = is_hit ? model_hit(&model, &model.clips[number])
                              : model_wait(&model, number, deal->seconds * deal->fps);

        if (whack_act(game, deal, is_hit ? number : WHACK_WAIT + number) != expected ||
            !agree(&model, &game->view))
            ck_abort_msg("they differ at tick %d of round %u", model.tick, round);
    }
}

/* Short waits make events fall on the same tick, and lists run out. */
static void shorten_waits(struct whack_deal *deal)
{
    for (struct whack_list *list = deal->lists; list < deal->lists + WHACK_HOLES; list++)
        for (int32_t i = 0; i < list->count; i++)
            list->visits[i] = (struct whack_visit){1 + test_random(3), 1 + test_random(3)};
}

TEST(jumping_between_events_equals_playing_every_frame)
{
    struct game_setup setup;
    struct whack game;

    test_setup_open(&setup, &game_whack, "");
    for (uint64_t seed = 0; seed < 100; seed++) {
        struct whack_deal *deal = game_deal_draw(&setup, seed, 0);

        if (seed % 2)
            shorten_waits(deal);
        whack_start(&game, deal);
        for (unsigned round = 0; round <= WHACK_HOLES; round++)
            compare_round(&game, deal, round);
        free(deal);
    }
    game_setup_release(&setup);
}

TEST(reaction_time_is_the_rounded_mean_over_the_hits)
{
    static const struct whack_deal deal = {5, 12, {{1, {{1, 9}}}, {1, {{1, 9}}}, {1, {{1, 9}}}}};
    static const int32_t actions[] = {WHACK_YES, WHACK_WAIT, 0, WHACK_WAIT + 1, 1, 5, WHACK_WAIT};
    int32_t metrics[GAME_MAX_METRICS];
    struct whack game;

    whack_start(&game, &deal);
    for (size_t i = 0; i < COUNT_OF(actions); i++)
        whack_act(&game, &deal, actions[i]);
    game_whack.rules.measure(metrics, &game);
    ck_assert_mem_eq(metrics, ((int32_t[]){2, 1, 42}), 3 * sizeof *metrics);
}

/* What the handout leaves open, and so no transcript holds. */
static const struct {
    const char *typed, *printed;
} dialogues[] = {
    {" YES \r\nW\r\n 1\r\n", "WHACK\n"},
    {"No\n", "Play? (y/n) Goodbye!\n"},
    {"Y\nw3\n", "tick 4,"},
    {"y\nw 99999999999\n", "tick 10,"},
    {"y\nw 0\n", "or w and a number.\nYour move: \nGoodbye!\n"},
    {"y\nwait\n", "or w and a number.\nYour move: \nGoodbye!\n"},
    {"y\n4294967297\n", "or w and a number.\nYour move: \nGoodbye!\n"},
};

TEST_EACH(open_input_is_handled_sensibly, dialogues)
{
    char *out = test_dialogue(&game_whack, "2 12 1,5", dialogues[_i].typed);

    assert_contains(out, dialogues[_i].printed);
    free(out);
}
