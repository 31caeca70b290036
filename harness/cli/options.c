#include "harness/cli/options.h"

#include <sched.h>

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
    cpu_set_t cores;
    int usable = sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;

    return (size_t)arguments_number(args, &option_jobs, (uint64_t)usable);
}
