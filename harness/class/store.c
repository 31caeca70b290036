#include "harness/class/store.h"

#include "core/base/mem.h"
#include "harness/class/hand_marks.h"
#include "harness/format/json_read.h"
#include "harness/lms/sheet.h"
#include "harness/os/file.h"
#include "harness/os/folder.h"
#include "harness/os/names.h"
#include "harness/os/path.h"
#include "harness/report/page.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define TABLE_MAX_BYTES ((size_t)64 << 20)
#define MAY_COME_FIRST OVERRIDES_FILE " " HAND_MARKS_FILE " " TEAMS_FILE " lost+found"

bool store_exists(const char *folder)
{
    return path_exists(PATH_IN(folder, STORE_STATE));
}

static int check_is_ours(const char *folder, struct error *err)
{
    struct strlist names = {0};

    if (*folder == '\0')
        return error_input(err, "the results folder has no name; give one to --out");

    int rc = path_is_folder(folder) && !store_exists(folder) ? folder_list(&names, folder, err) : 0;

    for (size_t i = 0; rc == 0 && i < names.count; i++) {
        const char *name = names.items[i];

        if (name[0] != '.' && !word_in(span_of(name), MAY_COME_FIRST) && !store_exists(folder))
            rc = error_input(err,
                             "%s holds files that are not playtest's results, such as %s; choose "
                             "a new or empty folder",
                             folder, name);
    }
    strlist_release(&names);
    return rc;
}

/* The kernel drops this kind of lock when its process dies, and children do not inherit it. A file
 * system without locks is used without one. */
static int lock(struct store *store, struct error *err)
{
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};

    store->lock =
        open(PATH_IN(store->folder, STORE_STATE "/lock"), O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
    if (store->lock < 0)
        return error_errno(err, "cannot write to %s", store->folder);
    if (fcntl(store->lock, F_SETLK, &whole) == 0 || (errno != EAGAIN && errno != EACCES))
        return 0;
    return error_input(err,
                       "another playtest is writing to %s; wait for it to end, or choose another "
                       "folder (each shard needs its own)",
                       store->folder);
}

/* *out is empty, and stays so if there is no file. */
static int load_ledger(struct ledger *out, const char *folder, struct error *err)
{
    const char *path = PATH_IN(folder, STORE_LEDGER);
    struct buf file = {0};
    int rc = 0;

    if (path_exists(path) && (rc = file_read(&file, path, JSON_MAX_BYTES, err)) == 0)
        rc = ledger_parse(out, buf_span(&file), path, err);
    buf_release(&file);
    return rc;
}

/* Removing the file loses only the list of marks that moved. */
static int load_previous(struct store *store, struct error *err)
{
    if (load_ledger(&store->previous, store->folder, err) == 0)
        return 0;
    return error_within(err,
                        "cannot read the last run's marks (to do without them, remove the file)");
}

int store_open(struct store *store, const char *folder, struct error *err)
{
    *store = (struct store){.folder = folder, .lock = -1};
    if (check_is_ours(folder, err) == 0 &&
        folder_create(PATH_IN(folder, STORE_RECORDS), err) == 0 && lock(store, err) == 0 &&
        load_previous(store, err) == 0 && overrides_load(&store->overrides, folder, err) == 0)
        return 0;
    store_close(store);
    return -1;
}

static int check_same_class(const struct store *store, const struct run_info *run,
                            const struct strlist *ids, struct error *err)
{
    const struct ledger *previous = &store->previous;

    if (previous->count == 0)
        return 0;
    if (run->shard_count > 1 &&
        (run->shard != previous->run.shard || run->shard_count != previous->run.shard_count))
        return error_input(err,
                           "%s holds shard %zu/%zu, which shard %zu/%zu would replace; give each "
                           "shard a folder of its own",
                           store->folder, previous->run.shard, previous->run.shard_count,
                           run->shard, run->shard_count);
    for (size_t i = 0; i < ids->count; i++)
        if (ledger_find(previous, ids->items[i]))
            return 0;
    if (run->shard_count > 1)
        return 0;
    return error_input(err,
                       "%s holds the results of other students, such as %s, and of none of these; "
                       "choose another folder, or remove that one",
                       store->folder, previous->rows[0].id);
}

