#include "core/games/games.h"
#include "core/games/whack/rules.h"
#include "tests/support/deals.h"
#include "tests/support/games.h"
#include "tests/support/means.h"
#include "tests/support/test.h"

#include <stdlib.h>

enum {
    WAITS = 200000
};

/* The table that waits are drawn from ends at 255. */
static const unsigned thresholds[] = {1, 2, 50, 254, 255, 256, 400};

TEST_EACH(a_wait_outlasts_n_ticks_as_often_as_n_rolls_fail, thresholds)
{
    double *outlasts = mem_alloc(WAITS, sizeof *outlasts), chance = 1;
    struct game_setup setup;

    test_setup_open(&setup, &game_whack, "seconds=300 fps=60");
    for (size_t count = 0, index = 0; count < WAITS; index++) {
        struct whack_deal *deal = game_deal_draw(&setup, 1, index);

        for (struct whack_list *list = deal->lists; list < deal->lists + WHACK_HOLES; list++)
            for (int32_t i = 0; i < list->count && count < WAITS; i++)
                outlasts[count++] = list->visits[i].stay > thresholds[_i];
        free(deal);
    }
    for (unsigned roll = 0; roll < thresholds[_i]; roll++)
        chance *= 49.0 / 50;
    assert_mean(outlasts, WAITS, chance);
    game_setup_release(&setup);
    free(outlasts);
}

TEST(holes_without_a_list_are_empty)
{
    assert_deal_written(&game_whack, "seconds=9", "5 6 none 1,2,18000,4",
                        "5 6 none 1,2,18000,4 none none none none none none none");
}

TEST(with_no_list_the_seed_makes_them_all)
{
    static const char drawn[] = "3 10 none 2,64 21,58 none none none 20,76 none none";

    assert_deal_written(&game_whack, "seconds=3 fps=10", "", drawn);
    assert_deal_written(&game_whack, "", "3 10", drawn);
}

static const struct {
    const char *args, *message;
} refused[] = {
    {"30", "a deal is seconds, ticks in a second, and up to 9 lists"},
    {"1 1 none none none none none none none none none none", "up to 9 lists"},
    {"0 12 none", "seconds takes a whole number from 1 to 300"},
    {"30 1,2", "fps takes a whole number from 1 to 60"},
    {"30 12 none 1,2,3", "hole 2: waits come in twos"},
    {"30 12 ''", "hole 1: waits come in twos"},
    {"30 12 0,5", "hole 1: a wait takes a whole number from 1 to 18000"},
    {"30 12 5,18001", "not \"18001\""},
    {"30 12 5,", "not \"\""},
};

TEST_EACH(a_bad_deal_is_refused, refused)
{
    assert_deal_refused(&game_whack, refused[_i].args, refused[_i].message);
}

TEST(a_list_has_room_for_the_fastest_mole_and_no_more)
{
    struct buf args = {0}, typed = {0};

    buf_add_text(&args, "300 60 1,1");
    buf_repeat(&args, ",1,1", WHACK_MAX_VISITS - 1);
    buf_add_text(&typed, "y\n");
    buf_repeat(&typed, "\n1\n", WHACK_MAX_VISITS);

    char *out = test_dialogue(&game_whack, buf_text(&args), buf_text(&typed));

    assert_contains(out, "Your score is 857 out of 857."); /* at ticks 10, 31, ... 17,986 */
    buf_add_text(&args, ",1,1");
    assert_deal_refused(&game_whack, buf_text(&args), "at most 1716 waits");
    free(out);
    buf_release(&args);
    buf_release(&typed);
}
