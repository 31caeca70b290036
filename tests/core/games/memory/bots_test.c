#include "core/game/play.h"
#include "core/games/games.h"
#include "core/games/memory/rules.h"
#include "tests/support/games.h"
#include "tests/support/means.h"
#include "tests/support/test.h"

#include <stdlib.h>
#include <string.h>

/* The exact means come from dynamic programming, apart from the engine. */
static const struct {
    struct sample_plan plan;
    double exact;
} known[] = {
    {{"pairs=8", "perfect", "turns", 400000}, 12.392985},
    {{"pairs=8", "perfect", "lucky", 400000}, 0.701210},
    {{"pairs=26", "perfect", "turns", 50000}, 41.443524},
    {{"pairs=100", "perfect", "turns", 20000}, 160.858877},
    {{"pairs=1", "random", "turns", 10}, 1},
    {{"pairs=3", "random", "turns", 50000}, 3 * 3},
    {{"pairs=8", "random", "turns", 10000}, 8 * 8},
    {{"pairs=100", "random", "turns", 50}, 100 * 100},
    {{"pairs=4", "span:cards=0", "turns", 20000}, 4 * 4},
    {{"pairs=4 rules=handout", "forgetful:p=1", "turns", 20000}, 4 * 4},
    {{"pairs=8", "span:cards=16", "turns", 30000}, 12.392985},
    {{"pairs=8", "forgetful:p=0", "turns", 30000}, 12.392985},
    {{"pairs=2", "forgetful:p=0.5", "turns", 50000}, 306.0 / 103},
};

TEST_EACH(a_bot_meets_its_exact_mean, known)
{
    assert_sample_mean(&game_memory, known[_i].plan, known[_i].exact);
}

/* Reads a number's six digits in base 3 as faces. False unless each occurs twice. */
static bool lay_out(struct memory_deal *deal, unsigned number)
{
    unsigned copies[3] = {0};

    for (unsigned card = 0; card < 6; card++, number /= 3)
        copies[deal->faces[card] = number % 3]++;
    return copies[0] == 2 && copies[1] == 2;
}

TEST(perfect_recall_takes_3_4_or_5_turns_on_6_48_and_36_of_the_90_layouts)
{
    struct memory_deal deal = {.pairs = 3};
    unsigned layouts[6] = {0};
    struct game_setup setup;
    struct player player;
    struct memory game = {0};
    struct error err;

    test_setup_open(&setup, &game_memory, "");
    assert_ok(player_open(&player, &setup, "perfect", &err));

    void *mind = mem_alloc(1, player.mind_size);

    for (unsigned number = 0; number < 729; number++) {
        if (!lay_out(&deal, number))
            continue;
        play_game(&game_memory, player.bot, &player, &deal, &game, mind, (struct rng){0}, NULL);
        ck_assert_uint_le(game.view.turns, 5);
        layouts[game.view.turns]++;
    }
    ck_assert_mem_eq(layouts, ((unsigned[]){0, 0, 0, 6, 48, 36}), sizeof layouts);
    free(mind);
    player_release(&player);
    game_setup_release(&setup);
}

/* The unmatched cards last seen, the newest first. */
struct recent {
    unsigned count, cards[MEMORY_MAX_CARDS];
};

static bool recent_drop(struct recent *recent, unsigned card)
{
    for (unsigned at = 0; at < recent->count; at++) {
        if (recent->cards[at] == card) {
            memmove(&recent->cards[at], &recent->cards[at + 1],
                    (--recent->count - at) * sizeof card);
            return true;
        }
    }
    return false;
}

static void recent_add(struct recent *recent, unsigned card, unsigned span)
{
    memmove(&recent->cards[1], recent->cards, recent->count * sizeof card);
    recent->cards[0] = card;
    recent->count += recent->count < span;
}

static void check_turns(const struct strlist *lines, const struct memory_deal *deal, unsigned span)
{
    struct recent recent = {0};

    for (size_t i = 0; i < lines->count; i += 3) {
        unsigned first = strtoul(lines->items[i], NULL, 10) - 1;
        unsigned second = strtoul(lines->items[i + 1], NULL, 10) - 1;
        bool knew_first = recent_drop(&recent, first), knew_second = recent_drop(&recent, second);

        if (deal->faces[first] == deal->faces[second])
            continue;
        ck_assert_msg(!knew_first && !knew_second, "it flipped a card that it knew, in vain");
        for (unsigned at = 0; at < recent.count; at++)
            if (deal->faces[recent.cards[at]] == deal->faces[first])
                ck_abort_msg("it forgot one of the last %u cards", span);
        recent_add(&recent, first, span);
        recent_add(&recent, second, span);
    }
}

TEST_LOOP(span_uses_the_last_cards_that_it_saw, 6)
{
    char *spec = string_printf("span:cards=%d", _i + 1);
    struct game_setup setup;
    struct player player;
    struct error err;

    test_setup_open(&setup, &game_memory, "pairs=8");
    assert_ok(player_open(&player, &setup, spec, &err));
    for (uint64_t seed = 0; seed < 20; seed++) {
        struct memory_deal *deal = game_deal_draw(&setup, seed, 0);
        struct strlist lines = {0};

        player_script_deal(&lines, &player, deal, (struct rng){seed});
        check_turns(&lines, deal, _i + 1);
        strlist_release(&lines);
        free(deal);
    }
    player_release(&player);
    game_setup_release(&setup);
    free(spec);
}