static int remove_by_prefix(const char *path, const char *prefix, struct error *err)
{
    struct strlist names = {0};
    int rc = path_is_folder(path) ? folder_list(&names, path, err) : 0;

    for (size_t i = 0; i < names.count; i++)
        if (span_starts_with(span_of(names.items[i]), prefix))
            folder_remove(PATH_IN(path, names.items[i]));
    strlist_release(&names);
    return rc;
}

int store_begin(const struct store *store, const struct run_info *run, const struct strlist *ids,
                struct error *err)
{
    static const char *const written_to[] = {".", STORE_STATE, STORE_RECORDS, PAGES_STUDENTS};

    if (check_same_class(store, run, ids, err) != 0 ||
        folder_create(PATH_IN(store->folder, STORE_WORK), err) != 0 ||
        remove_by_prefix(PATH_IN(store->folder, STORE_WORK), "", err) != 0)
        return -1;
    /* file_write() leaves its draft behind if it is killed. */
    for (size_t i = 0; i < COUNT_OF(written_to); i++)
        if (remove_by_prefix(PATH_IN(store->folder, written_to[i]), FILE_DRAFT_PREFIX, err) != 0)
            return -1;
    return overrides_offer(store->folder, err);
}

static int set_aside(const char *folder, const char *path, struct strlist *warnings,
                     struct error *err)
{
    char *kept = NULL;
    int rc = 0;

    for (size_t number = 1; !kept || path_exists(kept); number++) {
        free(kept);
        kept = string_printf("%s/%.*s-edited-%zu.csv", folder, SPAN_ARGS(name_stem(path)), number);
    }
    if (rename(path, kept) != 0)
        rc = error_errno(err, "cannot keep the edited %s", path);
    else
        strlist_printf(warnings,
                       "%s had been edited, and is kept as %s; to change a score for good, put it "
                       "in " OVERRIDES_FILE,
                       path, kept);
    free(kept);
    return rc;
}

int store_replace_table(const char *folder, const char *name, struct span table,
                        struct sha256_digest written, struct strlist *warnings, struct error *err)
{
    const char *path = PATH_IN(folder, name);
    struct buf old = {0};
    bool was_edited = file_read(&old, path, TABLE_MAX_BYTES, err) == 0 &&
                      !span_equal(buf_span(&old), table) &&
                      strcmp(sha256_of(buf_span(&old)).hex, written.hex) != 0;
    int rc = was_edited ? set_aside(folder, path, warnings, err) : 0;

    if (rc == 0)
        rc = file_write(path, table, err);
    buf_release(&old);
    return rc;
}

int store_finish(const struct store *store, const struct ledger *ledger, struct error *err)
{
    struct buf text = {0};

    ledger_write(&text, ledger);

    int rc = file_write(PATH_IN(store->folder, STORE_LEDGER), buf_span(&text), err);

    if (rc == 0)
        folder_remove(PATH_IN(store->folder, STORE_WORK));
    buf_release(&text);
    return rc;
}

void store_close(struct store *store)
{
    if (store->lock >= 0)
        close(store->lock);
    ledger_release(&store->previous);
    overrides_release(&store->overrides);
}

int store_read_finished(struct ledger *out, const char *folder, struct error *err)
{
    *out = (struct ledger){0};
    if (!store_exists(folder))
        return error_input(err,
                           "%s: not a folder of results; name the whole folder that \"playtest "
                           "grade --shard\" wrote",
                           folder);
    if (path_exists(PATH_IN(folder, STORE_WORK)) || !path_exists(PATH_IN(folder, STORE_LEDGER)))
        return error_input(err,
                           "%s: its run was cut short or is still going; let it finish, or "
                           "run that shard again",
                           folder);
    return load_ledger(out, folder, err);
}
