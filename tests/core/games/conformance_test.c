/* What every game in games.def promises, under seeded random play.
 * tests/e2e/conformance.sh replays each bot's recorded game through the real harness. */
#include "core/base/utf8.h"
#include "core/base/words.h"
#include "core/games/games.h"
#include "tests/support/games.h"
#include "tests/support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SEED = 20,
    GAMES = 12,
    MAX_STEPS = 100000,
};

/* Passing assertions are slow in libcheck, and these run for every step. */
#define require(holds, ...) ((holds) ? (void)0 : ck_abort_msg(__VA_ARGS__))

/* One game by one bot, as a transcript would hold it. */
struct played {
    const struct game *game;
    const struct player *player;
    uint64_t index;
    struct strlist args, lines;
};

static void check_bot(const struct game_setup *setup, const char *bot,
                      void (*check)(const struct played *))
{
    struct player player;
    struct error err;

    assert_ok(player_open(&player, setup, bot, &err));
    for (uint64_t index = 0; index < GAMES; index++) {
        struct played played = {setup->game, &player, index};

        player_script(&played.args, &played.lines, &player, SEED, index);
        check(&played);
        strlist_release(&played.args);
        strlist_release(&played.lines);
    }
    player_release(&player);
}

static void check_bots(const struct game *game, const char *settings,
                       void (*check)(const struct played *))
{
    struct game_setup setup;

    test_setup_open(&setup, game, settings);
    for (size_t i = 0; game->bots[i]; i++)
        check_bot(&setup, game->bots[i]->name, check);
    game_setup_release(&setup);
}

/* With the defaults, then with each other choice of a setting, and each number one higher. */
static void check_games(const struct game *game, void (*check)(const struct played *))
{
    check_bots(game, "", check);
    for (size_t i = 0; i < game->settings.count; i++) {
        const struct setting *setting = &game->settings.rows[i];
        char assignment[100];

        for (size_t k = 0; k < setting->choices.count; k++) {
            snprintf(assignment, sizeof assignment, "%s=%s", setting->name,
                     choice_name(setting->choices, k));
            if (strcmp(choice_name(setting->choices, k), setting->preset) != 0)
                check_bots(game, assignment, check);
        }
        if (setting->kind == SETTING_NUMBER && setting->places == 0) {
            snprintf(assignment, sizeof assignment, "%s=%ld", setting->name,
                     strtol(setting->preset, NULL, 10) + 1);
            check_bots(game, assignment, check);
        }
    }
}

static struct dialogue open_dialogue(struct buf *out, const struct played *played)
{
    struct dialogue dialogue;
    struct error err;

    require(dialogue_open(&dialogue, out, played->game, &played->args, &err) == 0, "%s", err.text);
    return dialogue;
}

static void check_paths_agree(const struct played *played)
{
    const struct game *game = played->game;
    int32_t by_bot[GAME_MAX_METRICS], by_text[GAME_MAX_METRICS];
    struct buf out = {0};
    struct dialogue dialogue = open_dialogue(&out, played);

    for (size_t i = 0; i < played->lines.count; i++) {
        require(!dialogue_is_over(&dialogue), "%s: the text ended early", played->player->name);
        dialogue_type(&dialogue, &out, span_of(played->lines.items[i]));
    }
    require(dialogue_is_over(&dialogue), "%s: the text did not end", played->player->name);
    require(span_ends_with(buf_span(&out), "\n"), "the last line has no line end");
    player_play(played->player, SEED, played->index, 1, by_bot);
    game->rules.measure(by_text, dialogue.state);
    for (size_t m = 0; m < game->metric_count; m++)
        require(by_bot[m] == by_text[m] && by_bot[m] >= 0 && by_bot[m] <= game->metrics[m].max,
                "%s, %s: %d by the bot and %d by the text", played->player->name,
                game->metrics[m].name, by_bot[m], by_text[m]);
    dialogue_release(&dialogue);
    buf_release(&out);
}

TEST_LOOP(the_bot_path_and_the_text_path_agree, GAME_COUNT)
{
    check_games(games[_i], check_paths_agree);
}

static void check_deal_reads_back(const struct played *played)
{
    void *drawn = game_deal_draw(played->player->setup, SEED, played->index);
    struct buf by_args = {0}, by_seed = {0}, before = {0}, after = {0};
    struct dialogue read = open_dialogue(&by_args, played), direct;
    struct strlist args = {0};

    played->game->deals.write(&args, read.deal);
    words_join(&before, &played->args);
    words_join(&after, &args);
    require(span_equal(buf_span(&before), buf_span(&after)), "%s became %s", before.data,
            after.data);
    dialogue_start(&direct, &by_seed, played->game, drawn);
    for (size_t i = 0; i < played->lines.count; i++) {
        dialogue_type(&read, &by_args, span_of(played->lines.items[i]));
        dialogue_type(&direct, &by_seed, span_of(played->lines.items[i]));
    }
    require(span_equal(buf_span(&by_args), buf_span(&by_seed)), "%s plays differently", after.data);
    dialogue_release(&read);
    dialogue_release(&direct);
    strlist_release(&args);
    buf_release(&by_args);
    buf_release(&by_seed);
    buf_release(&before);
    buf_release(&after);
    free(drawn);
}

