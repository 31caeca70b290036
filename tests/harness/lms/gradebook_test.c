#include "harness/lms/gradebook.h"
#include "tests/support/test.h"

#include <stdlib.h>

#define CANVAS "Student,ID,SIS Login ID,Section,Lab (70),Current Score\n"
#define MOODLE "Identifier,Full name,Email address,Grade,Maximum Grade,Last modified (grade)\n"

/* marks is "id=score|id:name=score", in hundredths out of 100 points; a score of -1 is an error. */
static int fill(struct gradebook *out, struct span file, const char *column, const char *layout,
                const char *given, struct error *err)
{
    struct ledger marks = {0};
    struct sheet sheet;

    *out = (struct gradebook){0};
    if (sheet_parse(&sheet, file, "s.csv", column, err) != 0)
        return -1;
    marks.run.layout = string_copy(layout);
    for (struct span rest = span_of(given); rest.len;) {
        struct span entry = span_cut(&rest, '|');
        struct span name = span_cut(&entry, '=');
        char *id = span_copy(span_cut(&name, ':'));
        int64_t score = strtol(entry.data, NULL, 10);

        ARRAY_PUSH(marks.rows, marks.count,
                   (struct ledger_row){id, name.len ? span_copy(name) : string_copy(id),
                                       .has_score = score >= 0, .score = score,
                                       .max_score = 10000});
    }

    int rc = gradebook_fill(out, &sheet, &marks, err);

    ledger_release(&marks);
    sheet_release(&sheet);
    return rc;
}

