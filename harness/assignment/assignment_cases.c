/* A loaded assignment: counting its cases, cutting them down, and releasing it all. */
#include "core/base/choice.h"
#include "harness/assignment/assignment.h"
#include "harness/assignment/mark.h"
#include "harness/os/path.h"

#include <stdlib.h>

static void release_case(struct assignment_case *released)
{
    free(released->name);
    case_release(&released->test);
}

size_t assignment_group_size(const struct assignment *assignment, size_t group)
{
    size_t size = 0;

    for (size_t i = 0; i < assignment->case_count; i++)
        size += assignment->cases[i].group == group;
    return size;
}

int assignment_keep_case(struct assignment *assignment, const char *name, struct error *err)
{
    int found = choice_find(CHOICES_N(assignment->cases, assignment->case_count), span_of(name),
                            "case", err);

    if (found < 0)
        return -1;

    struct assignment_case kept = assignment->cases[found];
    int64_t size = (int64_t)assignment_group_size(assignment, kept.group);

    for (size_t i = 0; i < assignment->group_count; i++)
        assignment->groups[i].points =
            i == kept.group && size ? assignment->groups[i].points / size : 0;
    for (size_t i = 0; i < assignment->case_count; i++)
        if (i != (size_t)found)
            release_case(&assignment->cases[i]);
    assignment->cases[0] = kept;
    assignment->case_count = 1;
    strlist_release(&assignment->required_names);
    return 0;
}

int assignment_replace_cases(struct assignment *assignment, const char *path, struct error *err)
{
    struct assignment_case only = {.kind = CASE_REPLAYED};

    if (transcript_load(&only.test, path, err) != 0)
        return -1;
    case_set_limits(&only.test, &assignment->limits);
    only.name = string_copy(path_name(path));
    for (size_t i = 0; i < assignment->case_count; i++)
        release_case(&assignment->cases[i]);
    assignment->case_count = 0;
    ARRAY_PUSH(assignment->cases, assignment->case_count, only);
    for (size_t i = 0; i < assignment->group_count; i++)
        assignment->groups[i].points = i == 0 ? MARK_POINT : 0;
    free(assignment->groups[0].name);
    assignment->groups[0].name = string_copy("transcript");
    assignment->groups[0].hidden = false;
    strlist_release(&assignment->required_names);
    return 0;
}

void assignment_release(struct assignment *assignment)
{
    for (size_t i = 0; i < assignment->group_count; i++) {
        free(assignment->groups[i].name);
        strlist_release(&assignment->groups[i].patterns);
        strlist_release(&assignment->groups[i].requests);
    }
    for (size_t i = 0; i < assignment->case_count; i++)
        release_case(&assignment->cases[i]);
    free(assignment->groups);
    free(assignment->cases);
    free(assignment->name);
    free(assignment->title);
    free(assignment->game);
    free(assignment->program);
    buf_release(&assignment->file);
    strlist_release(&assignment->build);
    strlist_release(&assignment->run);
    strlist_release(&assignment->required_names);
    *assignment = (struct assignment){0};
}
