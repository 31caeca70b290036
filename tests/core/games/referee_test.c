/* What every game's referee must do, and the edges that Hangman's promises. */
#include "core/game/dialogue.h"
#include "core/game/referee.h"
#include "core/games/games.h"
#include "core/games/hangman/rules.h"
#include "tests/support/test.h"

#include <string.h>

enum {
    SEEDS = 20
};

struct played {
    struct dialogue dialogue;
    size_t open_lines, spare_lines;
};

static bool play(struct played *out, const struct game *game, const struct script *script)
{
    struct buf text = {0};
    struct error err;

    *out = (struct played){0};
    if (dialogue_open(&out->dialogue, &text, game, &script->args, &err) != 0)
        return false;
    for (size_t i = 0; i < script->lines.count; i++) {
        struct span line = span_of(script->lines.items[i]);

        out->spare_lines += dialogue_is_over(&out->dialogue);
        out->open_lines += game->referee->is_open(dialogue_view(&out->dialogue), line);
        dialogue_type(&out->dialogue, &text, line);
    }
    buf_release(&text);
    return true;
}

static struct script_list make_set(const struct game *game, size_t set, uint64_t seed)
{
    struct choices rows = game->referee->sets[set].rows;
    struct rng rng = {seed};
    struct script_list list = {0};

    for (size_t i = 0; i < rows.count; i++)
        game->referee->make_edge(script_list_add(&list), choice_row(rows, i), &rng);
    for (size_t i = 0; set == 0 && i < 5; i++)
        game->referee->make_random(script_list_add(&list), false, &rng);
    return list;
}

static const struct game *const refereed[] = {&game_hangman, &game_phrases, &game_memory,
                                              &game_whack};

/* Only Phrase Hangman's handout settles the end of input. */
static void check_settled(const struct game *game, const struct script *script, const char *name)
{
    struct played played;

    if (!play(&played, game, script) || played.open_lines || played.spare_lines ||
        dialogue_is_over(&played.dialogue) ==
            (script->is_cut || (game == &game_phrases && strstr(name, "input"))))
        ck_abort_msg("%s %s, with %s", game->name, name, script->args.items[0]);
    for (size_t i = 0; i < script->lines.count; i++)
        ck_assert_uint_le(strlen(script->lines.items[i]), 60);
    dialogue_release(&played.dialogue);
}

TEST_EACH(default_games_are_whole_and_use_no_open_input, refereed)
{
    const struct game *game = refereed[_i];

    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        for (size_t set = 0; set <= REFEREE_LIMITS; set++) {
            struct choices rows = game->referee->sets[set].rows;
            struct script_list list = make_set(game, set, seed);

            game->referee->make_random(script_list_add(&list), true, &(struct rng){seed * 3 + set});
            for (size_t i = 0; i < list.count; i++)
                check_settled(game, &list.items[i],
                              i < rows.count ? choice_name(rows, i) : "random");
            script_list_release(&list);
        }
    }
}

TEST(wide_games_span_the_range_of_memorys_decks)
{
    size_t most = 0;

    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        struct script script = {0};

        game_memory.referee->make_random(&script, true, &(struct rng){seed});
        most = script.args.count > most ? script.args.count : most;
        script_release(&script);
    }
    ck_assert(most > 400 && most <= 500);
}

TEST_EACH(every_other_set_uses_open_input, refereed)
{
    const struct game *game = refereed[_i];
    struct played played;

    for (size_t set = REFEREE_LIMITS + 1; game->referee->sets[set].name; set++) {
        struct script_list list = make_set(game, set, 1);

        for (size_t i = 0; i < list.count; i++) {
            ck_assert(play(&played, game, &list.items[i]));
            ck_assert(played.open_lines == 1 || !dialogue_is_over(&played.dialogue));
            ck_assert_uint_eq(played.spare_lines, 0);
            dialogue_release(&played.dialogue);
        }
        script_list_release(&list);
    }
}

