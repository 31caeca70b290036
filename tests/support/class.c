#include "tests/support/class.h"

#include "harness/format/zip.h"
#include "harness/os/file.h"
#include "harness/os/folder.h"
#include "harness/os/path.h"
#include "harness/submission/submission.h"
#include "tests/support/test.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static void add_zip(struct buf *out, struct span files, char separator);

/* Returns the entry's Unix mode. */
static unsigned add_contents(struct buf *out, const char *path, struct span contents)
{
    unsigned type = span_skip(&contents, "->") ? S_IFLNK : S_IFREG;

    if (span_skip(&contents, "{"))
        add_zip(out, span_slice(contents, 0, contents.len - 1), ',');
    else
        buf_add(out, contents);
    return (span_ends_with(span_of(path), "/") ? S_IFDIR : type) | 0644;
}

static void add_zip(struct buf *out, struct span files, char separator)
{
    struct zip_writer writer = {0};
    struct error err;

    while (files.len) {
        struct span contents = span_cut(&files, separator);
        char *path = span_copy(span_cut(&contents, '='));
        struct buf bytes = {0};
        unsigned mode = add_contents(&bytes, path, contents);

        zip_writer_add(&writer, path, mode, buf_span(&bytes));
        buf_release(&bytes);
        free(path);
    }
    assert_ok(zip_writer_finish(out, &writer, &err));
    zip_writer_release(&writer);
}

const char *class_as_zip(const char *files)
{
    struct buf zip = {0};
    struct error err;

    add_zip(&zip, span_of(files), '|');
    assert_ok(file_create(test_path("lab.zip"), buf_span(&zip), &err));
    buf_release(&zip);
    return test_path("lab.zip");
}

const char *class_as_folder(const char *files)
{
    const char *root = test_path("lab");

    folder_remove(root);
    for (struct span rest = span_of(files); rest.len;) {
        struct span contents = span_cut(&rest, '|'), name = span_cut(&contents, '=');
        char *path = string_printf("%s/%.*s", root, SPAN_ARGS(name)), *parent = path_parent(path);
        struct buf bytes = {0};
        unsigned mode = add_contents(&bytes, path, contents);
        struct error err;

        assert_ok(folder_create(S_ISDIR(mode) ? path : parent, &err));
        if (S_ISLNK(mode))
            ck_assert_int_eq(symlink(buf_text(&bytes), path), 0);
        else if (S_ISREG(mode))
            assert_ok(file_create(path, buf_span(&bytes), &err));
        buf_release(&bytes);
        free(parent);
        free(path);
    }
    return root;
}

static void describe_files(struct buf *out, const struct file_set *files)
{
    /* A binary file ends at its first NUL. */
    for (size_t i = 0; i < files->count; i++)
        buf_printf(out, "%s%s=%s", i ? "," : "", files->items[i].path,
                   buf_text(&files->items[i].bytes));
}

static void describe_student(struct buf *out, const struct roster *roster, size_t index)
{
    const struct handin *student = &roster->students[index];
    struct submission unpacked;

    submission_read(&unpacked, student);
    buf_printf(out, "\n%s|%s|", student->id, student->name);
    describe_files(out, &unpacked.files);
    buf_add_text(out, student->late ? " LATE" : "");
    if (unpacked.refused)
        buf_printf(out, " REFUSED: %s", unpacked.refused);
    if (unpacked.unopened)
        buf_printf(out, " UNOPENED: %s", unpacked.unopened);
    for (size_t i = 0; i < unpacked.notes.count; i++)
        buf_printf(out, " NOTE: %s", unpacked.notes.items[i]);
    submission_release(&unpacked);
}

void class_describe(struct buf *out, const struct roster *roster)
{
    buf_add_text(out, roster->layout);
    for (size_t i = 0; i < roster->count; i++)
        describe_student(out, roster, i);
    for (size_t i = 0; i < roster->unplaced.count; i++)
        buf_printf(out, "\nUNPLACED: %s", roster->unplaced.items[i]);
}

struct submission class_read_one(const char *path)
{
    struct submission submission;
    struct roster roster;
    struct error err;

    assert_ok(roster_open_one(&roster, path, &err));
    submission_read(&submission, &roster.students[0]);
    roster_release(&roster);
    return submission;
}
