#include "harness/cli/gradebook_options.h"

#include "harness/cli/console.h"
#include "harness/cli/options.h"
#include "harness/format/escape.h"
#include "harness/os/file.h"
#include "harness/os/path.h"

const struct option option_gradebook = {
    .name = "--gradebook",
    .value = "SHEET",
    .help = "fill in this Canvas or Moodle sheet, as DIR/" GRADEBOOK_FILE,
};

const struct option option_column = {
    .name = "--column",
    .value = "HEADING",
    .help = "the sheet's column for these grades, if it has several",
};

int gradebook_options_check(const struct arguments *args, const struct roster *roster,
                            const char *folder, struct error *err)
{
    const char *path = arguments_text(args, &option_gradebook);
    struct ledger marks = {0};
    struct class_sheet trial = {0};

    if (!path && arguments_has(args, &option_column))
        return error_input(err,
                           "--column chooses a column of a sheet; give the sheet with --gradebook");
    if (!path)
        return 0;
    if (arguments_has(args, &option_shard))
        return error_input(
            err, "a shard cannot fill in the sheet; merge the shards, then run playtest gradebook");
    marks.run.layout = string_copy(roster->layout);
    for (size_t i = 0; i < roster->count; i++)
        ARRAY_PUSH(marks.rows, marks.count,
                   (struct ledger_row){.id = string_copy(roster->students[i].id),
                                       .name = string_copy(roster->students[i].name)});

    int rc =
        class_sheet_fill(&trial, folder, path, arguments_text(args, &option_column), &marks, err);

    class_sheet_release(&trial);
    ledger_release(&marks);
    return rc;
}

static void print_outcome(const struct gradebook *gradebook, const struct sheet *sheet,
                          const char *target)
{
    struct buf lines = {0}, escaped = {0};
    int64_t max = sheet->students[0].max;

    buf_printf(&lines, "%s: filled in %zu of %zu grades under \"%.*s\", ", target,
               gradebook->filled, sheet->count,
               SPAN_ARGS(csv_text(sheet->header, sheet->grade_column)));
    if (max)
        buf_printf(&lines, "out of %s", mark_text(max).text);
    else
        buf_add_text(&lines, "unscaled, as the sheet gives no maximum");
    escape_after(&escaped, "", buf_span(&lines));
    for (size_t i = 0; i < gradebook->remarks.count; i++)
        escape_after(&escaped, "  ", span_of(gradebook->remarks.items[i]));
    console_print(&escaped);
    buf_release(&lines);
}

int gradebook_options_write(const char *folder, const char *path, const char *column,
                            const char *target, const struct ledger *marks, struct error *err)
{
    const char *usual = PATH_IN(folder, GRADEBOOK_FILE);
    struct class_sheet sheet = {0};
    struct strlist warnings = {0};
    int rc = class_sheet_fill(&sheet, folder, path, column, marks, err);

    if (rc == 0 && sheet.path)
        rc = target ? file_write(target, buf_span(&sheet.filled.file), err)
                    : class_sheet_save(&sheet, folder, &warnings, err);
    if (rc == 0 && sheet.path)
        print_outcome(&sheet.filled, &sheet.sheet, target ? target : usual);
    else if (!target && path_exists(usual))
        strlist_printf(&warnings,
                       "%s was not refreshed; do not import it until it has been filled "
                       "in again, with --gradebook",
                       usual);
    for (size_t i = 0; i < warnings.count; i++)
        console_message("warning: %s", warnings.items[i]);
    strlist_release(&warnings);
    class_sheet_release(&sheet);
    return rc;
}
