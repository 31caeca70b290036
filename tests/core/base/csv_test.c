#include "core/base/csv.h"
#include "tests/support/test.h"

static const struct {
    const char *why;
    struct span file;
    const char *rows; /* "line:field|field " for each */
} sheets[] = {
    {"commas and quotes", BYTES_INIT("a,\"b,\"\"c\"\"\"\n1,2"), "1:a|b,\"c\" 2:1|2 "},
    {"semicolons with decimal commas", BYTES_INIT("A, B;1,5\r\nC, D;2,5\r\n"),
     "1:A, B|1,5 2:C, D|2,5 "},
    {"tabs under a title", BYTES_INIT("Marks, term 1\n\na\tb\n1\t2\n"),
     "1:Marks, term 1 3:a|b 4:1|2 "},
    {"Excel's hint", BYTES_INIT("sep=;\r\na,b;c\r\n"), "2:a,b|c "},
    {"a quoted hint", BYTES_INIT("\"sep=,\"\na;b,c\n"), "2:a;b|c "},
    {"a semicolon inside quotes", BYTES_INIT("\"a;b\",c\n\"d;e\",f\n"), "1:a;b|c 2:d;e|f "},
    {"semicolons on the lines of one field", BYTES_INIT("a,b\n\"c;\n;\n;\",d"),
     "1:a|b 2:c;\n;\n;|d "},
    {"one column with a semicolon", BYTES_INIT("a\nb;c\nd\ne\nf\n"), "1:a 2:b;c 3:d 4:e 5:f "},
    {"empty rows", BYTES_INIT(",,\n a , b ,\n,,\n"), "2:a|b| "},
    {"a line end in a field", BYTES_INIT("\"a\r\nb\",c\rd,e"), "1:a\r\nb|c 3:d|e "},
    {"a file converted twice", BYTES_INIT("a,b\r\r\nc,d\r\r\n"), "1:a|b 2:c|d "},
    {"typed quotes", BYTES_INIT("\"Hi\" there, \"x\" ,5\" nail"), "1:\"Hi\" there|x|5\" nail "},
    {"Windows-1252", BYTES_INIT("\xe9;\x80"), "1:é|€ "},
    {"UTF-16",
     BYTES_INIT("\xff\xfe"
                "a\0\t\0\xe9\0"),
     "1:a|é "},
    {"nothing", BYTES_INIT(""), ""},
};

TEST_EACH(sheets_are_read_as_they_are_saved, sheets)
{
    struct buf rows = {0};
    struct error err;
    struct csv csv;

    assert_ok(csv_parse(&csv, sheets[_i].file, "s.csv", 100, &err));
    for (size_t i = 0; i < csv.count; i++) {
        buf_printf(&rows, "%zu:", csv.rows[i].line);
        for (size_t k = 0; k < csv.rows[i].count; k++)
            buf_printf(&rows, "%.*s%s", SPAN_ARGS(csv_text(&csv.rows[i], k)),
                       k + 1 < csv.rows[i].count ? "|" : " ");
        ck_assert_uint_eq(csv_text(&csv.rows[i], 9).len, 0);
    }
    ck_assert_msg(span_is(buf_span(&rows), sheets[_i].rows), "%s: got %s", sheets[_i].why,
                  buf_text(&rows));
    buf_release(&rows);
    csv_release(&csv);
}

TEST(what_is_no_sheet_is_refused_with_its_line)
{
    struct error err;
    struct csv csv;

    assert_fails(csv_parse(&csv, BYTES("a,b\nc,\"d\ne,f\n"), "s.csv", 100, &err),
                 "s.csv:2: a quote");
    assert_fails(csv_parse(&csv, BYTES("PK\3\4xl"), "s.xlsx", 100, &err), "save the sheet as CSV");
    assert_fails(csv_parse(&csv, BYTES("a,b"), "s.csv", 2, &err), "limit of 2 bytes");
}

TEST(quoted_fields_come_back_with_their_raw_text)
{
    for (int round = 0; round < 300; round++) {
        struct buf file = {0}, text = {0}, raw = {0};
        char separator = ",;\t"[round % 3];
        struct error err;
        struct csv csv;

        for (size_t i = test_random(12); i > 0; i--)
            buf_add_byte(&text, "ab,;\t\"\n\r"[test_random(8)]);
        buf_add_byte(&raw, '"');
        buf_add_replacing(&raw, buf_span(&text), "\"", "\"\"");
        buf_add_byte(&raw, '"');
        buf_printf(&file, "x%cy\n1%c%s\n2%c3\n", separator, separator, buf_text(&raw), separator);
        assert_ok(csv_parse(&csv, buf_span(&file), "s.csv", 100, &err));
        ck_assert_uint_eq(csv.count, 3);
        assert_bytes(csv_text(&csv.rows[1], 1), span_trim(buf_span(&text)));
        assert_bytes(csv.rows[1].fields[1].raw, buf_span(&raw));
        csv_release(&csv);
        buf_release(&file);
        buf_release(&text);
        buf_release(&raw);
    }
}
