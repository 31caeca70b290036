#include "harness/assignment/assignment.h"
#include "harness/grade/results.h"
#include "tests/support/test.h"

#define HEAD "playtest assignment 1\n"
#define TRANSCRIPT "playtest transcript 1\n---\nhi\n"

static struct assignment parse(const char *text)
{
    struct assignment assignment;
    struct error err;

    assert_ok(assignment_parse(&assignment, span_of(text), "a.txt", &err));
    return assignment;
}

TEST(every_setting_is_read_as_people_type_it)
{
    struct assignment read = parse("\xef\xbb\xbf" HEAD "Title: Lab #7: Bob's\r\n"
                                   "game: hangman\nprogram : Main  # the class\nseed: 12\n"
                                   "build: sh -c 'cc *.c && echo # done'\nrun: ./a.out 'a b'\n"
                                   "limits: cpu 2s, memory 1GB\nbuild_limits: cpu 1min\n"
                                   "format-share: 12,5 %\nrequired names: a, b c\n"
                                   "missing name cost: .5\n"
                                   "[ one ] # first\ncases: x-*, 'y z'\npoints: 2.25\nhidden: Yes\n"
                                   "[two]\ncases: *\npoints: 0\nhidden: no");

    ck_assert_str_eq(read.title, "Lab #7: Bob's");
    ck_assert_str_eq(read.game, "hangman");
    ck_assert_str_eq(read.program, "Main");
    ck_assert_uint_eq(read.seed, 12);
    ck_assert_str_eq(read.build.items[2], "cc *.c && echo # done");
    ck_assert_str_eq(read.run.items[1], "a b");
    ck_assert_int_eq(read.limits.of[LIMIT_CPU], 2000);
    ck_assert_int_eq(read.limits.of[LIMIT_MEMORY], 1 << 30);
    ck_assert_int_eq(read.limits.of[LIMIT_DISK], limits_for_running.of[LIMIT_DISK]);
    ck_assert_int_eq(read.build_limits.of[LIMIT_CPU], 60000);
    ck_assert_int_eq(read.format_share, 1250);
    ck_assert_uint_eq(read.required_names.count, 3);
    ck_assert_int_eq(read.missing_name_cost, 50);
    ck_assert_str_eq(read.groups[0].name, "one");
    ck_assert_str_eq(read.groups[0].patterns.items[1], "y z");
    ck_assert_int_eq(read.groups[0].points, 225);
    ck_assert(read.groups[0].hidden && !read.groups[1].hidden);
    assignment_release(&read);
}

static const struct {
    const char *text, *message;
} mistakes[] = {
    {"title: x\n", "a.txt:1: not a playtest assignment"},
    {"playtest assignment 3\n", "upgrade playtest"},
    {HEAD "tilte: x\n", "a.txt:2: unknown setting \"tilte\" (did you mean \"title\"?)"},
    {HEAD "title = x\n", "a.txt:2: cannot read this line"},
    {HEAD "seed:\n", "has no value"},
    {HEAD "seed: abc\n", "not a seed"},
    {HEAD "seed: 1\nseed: 2\n", "a.txt:3: \"seed\" is already set on line 2"},
    {HEAD "points: 1\n", "belongs to a group"},
    {HEAD "[g]\nrun: x\n", "move it above the first group"},
    {HEAD "format share: 0.1\n", "write a percentage"},
    {HEAD "format share: 101%\n", "write a percentage"},
    {HEAD "limits: cpu 2\n", "no limit for cpu"},
    {HEAD "required names: display()\n", "not a name"},
    {HEAD "required names: 'a\n", "a.txt:2:"},
    {HEAD "\nbuild: make\n", "a.txt:3: a build command needs a run command"},
    {HEAD "build: make && make test\n", "needs a shell"},
    {HEAD "run: sh -c \u2018./a.out\u2019\n", "a.txt:2: \u2018 is a curly quotation mark"},
    {HEAD "required names: \u201cdisplay\u201d\n", "is a curly quotation mark"},
    {HEAD "build: gcc *.c\n", "needs a shell"},
    {HEAD "run: \"a\n", "a.txt:2:"},
    {HEAD "[g\n", "write it as [name]"},
    {HEAD "[g]\n[g]\n", "a.txt:3: there is already a group"},
    {HEAD "[g]\npoints: 1\n", "a.txt:2: the group \"g\" has no cases"},
    {HEAD "[g]\ncases: *\n", "has no points"},
    {HEAD "[g]\npoints: -1\n", "not a number of points"},
    {HEAD "[g]\npoints: 1,000\n", "not a number of points"},
    {HEAD "[g]\nhidden: maybe\n", "write yes or no"},
    {HEAD "[g]\ncases: a\npoints: 1000000\n[h]\ncases: b\npoints: 1\n", "a.txt:5: the points add"},
};

