#include "harness/report/ledger.h"

#include "core/base/mem.h"
#include "harness/report/results_json.h"

#include <stdlib.h>
#include <string.h>

void ledger_add(struct ledger *ledger, const struct student_result *result)
{
    struct buf reason = {0};

    student_result_reason(&reason, result);

    struct ledger_row row = {
        .id = string_copy(result->id),
        .name = string_copy(result->name),
        .submission = result->submission,
        .verdict = result->verdict,
        .late = result->late,
        .has_score = result->has_score,
        .is_overridden = result->override != NULL,
        .is_provisional = result->is_provisional,
        .score = result->score,
        .max_score = result->max_score,
        .reason = buf_take(&reason),
    };

    ARRAY_PUSH(ledger->rows, ledger->count, row);
}

static int compare_id(const void *id, const void *row)
{
    return strcmp(id, ((const struct ledger_row *)row)->id);
}

const struct ledger_row *ledger_find(const struct ledger *ledger, const char *id)
{
    if (ledger->count == 0)
        return NULL;
    return bsearch(id, ledger->rows, ledger->count, sizeof *ledger->rows, compare_id);
}

static void read_row(struct ledger *ledger, const struct json_value *object)
{
    struct ledger_row row = {
        .id = string_copy(json_get_text(object, "id")),
        .name = string_copy(json_get_text(object, "name")),
        .submission = results_get_digest(object, "submission_hash"),
        .verdict = results_get_verdict(object),
        .late = json_get_bool(object, "late"),
        .has_score = json_get_bool(object, "has_score"),
        .is_overridden = json_get_bool(object, "is_overridden"),
        .is_provisional = json_get_flag(object, "is_provisional"),
        .score = results_get_mark(object, "score"),
        .max_score = results_get_mark(object, "max_score"),
        .reason = string_copy(json_get_text(object, "reason")),
    };

    if (ledger->count && strcmp(ledger->rows[ledger->count - 1].id, row.id) >= 0)
        json_refuse(object, "id");
    ARRAY_PUSH(ledger->rows, ledger->count, row);
}

int ledger_parse(struct ledger *out, struct span file, const char *path, struct error *err)
{
    struct json_document document;

    *out = (struct ledger){0};
    if (json_document_parse(&document, file, path, RESULTS_VERSION, err) != 0)
        return -1;

    const struct json_value *rows = json_get(&document.root, "marks", JSON_ARRAY);

    run_info_read_json(&out->run, &document.root);
    out->grades_hash = results_get_digest(&document.root, "grades_hash");
    for (size_t i = 0; i < rows->count; i++)
        read_row(out, &rows->items[i]);

    int rc = json_document_check(&document, err);

    json_document_release(&document);
    return rc;
}

static void write_row(struct json *json, const struct ledger_row *row)
{
    json_open_object(json, NULL);
    json_text(json, "id", row->id);
    json_text(json, "name", row->name);
    json_text(json, "submission_hash", row->submission.hex);
    json_text(json, "verdict", verdict_names[row->verdict]);
    json_bool(json, "late", row->late);
    json_bool(json, "has_score", row->has_score);
    json_bool(json, "is_overridden", row->is_overridden);
    json_bool(json, "is_provisional", row->is_provisional);
    json_fixed(json, "score", row->score, MARK_PLACES);
    json_fixed(json, "max_score", row->max_score, MARK_PLACES);
    json_text(json, "reason", row->reason);
    json_close_object(json);
}

void ledger_write(struct buf *out, const struct ledger *ledger)
{
    struct json json = {.out = out};

    json_open_document(&json, RESULTS_VERSION);
    run_info_write_json(&json, &ledger->run);
    json_text(&json, "grades_hash", ledger->grades_hash.hex);
    json_open_array(&json, "marks");
    for (size_t i = 0; i < ledger->count; i++)
        write_row(&json, &ledger->rows[i]);
    json_close_array(&json);
    json_close_object(&json);
}

void ledger_release(struct ledger *ledger)
{
    for (size_t i = 0; i < ledger->count; i++) {
        free(ledger->rows[i].id);
        free(ledger->rows[i].name);
        free(ledger->rows[i].reason);
    }
    free(ledger->rows);
    run_info_release(&ledger->run);
    *ledger = (struct ledger){0};
}
