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
        game->referee->make_random(script_list_add(&list), &rng);
    return list;
}

static const struct game *const refereed[] = {&game_hangman, &game_phrases, &game_memory,
                                              &game_whack};

TEST_EACH(default_games_are_whole_and_use_no_open_input, refereed)
{
    const struct game *game = refereed[_i];
    struct choices rows = game->referee->sets[0].rows;
    struct played played;

    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        struct script_list list = make_set(game, 0, seed);

        for (size_t i = 0; i < list.count; i++) {
            const char *name = i < rows.count ? choice_name(rows, i) : "random";

            if (!play(&played, game, &list.items[i]) || played.open_lines || played.spare_lines ||
                dialogue_is_over(&played.dialogue) == (strcmp(name, "end-of-input") == 0))
                ck_abort_msg("%s %s, seed %d", game->name, name, (int)seed);
            dialogue_release(&played.dialogue);
        }
        script_list_release(&list);
    }
}

TEST_EACH(every_other_set_uses_open_input, refereed)
{
    const struct game *game = refereed[_i];
    struct played played;

    for (size_t set = 1; game->referee->sets[set].name; set++) {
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

static const struct {
    const struct game *game;
    const char *args, *typed;
    enum symptom symptom;
    const char *words;
} rules[] = {
    {&game_hangman, "do", "", SYMPTOM_OTHER, "should open with the welcome"},
    {&game_hangman, "do", "a,b,c,e,f,g", SYMPTOM_ENDED, "the 6th miss should not end the game"},
    {&game_hangman, "do", "a,b,c,e,f,g,h", SYMPTOM_WENT_ON, "the 7th miss should end the game"},
    {&game_hangman, "do", "a,b,c,e,f,g,h", SYMPTOM_OTHER, "tell the word"},
    {&game_hangman, "do", "a,b", SYMPTOM_OTHER, "the 2nd miss should print"},
    {&game_hangman, "do", "d", SYMPTOM_ENDED, "while a letter is still hidden"},
    {&game_hangman, "do", "d,o", SYMPTOM_WENT_ON, "last hidden letter should end the game"},
    {&game_hangman, "do", "d,o", SYMPTOM_OTHER, "the game is won"},
    {&game_hangman, "else", "e", SYMPTOM_OTHER, "in every place"},
    {&game_hangman, "do", "do", SYMPTOM_OTHER, "not one letter"},
    {&game_phrases, "A bee", "", SYMPTOM_OTHER, "should open with the category"},
    {&game_phrases, "A bee", "e", SYMPTOM_OTHER, "every place that has its letter"},
    {&game_phrases, "A bee", "e,b", SYMPTOM_OTHER, "20 for each miss not made"},
    {&game_phrases, "A bee", "x,y,z", SYMPTOM_OTHER, "the 3rd miss should print"},
    {&game_phrases, "A bee", "x", SYMPTOM_ENDED, "the 1st miss should not end"},
    {&game_phrases, "A bee", "7", SYMPTOM_OTHER, "should cost nothing"},
    {&game_memory, "a b a b", "", SYMPTOM_OTHER, "every card face down"},
    {&game_memory, "a b a b", "1,1", SYMPTOM_OTHER, "already face up"},
    {&game_memory, "a b a b", "1,2,x", SYMPTOM_OTHER, "only an empty line"},
    {&game_memory, "a b a b", "1,2, ", SYMPTOM_OTHER, "face down again"},
    {&game_memory, "a b a b", "1,3, ", SYMPTOM_ENDED, "until the last pair"},
    {&game_memory, "a a", "1,2, ", SYMPTOM_WENT_ON, "should end the game"},
    {&game_whack, "2 12 1,5", "", SYMPTOM_OTHER, "three lines of welcome"},
    {&game_whack, "2 12 1,5", "x", SYMPTOM_OTHER, "other than y or n"},
    {&game_whack, "2 12 1,5", "y,x", SYMPTOM_OTHER, "no move"},
    {&game_whack, "2 12 1,5", "y, ,1", SYMPTOM_OTHER, "for one point"},
    {&game_whack, "2 12 1,5", "y, , ", SYMPTOM_ENDED, "until the player answers n"},
};

TEST_EACH(a_turn_is_explained_by_its_rule, rules)
{
    const struct game *game = rules[_i].game;
    struct strlist args = {0};
    struct buf text = {0}, rule = {0};
    struct dialogue dialogue;
    struct error err;
    int event = REFEREE_OPENING;

    for (struct span rest = span_of(rules[_i].args); rest.len;)
        strlist_add_span(&args, span_cut_word(&rest));
    assert_ok(dialogue_open(&dialogue, &text, game, &args, &err));
    for (struct span rest = span_of(rules[_i].typed); rest.len;)
        event = dialogue_type(&dialogue, &text, span_cut(&rest, ','));
    game->referee->explain(&rule, dialogue_view(&dialogue), event, rules[_i].symptom);
    assert_contains(buf_text(&rule), rules[_i].words);
    dialogue_release(&dialogue);
    strlist_release(&args);
    buf_release(&text);
    buf_release(&rule);
}