/* In sheet, "<old>new~" is a cell that changes. */
static const struct {
    const char *layout, *marks, *column, *sheet, *remarks;
} fillings[] = {
    {"Canvas", "1:astudent=8750|2:studenta=-1|4=100|5:e=0|6:f=100", NULL,
     CANVAS ",,,,Manual Posting,\n    Points Possible,,,,20.00,(read only)\n"
            "\"A, Student\",1,a,S,<>17.5~,=1\n\"A, "
            "Student\",2,b,S,,\nC,3,c,S,4.00,\nE,5,e,S,<3>0~,\nF,6,f,S,EX,",
     "Changed: E (5); the sheet had 3\nExcused, so not filled in: F (6); the sheet had EX\n"
     "No submission: C (3); the sheet had 4.00\n"
     "Not graded because of an error, so not filled in: A, Student (2)\nNot on the sheet: 4 (4)"},
    {"Canvas", "1:zoë€=3333", "lab 2",
     "sep=;\r\nStudent;ID;Section;Lab 1 (7);Lab 2 (8)\r\nPoints Possible;;;5;1.000,00\r\nZo\xeb, "
     "\x80;1;S;4,5;<>333,3~\r\n",
     ""},
    {"Canvas", "1:a=6667", "8",
     "\xef\xbb\xbfMarks\n\nStudent;ID;Section;Lab (7);Lab (8)\nPoints "
     "Possible;;;5;10\nA;1;S<>;;6,67~\n",
     ""},
    {"Canvas", "1:a=5000", NULL, CANVAS "Points\u00a0Possible,,,,8.0,\nA,1.0,a,S,<>4~,\n", ""},
    {"Canvas", "1:a=1250", NULL, "Student;ID;Section;Lab;Final Score\nA;1;S;<\"\">\"12.5\"~;3.25\n",
     ""},
    {"Canvas", "1=100|2:b=200", NULL, CANVAS "A,1,a,S,,\nA,1,a,T,,\nB,2,b,S,<2.00>2~,\n",
     "Fits several rows, so not filled in: 1 (1)\nNo submission: A (1)\nNo submission: A (1)"},
    {"Moodle", "12:A=5500|1:A=10000", NULL,
     MOODLE "Participant 1,A,a@x,<>10~,10.00,-\nParticipant 12,A,b@x,<>5.5~,10.00,-\n", ""},
    {"Moodle", "7:A=5500", NULL,
     "ID,Name,Status,Bewertung,Bestwertung,Zuletzt (Abgabe),Zuletzt "
     "(Bewertung)\nTeilnehmer/in7,A,ok,<>\"16,5\"~,\"30,00\",-,-\n",
     ""},
    {"Moodle", "7:A=5000", "Оценка",
     "Ид\tИмя\tОценка\tМаксимум\tИзменение (оценка)\nУчастник 7\tA\t<>2~\t4\t-\n", ""},
    {"Moodle", "7:Teilnehmer=5000", NULL,
     "ID,Status,Bewertung,Best,Zuletzt (Bewertung)\nTeilnehmer/in7,ok,<>2~,4,-\n", ""},
    {"Moodle", "7:Б=5000", NULL, "Ид,Имя,Оценка,Изменение (оценка)\nУчастник 7,б,<>50~,-\n", ""},
    {"Moodle", "7:A=5000", NULL,
     "标识符,姓名,状态,成绩,最高成绩,可以更改,上次修改（评分）\n参与人7,A,x,<>5~,10.00,是,-\n", ""},
    {"Moodle", "7:A=5000", NULL,
     "Id,Vardas,Balas,Iki,\"Keista (x)\n(įvertinimas)\t/p\"\nDalyvis 7,A,<10.00>5~,10.00,-\n",
     "Changed: A (7); the sheet had 10.00"},
    {"Moodle", "2:Ramp;D 1=100|1:Red=200|Default group=300|3:Gone=400", NULL,
     "Identifier,Full name,Group,Grade\nParticipant 1,Red,R&D_1,<>1~\nParticipant 2,B,Red,<>2~\n"
     "Participant 3,C,R&D_1,<>1~\nParticipant 4,D,Default group,<>3~\nParticipant 5,E,Blue,\n",
     "Its number is someone else's on the sheet, so not filled in: Gone (3)\nNo submission: E (5)"},
    {"Moodle", "2:Rot=100|1:T 11=200", NULL,
     "ID,Name,Status,Gruppe,Bewerter,Bewertung,Zuletzt (Bewertung)\nTeilnehmer1,A,ok,Rot,M,<>1~,-\n"
     "Teilnehmer2,B,ok,T 11,M,,-\nTeilnehmer3,C,ok,T 1/1,M,,-\n",
     "Fits several rows, so not filled in: T 11 (1)\nNo submission: B (2)\nNo submission: C (3)"},
    {"Moodle", "1:Student A=100|2:Student B=200|3:New Name=300", NULL,
     MOODLE "Participant 1,Student A,,<>1~,,\nParticipant 2,B Student,,<>2~,,\n"
            "Participant 3,Old,,<>3~,,\n",
     ""},
    {"Canvas", "1:red=100|3:b_2=200", NULL, CANVAS "A,1,,,<>1~,\nB,2,,,,\nC,3,,,,\n",
     "Filled in for one student; if it is a team, list its members in teams.csv: red (1)\n"
     "Its number is someone else's on the sheet, so not filled in: b_2 (3)\n"
     "No submission: B (2)\nNo submission: C (3)"},
    {"plain", "Student B=100", NULL,
     "LastName,FirstName,ID,Lab (7)\nB,Other,1,\nB,Student,2,<>1~\n",
     "No submission: B, Other (1)"},
    {"plain", "A.zip=100|student b=200|c.d=300|Student E=400|6=500|f.py=600", NULL,
     CANVAS "X,1,a@x,S,<>1~,\n\"B, Student\",2,b,S,<>2~,\nY,3,c,S,,\nStudent E,4,,S,,\nStudent "
            "E,5,,S,,\nF,6,f,S,,\n",
     "Fits several rows, so not filled in: Student E (Student E)\nHas several submissions, so not "
     "filled in: F (6)\n"
     "No submission: Student E (4)\nNo submission: Student E (5)\nNo submission: Y (3)\nNot on the "
     "sheet: c.d (c.d)"},
};

static void expand(struct buf *before, struct buf *after, struct span sheet)
{
    while (sheet.len) {
        struct span same = span_cut(&sheet, '<');

        buf_add(before, same);
        buf_add(after, same);
        buf_add(before, span_cut(&sheet, '>'));
        buf_add(after, span_cut(&sheet, '~'));
    }
}

