#include "core/base/utf8.h"
#include "harness/format/json.h"
#include "harness/format/json_read.h"
#include "tests/support/test.h"

TEST(what_is_written_reads_back)
{
    for (int round = 0; round < 300; round++) {
        struct buf text = {0}, file = {0};
        struct json json = {.out = &file};
        struct json_document read;
        struct error err;
        int64_t number = (int64_t)test_random(2000000) - 1000000;

        for (size_t len = test_random(20); len; len--)
            utf8_add(&text, (uint32_t)(test_random(4) ? test_random(256)
                                                      : 0xe000 + test_random(0x100000)));
        json_open_document(&json, 1);
        json_span(&json, "text", buf_span(&text));
        json_fixed(&json, "number", number, 2);
        json_bool(&json, "flag", number % 2);
        json_close_object(&json);
        assert_ok(json_document_parse(&read, buf_span(&file), "f", 1, &err));
        assert_bytes(buf_span(&json_get(&read.root, "text", JSON_TEXT)->text), buf_span(&text));
        ck_assert_int_eq(json_get_fixed(&read.root, "number", 2), number);
        ck_assert(json_get_bool(&read.root, "flag") == (number % 2 != 0));
        assert_ok(json_document_check(&read, &err));
        json_document_release(&read);
        assert_fails(json_document_parse(&read,
                                         span_slice(buf_span(&file), 0, test_random(file.len - 1)),
                                         "f", 1, &err),
                     "f:");
        buf_release(&text);
        buf_release(&file);
    }
}

TEST(other_writers_spellings_are_read)
{
    struct json_document read;
    struct error err;

    assert_ok(json_document_parse(
        &read, BYTES("\xef\xbb\xbf{\"version\":1,\r\n\"t\":\"\\ud83d\\ude00\\/\",\"n\":[1E+2,{}]}"),
        "f", 1, &err));
    ck_assert_str_eq(json_get_text(&read.root, "t"), "\U0001f600/");
    json_get_count(&read.root, "t");
    assert_fails(json_document_check(&read, &err), "f: \"t\" is missing or not as");
    json_document_release(&read);
}

static const struct {
    const char *text, *message;
} bad[] = {
    {"{\"version\": 1,\n", "f:2: the file is cut short"},
    {"{\"version\": 1} x", "not the JSON"},
    {"{\"version\": 1.}", "not the JSON"},
    {"[\"\\ud800x\"]", "not the JSON"},
    {"[\"\\q\"]", "not the JSON"},
    {"[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[1]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]", "not the JSON"},
    {"[]", "\"version\" is missing"},
    {"{\"version\": 2}", "upgrade playtest"},
};

TEST_EACH(anything_else_is_refused, bad)
{
    struct json_document read;
    struct error err;

    assert_fails(json_document_parse(&read, span_of(bad[_i].text), "f", 1, &err), bad[_i].message);
}
