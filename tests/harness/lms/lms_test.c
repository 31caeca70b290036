#include "harness/lms/lms.h"
#include "tests/support/test.h"

static const struct {
    const char *name, *reading; /* "system|id|student|file|clash|attempt|late" */
} names[] = {
    {"astudent_12_34_Hangman.java", "Canvas|12|astudent|Hangman.java||0|0"},
    {"de_la_é_LATE_12_34_lab_1_2_x-7.java", "Canvas|12|de_la_é|lab_1_2_x-7.java|-7|0|1"},
    {"a_late_12_34_cs-101.py", "Canvas|12|a_late|cs-101.py||0|0"},
    {"LATE_anon_x7Kq2_34_a.c", "Canvas|x7Kq2|anon|a.c||0|1"},
    {"anon_LATE_12_34_a.c", "Canvas|12|anon|a.c||0|1"},
    {"a_12_34_H-0123abcd-0123-0123-0123-0123456789ab.c",
     "Canvas|12|a|H-0123abcd-0123-0123-0123-0123456789ab.c|-0123abcd-0123-0123-0123-0123456789ab|0|"
     "0"},
    {"a_12_text.html", "Canvas|12|a|text.html||0|0"},
    {"Student A_12_assignsubmission_file", "Moodle|12|Student A|||0|0"},
    {"Student_A 2_12_assignsubmission_file_", "Moodle|12|Student_A 2|||0|0"},
    {"Student A_12_assignsubmission_file_a_1_2_b-1.c", "Moodle|12|Student A|a_1_2_b-1.c||0|0"},
    {"L_attempt_2_s_a_attempt_2024-09-01-17-29-00_x_y.c",
     "Blackboard|L_attempt_2_s_a|L_attempt_2_s_a|x_y.c||20240901172900|0"},
    {"L_a_attempt_2024-09-01-17-29-00.txt", "Blackboard|L_a|L_a|||20240901172900|0"},
    {"12-34 - Student A - Sep 1, 2023 529 PM - a - b.c",
     "Brightspace|12|Student A|a - b.c||20230901172900|0"},
    {"12-34 - Student - A - Oct 11, 2023 1205 AM", "Brightspace|12|Student - A|||20231011000500|0"},
    {"12-34 - A - Oct 11, 2023 1205\u202fPM", "Brightspace|12|A|||20231011120500|0"},
    {"12-34 - A - 2 December 2023 17_29 - a.c", "Brightspace|12|A|a.c||20231202172900|0"},
    {"12-34 - A - 2 août 2023 1729 - a.c", "Brightspace|12|A|a.c||0|0"},
    {"12-34 - N2000001 - Mark A- 30 September, 2023 529 PM - a.c",
     "Brightspace|12|Mark A|a.c||20230930172900|0"},
    {"12-34 - May 2023- Oct 1, 2023 529 PM", "Brightspace|12|May 2023|||20231001172900|0"},
    {"Default group_assignsubmission_file", "Moodle|Default group|Default group|||0|0"},
    {"team_1_LATE_12_34_a.c", "Canvas|12|team_1|a.c||0|1"},
    {"student_a_12.java", ""},
    {"_assignsubmission_file", ""},
    {"12-34 - Student A - a.c", ""},
};

TEST_EACH(each_name_is_read_by_its_system, names)
{
    struct buf reading = {0};

    for (const struct lms *lms = lms_table; lms->name && !reading.len; lms++) {
        struct span none = span_of("");
        struct lms_name said = {none, none, none, none};

        if (lms->parse(&said, span_of(names[_i].name)))
            buf_printf(&reading, "%s|%.*s|%.*s|%.*s|%.*s|%llu|%d", lms->name, SPAN_ARGS(said.id),
                       SPAN_ARGS(said.student), SPAN_ARGS(said.file), SPAN_ARGS(said.clash),
                       (unsigned long long)said.attempt, said.late);
    }
    ck_assert_str_eq(buf_text(&reading), names[_i].reading);
    buf_release(&reading);
}

static const struct {
    const char *name;
    uint64_t typical;
    const char *reading;
} canvas_teams[] = {
    {"team_1_501_77_a.c", 0, "team_1|501|a.c"},
    {"red_2_501_9001_a.c", 0, "red_2|501|a.c"},
    {"red_2_50001_9001_a.c", 9000, "red_2|50001|a.c"},
    {"a_12_9001_3_a.c", 0, "a|12|3_a.c"},
    {"a_12_101_2024_a.c", 102, "a|12|2024_a.c"},
    {"a_1234_9001_20240001_a.c", 0, "a|1234|20240001_a.c"},
};

TEST_EACH(a_number_at_the_end_of_a_teams_name_is_no_id, canvas_teams)
{
    struct lms_name said = {0};
    struct buf reading = {0};
    const struct lms *lms = lms_table;

    while (!lms->parse(&said, span_of(canvas_teams[_i].name)))
        lms++;
    lms_name_settle(&said, canvas_teams[_i].typical);
    buf_printf(&reading, "%.*s|%.*s|%.*s", SPAN_ARGS(said.student), SPAN_ARGS(said.id),
               SPAN_ARGS(said.file));
    ck_assert_str_eq(buf_text(&reading), canvas_teams[_i].reading);
    buf_release(&reading);
}
