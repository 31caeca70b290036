/* A loaded assignment: counting its cases, cutting them down, and releasing it all. */
#include "core/base/choice.h"
#include "harness/assignment/assignment.h"
#include "harness/assignment/case_files.h"
#include "harness/assignment/contest.h"
#include "harness/assignment/mark.h"
#include "harness/os/path.h"

#include <stdlib.h>

static void release_case(struct assignment_case *released)
{
    free(released->name);
    case_release(&released->test);
}

static void release_named(struct named_files *named)
{
    strlist_release(&named->words);
    file_set_release(&named->files);
}

/* A provided file that the program should change must not be removed, as a student's own is. */
int assignment_settle(const struct assignment *assignment, struct assignment_case *settled,
                      struct error *err)
{
    struct test_case *test = &settled->test;

    for (size_t i = 0; i < test->expected.files.count; i++) {
        const struct named_file *provided =
            file_set_find(&assignment->provided.files, test->expected.files.items[i].path);

        if (provided)
            file_set_add(&test->setting.files, provided->path, buf_span(&provided->bytes));
    }
    /* A game's deal is given, so a program that draws is wrong; this makes it so alike each time.
     */
    test->setting.steering.is_on = assignment->is_version_2 && test->game;
    case_settle(test, &assignment->groups[settled->group].rules);

    case_set_limits(test, &assignment->limits);
    test->setting.is_secret = assignment->groups[settled->group].hidden;
    if (test->setting.is_batch && (test->expected.ends_waiting || settled->kind == CASE_LIVE))
        return error_input(err,
                           "the case %s must be typed a line at a time; give it, or its group, the "
                           "line \"input: typed\"",
                           settled->name);
    return 0;
}

struct recipe assignment_recipe(const struct assignment *assignment, size_t group)
{
    return (struct recipe){
        .program_name = assignment->program,
        .build = assignment->build,
        .run = assignment->run,
        .provided = &assignment->provided.files,
        .drivers = &assignment->groups[group].drivers.files,
        .checks_memory = assignment->groups[group].checks_memory,
        .build_limits = &assignment->build_limits,
    };
}

size_t assignment_group_size(const struct assignment *assignment, size_t group)
{
    size_t size = 0;

    for (size_t i = 0; i < assignment->case_count; i++)
        size += assignment->cases[i].group == group;
    return size;
}

bool assignment_has_rules(const struct assignment *assignment)
{
    bool has_rules = false;

    for (size_t i = 0; i < assignment->group_count; i++)
        has_rules |= assignment->groups[i].rule != NULL;
    return has_rules;
}

static bool is_plain(const struct group *group)
{
    return !group->drivers.words.count && !group->checker.words.count;
}

/* Leaves it with one case, which is taken over, and that case's group with all the points. */
static void cut_down(struct assignment *assignment, struct assignment_case only, int64_t points,
                     bool is_only_plain)
{
    for (size_t i = 0; i < assignment->case_count; i++) {
        struct assignment_case *other = &assignment->cases[i];

        if (other->name && other->kind <= CASE_GENERATED &&
            (is_only_plain ? is_plain(&assignment->groups[other->group])
                           : other->group == only.group))
            ARRAY_PUSH(assignment->witnesses, assignment->witness_count, *other);
        else
            release_case(other);
    }
    assignment->case_count = 0;
    ARRAY_PUSH(assignment->cases, assignment->case_count, only);
    for (size_t i = 0; i < assignment->group_count; i++) {
        assignment->groups[i].points = i == only.group ? points : 0;
        free(assignment->groups[i].rule);
        assignment->groups[i].rule = NULL;
    }
    strlist_release(&assignment->required_names);
}

int assignment_keep_case(struct assignment *assignment, const char *name, struct error *err)
{
    int found = choice_find(CHOICES_N(assignment->cases, assignment->case_count), span_of(name),
                            "case", err);

    if (found < 0)
        return -1;

    struct assignment_case kept = assignment->cases[found];
    const struct group *group = &assignment->groups[kept.group];
    int64_t size = (int64_t)assignment_group_size(assignment, kept.group);

    assignment->cases[found] = (struct assignment_case){0};
    cut_down(assignment, kept,
             group->points && size              ? group->points / size
             : assignment_has_rules(assignment) ? MARK_POINT
                                                : 0,
             is_plain(group));
    return 0;
}

int assignment_replace_cases(struct assignment *assignment, const char *path, struct error *err)
{
    struct assignment_case only = {.kind = CASE_REPLAYED, .name = string_copy(path_name(path))};
    struct origin here = {.folder = string_copy("")};
    struct group *group = &assignment->groups[0];
    int rc = case_load(&only.test, &here, path, false, false, err);

    origin_release(&here);
    cut_down(assignment, only, MARK_POINT, true);
    free(group->name);
    group->name = string_copy("transcript");
    group->hidden = group->by_hand = false;
    group->rules = assignment->rules;
    release_named(&group->drivers);
    release_named(&group->checker);
    return rc == 0 ? assignment_settle(assignment, &assignment->cases[0], err) : -1;
}

void assignment_release(struct assignment *assignment)
{
    for (size_t i = 0; i < assignment->group_count; i++) {
        free(assignment->groups[i].name);
        free(assignment->groups[i].rule);
        strlist_release(&assignment->groups[i].patterns);
        strlist_release(&assignment->groups[i].requests);
        strlist_release(&assignment->groups[i].contest_words);
        contest_free(assignment->groups[i].contest);
        release_named(&assignment->groups[i].drivers);
        release_named(&assignment->groups[i].checker);
    }
    for (size_t i = 0; i < assignment->case_count; i++)
        release_case(&assignment->cases[i]);
    for (size_t i = 0; i < assignment->witness_count; i++)
        release_case(&assignment->witnesses[i]);
    free(assignment->witnesses);
    strlist_release(&assignment->free_wording);
    free(assignment->groups);
    free(assignment->cases);
    free(assignment->name);
    free(assignment->title);
    free(assignment->game);
    free(assignment->program);
    file_set_release(&assignment->files);
    release_named(&assignment->provided);
    strlist_release(&assignment->build);
    strlist_release(&assignment->run);
    strlist_release(&assignment->required_names);
    *assignment = (struct assignment){0};
}
