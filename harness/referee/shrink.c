#include "harness/referee/shrink.h"

#include "core/base/words.h"
#include "core/games/games.h"
#include "harness/referee/rehearsal.h"

#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_CUT = 4,    /* lines that are cut at every place; longer cuts are aligned */
    MOST_LINES = 300,   /* a longer game is shown as it is */
    LINE_WEIGHT = 1000, /* a line less is better than a shorter deal */
};

/* A failure, with the turn at which it shows: the number of lines typed by then. */
struct finding {
    struct failure failure;
    size_t turn;
    enum symptom symptom;
};

struct search {
    const struct game *game;
    struct finding best;
    bool allows_open_input, ends_input; /* as the first game did */
    struct strlist tried;
};

/* A game that the engine has played, and the program has not. */
struct candidate {
    struct test_case game;
    size_t size;
    char *key;
};

struct candidates {
    struct candidate *items;
    size_t count;
};

static struct script script_of(const struct test_case *game, size_t turns)
{
    struct script script = {0};

    strlist_add_all(&script.args, &game->setting.args);
    for (size_t i = 0; i < turns && i < game->expected.log.typed_count; i++)
        if (!game->expected.log.typed[i].is_end)
            strlist_add_span(&script.lines, log_typed_line(&game->expected.log, i));
    return script;
}

/* Plays a transcript's lines again, and adds the rule for each turn. Returns whether one of the
 * lines is open, or -1 if the engine would not have printed that transcript. */
static int review(struct strlist *rules, const struct game *game, const struct test_case *played,
                  enum symptom symptom)
{
    const struct log *log = &played->expected.log;
    struct rehearsal again;
    struct error no_deal;
    int event = REFEREE_OPENING, is_open = false;

    if (rehearsal_open(&again, game, &played->setting.args, &no_deal) != 0)
        return -1;
    for (size_t turn = 0;; turn++) {
        struct buf rule = {0};

        game->referee->explain(&rule, dialogue_view(&again.dialogue), event, symptom);
        strlist_adopt(rules, buf_take(&rule));
        if (turn == log->typed_count || log->typed[turn].is_end ||
            dialogue_is_over(&again.dialogue))
            break;
        is_open |=
            game->referee->is_open(dialogue_view(&again.dialogue), log_typed_line(log, turn));
        event = rehearsal_type(&again, log_typed_line(log, turn));
    }
    if (!dialogue_is_over(&again.dialogue))
        strlist_add(rules, "when input ends, the program should say goodbye and stop");
    rehearsal_end_input(&again);

    bool is_engines = log_equal(&again.log, log);

    rehearsal_release(&again);
    return is_engines ? is_open : -1;
}

static enum symptom symptom_of(const struct finding *finding, const struct capture *capture)
{
    bool is_last_turn = finding->turn == finding->failure.game.expected.log.typed_count;

    if (finding->failure.judgement.verdict != VERDICT_WRONG)
        return SYMPTOM_OTHER;
    if (is_last_turn)
        return capture->wanted_more ? SYMPTOM_WENT_ON : SYMPTOM_OTHER;
    return capture->log.typed_count == finding->turn && !capture->wanted_more ? SYMPTOM_ENDED
                                                                              : SYMPTOM_OTHER;
}

/* Takes over played. game may be NULL. */
static struct finding examine(const struct game *game, struct test_case played,
                              const struct capture *capture)
{
    struct finding finding = {.failure = {played, judge(&played.expected, capture), NULL}};
    const struct difference *difference = &finding.failure.judgement.difference;
    struct strlist rules = {0};

    finding.turn = difference->line && difference->turn < played.expected.log.typed_count
                       ? difference->turn
                       : played.expected.log.typed_count;
    finding.symptom = symptom_of(&finding, capture);
    if (game && review(&rules, game, &played, finding.symptom) >= 0)
        finding.failure.rule = string_copy(rules.items[finding.turn]);
    strlist_release(&rules);
    return finding;
}

static struct candidate describe(struct test_case game)
{
    struct script script = script_of(&game, SIZE_MAX);
    struct buf key = {0};

    words_join(&key, &script.args);
    buf_add_byte(&key, '\n');
    strlist_join(&key, &script.lines, "\n");

    size_t size = LINE_WEIGHT * script.lines.count + key.len;

    script_release(&script);
    return (struct candidate){game, size, buf_take(&key)};
}

/* Makes a whole game of a script, with no open input unless the first game had some. */
static bool complete(struct test_case *out, const struct search *search,
                     const struct script *script)
{
    const struct test_case *first = &search->best.failure.game;
    struct rehearsal game;
    struct error no_deal;

    if (rehearsal_open(&game, search->game, &script->args, &no_deal) != 0)
        return false;
    for (size_t i = 0; i < script->lines.count && !dialogue_is_over(&game.dialogue); i++) {
        struct span line = span_of(script->lines.items[i]);

        if (search->allows_open_input ||
            !search->game->referee->is_open(dialogue_view(&game.dialogue), line))
            rehearsal_type(&game, line);
    }
    (search->ends_input ? rehearsal_end_input : rehearsal_finish)(&game);
    *out = (struct test_case){0};
    rehearsal_take(out, &game);
    case_follow(out, first);
    rehearsal_release(&game);
    return true;
}

/* A game in which the broken rule never applies is not worth a run. */
static bool meets_rule(const struct search *search, const struct test_case *game)
{
    struct strlist rules = {0};

    review(&rules, search->game, game, search->best.symptom);

    bool meets = strlist_has(&rules, search->best.failure.rule);

    strlist_release(&rules);
    return meets;
}

