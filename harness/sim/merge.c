#include "harness/os/file.h"
#include "harness/sim/part.h"

#include <string.h>

static int load(struct part *part, const char *path, struct error *err)
{
    struct buf file = {0};
    int rc = file_read(&file, path, PART_MAX_BYTES, err);

    if (rc == 0)
        rc = part_parse(part, buf_span(&file), path, err);
    buf_release(&file);
    return rc;
}

static int check_same_run(const struct part *a, const char *a_path, const struct part *b,
                          const char *b_path, struct error *err)
{
    char *const *a_line = a->identity.items, *const *b_line = b->identity.items;

    for (; *a_line && *b_line && strcmp(*a_line, *b_line) == 0; a_line++)
        b_line++;
    if (!*a_line && !*b_line)
        return 0;
    return error_input(err,
                       "%s and %s are from different runs: the first has \"%s\" where the second "
                       "has \"%s\"; merge the parts of one run",
                       a_path, b_path, *a_line ? *a_line : "", *b_line ? *b_line : "");
}

static int add_part(struct part *whole, struct shard_roll *roll, const char *first_path,
                    const char *path, struct error *err)
{
    struct part part;

    if (load(&part, path, err) != 0)
        return -1;

    int rc = check_same_run(whole, first_path, &part, path, err);

    if (rc == 0)
        rc = shard_roll_add(roll, part.shard, path, err);
    for (size_t row = 0; rc == 0 && row < whole->plan.row_count; row++) {
        const struct incidents *incidents = &part.plan.rows[row].incidents;

        totals_merge(&whole->totals[row], &part.totals[row]);
        for (size_t i = 0; i < incidents->count; i++)
            incidents_add(&whole->plan.rows[row].incidents, &incidents->items[i]);
    }
    part_release(&part);
    return rc;
}

int merge_parts(struct part *whole, const struct strlist *paths, struct error *err)
{
    struct shard_roll roll = {0};

    if (load(whole, paths->items[0], err) != 0)
        return -1;

    int rc = shard_roll_add(&roll, whole->shard, paths->items[0], err);

    for (size_t i = 1; rc == 0 && i < paths->count; i++)
        rc = add_part(whole, &roll, paths->items[0], paths->items[i], err);
    if (rc == 0)
        rc = shard_roll_check(&roll, err);
    whole->shard = (struct shard){1, 1};
    if (rc != 0)
        part_release(whole);
    shard_roll_release(&roll);
    return rc;
}
