#include "core/base/text.h"
#include "tests/support/test.h"

static const struct {
    struct span file;
    const char *text;
} savings[] = {
    {BYTES_INIT("a\nø\n"), "a\nø\n"},
    {BYTES_INIT("\xef\xbb\xbfx\r\ny\r\n"), "x\ny\n"},
    {BYTES_INIT("x\ry\r\r\nz"), "x\ny\nz"},
    {BYTES_INIT("\xf8 \x80"), "ø €"},
    {BYTES_INIT("\xff\xfex\0\xf8\0\r\0\n\0"), "xø\n"},
    {BYTES_INIT("\xfe\xff\0x\xd8\x3d\xde\x00"), "x😀"},
    {BYTES_INIT("x\0y\0z\0"), "xyz"},
    {BYTES_INIT("\0x\0y\0z"), "xyz"},
    {BYTES_INIT(""), ""},
};

TEST_EACH(every_way_of_saving_decodes_alike, savings)
{
    struct buf text = {0};

    text_decode(&text, savings[_i].file);
    ck_assert_str_eq(buf_text(&text), savings[_i].text);
    buf_release(&text);
}

TEST_EACH(a_file_can_be_written_back_as_it_was_saved, savings)
{
    struct buf text = {0}, again = {0};
    struct text_form form = text_to_utf8(&text, savings[_i].file);

    text_from_utf8(&again, buf_span(&text), form);
    assert_bytes(buf_span(&again), savings[_i].file);
    buf_release(&text);
    buf_release(&again);
}

static const struct {
    struct span file;
    const char *message;
} refusals[] = {
    {BYTES_INIT(""), "f:1: not a playtest thing file"},
    {BYTES_INIT("# note\nplaytest other 1\n"), "f:2: not a playtest thing file"},
    {BYTES_INIT("{\\rtf1\\ansi playtest thing 1}"), "f:1: this is rich text (RTF); save it as"},
    {BYTES_INIT("%PDF-1.4\n"), "f:1: this is a PDF"},
    {BYTES_INIT("PK\3\4\0"), "f:1: this is a zip or an office document"},
    {BYTES_INIT("playtest thing 3\n"), "upgrade playtest"},
    {BYTES_INIT("playtest thing 1\nab\0\n"), "f:2: this is not a text file"},
    {BYTES_INIT("playtest thing 1\n# well over forty bytes in all\n"), "limit of 40 bytes"},
};

TEST_EACH(a_foreign_file_is_refused_with_its_cause, refusals)
{
    struct text_reader reader = {0};
    struct error err;
    int rc = text_reader_open(&reader, refusals[_i].file, "f", 40, &err);

    assert_fails(rc == 0 ? text_reader_version(&reader, "thing", 2, &err) : rc,
                 refusals[_i].message);
    text_reader_release(&reader);
}

TEST(an_entry_has_no_no_break_spaces)
{
    struct text_reader reader;
    struct span line;
    struct error err;

    assert_ok(text_reader_open(&reader, span_of("\u00a0\n\u00a0a:\u00a0\u00e0\u00a0\nb\u00a0"), "f",
                               40, &err));
    ck_assert(text_reader_next_entry(&reader, &line));
    assert_bytes(line, span_of("a: \u00e0"));
    ck_assert(text_reader_next(&reader, &line));
    assert_bytes(line, span_of("b\u00a0"));
    text_reader_release(&reader);
}
