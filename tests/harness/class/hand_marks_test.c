#include "harness/class/hand_marks.h"
#include "tests/support/test.h"

/* Reads a file for three students and two groups. *seen gets their marks, in hundredths. */
static int parse(struct buf *seen, struct buf *extended, const char *file, struct error *err)
{
    static char *const students[][2] = {{"007", "A"}, {"123456789012", "B"}, {"=c", "学, C"}};
    struct group_result groups[] = {{"cases"},
                                    {"style", .by_hand = true, .max_score = 2000},
                                    {"design", .by_hand = true, .max_score = 500}};
    struct hand_marks marks = {0};
    struct strlist warnings = {0};

    for (size_t i = 0; i < COUNT_OF(students); i++)
        hand_marks_add(&marks, &(struct student_result){students[i][0], students[i][1],
                                                        .groups = groups, .group_count = 3});

    int rc = hand_marks_parse(&marks, extended, span_of(file), "m.csv", &warnings, err);

    for (size_t i = 0; rc == 0 && i < 6; i++)
        buf_printf(seen, "%d ", (int)marks.marks[i]);
    strlist_join(seen, &warnings, "");
    strlist_release(&warnings);
    hand_marks_release(&marks);
    return rc;
}

#define BOM "\xef\xbb\xbf"

static const struct {
    const char *file, *marks, *extended;
} files[] = {
    {"", "-1 -1 -1 -1 -1 -1 ",
     BOM "id,name,style,design\n007,A,,\n123456789012,B,,\n'=c,\"学, C\",,\n"},
    {"Marks\r\n\r\nDesign;ID;Name;Style;Notes\r\n1;7;A;17,5\r\n;1,23457E+11;B;0;ok\r\n5;=c;?, "
     "C;\r\n",
     "1750 100 0 -1 -1 500 ", ""},
    {"id,STÝLE,design\n7,1,\n=c,,\n123456789012,,\n", "100 -1 -1 -1 -1 -1 ", ""},
    {"id,style,design\n7,,\n=c,,\n\xe9,,\n", "-1 -1 -1 -1 -1 -1 ",
     "id,style,design\n7,,\n=c,,\n\xe9,,\n123456789012,,\n"},
    {"id\tstyle\tdesign\n'=c\t1\n123456789012.0\t2\n007\t\t3\n007\t4\t3\n",
     "400 300 200 -1 100 -1 ", ""},
    {"id;name;style;old\r\n7;A;1;\xe9\r\n0123456789012;;2",
     "100 -1 -1 -1 -1 -1 m.csv:3: \"0123456789012\" is not the id of anyone in this class, so the "
     "row is kept and not used",
     BOM "id;name;style;old;design\r\n7;A;1;é;\r\n0123456789012;;2;;\r\n123456789012;B;;;\r\n'=c;"
         "\"学, C\";;;\r\n"},
};

TEST_EACH(it_reads_however_it_was_saved_and_only_grows, files)
{
    struct buf seen = {0}, extended = {0};
    struct error err;

    assert_ok(parse(&seen, &extended, files[_i].file, &err));
    ck_assert_str_eq(buf_text(&seen), files[_i].marks);
    ck_assert_str_eq(buf_text(&extended), files[_i].extended);
    buf_release(&seen);
    buf_release(&extended);
}

static const struct {
    const char *file, *message;
} refusals[] = {
    {"name,style\nA,1\n", "m.csv:1: no column is headed id"},
    {"id,style,Style\n", "two columns"},
    {"id,style\n7,21\n",
     "m.csv:2: \"21\" is not a mark for \"style\"; write a number from 0 to 20"},
    {"id,style\n7,17-May\n", "not a mark"},
    {"id,style\n7,17,5\n", "under no heading"},
    {"id,style\n7,1\n007,2\n", "m.csv:3: 007 has another mark"},
    {"id,name,style\n7,B,1\n", "another student's"},
};

TEST_EACH(what_is_in_doubt_is_refused, refusals)
{
    struct buf seen = {0}, extended = {0};
    struct error err;

    assert_fails(parse(&seen, &extended, refusals[_i].file, &err), refusals[_i].message);
    buf_release(&seen);
}
