#include "harness/format/escape.h"
#include "tests/support/test.h"

static const struct {
    void (*escape)(struct buf *out, struct span bytes);
    struct span bytes;
    const char *escaped;
} spellings[] = {
    {escape_text, BYTES_INIT("ø\n\x1b\r\0\xff\xc2\x9b"), "ø\n\\x1b\\x0d\\x00\\xff\\xc2\\x9b"},
    {escape_line, BYTES_INIT("a\n\t\xc2\xa0"), "a\\n\\t\\xc2\\xa0"},
    {escape_spaces, BYTES_INIT("a \t\r"), "a·→\\r"},
    {escape_markup, BYTES_INIT("<a b='&\">\x01"), "&lt;a b=&#39;&amp;&quot;&gt;\\x01"},
    {escape_json, BYTES_INIT("\"\\\n\0\xff"), "\"\\\"\\\\\\n\\u0000\\\\xff\""},
    {escape_csv, BYTES_INIT("plain"), "plain"},
    {escape_csv, BYTES_INIT("a;\"b\""), "\"a;\"\"b\"\"\""},
    {escape_csv, BYTES_INIT(" =1+1"), "' =1+1"},
    {escape_tap, BYTES_INIT("a # SKIP\\\n"), "a \\# SKIP\\\\\\\\x0a"},
};

TEST_EACH(text_stays_text_in_every_format, spellings)
{
    struct buf out = {0};

    spellings[_i].escape(&out, spellings[_i].bytes);
    ck_assert_str_eq(buf_text(&out), spellings[_i].escaped);
    buf_release(&out);
}
