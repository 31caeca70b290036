#include "harness/cli/confine.h"
#include "harness/cli/console.h"
#include "harness/cli/options.h"
#include "harness/grade/results.h"
#include "harness/lms/gradescope.h"
#include "harness/os/file.h"

#include <inttypes.h>

static const char *const services[] = {"gradescope"};

static const struct option option_zip = {
    .name = "--out",
    .alias = "-o",
    .value = "FILE",
    .help = "the zip to write (default: autograder.zip)",
};

static int write_bundle(const struct arguments *args, const struct assignment *assignment,
                        struct error *err)
{
    const char *path =
        arguments_has(args, &option_zip) ? arguments_text(args, &option_zip) : "autograder.zip";
    struct strlist options = {0};
    struct buf zip = {0};
    int64_t points = 0;

    if (arguments_has(args, &option_seed))
        strlist_printf(&options, "%s=%" PRIu64, option_seed.name, assignment->seed);
    if (arguments_has(args, &option_allow_unconfined))
        strlist_add(&options, option_allow_unconfined.name);
    for (size_t i = 0; i < assignment->group_count; i++)
        points += assignment->groups[i].points;

    int rc = bundle_gradescope(&zip, assignment, &options, err);

    if (rc == 0)
        rc = file_write(path, buf_span(&zip), err);
    if (rc == 0)
        console_message("wrote %s; upload it to a programming assignment worth %s points", path,
                        mark_text(points).text);
    buf_release(&zip);
    strlist_release(&options);
    return rc;
}

static int run(const struct arguments *args, struct error *err)
{
    uint64_t seed = arguments_number(args, &option_seed, 0);
    struct assignment assignment;

    if (choice_find(CHOICES(services), span_of(args->operands.items[0]), "service", err) < 0 ||
        assignment_load(&assignment, args->operands.items[1],
                        arguments_has(args, &option_seed) ? &seed : NULL, err) != 0)
        return -1;

    int rc = write_bundle(args, &assignment, err);

    assignment_release(&assignment);
    return rc;
}

const struct command command_bundle = {
    .name = "bundle",
    .group = GROUP_GRADE,
    .summary = "pack an assignment as a Gradescope autograder",
    .usage = "gradescope ASSIGNMENT [-o FILE]",
    .details = "The zip holds the assignment and playtest's source, which Gradescope builds.\n"
               "--seed and --allow-unconfined apply to the grading there.",
    .example = "playtest bundle gradescope hangman",
    .min_operands = 2,
    .max_operands = 2,
    .options = OPTIONS(&option_zip, &option_seed, &option_allow_unconfined),
    .run = run,
};
