#include "core/base/mem.h"
#include "core/base/shard.h"
#include "harness/class/class_run.h"
#include "harness/class/record.h"
#include "harness/os/interrupt.h"
#include "harness/os/path.h"

#include <stdlib.h>
#include <string.h>

static bool same_list(const struct strlist *a, const struct strlist *b)
{
    for (size_t i = 0; i < a->count; i++)
        if (!strlist_has(b, a->items[i]))
            return false;
    return a->count == b->count;
}

/* NULL if they are shards of one run. */
static const char *what_differs(const struct run_info *a, const struct run_info *b)
{
    if (strcmp(a->playtest, b->playtest) != 0)
        return "versions of playtest";
    if (a->seed != b->seed)
        return "seeds";
    if (strcmp(a->assignment_hash.hex, b->assignment_hash.hex) != 0)
        return "assignments";
    if (strcmp(a->class_hash.hex, b->class_hash.hex) != 0)
        return "submissions";

    return same_list(&a->protections, &b->protections) ? NULL : "protections";
}

static int check_same_run(const struct ledger *parts, const struct strlist *paths, size_t index,
                          struct error *err)
{
    const char *different = what_differs(&parts[0].run, &parts[index].run);

    if (!different)
        return 0;
    return error_input(err,
                       "%s and %s are from different runs: they have different %s; grade "
                       "every shard alike",
                       paths->items[0], paths->items[index], different);
}

/* Only the merged folder's overrides count, and a teacher's decision must not vanish unseen. */
static int check_no_overrides(const char *part, const char *folder, struct error *err)
{
    struct overrides overrides = {0};
    const char *hand_marks = PATH_IN(part, HAND_MARKS_FILE);
    int rc = overrides_load(&overrides, part, err);

    if (rc == 0 && overrides.count)
        rc = error_input(err,
                         "%s/" OVERRIDES_FILE ":%zu: a shard's overrides are not merged; move this "
                         "line to %s/" OVERRIDES_FILE,
                         part, overrides.items[0].line, folder);
    if (rc == 0 && path_exists(hand_marks))
        rc = error_input(err, "%s: a part's marks by hand are not merged; move the file to %s",
                         hand_marks, folder);
    overrides_release(&overrides);
    return rc;
}

static int check_apart(const char *part, const char *folder, struct error *err)
{
    char *a = path_absolute(part), *b = path_absolute(folder);
    bool is_same = strcmp(a, b) == 0;

    free(a);
    free(b);
    return is_same ? error_input(err, "%s is one of the parts; merge into another folder", folder)
                   : 0;
}

static int read_parts(struct ledger *parts, const struct strlist *paths, const char *folder,
                      struct error *err)
{
    struct shard_roll roll = {0};
    int rc = 0;

    for (size_t i = 0; rc == 0 && i < paths->count; i++) {
        const struct run_info *run = &parts[i].run;
        const char *path = paths->items[i];

        if (store_read_finished(&parts[i], path, err) != 0 ||
            check_same_run(parts, paths, i, err) != 0 ||
            shard_roll_add(&roll, (struct shard){run->shard, run->shard_count}, path, err) != 0 ||
            check_apart(path, folder, err) != 0 || check_no_overrides(path, folder, err) != 0)
            rc = -1;
    }
    if (rc == 0)
        rc = shard_roll_check(&roll, err);
    shard_roll_release(&roll);
    return rc;
}

static int copy_part(const struct ledger *part, const char *from, const char *folder,
                     const struct run_info *run, struct error *err)
{
    for (size_t i = 0; i < part->count; i++)
        if (interrupt_check(err) != 0 || record_copy(from, folder, run, part->rows[i].id, err) != 0)
            return -1;
    return 0;
}

static int combine(struct publication *out, const struct ledger *parts, const struct strlist *paths,
                   const struct store *store, struct error *err)
{
    struct strlist ids = {0};

    for (size_t i = 0; i < paths->count; i++)
        for (size_t j = 0; j < parts[i].count; j++)
            strlist_add(&ids, parts[i].rows[j].id);
    strlist_sort(&ids);

    int rc = store_begin(store, &out->ledger.run, &ids, err);

    for (size_t i = 0; rc == 0 && i < paths->count; i++)
        rc = copy_part(&parts[i], paths->items[i], store->folder, &out->ledger.run, err);
    if (rc == 0)
        rc = publish(out, store, &ids, err);
    strlist_release(&ids);
    return rc;
}

/* Takes the first shard's description, whatever order the parts came in. */
static struct run_info take_run(struct ledger *parts)
{
    while (parts->run.shard != 1)
        parts++;

    struct run_info run = parts->run;

    parts->run = (struct run_info){0};
    run.shard_count = 1;
    return run;
}

int shards_merge(struct publication *out, const struct strlist *parts, const char *folder,
                 struct error *err)
{
    struct ledger *read = mem_alloc(parts->count, sizeof *read);
    struct store store;
    int rc = -1;

    if (read_parts(read, parts, folder, err) == 0 && store_open(&store, folder, err) == 0) {
        out->ledger.run = take_run(read);
        rc = combine(out, read, parts, &store, err);
        store_close(&store);
    }
    for (size_t i = 0; i < parts->count; i++)
        ledger_release(&read[i]);
    free(read);
    return rc;
}
