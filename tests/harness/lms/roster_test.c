#include "tests/support/class.h"
#include "tests/support/test.h"

#define FIRST "_attempt_2024-09-01-10-00-00"
#define SECOND "_attempt_2024-09-02-09-00-00"

static const struct {
    const char *files, *reading;
} classes[] = {
    /* Plain classes, and the folders that may wrap one. */
    {"b/src/B.java=2|a.py=1|c.zip={lab/c.c=3,__MACOSX/x=}|d/|.DS_Store=|b b/.git/x=|b b/x=4|"
     "list.csv=|.x=",
     "plain\na.py|a.py|a.py=1\nb|b|src/B.java=2\nb b|b b|x=4\nc.zip|c.zip|lab/c.c=3\nd|d|\n"
     "UNPLACED: .x: it is hidden\nUNPLACED: list.csv: it is a list or a note, not a submission"},
    {"term/a/x=1|term/b.zip={x=2}", "plain\na|a|x=1\nb.zip|b.zip|x=2"},
    {"lab/a.c=1|lab/b.c=2", "plain\na.c|a.c|a.c=1\nb.c|b.c|b.c=2"},
    {"a/main.c=1|a/rules.c=2", "plain\na|a|main.c=1,rules.c=2"},
    {"a/src/A.java=1|a/bin/A.class=2", "plain\na|a|bin/A.class=2,src/A.java=1"},
    {"a/x=1|old/run/results.json=|old/run/grades.csv=",
     "plain\na|a|x=1\nUNPLACED: old: it holds results, not a submission"},
    {"a/x=1|b/x=2|c_1_2_x.c=3", "plain\na|a|x=1\nb|b|x=2\nc_1_2_x.c|c_1_2_x.c|c_1_2_x.c=3"},

    /* Canvas. */
    {"x/y/a_7_9_H.java=old|x/y/a_7_10_H-1.java=new|x/y/a_7_8_w.txt=w|x/y/a_LATE_12_3_l.zip={H.c=2}|"
     "x/y/stray.java=",
     "Canvas\n12|a|H.c=2 LATE\n7|a|H.java=new,w.txt=w"
     " NOTE: H-1.java was given back its original name, H.java"
     " NOTE: H.java was left out, because H-1.java is a later upload of it\n"
     "UNPLACED: x/y/stray.java: it is not named as Canvas names a submission, so its student is "
     "unknown"},
    {"a_1_2_x.c=1|b_1_2_x.c=2", "Canvas\n1 (a)|a|x.c=1\n1 (b)|b|x.c=2"},
    {"a_1_link.html=", "Canvas\n1|a|link.html= UNOPENED: link.html is not source code, but may "
                       "show or lead to the program"},

    /* Moodle. */
    {"Student A_1_assignsubmission_file/s/H.c=1|Student A_2_assignsubmission_file_/H.c=2|"
     "Student A_2_assignsubmission_onlinetext_/t.html=|Zoë B_3_assignsubmission_file_README.md=3",
     "Moodle\n1|Student A|s/H.c=1\n2|Student A|H.c=2,t.html=\n3|Zoë B|README.md=3"},

    /* Blackboard. */
    {"Lab_7_s_a" FIRST "_old.c=1|Lab_7_s_a" FIRST ".txt=Name: Student A (s_a)|"
     "Lab_7_s_a" SECOND "_a3.c=2|Lab_7_s_a" SECOND
     ".txt=Name: Student A (Jr) (s_a)\r\nName: Other (s_b)\r\n"
     "Files:\r\n\tOriginal filename: C:\\me\\a#3.c\r\n\tFilename: Lab_7_s_a" SECOND "_a3.c\r\n|"
     "Lab_7_s_b" FIRST ".txt=Name: Student B (s_b)|Lab_7_s_c" FIRST "_c.c=3|Lab_7_s_c" SECOND
     ".txt=",
     "Blackboard\ns_a|Student A (Jr)|a#3.c=2 NOTE: of 2 attempts, took the latest that has files: "
     "2024-09-02-09-00-00\n"
     "s_b|Student B| UNOPENED: there is a receipt but no file; the answer may have been typed into "
     "the LMS\n"
     "s_c|s_c|c.c=3 NOTE: of 2 attempts, took the latest that has files: 2024-09-01-10-00-00"},
    {"Lab_7_a_x" FIRST "_a.c=1|Lab_7_ab" FIRST "_b.c=2", "Blackboard\na_x|a_x|a.c=1\nab|ab|b.c=2"},

    /* Brightspace. */
    {"1-9 - Student A - Sep 30, 2023 529 PM - a.c=old|1-9 - Student A - Oct 1, 2023 1100 "
     "AM/b.c=older|"
     "1-9 - Student A - Oct 1, 2023 100 PM - c.c=new|2-9 - Student B - 1 août 2023 1000 - a.c=|"
     "2-9 - Student B - 2 août 2023 1000 - a.c=|index.html=",
     "Brightspace\n1|Student A|c.c=new NOTE: of 3 attempts, took the latest that has files: Oct 1, "
     "2023 100 PM\n"
     "2|Student B| UNOPENED: there are several attempts, and their dates cannot be read; remove "
     "all but the latest\n"
     "UNPLACED: index.html: it is a list or a note, not a submission"},
};