TEST_EACH(only_the_grades_change, fillings)
{
    struct buf before = {0}, after = {0}, remarks = {0};
    struct gradebook gradebook;
    struct error err;

    expand(&before, &after, span_of(fillings[_i].sheet));
    assert_ok(fill(&gradebook, buf_span(&before), fillings[_i].column, fillings[_i].layout,
                   fillings[_i].marks, &err));
    assert_bytes(buf_span(&gradebook.file), buf_span(&after));
    strlist_join(&remarks, &gradebook.remarks, "\n");
    ck_assert_str_eq(buf_text(&remarks), fillings[_i].remarks);
    gradebook_release(&gradebook);
    buf_release(&before);
    buf_release(&after);
    buf_release(&remarks);
}

TEST(any_sheet_comes_back_in_its_own_encoding)
{
    for (int round = 0; round < 100; round++) {
        struct text_form form = {(enum text_encoding)test_random(4), test_random(2)};
        struct buf text = {0}, cells[2] = {{0}}, files[2] = {{0}};
        struct gradebook gradebook;
        struct error err;

        buf_add_text(&text, CANVAS "\"é");
        for (size_t i = test_random(20); i > 0; i--)
            buf_add_text(&text,
                         (const char *[]){"a", ",", ";", "\"\"", "\r\n", "€", "="}[test_random(7)]);
        buf_add_text(&text, "\",1,a,S,<>7~,\n");
        expand(&cells[0], &cells[1], buf_span(&text));
        for (int i = 0; i < 2; i++)
            text_from_utf8(&files[i], buf_span(&cells[i]), form);
        assert_ok(fill(&gradebook, buf_span(&files[0]), NULL, "Canvas", "1=700", &err));
        assert_bytes(buf_span(&gradebook.file), buf_span(&files[1]));
        gradebook_release(&gradebook);
        buf_release(&text);
        for (int i = 0; i < 2; i++) {
            buf_release(&cells[i]);
            buf_release(&files[i]);
        }
    }
}

static const struct {
    const char *layout, *column, *sheet, *message;
} refusals[] = {
    {"Canvas", NULL, "name,mark\na,1\n", "s.csv:1: found neither"},
    {"Canvas", NULL, CANVAS, "no students"},
    {"Canvas", NULL,
     "Student,ID,Lab (7),Quiz (8),Total\nPoints Possible,,1,1,(read only)\nA,1,,,\n",
     "--column from \"Lab (7)\", \"Quiz (8)\""},
    {"Canvas", "Lab", "Student,ID,Lab (7),Lab (8)\nA,1,,\n", "more than one column"},
    {"Canvas", "ID", CANVAS "A,1,,,,\n", "no column of grades is called \"ID\""},
    {"Canvas", NULL, "Student,ID,Final Score\nA,1,\n", "publish the assignment"},
    {"Canvas", NULL, CANVAS "Points Possible,,,,\"1,000\",\nA,1,,,,\n",
     "s.csv:2: cannot read \"1,000\""},
    {"Canvas", NULL, CANVAS "A,11,1,,,\n", "same course"},
    {"plain", NULL, CANVAS "A,2,,,,\n", "name each one"},
    {"Canvas", NULL, MOODLE "Participant 1,A,,,10,-\n", "mean other people"},
    {"Moodle", NULL, "Identifier,Grade,Scale\nParticipant 1,,Good\n", "on a scale"},
    {"Moodle", NULL, "Ид,Балл,Изменение (оценка)\nУчастник 1,,-\n", "--column from \"Балл\""},
    {"Moodle", NULL, MOODLE "Participant 1,Someone Else,,,10,-\n", "keep its names and groups"},
    {"Moodle", NULL, MOODLE "Participant 1,Steamer Example,,,10,-\n", "keep its names and groups"},
};

TEST_EACH(nothing_is_guessed, refusals)
{
    struct gradebook gradebook;
    struct error err;

    assert_fails(fill(&gradebook, span_of(refusals[_i].sheet), refusals[_i].column,
                      refusals[_i].layout, "1:Team X=100", &err),
                 refusals[_i].message);
    gradebook_release(&gradebook);
}

TEST(a_sheet_with_too_many_columns_is_refused)
{
    struct buf file = {0};
    struct sheet sheet;
    struct error err;

    buf_add_text(&file, "Identifier,Grade");
    buf_repeat(&file, ",Note", SHEET_MAX_COLUMNS - 1);
    assert_fails(sheet_parse(&sheet, buf_span(&file), "s.csv", NULL, &err),
                 "s.csv:1: there are more than 5000 columns");
    buf_release(&file);
}
