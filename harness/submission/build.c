#include "harness/submission/submission.h"
#include "harness/submission/units.h"

#include <stdlib.h>

/* First as the student did, with every file beside the program. If that fails, one of those may be
 * a draft, so then with only what the program needs. The first has the fuller words. */
int submission_build(struct built *out, const struct submission *submission,
                     const struct recipe *recipe, struct toolchains *toolchains, struct error *err)
{
    struct built needed = {0};

    if (submission->refused) {
        out->failure = string_copy(submission->refused);
        return 0;
    }

    bool has_spares = sources_choose(&out->sources, &submission->files, recipe, true);

    if (!recipe_has_commands(recipe) && foreign_check(&submission->files, &out->sources, err) != 0)
        return -1;
    out->lacks_driver = recipe->drivers && recipe->drivers->count && !out->sources.problem &&
                        !recipe_driver(recipe, out->sources.language);
    if (out->lacks_driver)
        return 0;

    int rc = program_build(&out->program, &out->failure, &out->sources, recipe, toolchains, err);

    if ((rc == 0 && !out->failure) || !has_spares)
        return rc;
    sources_choose(&needed.sources, &submission->files, recipe, false);

    int again =
        program_build(&needed.program, &needed.failure, &needed.sources, recipe, toolchains, err);

    if (again == 0 && !needed.failure) {
        built_release(out);
        *out = needed;
        return 0;
    }
    built_release(&needed);
    return rc != 0 ? rc : again;
}

void built_release(struct built *built)
{
    sources_release(&built->sources);
    program_release(&built->program);
    free(built->failure);
    *built = (struct built){0};
}