TEST_LOOP(a_deal_survives_being_written_and_read_back, GAME_COUNT)
{
    check_games(games[_i], check_deal_reads_back);
}

static void *dirty_memory(size_t size)
{
    return memset(mem_alloc(1, size), 0xa5, size);
}

/* Drives the bot itself, so that one that never finishes fails instead of hanging. */
static void check_actions_read_back(const struct played *played)
{
    const struct game *game = played->game;
    const struct bot *bot = played->player->bot;
    struct rng dealer = rng_stream(SEED, played->index, RNG_DEAL);
    struct rng rng = rng_stream(SEED, played->index, RNG_BOT);
    void *deal = dirty_memory(game->deals.size), *state = dirty_memory(game->rules.state_size);
    void *mind = dirty_memory(played->player->mind_size);
    struct buf reply = {0};

    game->deals.draw(deal, played->player->setup, &dealer);
    game->rules.start(state, deal);
    if (bot->start)
        bot->start(mind, played->player, game->rules.view(state));
    for (size_t i = 0; !game->rules.is_over(state); i++) {
        int32_t chosen = bot->choose(mind, game->rules.view(state), &rng), read;

        require(i < played->lines.count && i < MAX_STEPS, "%s does not finish", bot->name);
        require(game->text.read_action(&read, &reply, game->rules.view(state),
                                       span_of(played->lines.items[i])) &&
                    read == chosen,
                "%s: \"%s\" is not action %d", bot->name, played->lines.items[i], chosen);
        game->rules.step(state, deal, chosen);
    }
    require(reply.len == 0, "a good line got the reply %s", reply.data);
    free(deal);
    free(state);
    free(mind);
}

TEST_LOOP(every_bot_finishes_and_its_actions_read_back, GAME_COUNT)
{
    check_games(games[_i], check_actions_read_back);
}

static int32_t any_integer(void)
{
    static const int32_t edges[] = {INT32_MIN, INT32_MAX, -1, 63, 64, 254, 255, 256, 512, 65536};
    uint32_t bits = (uint32_t)(test_random(1 << 16) << 16 | test_random(1 << 16));

    return test_random(3) ? (int32_t)(bits >> test_random(32))
                          : edges[test_random(COUNT_OF(edges))];
}

static void check_any_integer(const struct played *played)
{
    const struct game_rules *rules = &played->game->rules;
    struct buf out = {0}, ended = {0};
    struct dialogue dialogue = open_dialogue(&out, played), wild = open_dialogue(&out, played);
    int32_t metrics[GAME_MAX_METRICS];

    for (int i = 0; i < 100; i++)
        rules->step(wild.state, wild.deal, any_integer());
    rules->measure(metrics, wild.state);
    for (size_t m = 0; m < played->game->metric_count; m++)
        require(metrics[m] >= 0 && metrics[m] <= played->game->metrics[m].max, "out of range");
    dialogue_release(&wild);
    for (size_t i = 0; i < played->lines.count; i++)
        dialogue_type(&dialogue, &out, span_of(played->lines.items[i]));
    buf_add(&ended, (struct span){dialogue.state, rules->state_size});
    for (int i = 0; i < 50; i++)
        require(rules->step(dialogue.state, dialogue.deal, any_integer()) == GAME_EVENT_NONE,
                "an event");
    require(memcmp(ended.data, dialogue.state, ended.len) == 0, "changed after the end");
    buf_release(&ended);
    dialogue_release(&dialogue);
    buf_release(&out);
}

TEST_LOOP(step_survives_any_integer_and_changes_nothing_after_the_end, GAME_COUNT)
{
    check_bots(games[_i], "", check_any_integer);
}

static bool is_plain_text(struct span text)
{
    while (text.len) {
        uint32_t character = utf8_next(&text);

        if (character != '\n' && !utf8_is_visible(character))
            return false;
    }
    return true;
}

static void check_any_line(const struct played *played)
{
    struct buf out = {0}, line = {0};
    struct dialogue dialogue = open_dialogue(&out, played);

    for (size_t i = 0; i < played->lines.count / 2 && !dialogue_is_over(&dialogue); i++) {
        size_t printed = out.len;

        buf_truncate(&line, 0);
        test_random_bytes(&line, "0123456789 aynq-", 4);
        dialogue_type(&dialogue, &out, buf_span(&line));
        require(out.len > printed, "no reply to a line");
        dialogue_type(&dialogue, &out, span_of(played->lines.items[i]));
    }
    dialogue_end_input(&dialogue, &out);
    require(dialogue_is_over(&dialogue) && span_ends_with(buf_span(&out), "\n"), "no clean end");
    require(is_plain_text(buf_span(&out)), "printed a control code");
    dialogue_release(&dialogue);
    buf_release(&line);
    buf_release(&out);
}

