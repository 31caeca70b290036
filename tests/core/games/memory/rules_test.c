#include "core/games/games.h"
#include "core/games/memory/rules.h"
#include "tests/support/games.h"
#include "tests/support/test.h"

#include <stdlib.h>

/* On bird heart frog frog bird heart. An action is a card from 1, or '.' to end the pause. */
static const struct {
    const char *why, *actions, *table;
    enum memory_rules rules;
    unsigned matches, turns, lucky;
} plays[] = {
    {"a pair stays", "15.", "b---b-", MEMORY_STRICT, 1, 1, 1},
    {"other cards turn back", "12.", "------", MEMORY_STRICT, 0, 1, 0},
    {"both are up during the pause", "12", "bh----", MEMORY_STRICT, 0, 0, 0},
    {"flips during the pause are ignored", "1234", "bh----", MEMORY_STRICT, 0, 0, 0},
    {"there is no pause after one card", ".1.", "b-----", MEMORY_STRICT, 0, 0, 0},
    {"a match with a seen card is not lucky", "12.51.26.", "bh--bh", MEMORY_STRICT, 2, 3, 0},
    {"a forced last pair is lucky", "12.15.26.34.", "bhffbh", MEMORY_STRICT, 3, 4, 1},
    {"a card does not match itself", "11.", "b-----", MEMORY_STRICT, 0, 0, 0},
    {"matched cards are refused", "34.34.", "--ff--", MEMORY_STRICT, 1, 1, 1},
    {"there are only six cards", "07", "------", MEMORY_STRICT, 0, 0, 0},
    {"a card matches itself", "11.", "b-----", MEMORY_HANDOUT, 1, 1, 0},
    {"matched cards match again, and win", "34.34.43.12.", "--ff--", MEMORY_HANDOUT, 3, 3, 1},
    {"a matched card turns back with a wrong one", "34.31.", "---f--", MEMORY_HANDOUT, 1, 2, 1},
};

TEST_EACH(flips_follow_the_rules, plays)
{
    struct memory_deal deal = {3, plays[_i].rules, {0, 1, 2, 2, 0, 1}};
    struct memory game;
    char table[7] = "------";

    memory_start(&game, &deal);
    for (const char *action = plays[_i].actions; *action; action++)
        memory_act(&game, &deal, *action == '.' ? MEMORY_END_PAUSE : *action - '1');
    for (unsigned card = 0; card < 6; card++)
        if (game.view.shown[card] != MEMORY_FACE_DOWN)
            table[card] = "bhf"[game.view.shown[card]];
    ck_assert_str_eq(table, plays[_i].table);
    ck_assert_msg(game.view.matches == plays[_i].matches && game.view.turns == plays[_i].turns &&
                      game.lucky == plays[_i].lucky,
                  "%s: got %u matches, %u turns, %u lucky", plays[_i].why, game.view.matches,
                  game.view.turns, game.lucky);
}

/* What the handout leaves open, and so no transcript holds. */
static const struct {
    const char *args, *typed, *printed;
} dialogues[] = {
    {"a a", " 1 \r\n02\r\n \r\n", "You won! Turns taken: 1\n"},
    {"a a", "-1\n", "Please type a number from 1 to 2.\nFirst card: \nGoodbye!\n"},
    {"a a", "4294967297\n", "Please type a number from 1 to 2.\nFirst card: \nGoodbye!\n"},
    {"a a", "1\n2\n", "Press Enter to go on: \nGoodbye!\n"},
    {"rules=handout a a", "2\n2\n\n", "  1 [        ]  2 [a       ]\n\nYou won! Turns taken: 1\n"},
};

TEST_EACH(open_input_is_handled_sensibly, dialogues)
{
    char *out = test_dialogue(&game_memory, dialogues[_i].args, dialogues[_i].typed);

    ck_assert_msg(span_ends_with(span_of(out), dialogues[_i].printed), "printed: %s", out);
    free(out);
}
