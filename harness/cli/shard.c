#include "core/base/number.h"
#include "harness/cli/options.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

const struct option option_shard = {
    .name = "--shard",
    .value = "I/N",
    .help = "do part I of N, for merge; \"auto\" asks Slurm or GitLab",
};

static bool is_set(const char *name)
{
    const char *value = getenv(name);

    return value && *value;
}

static int read_variable(uint64_t *value, const char *name, struct error *err)
{
    const char *text = getenv(name);

    if (text && number_parse(span_of(text), value))
        return 0;
    return error_input(err, "--shard auto needs a whole number in %s, which is %s; use --shard I/N",
                       name, text ? "something else" : "not set");
}

static int check_place(struct shard shard, const char *source, struct error *err)
{
    if (shard.number >= 1 && shard.number <= shard.count && shard.count <= SHARDS_MAX)
        return 0;
    return error_input(err,
                       "%s makes this shard %" PRIu64 "/%" PRIu64
                       ", but I/N needs 1 <= I <= N <= %d; use --shard I/N",
                       source, shard.number, shard.count, SHARDS_MAX);
}

/* An array's ids may be any list, but only evenly spaced ones tell a task its place. */
static int from_slurm(struct shard *shard, struct error *err)
{
    uint64_t id, min, max, step, count;

    if (read_variable(&id, "SLURM_ARRAY_TASK_ID", err) != 0 ||
        read_variable(&min, "SLURM_ARRAY_TASK_MIN", err) != 0 ||
        read_variable(&max, "SLURM_ARRAY_TASK_MAX", err) != 0 ||
        read_variable(&step, "SLURM_ARRAY_TASK_STEP", err) != 0 ||
        read_variable(&count, "SLURM_ARRAY_TASK_COUNT", err) != 0)
        return -1;
    /* For a list, such as 1,3,5,7, Slurm gives a step of 1. */
    if (step == 1 && count > 1 && max > min && (max - min) % (count - 1) == 0)
        step = (max - min) / (count - 1);
    if (step == 0 || id < min || id > max || (id - min) % step || (max - min) / step + 1 != count)
        return error_input(err, "the ids of this Slurm array are not evenly spaced, so they give "
                                "no shard numbers; use --array=1-N, or --shard I/N");
    *shard = (struct shard){(id - min) / step + 1, count};
    return check_place(*shard, "the Slurm array", err);
}

/* A job without `parallel` has a total of 1 and no index. */
static int from_gitlab(struct shard *shard, struct error *err)
{
    if (read_variable(&shard->count, "CI_NODE_TOTAL", err) != 0)
        return -1;
    if ((shard->count != 1 || is_set("CI_NODE_INDEX")) &&
        read_variable(&shard->number, "CI_NODE_INDEX", err) != 0)
        return -1;
    return check_place(*shard, "GitLab's parallel", err);
}

int shard_from_arguments(struct shard *shard, const struct arguments *args, struct error *err)
{
    const char *text = arguments_text(args, &option_shard);

    *shard = (struct shard){1, 1};
    if (!text || shard_parse(span_of(text), shard))
        return 0;
    if (strcmp(text, "auto") != 0)
        return error_input(err, "--shard takes \"auto\" or I/N with 1 <= I <= N <= %d, not \"%s\"",
                           SHARDS_MAX, text);
    *shard = (struct shard){1, 1};
    /* Slurm comes first, because an array that a GitLab job submits inherits its variables. */
    if (is_set("SLURM_ARRAY_TASK_ID"))
        return from_slurm(shard, err);
    if (is_set("CI_NODE_TOTAL"))
        return from_gitlab(shard, err);
    return error_input(err, "--shard auto works in a Slurm array (SLURM_ARRAY_TASK_ID) or a GitLab "
                            "job (CI_NODE_TOTAL), and this is neither; use --shard I/N");
}
