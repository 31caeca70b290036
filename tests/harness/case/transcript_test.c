#include "harness/case/transcript.h"
#include "tests/support/test.h"

#define HEAD "playtest transcript 1\n"

static const struct {
    const char *body;
    struct span log;
    size_t typed;
} bodies[] = {
    {"", BYTES_INIT(""), 0},
    {"a  \\$\nb  \n\n\n", BYTES_INIT("a  \nb\n"), 0},
    {"a\n\\$\n", BYTES_INIT("a\n\n"), 0},
    {"no end\\c", BYTES_INIT("no end"), 0},
    {"/|\\ C:\\xyz\\temp \\x00\\x1B", BYTES_INIT("/|\\ C:\\xyz\\temp \0\x1b\n"), 0},
    {"# printed\n---\n", BYTES_INIT("# printed\n---\n"), 0},
    {"? {{a }} b}}\n{{}}\n> {{^D}}\nbye", BYTES_INIT("? a }} b\n\n> bye\n"), 3},
};

TEST_EACH(a_body_means_what_the_manual_says, bodies)
{
    struct buf file = {0};
    struct test_case transcript;
    struct error err;

    buf_printf(&file, HEAD "---\n%s", bodies[_i].body);
    assert_ok(transcript_parse(&transcript, buf_span(&file), "t", &err));
    assert_bytes(buf_span(&transcript.expected.log.bytes), bodies[_i].log);
    ck_assert_uint_eq(transcript.expected.log.typed_count, bodies[_i].typed);
    case_release(&transcript);
    buf_release(&file);
}

TEST(a_pasted_no_break_space_is_a_space_from_version_2)
{
    const char *const logs[] = {"x\u00a0y\u00a0z\u00a0\n?\u00a0\u00a0q\n", "x y\u00a0z\n?  q\n"};

    for (int version = 1; version <= 2; version++) {
        struct buf file = {0};
        struct test_case transcript;
        struct error err;

        buf_printf(&file,
                   "playtest transcript %d\n---\nx\u00a0y\\xc2\\xa0z\u00a0\n?\u00a0{{\u00a0q}}\n",
                   version);
        assert_ok(transcript_parse(&transcript, buf_span(&file), "t", &err));
        assert_bytes(buf_span(&transcript.expected.log.bytes), span_of(logs[version - 1]));
        case_release(&transcript);
        buf_release(&file);
    }
}

static const struct {
    const char *file, *message;
} mistakes[] = {
    {"Welcome\n", "t:1: not a playtest transcript file"},
    {HEAD "Welcome\n", "t:2: expected \"key: value\""},
    {HEAD "arg: x\n---\n", "t:2: unknown key \"arg\" (did you mean \"args\"?)"},
    {HEAD "args: x\nargs: y\n---\n", "t:3: args is given twice"},
    {HEAD "args: it's\n---\n", "t:2: a quotation is not closed"},
    {HEAD "exit: 256\n---\n", "t:2: exit takes a status from 0 to 255"},
    {HEAD "locked: maybe\n---\n", "t:2: locked takes yes or no"},
    {HEAD "game:\n---\n", "t:2: game needs a name"},
    {HEAD "exit: 0\n", "t:2: the header does not end"},
    {HEAD "---\n\n{{a}} b\n", "t:4: typed input must end its line"},
    {HEAD "---\n{{a\\x0ab}}\n", "t:3: a typed line cannot hold"},
    {HEAD "---\n{{^D}}\n{{a}}\n", "t:4: nothing can be typed after"},
};

TEST_EACH(a_mistake_is_named_with_its_line, mistakes)
{
    struct test_case transcript;
    struct error err;

    assert_fails(transcript_parse(&transcript, span_of(mistakes[_i].file), "t", &err),
                 mistakes[_i].message);
}

static void add_random_output(struct log *log)
{
    test_random_bytes(&log->bytes, "{{}}\\\\x41$c^D \n\n\t\r", 10);
}

static struct test_case random_transcript(void)
{
    struct test_case transcript = {
        .expected = {.states_status = true, .status = (int)test_random(256)}};

    for (size_t left = test_random(4); left; left--) {
        struct buf line = {0};

        add_random_output(&transcript.expected.log);
        test_random_bytes(&line, "{}\\x41$c^D ", 4);

        struct span rest = buf_span(&line);

        log_type(&transcript.expected.log, span_cut(&rest, '\n'));
        strlist_adopt(&transcript.setting.args, buf_take(&line));
    }
    add_random_output(&transcript.expected.log);
    if (test_random(4) == 0)
        log_end_input(&transcript.expected.log);
    add_random_output(&transcript.expected.log);
    return transcript;
}

/* Adds the file as an editor on Windows might save it. */
static void resave(struct buf *out, struct span file)
{
    buf_add_text(out, "\xef\xbb\xbf");
    while (file.len) {
        buf_add(out, span_trim_end(span_cut(&file, '\n')));
        buf_add_text(out, test_random(2) ? "\r\n" : " \r\n");
    }
    buf_repeat(out, "\r\n", test_random(3));
}

TEST(any_run_survives_being_written_resaved_and_read)
{
    for (int round = 0; round < 5000; round++) {
        struct test_case made = random_transcript(), read;
        struct buf file = {0}, saved = {0}, again = {0};
        struct error err;

        transcript_write(&file, &made);
        resave(&saved, buf_span(&file));
        assert_ok(transcript_parse(&read, buf_span(&saved), "t", &err));
        ck_assert_msg(log_equal(&made.expected.log, &read.expected.log), "%s", buf_text(&file));
        transcript_write(&again, &read);
        assert_bytes(buf_span(&again), buf_span(&file));
        case_release(&made);
        case_release(&read);
        buf_release(&file);
        buf_release(&saved);
        buf_release(&again);
    }
}