TEST_LOOP(any_line_gets_a_reply_and_input_may_end_anywhere, GAME_COUNT)
{
    check_bots(games[_i], "", check_any_line);
}

/* A damaged deal is refused with a message, or is one that can be written again. */
static void check_damaged_deal(const struct played *played)
{
    struct strlist args = {0}, again = {0};
    size_t damaged = test_random(played->args.count);
    struct error err = {0};
    void *deal;

    for (size_t i = 0; i < played->args.count; i++) {
        struct buf arg = {0};

        buf_add_text(&arg, played->args.items[i]);
        if (i == damaged) {
            buf_truncate(&arg, test_random(arg.len + 1));
            test_random_bytes(&arg, "0123456789,=-az ", 4);
        }
        strlist_adopt(&args, buf_take(&arg));
    }
    if (game_deal_read(&deal, played->player->setup, &args, SEED, &err) == 0)
        played->game->deals.write(&again, deal);
    require(again.count > 0 || err.text[0], "neither a deal nor a message");
    free(deal);
    strlist_release(&args);
    strlist_release(&again);
}

TEST_LOOP(any_arguments_are_a_deal_or_an_error, GAME_COUNT)
{
    check_bots(games[_i], "", check_damaged_deal);
}

static void check_batch(const struct played *played)
{
    size_t count = played->game->metric_count;
    int32_t all[GAMES * GAME_MAX_METRICS], alone[GAME_MAX_METRICS];

    player_play(played->player, SEED, 0, GAMES, all);
    player_play(played->player, SEED, played->index, 1, alone);
    require(memcmp(all + played->index * count, alone, count * sizeof *all) == 0,
            "%s: the batch matters", played->player->name);
}

TEST_LOOP(a_game_does_not_depend_on_its_batch, GAME_COUNT)
{
    ck_assert_str_eq(games[_i]->bots[0]->name, "random");
    ck_assert_uint_le(games[_i]->metric_count, GAME_MAX_METRICS);
    check_bots(games[_i], "", check_batch);
}

static void compare_with_engine(const struct player *player, uint64_t first, size_t count)
{
    size_t metrics = player->setup->game->metric_count;
    int32_t *by_short_cut = dirty_memory(count * metrics * sizeof *by_short_cut);

    player_play(player, SEED, first, count, by_short_cut);
    for (size_t i = 0; i < count; i++) {
        void *deal = game_deal_draw(player->setup, SEED, first + i);
        int32_t by_engine[GAME_MAX_METRICS];

        player_play_deal(by_engine, NULL, player, deal, rng_stream(SEED, first + i, RNG_BOT));
        require(memcmp(by_engine, by_short_cut + i * metrics, metrics * sizeof *by_engine) == 0,
                "%s: the short cut differs in game %zu", player->name, (size_t)first + i);
        free(deal);
    }
    free(by_short_cut);
}

static void check_short_cut(const struct played *played)
{
    struct game_setup listed = *played->player->setup;
    struct player player = *played->player;
    struct error err;

    if (!player.bot->compiled)
        return;
    compare_with_engine(&player, played->index << 40, 200);
    player.setup = &listed;
    if (game_setup_list(&listed, &err) == 0 && played->index == 0)
        compare_with_engine(&player, listed.listed / 3, listed.listed - listed.listed / 3);
}

TEST_LOOP(a_short_cut_equals_the_engine_game_by_game, GAME_COUNT)
{
    check_games(games[_i], check_short_cut);
}

static const struct {
    const struct game *game;
    const char *settings, *bot;
} edges[] = {
    {&game_memory, "pairs=1", "perfect"},
    {&game_memory, "pairs=64", "perfect"},
    {&game_memory, "pairs=65", "perfect"},
    {&game_memory, "pairs=250", "perfect"},
    {&game_whack, "seconds=1 fps=10 rise=1 stay=1", "instant"},
    {&game_whack, "seconds=2 rise=2 stay=3", "delay:ms=250"},
    {&game_whack, "rise=5 stay=30", "delay:ms=3000"},
    {&game_whack, "", "delay:ms=60000"},
    {&game_whack, "seconds=300 fps=60 rise=18000 stay=18000", "delay:ms=20000"},
};

TEST_EACH(a_short_cut_equals_the_engine_at_the_edges, edges)
{
    struct game_setup setup;
    struct player player;
    struct error err;

    test_setup_open(&setup, edges[_i].game, edges[_i].settings);
    assert_ok(player_open(&player, &setup, edges[_i].bot, &err));
    compare_with_engine(&player, 0, 300);
    player_release(&player);
    game_setup_release(&setup);
}