static void hasten_to_the_end(struct dialogue *dialogue)
{
    const struct game_referee *referee = dialogue->game->referee;
    struct buf text = {0}, line = {0};

    for (size_t lines = 0; !dialogue_is_over(dialogue); lines++) {
        buf_truncate(&line, 0);
        referee->hasten(&line, dialogue->state, dialogue->deal);
        if (lines > 100 || referee->is_open(dialogue_view(dialogue), buf_span(&line)))
            ck_abort_msg("%s: line %zu is \"%s\"", dialogue->game->name, lines, buf_text(&line));
        dialogue_type(dialogue, &text, buf_span(&line));
    }
    buf_release(&text);
    buf_release(&line);
}

TEST_EACH(simpler_games_can_be_brought_to_an_end, refereed)
{
    struct script_list list = make_set(refereed[_i], 0, 1), simpler = {0};
    struct played played;
    size_t deals = 0;

    for (size_t i = 0; i < list.count; i += 3)
        refereed[_i]->referee->simplify(&simpler, &list.items[i]);
    for (size_t i = 0; i < simpler.count; i++) {
        if (!play(&played, refereed[_i], &simpler.items[i]))
            continue;
        deals++;
        hasten_to_the_end(&played.dialogue);
        dialogue_release(&played.dialogue);
    }
    ck_assert_uint_gt(deals, list.count);
    script_list_release(&simpler);
    script_list_release(&list);
}

TEST(each_listed_deal_is_a_different_deal)
{
    const struct game *listing[] = {&game_hangman, &game_memory};
    const size_t counts[] = {44, 90};
    struct played played;

    for (size_t i = 0; i < COUNT_OF(listing); i++) {
        struct script_list deals = {0};
        struct strlist seen = {0};

        listing[i]->referee->list_deals(&deals);
        for (size_t j = 0; j < deals.count; j++) {
            struct buf key = {0};

            strlist_join(&key, &deals.items[j].args, " ");
            ck_assert(!strlist_has(&seen, buf_text(&key)));
            strlist_adopt(&seen, buf_take(&key));
            ck_assert(play(&played, listing[i], &deals.items[j]));
            dialogue_release(&played.dialogue);
        }
        ck_assert_uint_eq(deals.count, counts[i]);
        strlist_release(&seen);
        script_list_release(&deals);
    }
}

/* Sets of letters, of numbers of misses, of a letter's occurrences and of lengths. */
struct met {
    uint64_t hits, misses, wins, occurrences, lengths;
    bool loss, first_found_last, last_found_last;
};

static void note_game(struct met *met, const struct script *script, const struct hangman *end)
{
    struct span word = span_of(script->args.items[0]);
    char last = script->lines.items[script->lines.count - 1][0];
    bool is_telling = end->is_solved && word.len > 2 && span_count(word, last) == 1;

    for (size_t i = 0; i < script->lines.count; i++) {
        char letter = script->lines.items[i][0];

        *(span_count(word, letter) ? &met->hits : &met->misses) |= bits_one(letter - 'a');
        met->occurrences |= bits_one(span_count(word, letter));
    }
    met->wins |= end->is_solved ? bits_one(end->misses) : 0;
    met->loss |= !end->is_solved;
    met->lengths |= bits_one(word.len);
    met->first_found_last |= is_telling && last == word.data[0];
    met->last_found_last |= is_telling && last == word.data[word.len - 1];
}

TEST(hangman_meets_every_edge_whatever_the_seed)
{
    size_t edges = game_hangman.referee->sets[0].rows.count;
    struct played played;

    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        struct script_list list = make_set(&game_hangman, 0, seed);
        struct met met = {0};

        for (size_t i = 0; i < edges && play(&played, &game_hangman, &list.items[i]); i++) {
            note_game(&met, &list.items[i], dialogue_view(&played.dialogue));
            dialogue_release(&played.dialogue);
        }
        ck_assert(met.hits == bits_below(26) && met.misses == bits_below(26));
        ck_assert(met.wins == bits_below(7) && met.loss);
        ck_assert(bits_has(met.occurrences, 2) && bits_has(met.occurrences, 3));
        ck_assert(met.first_found_last && met.last_found_last);
        ck_assert(bits_has(met.lengths, 1) && met.lengths >> 21 && !(met.lengths >> 29));
        script_list_release(&list);
    }
}
