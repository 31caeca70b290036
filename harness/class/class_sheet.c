#include "harness/class/class_sheet.h"

#include "harness/class/store.h"
#include "harness/format/json.h"
#include "harness/os/file.h"
#include "harness/os/path.h"
#include "harness/report/results_json.h"

#include <stdlib.h>

#define REMEMBERED_SHEET STORE_STATE "/sheet.csv"
#define REMEMBERED_FACTS STORE_STATE "/sheet.json"

/* Leaves both alone if the folder remembers no sheet. */
static int recall(char **column, struct sha256_digest *written, const char *folder,
                  struct error *err)
{
    const char *path = PATH_IN(folder, REMEMBERED_FACTS);
    struct json_document document;
    int rc = 0;

    if (path_exists(path) &&
        (rc = json_document_load(&document, path, RESULTS_VERSION, err)) == 0) {
        *column = string_copy(json_get_text(&document.root, "column"));
        *written = results_get_digest(&document.root, "gradebook_hash");
        rc = json_document_check(&document, err);
        json_document_release(&document);
    }
    return rc;
}

static int add_teams(struct sheet *sheet, const char *folder, struct error *err)
{
    const char *path = PATH_IN(folder, TEAMS_FILE);
    struct buf file = {0};
    int rc = 0;

    if (path_exists(path) && (rc = file_read(&file, path, TEAMS_MAX_BYTES, err)) == 0)
        rc = sheet_add_teams(sheet, buf_span(&file), path, err);
    buf_release(&file);
    return rc;
}

int class_sheet_fill(struct class_sheet *out, const char *folder, const char *path,
                     const char *column, const struct ledger *marks, struct error *err)
{
    if (!path && recall(&out->column, &(struct sha256_digest){0}, folder, err) != 0)
        return -1;
    if (!path && !out->column)
        return 0;
    out->path = path ? string_copy(path) : path_join(folder, REMEMBERED_SHEET);
    if (file_read(&out->file, out->path, SHEET_MAX_BYTES, err) != 0 ||
        sheet_parse(&out->sheet, buf_span(&out->file), out->path, path ? column : out->column,
                    err) != 0 ||
        add_teams(&out->sheet, folder, err) != 0)
        return -1;
    return gradebook_fill(&out->filled, &out->sheet, marks, err);
}

int class_sheet_save(const struct class_sheet *sheet, const char *folder, struct strlist *warnings,
                     struct error *err)
{
    struct span filled = buf_span(&sheet->filled.file);
    struct sha256_digest written = {0};
    struct buf facts = {0};
    struct json json = {.out = &facts};
    char *column = NULL;
    int rc = 0;

    json_open_document(&json, RESULTS_VERSION);
    json_span(&json, "column", csv_text(sheet->sheet.header, sheet->sheet.grade_column));
    json_text(&json, "gradebook_hash", sha256_of(filled).hex);
    json_close_object(&json);
    recall(&column, &written, folder, err); /* without it, the old file counts as edited */
    if (store_replace_table(folder, GRADEBOOK_FILE, filled, written, warnings, err) != 0 ||
        file_write(PATH_IN(folder, REMEMBERED_SHEET), buf_span(&sheet->file), err) != 0 ||
        file_write(PATH_IN(folder, REMEMBERED_FACTS), buf_span(&facts), err) != 0)
        rc = -1;
    buf_release(&facts);
    free(column);
    return rc;
}

void class_sheet_release(struct class_sheet *sheet)
{
    gradebook_release(&sheet->filled);
    sheet_release(&sheet->sheet);
    buf_release(&sheet->file);
    free(sheet->path);
    free(sheet->column);
}
