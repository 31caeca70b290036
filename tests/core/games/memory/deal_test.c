#include "core/games/games.h"
#include "core/games/memory/rules.h"
#include "tests/support/deals.h"
#include "tests/support/games.h"
#include "tests/support/means.h"
#include "tests/support/test.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *settings;
    uint32_t faces[6];
    double chance;
} layouts[] = {
    {"shuffle=none", {0, 1, 2, 2, 0, 1}, 1},
    {"shuffle=swaps", {0, 1, 2, 2, 0, 1}, 0.0119856}, /* over 5 standard errors from 1/90 */
    {"shuffle=uniform", {0, 1, 2, 2, 0, 1}, 1.0 / 90},
    {"shuffle=uniform", {0, 0, 1, 1, 2, 2}, 1.0 / 90},
};

TEST_EACH(a_shuffle_gives_a_layout_with_its_exact_chance, layouts)
{
    enum {
        DEALS = 500000
    };
    double *is_dealt = mem_alloc(DEALS, sizeof *is_dealt);
    struct memory_deal deal = {0};
    struct game_setup setup;

    test_setup_open(&setup, &game_memory, layouts[_i].settings);
    for (size_t i = 0; i < DEALS; i++) {
        struct rng rng = rng_stream(1, i, RNG_DEAL);

        game_memory.deals.draw(&deal, &setup, &rng);
        is_dealt[i] = memcmp(deal.faces, layouts[_i].faces, sizeof layouts[_i].faces) == 0;
    }
    assert_mean(is_dealt, DEALS, layouts[_i].chance);
    game_setup_release(&setup);
    free(is_dealt);
}

static const struct {
    const char *settings, *args, *written;
} deals[] = {
    {"shuffle=none", "", "bird heart frog frog bird heart"},
    {"shuffle=none pairs=1 rules=handout", "", "rules=handout bird bird"},
    {"shuffle=none pairs=2", "rules=handout", "rules=handout bird heart heart bird"},
    {"pairs=8", "Z 7 7 elephant Z elephant", "Z 7 7 elephant Z elephant"},
    {"rules=handout", "a a", "rules=handout a a"},
    {"rules=handout", "rules=strict a a", "a a"},
};

TEST_EACH(arguments_and_settings_make_one_deal, deals)
{
    assert_deal_written(&game_memory, deals[_i].settings, deals[_i].args, deals[_i].written);
}

static const struct {
    const char *args, *message;
} refused[] = {
    {"bird frog bird", "\"frog\" is on 1 of the cards; give each face twice"},
    {"a a a a", "\"a\" is on 4 of the cards"},
    {"butterfly butterfly", "1 to 8 letters"},
    {"'' ''", "1 to 8 letters"},
    {"a a rules=handout", "not \"rules=handout\""},
    {"rules=loose a a", "strict"},
};

TEST_EACH(a_bad_deal_is_refused, refused)
{
    assert_deal_refused(&game_memory, refused[_i].args, refused[_i].message);
}

TEST(the_largest_deck_has_a_name_for_each_pair_and_a_larger_is_refused)
{
    struct strlist args = {0};
    struct game_setup setup;
    struct error err;

    test_setup_open(&setup, &game_memory, "pairs=250");

    void *drawn = game_deal_draw(&setup, 1, 0), *read;

    game_memory.deals.write(&args, drawn);
    ck_assert(strlist_has(&args, "goat9") && strlist_has(&args, "flag10"));
    assert_ok(game_deal_read(&read, &setup, &args, 0, &err));
    ck_assert_uint_eq(((struct memory_deal *)read)->pairs, 250);
    free(read);
    strlist_add(&args, "extra");
    strlist_add(&args, "extra");
    assert_fails(game_deal_read(&read, &setup, &args, 0, &err), "at most 500 cards, not 502");
    free(drawn);
    strlist_release(&args);
    game_setup_release(&setup);
}