static void assert_reads(const struct roster *roster, const char *expected)
{
    struct buf reading = {0};

    class_describe(&reading, roster);
    ck_assert_str_eq(buf_text(&reading), expected);
    buf_release(&reading);
}

TEST_EACH(a_class_reads_alike_as_a_folder_and_as_a_zip, classes)
{
    struct roster folder, zip;
    struct error err;

    assert_ok(roster_open(&folder, class_as_folder(classes[_i].files), NULL, &err));
    assert_ok(roster_open(&zip, class_as_zip(classes[_i].files), NULL, &err));
    assert_reads(&folder, classes[_i].reading);
    assert_reads(&zip, classes[_i].reading);
    for (size_t i = 0; i < zip.count; i++) {
        struct sha256_digest a = submission_hash(&folder.students[i]),
                             b = submission_hash(&zip.students[i]);

        ck_assert_str_eq(a.hex, b.hex);
    }
    roster_release(&folder);
    roster_release(&zip);
}

TEST(the_results_folder_is_nobodys)
{
    struct roster roster;
    struct error err;

    assert_ok(roster_open(&roster, class_as_folder("a/x=1|b/x=2|out/half=3"),
                          test_path("lab/a/../out/"), &err));
    assert_reads(&roster, "plain\na|a|x=1\nb|b|x=2");
    roster_release(&roster);
    assert_ok(
        roster_open(&roster, class_as_folder("a/x=1|runs/1/"), test_path("lab/runs/1"), &err));
    assert_reads(&roster, "plain\na|a|x=1\nUNPLACED: runs: it holds results, not a submission");
    roster_release(&roster);
    assert_fails(roster_open(&roster, test_path("lab"), test_path("lab/."), &err),
                 "folder of their own");
}

TEST(names_on_disk_become_utf8)
{
    struct roster roster;
    struct error err;

    assert_ok(roster_open(&roster, class_as_folder("Zo\xeb/x=1"), NULL, &err));
    assert_reads(&roster, "plain\nZoë|Zoë|x=1");
    roster_release(&roster);
}

TEST(what_is_no_class_is_refused)
{
    struct roster roster;
    struct error err;

    assert_fails(roster_open(&roster, test_path("none"), NULL, &err), "none: cannot be read");
    assert_fails(roster_open(&roster, test_file("a.c", "int"), NULL, &err), "not a zip");
    assert_fails(roster_open(&roster, class_as_zip(""), NULL, &err), "holds no submissions");
    assert_fails(roster_open(&roster, class_as_folder("a.csv="), NULL, &err),
                 "a.csv: it is a list");
    assert_fails(roster_open_one(&roster, test_path("none"), &err), "none: No such file");
}

static const struct {
    const char *path, *reading;
} singles[] = {
    {"lab/a/", "plain\na|a|s/x=1"},
    {"lab/b.c", "plain\nb.c|b.c|b.c=2"},
    {"lab/c.zip", "plain\nc.zip|c.zip|x=3"},
    {"lab/link", "plain\na|a|s/x=1"},
};

TEST_EACH(one_submission_is_a_folder_a_file_or_a_zip, singles)
{
    struct roster roster;
    struct error err;

    class_as_folder("a/s/x=1|b.c=2|c.zip={x=3}|link=->a");
    assert_ok(roster_open_one(&roster, test_path(singles[_i].path), &err));
    assert_reads(&roster, singles[_i].reading);
    roster_release(&roster);
}

static struct sha256_digest hash_of_first(const char *files)
{
    struct roster roster;
    struct error err;

    assert_ok(roster_open(&roster, class_as_zip(files), NULL, &err));

    struct sha256_digest digest = submission_hash(&roster.students[0]);

    roster_release(&roster);
    return digest;
}

static const struct {
    const char *files;
    bool is_same;
} changes[] = {
    {"a/x=1|b/x=changed", true}, {"a/x=1|a/.git/x=2", true}, {"a/x=2", false}, {"a/y=1", false},
    {"a/x=1|a/y=", false},       {"a/x=1|a/y=->x", false},
};

TEST_EACH(the_hash_follows_one_students_files, changes)
{
    struct sha256_digest before = hash_of_first("a/x=1|b/x=1"),
                         after = hash_of_first(changes[_i].files);

    ck_assert_int_eq(span_is(span_of(before.hex), after.hex), changes[_i].is_same);
}
