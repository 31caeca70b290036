/* Fuzz targets for what the games read. */
#include "core/base/words.h"
#include "core/game/dialogue.h"
#include "core/game/scores.h"
#include "core/games/games.h"
#include "core/games/hangman/words.h"
#include "core/games/phrases/sheet.h"
#include "tests/support/fuzz.h"

#include <stdlib.h>
#include <string.h>

static void play(struct buf *out, struct dialogue *dialogue, struct span lines)
{
    const struct game *game = dialogue->game;
    int32_t metrics[GAME_MAX_METRICS];

    while (lines.len)
        dialogue_type(dialogue, out, span_cut(&lines, '\n'));
    game->rules.measure(metrics, dialogue->state);
    for (size_t i = 0; game->rules.is_over(dialogue->state) && i < game->metric_count; i++)
        PROMISE(metrics[i] >= 0 && metrics[i] <= game->metrics[i].max);
    dialogue_end_input(dialogue, out);
    PROMISE(dialogue_is_over(dialogue));
    dialogue_release(dialogue);
}

/* The arguments that a deal is written as must give the same game without its settings. */
static void check_deal(const struct game *game, const void *deal, struct span lines)
{
    struct strlist args = {0}, rewritten = {0};
    struct buf shown = {0}, shown_again = {0};
    struct dialogue first, second;
    struct error err;

    game->deals.write(&args, deal);
    dialogue_start(&first, &shown, game, deal);
    PROMISE(dialogue_open(&second, &shown_again, game, &args, &err) == 0);
    game->deals.write(&rewritten, second.deal);
    PROMISE(fuzz_same_list(&args, &rewritten));
    play(&shown, &first, lines);
    play(&shown_again, &second, lines);
    PROMISE(fuzz_same(&shown, &shown_again));
    strlist_release(&args);
    strlist_release(&rewritten);
}

static bool deal_and_play(const struct game *game, const struct strlist *settings,
                          const struct strlist *args, struct span lines)
{
    struct game_setup setup;
    struct error err;
    void *deal;

    if (!fuzz_accepted(game_setup_open(&setup, game, settings, NULL, &err), &err, NULL))
        return false;

    bool accepted = fuzz_accepted(game_deal_read(&deal, &setup, args, 1, &err), &err, NULL);

    if (accepted) {
        check_deal(game, deal, lines);
        free(deal);
    }
    game_setup_release(&setup);
    return accepted;
}

/* A line each for the game's name, its settings and the deal's arguments, then what is typed. */
bool fuzz_deal(struct span input)
{
    char *name = span_copy(span_cut(&input, '\n'));
    struct strlist settings = {0}, args = {0};
    const struct game *game;
    struct error err;
    bool accepted = game_find(&game, name, &err) == 0 &&
                    words_split(&settings, span_cut(&input, '\n'), &err) == 0 &&
                    words_split(&args, span_cut(&input, '\n'), &err) == 0 &&
                    deal_and_play(game, &settings, &args, input);

    strlist_release(&settings);
    strlist_release(&args);
    free(name);
    return accepted;
}

/* Adding a puzzle keeps all the others. */
static void check_extension(const struct puzzle_collection *before, struct span file)
{
    struct puzzle_collection after;
    struct buf extended = {0};
    struct puzzle added;
    struct error err;

    PROMISE(puzzle_make(&added, span_of("Added"), span_of("Well, \"yes\"; no"), &err) == 0);
    if (fuzz_accepted(puzzle_sheet_extend(&extended, file, &added, FUZZ_PATH, &err), &err,
                      FUZZ_PATH)) {
        PROMISE(puzzle_sheet_parse(&after, buf_span(&extended), FUZZ_PATH, &err) == 0);
        PROMISE(after.count == before->count + 1);
        for (size_t i = 0; i < after.count; i++)
            PROMISE(puzzle_equal(&after.items[i], i < before->count ? &before->items[i] : &added));
        puzzle_collection_release(&after);
    }
    buf_release(&extended);
}

bool fuzz_puzzles(struct span input)
{
    struct puzzle_collection puzzles;
    struct error err;

    if (!fuzz_accepted(puzzle_sheet_parse(&puzzles, input, FUZZ_PATH, &err), &err, FUZZ_PATH))
        return false;
    for (size_t i = 0; i < puzzles.count; i++) {
        const struct puzzle *puzzle = &puzzles.items[i];
        struct puzzle again;

        PROMISE(puzzle_make(&again, span_of(puzzle->category), span_of(puzzle->phrase), &err) == 0);
        PROMISE(puzzle_equal(puzzle, &again));
    }
    check_extension(&puzzles, input);
    puzzle_collection_release(&puzzles);
    return true;
}

/* Parses a word list, and adds it as a file of just its words. */
static bool rewrite_words(struct buf *out, struct buf *note, struct span file)
{
    struct secret_list list;
    struct error err;

    if (!fuzz_accepted(hangman_words_parse(&list, note, file, FUZZ_PATH, &err), &err, FUZZ_PATH))
        return false;
    for (size_t i = 0; i < list.count; i++) {
        for (size_t at = 0; at < list.items[i].length; at++)
            buf_add_byte(out, (char)('a' + secret_list_places(&list, i)[at]));
        buf_add_byte(out, '\n');
    }
    secret_list_release(&list);
    return true;
}

bool fuzz_words(struct span input)
{
    struct buf written = {0}, rewritten = {0}, note = {0};
    bool accepted = rewrite_words(&written, &note, input);

    buf_release(&note);
    PROMISE(!accepted || rewrite_words(&rewritten, &note, buf_span(&written)));
    PROMISE(note.len == 0 && fuzz_same(&written, &rewritten));
    return accepted;
}

static bool rewrite_scores(struct buf *out, struct span file)
{
    struct score_list list;
    struct error err;

    if (!fuzz_accepted(score_list_parse(&list, file, FUZZ_PATH, &err), &err, FUZZ_PATH))
        return false;
    for (size_t i = 0; i < list.count; i++)
        PROMISE(list.entries[i].score >= (i + 1 < list.count ? list.entries[i + 1].score : 0));
    if (list.game[0])
        score_list_write(out, &list);
    score_list_release(&list);
    return true;
}

bool fuzz_scores(struct span input)
{
    struct buf written = {0}, rewritten = {0};
    bool accepted = rewrite_scores(&written, input);

    PROMISE(!accepted || rewrite_scores(&rewritten, buf_span(&written)));
    PROMISE(fuzz_same(&written, &rewritten));
    return accepted;
}
