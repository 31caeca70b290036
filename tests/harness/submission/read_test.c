#include "harness/os/file.h"
#include "harness/submission/gather.h"
#include "tests/support/class.h"
#include "tests/support/test.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* Every class here also has z, whom nothing that another student does may harm. */
static void assert_tells(const char *class, const char *part)
{
    struct buf reading = {0};
    struct roster roster;
    struct error err;

    assert_ok(roster_open(&roster, class, NULL, &err));
    class_describe(&reading, &roster);
    buf_add_byte(&reading, '\n');
    assert_contains(buf_text(&reading), part);
    assert_contains(buf_text(&reading), "\nz|z|x=1\n");
    buf_release(&reading);
    roster_release(&roster);
}

static const struct {
    const char *files, *part;
} submissions[] = {
    {"a/../out=1", "a|a| REFUSED: ../out was left out, because its path leads out"},
    {"a.zip={..\\out=1,x=2}", "|x=2 NOTE: ../out was left out, because its path leads out"},
    {"a.zip={/out=1}", "| REFUSED: /out was left out"},
    {"a/b.zip={s/../../../out=1}", "| REFUSED: s/../../../out was left out"},
    {"../out=1", "UNPLACED: ../out: its path leads out of the archive"},
    {"/out=1", "UNPLACED: /out: its path leads out of the archive"},
    {"a/x=->../z/x", "a|a| REFUSED: x is a link"},
    {"a/up=->..|a/up/out=1", "a|a|up/out=1 NOTE: up is a link"},
    {"a=->z", "a|a| UNOPENED: a is a link"},
    {"a/x=1|a/x/y=2", "a|a|x=1 NOTE: x/y was left out, because a file and a folder share"},
    {"a/x=1|a/x=2", "a|a|x=2 NOTE: x is there twice"},
    {"a/x.RAR=Rar!", "a|a| UNOPENED: x.RAR cannot be opened"},
    {"a.zip=Rar!", "| UNOPENED: a.zip is damaged"},
    {"a/x.c=version https://git-lfs.github.com/spec/v1\n",
     "a|a| UNOPENED: x.c is a Git LFS pointer"},
    {"a/x.docx=", "UNOPENED: x.docx is not source code"},
    {"a/x.docx=|a/x.c=2", "a|a|x.c=2,x.docx= NOTE: x.docx is a document"},
    {"a/x=1|a/old.zip={x=2}", "a|a|old.zip/x=2,x=1\n"},
    {"a/lab.jar={A.java=1}|a/shot.png=", "a|a|A.java=1,shot.png=\n"},
    {"a/lib.jar={A.class=1}|a/B.java=2", "a|a|B.java=2,lib.jar=PK"},
    {"a/1.zip={2.zip={3.zip={4.zip={x=5}}}}", "a|a|x=5\n"},
    {"a/1.zip={2.zip={3.zip={4.zip={5.zip={x=6}}}}}",
     "a|a| REFUSED: 5.zip was left out, because zips may be nested only 4 deep"},
};

TEST_EACH(a_bad_submission_costs_only_its_student, submissions)
{
    char *files = string_printf("%s|z/x=1", submissions[_i].files);

    assert_tells(class_as_zip(files), submissions[_i].part);
    free(files);
}

static const struct {
    const char *before, *repeated;
    size_t times;
    const char *part;
} excesses[] = {
    {"z/x=1", "|a/x=", GATHER_MAX_ENTRIES,
     "a|a| REFUSED: the submission has more than the limit of 10000"},
    {"z/x=1|a/m.js=2", "|a/node_modules/x=", GATHER_MAX_ENTRIES + 1,
     "a|a|m.js=2 NOTE: node_modules holds too much, and was left out\n"},
    {"z/x=1|a/m.js=2", "|a/.cache/x=", GATHER_MAX_ENTRIES + 1,
     "a|a|m.js=2 NOTE: .cache holds too much"},
    {"z/x=1", "|a/x=->y", GATHER_MAX_NOTES + 3, "NOTE: 3 more notes"},
    {"z/x=1|a/", "n", 256, "its path is too long"},
    {"z/x=1|a/", "n/", 30000, "its path is too long"},
};

TEST_EACH(counts_and_lengths_are_limited, excesses)
{
    struct buf files = {0};

    buf_add_text(&files, excesses[_i].before);
    buf_repeat(&files, excesses[_i].repeated, excesses[_i].times);
    assert_tells(class_as_zip(buf_text(&files)), excesses[_i].part);
    buf_release(&files);
}

static void grow(const char *name, off_t size)
{
    ck_assert_int_eq(truncate(test_file(name, ""), size), 0);
}

TEST(sizes_are_limited_before_anything_is_read)
{
    const char *class = class_as_folder("z/x=1|b/x=2");

    grow("lab/a/1", CONTAINER_MAX_FILE_BYTES);
    grow("lab/a/2", CONTAINER_MAX_FILE_BYTES);
    grow("lab/a/3", CONTAINER_MAX_FILE_BYTES);
    grow("lab/a/4", CONTAINER_MAX_FILE_BYTES);
    grow("lab/b/video", CONTAINER_MAX_FILE_BYTES + 1);
    grow("lab/c.zip", CONTAINER_MAX_FILE_BYTES + 1);
    assert_tells(class, "a|a| REFUSED: the submission unpacks to more than the limit of 100 MB\n"
                        "b|b|x=2 NOTE: video is larger than the limit of 32 MB\n"
                        "c.zip|c.zip| UNOPENED: c.zip is larger");
}

TEST(links_and_pipes_on_disk_are_never_opened)
{
    const char *class = class_as_folder("z/x=1|a/x=->../z/x|a/y=->../z|b/");

    ck_assert_int_eq(mkfifo(test_path("lab/b/x"), 0600), 0);
    assert_tells(class, "a|a| REFUSED: x is a link");
    assert_tells(class, "b|b| REFUSED: x is not an ordinary file");
}

TEST(a_damaged_entry_needs_the_teachers_eye)
{
    const char *class = class_as_zip("a/x.c=sound|z/x=1");
    struct buf zip = {0};
    struct error err;

    assert_ok(file_read(&zip, class, SIZE_MAX, &err));
    zip.data[span_find(buf_span(&zip), BYTES("sound"))] = 'r';
    assert_ok(file_write(class, buf_span(&zip), &err));
    assert_tells(class, "a|a| UNOPENED: x.c is damaged: its checksum is wrong");
    buf_release(&zip);
}
