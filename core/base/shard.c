#include "core/base/shard.h"

#include "core/base/mem.h"
#include "core/base/number.h"

#include <inttypes.h>
#include <stdlib.h>

#define GAPS_NAMED 20

bool shard_parse(struct span text, struct shard *shard)
{
    return number_parse(span_trim(span_cut(&text, '/')), &shard->number) &&
           number_parse(span_trim(text), &shard->count) && shard->number >= 1 &&
           shard->number <= shard->count && shard->count <= SHARDS_MAX;
}

struct range shard_range(struct shard shard, uint64_t total)
{
    uint64_t before = shard.number - 1, least = total / shard.count, longer = total % shard.count;

    return (struct range){before * least + (before < longer ? before : longer),
                          least + (before < longer)};
}

static const char *any_path(const struct shard_roll *roll)
{
    size_t i = 0;

    while (!roll->paths[i])
        i++;
    return roll->paths[i];
}

int shard_roll_add(struct shard_roll *roll, struct shard shard, const char *path, struct error *err)
{
    if (!roll->paths) {
        roll->count = shard.count;
        roll->paths = mem_alloc(shard.count, sizeof *roll->paths);
    }
    if (shard.count != roll->count)
        return error_input(err,
                           "%s and %s are from different runs: one of %" PRIu64
                           " shards and one of %" PRIu64 "; merge the parts of one run",
                           any_path(roll), path, roll->count, shard.count);
    if (roll->paths[shard.number - 1])
        return error_input(
            err, "shard %" PRIu64 "/%" PRIu64 " is given twice, as %s and %s; leave one out",
            shard.number, shard.count, roll->paths[shard.number - 1], path);
    roll->paths[shard.number - 1] = path;
    return 0;
}

/* Adds "2, 5-9" and returns how many shards are missing. */
static size_t add_gaps(struct buf *out, const struct shard_roll *roll)
{
    size_t missing = 0, gaps = 0;

    for (size_t i = 0; i < roll->count; i++) {
        if (roll->paths[i])
            continue;

        bool opens = i == 0 || roll->paths[i - 1];
        bool closes = i + 1 == roll->count || roll->paths[i + 1];

        missing++;
        gaps += opens;
        if (gaps <= GAPS_NAMED && (opens || closes))
            buf_printf(out, "%s%zu", !opens ? "-" : gaps > 1 ? ", " : "", i + 1);
    }
    buf_add_text(out, gaps > GAPS_NAMED ? " and more" : "");
    return missing;
}

int shard_roll_check(const struct shard_roll *roll, struct error *err)
{
    struct buf gaps = {0};
    size_t missing = add_gaps(&gaps, roll);

    if (missing)
        error_set(err, ERROR_INPUT, "%s %s of %" PRIu64 " %s missing; run %s and merge again",
                  missing > 1 ? "shards" : "shard", buf_text(&gaps), roll->count,
                  missing > 1 ? "are" : "is", missing > 1 ? "them" : "it");
    buf_release(&gaps);
    return missing ? -1 : 0;
}

void shard_roll_release(struct shard_roll *roll)
{
    free(roll->paths);
    *roll = (struct shard_roll){0};
}
