#include "harness/class/publish.h"

#include "harness/class/record.h"
#include "harness/format/escape.h"
#include "harness/os/file.h"
#include "harness/os/interrupt.h"
#include "harness/os/path.h"
#include "harness/report/results_json.h"

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

int class_results_load(struct student_result *out, const struct class_results *class, size_t index,
                       struct error *err)
{
    if (record_load(out, class->folder, class->run, class->ids->items[index], err) != 0)
        return -1;
    hand_marks_apply(class->hand_marks, index, out);
    student_result_charge_late(out);
    overrides_apply(class->overrides, out);
    return 0;
}

static int flush_text(int fd, struct buf *text, const char *path, struct error *err)
{
    if (!file_write_fd(fd, buf_span(text)))
        return error_errno(err, "cannot write %s", path);
    buf_truncate(text, 0);
    return interrupt_check(err);
}

/* Also fills the ledger, since that needs every student read once too. */
static int stream_results(int fd, const char *path, struct ledger *ledger,
                          const struct class_results *class, struct error *err)
{
    struct buf text = {0};
    struct json json = {.out = &text};
    struct student_result result;
    int rc = 0;

    json_open_document(&json, RESULTS_VERSION);
    run_info_write_json(&json, class->run);
    json_open_array(&json, "students");
    for (size_t i = 0; rc == 0 && i < class->ids->count; i++) {
        rc = class_results_load(&result, class, i, err);
        if (rc != 0)
            break;
        json_open_object(&json, NULL);
        student_result_write_json(&json, &result);
        json_close_object(&json);
        ledger_add(ledger, &result);
        student_result_release(&result);
        rc = flush_text(fd, &text, path, err);
    }
    json_close_array(&json);
    json_close_object(&json);
    if (rc == 0)
        rc = flush_text(fd, &text, path, err);
    buf_release(&text);
    return rc;
}

/* As file_write() would, but without holding a large class in memory. */
static int write_results(struct ledger *ledger, const struct class_results *class,
                         struct error *err)
{
    const char *path = PATH_IN(class->folder, RESULTS_JSON);
    const char *draft = PATH_IN(class->folder, STORE_WORK "/" RESULTS_JSON);
    int fd = open(draft, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    int rc = fd < 0 ? error_errno(err, "cannot write %s", path)
                    : stream_results(fd, path, ledger, class, err);

    if (rc == 0 && (fsync(fd) != 0 || rename(draft, path) != 0))
        rc = error_errno(err, "cannot write %s", path);
    if (fd >= 0)
        close(fd);
    unlink(draft);
    return rc;
}

static void add_grade(struct buf *out, const struct ledger_row *row)
{
    escape_csv(out, span_of(row->id));
    buf_add_byte(out, ',');
    escape_csv(out, span_of(row->name));
    buf_printf(out, ",%s,%s,%s,%s,%s,", verdict_names[row->verdict],
               row->has_score && !row->is_provisional ? mark_text(row->score).text : "",
               mark_text(row->max_score).text, row->late ? "yes" : "no",
               row->is_overridden ? "yes" : "no");
    escape_csv(out, span_of(row->reason));
    buf_add_byte(out, '\n');
}

static int write_grades(struct publication *publication, const struct store *store,
                        struct error *err)
{
    struct ledger *ledger = &publication->ledger;
    struct buf text = {0};

    buf_add_text(&text, "id,name,verdict,score,max_score,late,overridden,reason\n");
    for (size_t i = 0; i < ledger->count; i++)
        add_grade(&text, &ledger->rows[i]);
    ledger->grades_hash = sha256_of(buf_span(&text));

    int rc = store_replace_table(store->folder, RESULTS_GRADES, buf_span(&text),
                                 store->previous.grades_hash, &publication->warnings, err);

    buf_release(&text);
    return rc;
}

/* It is read after the grading, since the teacher may be filling it in meanwhile. A shard has none.
 */
static int load_hand_marks(struct hand_marks *marks, struct strlist *warnings,
                           const struct class_results *class, struct error *err)
{
    struct student_result result;

    for (size_t i = 0; class->run->shard_count == 1 && i < class->ids->count; i++) {
        if (record_load(&result, class->folder, class->run, class->ids->items[i], err) != 0)
            return -1;
        hand_marks_add(marks, &result);
        student_result_release(&result);
        if (!marks->groups.count)
            break;
    }
    return marks->groups.count ? hand_marks_load(marks, class->folder, warnings, err) : 0;
}

int publish(struct publication *publication, const struct store *store, const struct strlist *ids,
            struct error *err)
{
    struct ledger *ledger = &publication->ledger;
    struct hand_marks hand_marks = {0};
    struct class_results class = {
        .folder = store->folder,
        .run = &ledger->run,
        .ids = ids,
        .hand_marks = &hand_marks,
        .overrides = &store->overrides,
    };
    bool failed = load_hand_marks(&hand_marks, &publication->warnings, &class, err) != 0 ||
                  write_results(ledger, &class, err) != 0 ||
                  write_grades(publication, store, err) != 0 ||
                  record_keep_only(store->folder, ids, err) != 0 || pages_publish(&class, err) != 0;

    if (!failed && hand_marks.marks)
        changes_check_hand_marks(&publication->warnings, store, ledger, &hand_marks);
    hand_marks_release(&hand_marks);
    if (failed)
        return -1;
    changes_list(&publication->changes, &store->previous, ledger);
    changes_check_overrides(&publication->warnings, store, ledger);
    publication->announce(publication);
    return store_finish(store, ledger, err);
}

void publication_release(struct publication *publication)
{
    ledger_release(&publication->ledger);
    strlist_release(&publication->changes);
    strlist_release(&publication->warnings);
}
