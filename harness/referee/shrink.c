#include "harness/referee/shrink.h"

#include "core/base/words.h"
#include "harness/referee/inspection.h"
#include "harness/referee/rehearsal.h"
#include "harness/run/run.h"

#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_CUT = 4,  /* lines that are cut at every place; longer cuts are aligned */
    MOST_LINES = 300, /* a longer game is shown as it is */
    MOST_BYTES = 40000,
    LINE_WEIGHT = 1000, /* a line less is better than a shorter deal */
};

/* A failure, with the turn at which it shows: the number of lines typed by then. */
struct breach {
    struct failure failure;
    size_t turn;
    unsigned turn_kinds;
    const struct charge *charge; /* NULL for white space */
};

struct search {
    const struct game *game;
    struct breach best;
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
    for (size_t i = 0; i < turns && i < game->script.count; i++)
        strlist_add_span(&script.lines, buf_span(&game->script.lines[i]));
    return script;
}

/* Takes over played. */
static struct breach examine(struct test_case played, const struct capture *capture,
                             const struct rerun *rerun)
{
    const struct wording *wording = rerun->wording ? rerun->wording : &(struct wording){0};
    struct breach breach = {
        .failure = {.game = played,
                    .judgement = wording_judge(&(uint64_t){0}, wording, &played, capture)}};
    struct judgement *judgement = &breach.failure.judgement;
    struct inspection inspection;

    breach.failure.is_engines = inspection_open(&inspection, &played);
    if (!breach.failure.is_engines)
        return breach;

    struct capture mended = wording_mend(&(uint64_t){0}, wording, &played, capture);

    inspection_read(&inspection, &played, &mended, judgement->verdict);

    const struct finding *finding =
        inspection_find(&inspection, rerun->clauses ? rerun->clauses : CLAUSE_ALL);

    if (finding) {
        inspection_point_at(judgement, &inspection, finding, &played.expected.rules);
        wording_restore(judgement, &mended.log, &capture->log);
        breach.charge = finding->charge;
        breach.failure.rule = finding->charge->rule;
    }
    breach.turn = finding && finding->symptom ? finding->turn : judgement->difference.turn;
    breach.turn = breach.turn < inspection.turn_count ? breach.turn : inspection.turn_count - 1;
    breach.turn_kinds = inspection.turns[breach.turn];
    inspection_release(&inspection);
    log_release(&mended.log);
    return breach;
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
    struct rehearsal game;

    if (rehearsal_open(&game, search->game, &script->args, &(struct error){0}) != 0)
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
    case_follow(out, &search->best.failure.game);
    rehearsal_release(&game);
    return true;
}

/* A game without the kind of turn that showed the failure is not worth a run. */
static bool meets_rule(const struct search *search, const struct test_case *game)
{
    struct inspection inspection;
    bool meets = false;

    inspection_open(&inspection, game);
    for (size_t i = 0; i < inspection.turn_count; i++)
        meets |= (inspection.turns[i] | TURN_AFTER_BAD_LINE) ==
                 (search->best.turn_kinds | TURN_AFTER_BAD_LINE);
    inspection_release(&inspection);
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

    if (search->tried.count == rerun->runs ||
        rerun->run(&capture, rerun->context, &candidate->game, &(struct error){0}) != 0)
        return ATTEMPT_LAST;
    strlist_add(&search->tried, candidate->key);

    struct breach found = examine(candidate->game, &capture, rerun);
    enum verdict verdict = found.failure.judgement.verdict;

    candidate->game = (struct test_case){0};
    capture_release(&capture);
    if (verdict == best->judgement.verdict && found.charge == search->best.charge) {
        failure_release(best);
        search->best = found;
        best->is_smaller = true;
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

int rerun_program(struct capture *out, void *program, const struct test_case *game,
                  struct error *err)
{
    return program_play(out, program, game, err);
}

struct failure shrink(const struct test_case *game, const struct capture *capture,
                      const struct rerun *rerun)
{
    struct search search = {.best = examine(case_copy(game), capture, rerun)};
    const struct log *log = &game->expected.log;
    struct inspection inspection;

    if (inspection_open(&inspection, game) &&
        search.best.failure.judgement.verdict < VERDICT_TIMEOUT && log->typed_count <= MOST_LINES &&
        log->bytes.len <= MOST_BYTES && !game->expected.ends_waiting) {
        search.game = inspection.game;
        search.allows_open_input = inspection.has_open_input;
        search.ends_input = log_has_ended_input(log) && search.best.turn == log->typed_count;
        while (rerun->runs && play_round(&search, rerun))
            continue;
    }
    inspection_release(&inspection);
    strlist_release(&search.tried);
    return search.best.failure;
}

void failure_release(struct failure *failure)
{
    case_release(&failure->game);
    judgement_release(&failure->judgement);
}
