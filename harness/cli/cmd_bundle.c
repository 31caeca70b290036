#include "harness/assignment/mark.h"
#include "harness/cli/confine.h"
#include "harness/cli/console.h"
#include "harness/cli/grading.h"
#include "harness/cli/options.h"
#include "harness/lms/bundle.h"
#include "harness/os/file.h"

#include <inttypes.h>

static const struct option option_zip = {
    .name = "--out",
    .alias = "-o",
    .value = "FILE",
    .help = "the zip to write (default: autograder.zip, or students.zip)",
};

static int pack_gradescope(struct buf *zip, struct buf *advice, const struct arguments *args,
                           const struct assignment *assignment, struct error *err)
{
    struct strlist options = {0};
    int64_t points = 0;

    if (arguments_has(args, &option_seed))
        strlist_printf(&options, "%s=%" PRIu64, option_seed.name, assignment->seed);
    if (arguments_has(args, &option_allow_unconfined))
        strlist_add(&options, option_allow_unconfined.name);
    for (size_t i = 0; i < assignment->group_count; i++)
        points += assignment->groups[i].by_hand ? 0 : assignment->groups[i].points;
    buf_printf(advice, "upload it to a programming assignment worth %s points",
               mark_text(points).text);

    int rc = bundle_gradescope(zip, assignment, &options, err);

    strlist_release(&options);
    return rc;
}

static int pack_students(struct buf *zip, struct buf *advice, const struct arguments *args,
                         const struct assignment *assignment, struct error *err)
{
    if (arguments_has(args, &option_seed) || arguments_has(args, &option_allow_unconfined))
        return error_input(err, "--seed and --allow-unconfined are for Gradescope; leave them out");
    buf_printf(advice, "students unzip it, and give its folder %s to playtest check",
               assignment->name);
    return bundle_students(zip, assignment, err);
}

static const struct {
    const char *name, *file;
    int (*pack)(struct buf *zip, struct buf *advice, const struct arguments *args,
                const struct assignment *assignment, struct error *err);
} kinds[] = {
    {"gradescope", "autograder.zip", pack_gradescope},
    {"students", "students.zip", pack_students},
};

static int run(const struct arguments *args, struct error *err)
{
    int kind = choice_find(CHOICES(kinds), span_of(args->operands.items[0]), "bundle", err);
    struct assignment assignment;
    struct buf zip = {0}, advice = {0};

    if (kind < 0 || grading_load(&assignment, args->operands.items[1], args, err) != 0)
        return -1;

    const char *path =
        arguments_has(args, &option_zip) ? arguments_text(args, &option_zip) : kinds[kind].file;
    int rc = kinds[kind].pack(&zip, &advice, args, &assignment, err);

    if (rc == 0)
        rc = file_write(path, buf_span(&zip), err);
    if (rc == 0)
        console_message("wrote %s; %s", path, buf_text(&advice));
    buf_release(&zip);
    buf_release(&advice);
    assignment_release(&assignment);
    return rc;
}

const struct command command_bundle = {
    .name = "bundle",
    .group = GROUP_GRADE,
    .summary = "pack an assignment for Gradescope, or for students",
    .usage = "gradescope ASSIGNMENT [-o FILE]\n"
             "students ASSIGNMENT [-o FILE]",
    .details = "Gradescope's zip holds the assignment and playtest's source, which it builds.\n"
               "--seed and --allow-unconfined apply to the grading there. The students' zip is a\n"
               "copy to check against, without the hidden groups or the seed.",
    .example = "playtest bundle gradescope hangman\n"
               "playtest bundle students lab7 -o lab7.zip",
    .min_operands = 2,
    .max_operands = 2,
    .options = OPTIONS(&option_zip, &option_seed, &option_allow_unconfined),
    .run = run,
};
