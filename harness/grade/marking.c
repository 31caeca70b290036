/* From what every game showed, to the rules that a program broke. harness/docs/reference/marks.md
 * says how. */
#include "core/games/games.h"
#include "harness/grade/exam.h"
#include "harness/referee/inspection.h"

#include <stdlib.h>

struct marking {
    const struct exam *exam;
    struct inspection *games; /* by case; {0} for one that no engine plays */
    size_t count;
    unsigned due, reached, kept, broken;
};

static bool is_at_limits(const struct marking *marking, size_t index)
{
    return marking->exam->assignment->cases[index].is_at_limits ||
           marking->games[index].is_at_limits;
}

static void inspect(struct marking *marking, size_t index)
{
    const struct exam *exam = marking->exam;
    const struct test_case *test = &exam->assignment->cases[index].test;
    const struct case_result *played = &exam->result->cases[index];
    struct inspection *game = &marking->games[index];

    if (!(exam_is_wrong(exam, index) || case_result_earns_points(played)) ||
        exam->assignment->groups[played->group].drivers.files.count || !inspection_open(game, test))
        return;

    struct capture mended =
        wording_mend(&(uint64_t){0}, &exam->wording, test, &exam->captures[index]);

    inspection_read(game, test, &mended, played->judgement.verdict);
    log_release(&mended.log);
    resolved_release(&game->both);
}

/* Games that the student could not know are the only proof that a rule is kept, if there are any.
 */
static void gather_proof(struct marking *marking)
{
    const struct assignment *assignment = marking->exam->assignment;
    bool has_generated = false;

    for (size_t i = 0; i < marking->count; i++)
        has_generated |= assignment->cases[i].kind == CASE_GENERATED;
    for (size_t i = 0; i < marking->count; i++) {
        const struct inspection *game = &marking->games[i];

        if (has_generated && assignment->cases[i].kind != CASE_GENERATED)
            continue;
        marking->due |= game->due;
        marking->reached |= game->reached;
        marking->kept |=
            game->kept |
            (game->game && !game->count && is_at_limits(marking, i) ? CLAUSE_LIMITS : 0);
    }
}

static bool is_explained(const struct marking *marking, const struct charge *charge)
{
    return marking->broken & (charge->clause | charge->also);
}

/* By how many of the ordinary games' open findings a clause would explain, and then for how many it
 * is the first suspect; 0 if that is none. One for which it is the only suspect outweighs all. */
static size_t weigh(const struct marking *marking, unsigned clause)
{
    size_t explained = 0, first = 0;

    for (size_t i = 0; i < marking->count; i++)
        for (size_t k = 0; !is_at_limits(marking, i) && k < marking->games[i].count; k++) {
            const struct charge *charge = marking->games[i].findings[k].charge;

            if (is_explained(marking, charge))
                continue;
            if (charge->clause == clause && !charge->also)
                return SIZE_MAX;
            first += charge->clause == clause;
            explained += (clause & (charge->clause | charge->also)) != 0;
        }
    return first ? explained * marking->count * CLAUSES_MAX + first : 0;
}

static void charge_clauses(struct marking *marking)
{
    for (size_t most = 1; most > 0;) {
        unsigned heaviest = 0;

        most = 0;
        for (unsigned clause = 1; clause < CLAUSE_ALL; clause <<= 1) {
            size_t weight = weigh(marking, clause);

            heaviest = weight > most ? clause : heaviest;
            most = weight > most ? weight : most;
        }
        marking->broken |= heaviest;
    }
}

/* A game at the limits counts against them if nothing that ordinary games showed explains it. */
static bool shows(const struct marking *marking, size_t index, unsigned clause)
{
    const struct inspection *game = &marking->games[index];

    if (marking->exam->assignment->cases[index].kind == CASE_LIVE)
        return clause == CLAUSE_OWN_DEAL && !marking->exam->result->cases[index].skipped &&
               marking->exam->result->cases[index].judgement.verdict >= VERDICT_WRONG;
    if (!is_at_limits(marking, index))
        return (marking->broken & clause) && inspection_find(game, clause);
    return clause == CLAUSE_LIMITS && game->count && !is_explained(marking, game->findings->charge);
}

static bool is_taken(const struct student_result *result, const struct case_result *played)
{
    for (size_t i = 0; i < result->rule_count; i++)
        if (result->rules[i].evidence == played)
            return true;
    return false;
}

/* A game that had its full time is best, then one that shows this alone, then a short one. */
static size_t burden_of(const struct marking *marking, size_t index)
{
    const struct log *log = &marking->exam->assignment->cases[index].test.expected.log;

    return (exam_was_cut_short(marking->exam, index) ? SIZE_MAX / 2 : 0) +
           (marking->games[index].count > 1 ? SIZE_MAX / 4 : 0) + log->bytes.len;
}

static struct rule_result judge_clause(const struct marking *marking, unsigned clause,
                                       const char *name)
{
    const struct student_result *result = marking->exam->result;
    struct rule_result rule = {.name = string_copy(name), .clause = clause, .state = RULE_HIDDEN};

    if (marking->kept & clause)
        rule.state = RULE_KEPT;
    else if (marking->due & ~marking->reached & clause)
        rule.state = RULE_UNREACHED;
    for (size_t i = 0; i < marking->count; i++) {
        const struct case_result *played = &result->cases[i];

        if (!shows(marking, i, clause))
            continue;
        rule.state = RULE_BROKEN;
        if (!marking->exam->assignment->groups[played->group].hidden && !is_taken(result, played) &&
            (!rule.evidence ||
             burden_of(marking, i) < burden_of(marking, (size_t)(rule.evidence - result->cases))))
            rule.evidence = played;
    }
    return rule;
}

void exam_mark_rules(struct exam *exam)
{
    struct student_result *result = exam->result;
    struct marking marking = {exam, mem_alloc(result->case_count, sizeof *marking.games),
                              .count = result->case_count};
    const struct game *game;
    bool has_fault = false;

    for (size_t i = 0; i < marking.count; i++) {
        inspect(&marking, i);
        has_fault |= marking.games[i].count > 0;
        if (exam->assignment->cases[i].kind == CASE_LIVE &&
            case_result_earns_points(&result->cases[i]))
            marking.kept |= CLAUSE_OWN_DEAL | exam->kept_live;
    }
    gather_proof(&marking);
    charge_clauses(&marking);
    marking.kept |= has_fault ? 0 : CLAUSE_ALL;
    if (game_find(&game, exam->assignment->game, &(struct error){0}) == 0)
        for (size_t i = 0; i < CLAUSES_MAX; i++) {
            if (!clause_name(game, i))
                continue;

            struct rule_result rule = judge_clause(&marking, 1U << i, clause_name(game, i));

            ARRAY_PUSH(result->rules, result->rule_count, rule);
        }
    for (size_t i = 0; i < marking.count; i++)
        inspection_release(&marking.games[i]);
    free(marking.games);
}
