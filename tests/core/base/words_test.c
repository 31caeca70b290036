#include "core/base/words.h"
#include "tests/support/test.h"

static const struct {
    const char *line, *joined;
} lines[] = {
    {"  a  b ", "a|b"},
    {"'a b' \"c \\\" d\" e\\ f", "a b|c \" d|e f"},
    {"'' x", "|x"},
    {"$'a\\x0ab' \"C:\\dir\" $HOME", "a\nb|C:\\dir|$HOME"},
};

TEST_EACH(words_are_split_as_a_shell_would, lines)
{
    struct strlist words = {0};
    struct buf joined = {0};
    struct error err;

    assert_ok(words_split(&words, span_of(lines[_i].line), &err));
    strlist_join(&joined, &words, "|");
    ck_assert_str_eq(buf_text(&joined), lines[_i].joined);
    strlist_release(&words);
    buf_release(&joined);
}

TEST(a_sorted_list_finds_each_word_and_no_part_of_one)
{
    struct strlist words = {0};
    struct error err;

    ck_assert_uint_eq(strlist_search(&words, span_of("")), SIZE_MAX);
    assert_ok(words_split(&words, span_of("b \xc3\xa9 abc '' ab B"), &err));
    strlist_sort(&words);
    for (size_t i = 0; i < words.count; i++)
        ck_assert_uint_eq(strlist_search(&words, span_of(words.items[i])), i);
    ck_assert_uint_eq(strlist_search(&words, span_of("a")), SIZE_MAX);
    ck_assert_uint_eq(strlist_search(&words, BYTES("ab\0")), SIZE_MAX);
    strlist_release(&words);
}

TEST(bad_quoting_is_explained)
{
    struct strlist words = {0};
    struct error err;

    assert_fails(words_split(&words, span_of("it's"), &err), "add the closing '");
    assert_fails(words_split(&words, span_of("$'\\x00'"), &err), "\\x01 to \\xff");
    strlist_release(&words);
}

TEST(any_word_survives_quoting)
{
    for (int round = 0; round < 2000; round++) {
        struct buf word = {0}, line = {0};
        struct strlist words = {0};
        struct error err;

        test_random_bytes(&word, "a '\"\\$x0", 8);
        words_quote(&line, buf_text(&word));
        assert_ok(words_split(&words, buf_span(&line), &err));
        ck_assert_uint_eq(words.count, 1);
        ck_assert_str_eq(words.items[0], buf_text(&word));
        strlist_release(&words);
        buf_release(&word);
        buf_release(&line);
    }
}