TEST_EACH(a_mistake_is_named_with_its_line, mistakes)
{
    struct assignment assignment;
    struct error err;

    assert_fails(assignment_parse(&assignment, span_of(mistakes[_i].text), "a.txt", &err),
                 mistakes[_i].message);
}

TEST(an_apostrophe_does_not_hide_a_comment)
{
    struct assignment assignment;
    struct error err;

    assert_ok(assignment_parse(&assignment,
                               span_of("playtest assignment 2\n"
                                       "free wording: Let's play # the greeting\n"
                                       "run: echo 'a # b' # it's quoted\n"
                                       "[the students' cases] # open\ncases: *\npoints: 1\n"),
                               "a", &err));
    ck_assert_str_eq(assignment.free_wording.items[0], "Let's play");
    ck_assert_str_eq(assignment.run.items[1], "a # b");
    ck_assert_str_eq(assignment.groups[0].name, "the students' cases");
    assignment_release(&assignment);
}

TEST(random_groups_read_back)
{
    for (int round = 0; round < 200; round++) {
        struct buf text = {0};
        int64_t points[5];
        size_t count = 1 + test_random(COUNT_OF(points));

        buf_add_text(&text, HEAD);
        for (size_t i = 0; i < count; i++) {
            points[i] = (int64_t)test_random(100000);
            buf_printf(&text, "[g%zu]\n%*spoints: %s\ncases: *\n", i, (int)test_random(3), "",
                       mark_text(points[i]).text);
        }

        struct assignment read = parse(buf_text(&text));

        ck_assert_uint_eq(read.group_count, count);
        for (size_t i = 0; i < count; i++)
            ck_assert_int_eq(read.groups[i].points, points[i]);
        assignment_release(&read);
        buf_release(&text);
    }
}

static int load(struct assignment *out, const char *settings, struct error *err)
{
    test_file("lab/b.transcript", TRANSCRIPT);
    test_file("lab/a.transcript", TRANSCRIPT);
    test_file("lab/._a.transcript", "left by macOS");
    test_file("lab/more/c.transcript", TRANSCRIPT);
    if (settings)
        test_file("lab/Assignment.txt.txt", settings);
    return assignment_load(out, test_path("lab"), NULL, err);
}

TEST(a_folder_of_transcripts_is_an_assignment_out_of_100)
{
    struct assignment assignment;
    struct error err;

    assert_ok(load(&assignment, NULL, &err));
    ck_assert_str_eq(assignment.name, "lab");
    ck_assert_int_eq(assignment.groups[0].points, 10000);
    ck_assert_uint_eq(assignment.case_count, 2);
    ck_assert_str_eq(assignment.cases[0].name, "a");
    assignment_release(&assignment);
}

TEST(a_case_belongs_to_the_first_group_that_names_it)
{
    struct assignment assignment;
    struct error err;

    assert_ok(load(&assignment,
                   HEAD "[g]\ncases: more/* b.transcript\npoints: 1\n[h]\ncases: *\npoints: 1\n",
                   &err));
    ck_assert_uint_eq(assignment.case_count, 3);
    ck_assert_str_eq(assignment.cases[0].name, "b");
    ck_assert_str_eq(assignment.cases[1].name, "more/c");
    ck_assert_uint_eq(assignment.cases[2].group, 1);
    assignment_release(&assignment);
}

static const struct {
    const char *text, *message;
} misfits[] = {
    {HEAD "[g]\ncases: a\npoints: 1\n", "b.transcript is in no group"},
    {HEAD "[g]\ncases: * z\npoints: 1\n", ":2: \"z\" in the group \"g\" matches no transcript"},
    {HEAD "[g]\ncases: *\npoints: 1\n[h]\ncases: a\npoints: 1\n", "move this group up"},
};

TEST_EACH(groups_must_fit_the_transcripts, misfits)
{
    struct assignment assignment;
    struct error err;

    assert_fails(load(&assignment, misfits[_i].text, &err), misfits[_i].message);
}

TEST(every_built_in_is_out_of_100)
{
    struct strlist names = {0};
    struct error err;

    assignment_list_built_in(&names);
    ck_assert(strlist_has(&names, "hangman"));
    for (size_t i = 0; i < names.count; i++) {
        struct assignment assignment;
        int64_t total = 0;

        assert_ok(assignment_load(&assignment, names.items[i], NULL, &err));
        for (size_t j = 0; j < assignment.group_count; j++)
            total += assignment.groups[j].points;
        ck_assert_int_eq(total, 10000);
        assignment_release(&assignment);
    }
    strlist_release(&names);
}
