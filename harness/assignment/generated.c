#include "core/games/games.h"
#include "harness/assignment/assignment.h"
#include "harness/assignment/contest.h"
#include "harness/referee/generate.h"

#include <stdlib.h>

/* Cases are listed in the order of play. */
static bool comes_before(const struct assignment_case *a, const struct assignment_case *b)
{
    return a->kind != CASE_LIVE && (b->kind == CASE_LIVE || a->group < b->group);
}

static void insert(struct assignment *assignment, struct assignment_case added)
{
    size_t at = assignment->case_count;

    ARRAY_PUSH(assignment->cases, assignment->case_count, added);
    for (; at > 0 && comes_before(&added, &assignment->cases[at - 1]); at--)
        assignment->cases[at] = assignment->cases[at - 1];
    assignment->cases[at] = added;
}

static int add_group(struct assignment *assignment, size_t group, struct generator *generator,
                     struct error *err)
{
    const struct strlist *requests = &assignment->groups[group].requests;
    size_t first = generator->count;
    int rc = requests->count ? game_find(&generator->game, assignment->game, err) : 0;

    for (size_t i = 0; rc == 0 && i < requests->count; i++)
        rc = generator_make(generator, span_of(requests->items[i]), err);
    for (size_t i = first; i < generator->count; i++)
        insert(assignment, (struct assignment_case){
                               .name = generator->cases[i].name,
                               .group = group,
                               .kind = generator->cases[i].is_live ? CASE_LIVE : CASE_GENERATED,
                               .is_at_limits = generator->cases[i].is_at_limits,
                               .test = generator->cases[i].test,
                           });
    return rc;
}

static int add_contest(struct assignment *assignment, size_t index, const char *path,
                       struct error *err)
{
    struct group *group = &assignment->groups[index];

    insert(assignment, (struct assignment_case){
                           .name = string_copy(group->name), .group = index, .kind = CASE_CONTEST});
    if (contest_open(&group->contest, assignment, &group->contest_words, err) == 0)
        return 0;
    return error_within(err, "%s:%zu: \"contest\" in the group \"%s\"", path, group->line,
                        group->name);
}

int generated_add_cases(struct assignment *assignment, const char *path, struct error *err)
{
    struct generator generator = {.seed = assignment->seed,
                                  .spans_limits = assignment->is_version_2};
    int rc = 0;

    for (size_t i = 0; i < assignment->case_count; i++)
        strlist_add(&generator.names, assignment->cases[i].name);
    for (size_t i = 0; rc == 0 && i < assignment->group_count; i++)
        if (assignment->groups[i].contest_words.count)
            rc = add_contest(assignment, i, path, err);
        else if ((rc = add_group(assignment, i, &generator, err)) != 0)
            error_prefix(err, "%s:%zu: \"generate\" in the group \"%s\"", path,
                         assignment->groups[i].line, assignment->groups[i].name);
    strlist_release(&generator.names);
    free(generator.cases);
    return rc;
}
