#include "harness/cli/gradebook_options.h"

#include "harness/cli/console.h"
#include "harness/cli/options.h"
#include "harness/format/escape.h"
#include "harness/lms/gradebook.h"
#include "harness/os/file.h"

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

static int load_sheet(struct sheet *out, const struct arguments *args, const char *path,
                      struct error *err)
{
    struct buf file = {0};
    int rc = file_read(&file, path, SHEET_MAX_BYTES, err);

    if (rc == 0)
        rc = sheet_parse(out, buf_span(&file), path, arguments_text(args, &option_column), err);
    buf_release(&file);
    return rc;
}

int gradebook_options_check(const struct arguments *args, const struct roster *roster,
                            struct error *err)
{
    const char *path = arguments_text(args, &option_gradebook);
    struct ledger marks = {0};
    struct gradebook trial;
    struct sheet sheet;

    if (!path && arguments_has(args, &option_column))
        return error_input(err,
                           "--column chooses a column of a sheet; give the sheet with --gradebook");
    if (!path)
        return 0;
    if (arguments_has(args, &option_shard))
        return error_input(
            err, "a shard cannot fill in the sheet; merge the shards, then run playtest gradebook");
    if (load_sheet(&sheet, args, path, err) != 0)
        return -1;
    marks.run.layout = string_copy(roster->layout);
    for (size_t i = 0; i < roster->count; i++)
        ARRAY_PUSH(marks.rows, marks.count,
                   (struct ledger_row){.id = string_copy(roster->students[i].id),
                                       .name = string_copy(roster->students[i].name)});

    int rc = gradebook_fill(&trial, &sheet, &marks, err);

    gradebook_release(&trial);
    ledger_release(&marks);
    sheet_release(&sheet);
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
    escape_line(&escaped, buf_span(&lines));
    for (size_t i = 0; i < gradebook->remarks.count; i++) {
        buf_add_text(&escaped, "\n  ");
        escape_line(&escaped, span_of(gradebook->remarks.items[i]));
    }
    buf_add_byte(&escaped, '\n');
    console_print(&escaped);
    buf_release(&lines);
}

int gradebook_options_write(const struct arguments *args, const char *path, const char *target,
                            const struct ledger *marks, struct error *err)
{
    struct gradebook gradebook;
    struct sheet sheet;

    if (load_sheet(&sheet, args, path, err) != 0)
        return -1;

    int rc = gradebook_fill(&gradebook, &sheet, marks, err);

    if (rc == 0)
        rc = file_write(target, buf_span(&gradebook.file), err);
    if (rc == 0)
        print_outcome(&gradebook, &sheet, target);
    gradebook_release(&gradebook);
    sheet_release(&sheet);
    return rc;
}
