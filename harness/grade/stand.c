#include "harness/grade/stand.h"

#include "core/base/mem.h"
#include "harness/languages/language.h"

#include <stdlib.h>

static bool are_built_alike(const struct group *a, const struct group *b)
{
    bool are_alike =
        a->checks_memory == b->checks_memory && a->drivers.files.count == b->drivers.files.count;

    for (size_t i = 0; are_alike && i < a->drivers.files.count; i++)
        are_alike = file_set_find(&b->drivers.files, a->drivers.files.items[i].path);
    return are_alike;
}

/* A failure without a driver is the more plainly the student's own. */
static void note_build(struct stands *stands, struct built *built)
{
    if (!stands->shown || (stands->shown->lacks_driver && !built->lacks_driver) ||
        (stands->shown->sources.undriven.count && !built->sources.undriven.count &&
         !built->lacks_driver))
        stands->shown = built;
    stands->has_program |= !built->failure && !built->lacks_driver;
}

static int build_group(struct stands *stands, const struct assignment *assignment, size_t group,
                       const struct submission *submission, struct toolchains *toolchains,
                       struct error *err)
{
    struct recipe recipe = assignment_recipe(assignment, group);
    size_t first = 0;

    while (!assignment_group_size(assignment, first) ||
           !are_built_alike(&assignment->groups[first], &assignment->groups[group]))
        first++;

    struct built *built = &stands->builds[first];
    int rc = first == group ? submission_build(built, submission, &recipe, toolchains, err) : 0;

    note_build(stands, built);
    if (rc != 0 || checker_open(&stands->checkers[group], assignment, group, toolchains, err) != 0)
        return -1;
    stands->of_group[group] = (struct stand){
        .program = built->failure || built->lacks_driver ? NULL : &built->program,
        .failure = built->failure,
        .checker = stands->checkers[group].argv.count ? &stands->checkers[group] : NULL,
    };
    return 0;
}

int stands_build(struct stands *out, const struct assignment *assignment,
                 const struct submission *submission, struct toolchains *toolchains,
                 struct error *err)
{
    out->count = assignment->group_count;
    out->of_group = mem_alloc(out->count, sizeof *out->of_group);
    out->builds = mem_alloc(out->count, sizeof *out->builds);
    out->checkers = mem_alloc(out->count, sizeof *out->checkers);
    for (size_t i = 0; i < out->count; i++)
        if (assignment_group_size(assignment, i) &&
            build_group(out, assignment, i, submission, toolchains, err) != 0)
            return -1;
    if (!out->shown)
        out->shown = &out->builds[0];
    for (size_t i = 0; i < out->count; i++)
        built_absorb(out->shown, &out->builds[i]);
    if (out->shown->lacks_driver)
        return error_system(err,
                            "the assignment has no driver in %s, so nothing could be tested; add "
                            "one, or mark this by hand",
                            out->shown->sources.language->name);
    return 0;
}

void stands_release(struct stands *stands)
{
    for (size_t i = 0; i < stands->count; i++) {
        built_release(&stands->builds[i]);
        program_release(&stands->checkers[i]);
    }
    free(stands->of_group);
    free(stands->builds);
    free(stands->checkers);
}
