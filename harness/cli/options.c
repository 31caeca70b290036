#include "harness/cli/options.h"

#include "harness/os/cores.h"

const struct option option_seed = {
    .name = "--seed",
    .value = "N",
    .help = "the number that fixes all chance",
    .max = UINT64_MAX,
};

const struct option option_set = {
    .name = "--set",
    .value = "KEY=VALUE",
    .help = "a setting of the game; see \"playtest list\"",
    .repeats = true,
};

const struct option option_jobs = {
    .name = "--jobs",
    .alias = "-j",
    .value = "N",
    .help = "how many cores to use (default: all)",
    .min = 1,
    .max = 1024,
};

const char *const report_formats[] = {"text", "json", "junit", "tap", "gradescope"};

size_t options_jobs(const struct arguments *args)
{
    return (size_t)arguments_number(args, &option_jobs, cores_usable());
}

const struct option option_limit = {
    .name = "--limit",
    .value = "NAME=VALUE",
    .help = "change a limit, as in cpu=2s or output=4MB",
    .repeats = true,
};

int limits_from_arguments(struct limits *limits, const struct arguments *args, struct error *err)
{
    struct strlist given = {0};
    int rc = 0;

    arguments_all(&given, args, &option_limit);
    for (size_t i = 0; rc == 0 && i < given.count; i++) {
        struct span value = span_of(given.items[i]), name = span_cut(&value, '=');

        rc = limits_set(limits, name, value, err);
    }
    strlist_release(&given);
    return rc;
}