static void release_candidate(struct candidate *candidate)
{
    case_release(&candidate->game);
    free(candidate->key);
}

static void add_cut(struct script_list *out, const struct script *script, size_t from, size_t to)
{
    struct script *cut = script_list_add(out);

    strlist_add_all(&cut->args, &script->args);
    for (size_t i = 0; i < script->lines.count; i++)
        if (i < from || i >= to || i + 1 == script->lines.count)
            strlist_add(&cut->lines, script->lines.items[i]);
}

/* Every way to try, from the game up to the line that showed the failure. That line stays. */
static void list_scripts(struct script_list *out, const struct search *search)
{
    struct script script = script_of(&search->best.failure.game, search->best.turn);
    size_t count = script.lines.count;

    add_cut(out, &script, 0, 0);
    for (size_t length = 1; length < 2 * count; length += length < LONGEST_CUT ? 1 : length)
        for (size_t from = 0; from + 1 < count; from += length <= LONGEST_CUT ? 1 : length)
            add_cut(out, &script, from, from + length);
    search->game->referee->simplify(out, &script);
    script_release(&script);
}

static int compare_candidates(const void *first, const void *second)
{
    const struct candidate *a = first, *b = second;

    return a->size != b->size ? (a->size > b->size) - (a->size < b->size) : strcmp(a->key, b->key);
}

/* The smaller games that are worth a run, smallest first. */
static struct candidates list_candidates(const struct search *search)
{
    struct candidate best = describe(search->best.failure.game);
    struct candidates found = {0};
    struct script_list scripts = {0};
    struct strlist seen = {0};
    struct test_case game;

    strlist_add_all(&seen, &search->tried);
    list_scripts(&scripts, search);
    for (size_t i = 0; i < scripts.count; i++) {
        if (!complete(&game, search, &scripts.items[i]))
            continue;

        struct candidate next = describe(game);

        if (next.size >= best.size || strlist_has(&seen, next.key) || !meets_rule(search, &game)) {
            release_candidate(&next);
            continue;
        }
        strlist_add(&seen, next.key);
        ARRAY_PUSH(found.items, found.count, next);
    }
    if (found.count)
        qsort(found.items, found.count, sizeof *found.items, compare_candidates);
    script_list_release(&scripts);
    strlist_release(&seen);
    free(best.key);
    return found;
}

enum attempt {
    ATTEMPT_SAME_FAILURE,
    ATTEMPT_SOMETHING_ELSE,
    ATTEMPT_LAST,
};

static enum attempt attempt(struct search *search, struct candidate *candidate,
                            const struct rerun *rerun)
{
    struct failure *best = &search->best.failure;
    struct capture capture;
    struct error ignored;

    if (search->tried.count == rerun->runs ||
        rerun->run(&capture, rerun->context, &candidate->game, &ignored) != 0)
        return ATTEMPT_LAST;
    strlist_add(&search->tried, candidate->key);

    struct finding found = examine(search->game, candidate->game, &capture);
    enum verdict verdict = found.failure.judgement.verdict;

    candidate->game = (struct test_case){0};
    capture_release(&capture);
    if (verdict == best->judgement.verdict && found.failure.rule &&
        strcmp(found.failure.rule, best->rule) == 0) {
        failure_release(best);
        search->best = found;
        return ATTEMPT_SAME_FAILURE;
    }
    failure_release(&found.failure);
    return verdict >= VERDICT_TIMEOUT ? ATTEMPT_LAST : ATTEMPT_SOMETHING_ELSE;
}

/* Tries the smallest candidate, then one half way to the largest, and so on, so that few runs are
 * lost when the fault needs a long game. Returns whether another round could help. */
static bool play_round(struct search *search, const struct rerun *rerun)
{
    struct candidates candidates = list_candidates(search);
    enum attempt result = candidates.count ? ATTEMPT_SOMETHING_ELSE : ATTEMPT_LAST;

    for (size_t left = candidates.count; left > 0 && result == ATTEMPT_SOMETHING_ELSE; left /= 2)
        result = attempt(search, &candidates.items[candidates.count - left], rerun);
    for (size_t i = 0; i < candidates.count; i++)
        release_candidate(&candidates.items[i]);
    free(candidates.items);
    return result != ATTEMPT_LAST;
}

/* With no arguments, the program and the engine each choose a deal of their own. */
static const struct game *engine_of(const struct test_case *game)
{
    const struct game *found;
    struct error unknown;

    if (!game->game || !game->setting.args.count || game->setting.is_batch ||
        game_find(&found, game->game, &unknown) != 0)
        return NULL;
    return found->referee ? found : NULL;
}

struct failure shrink(const struct test_case *game, const struct capture *capture,
                      const struct rerun *rerun)
{
    struct search search = {.game = engine_of(game)};
    struct failure *best = &search.best.failure;
    size_t lines = game->expected.log.typed_count;
    struct strlist rules = {0};

    search.best = examine(search.game, case_copy(game), capture);
    if (best->rule && best->judgement.verdict < VERDICT_TIMEOUT && lines <= MOST_LINES) {
        search.allows_open_input = review(&rules, search.game, game, SYMPTOM_OTHER);
        search.ends_input =
            lines && game->expected.log.typed[lines - 1].is_end && search.best.turn == lines;
        while (play_round(&search, rerun))
            continue;
    }
    strlist_release(&rules);
    strlist_release(&search.tried);
    return *best;
}

void failure_release(struct failure *failure)
{
    case_release(&failure->game);
    judgement_release(&failure->judgement);
    free(failure->rule);
    failure->rule = NULL;
}
