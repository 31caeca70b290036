#include "core/base/letter.h"
#include "core/base/utf8.h"
#include "tests/support/test.h"

TEST(capitals_and_accents_are_known_beyond_ascii)
{
    struct span rest = span_of("AzÆØÅ×ßŁłŽŸİΆΩЁЯ中");
    struct buf lower = {0}, plain = {0};

    while (rest.len)
        utf8_add(&lower, letter_lower(utf8_next(&rest)));
    ck_assert_str_eq(buf_text(&lower), "azæøå×ßłłžÿiάωёя中");
    for (rest = span_of("àåçéïñöüýÿæø÷a"); rest.len;)
        utf8_add(&plain, letter_without_accent(utf8_next(&rest)));
    ck_assert_str_eq(buf_text(&plain), "aaceinouyyæø÷a");
    buf_release(&lower);
    buf_release(&plain);
}

static const struct {
    const char *typed, *tidy, *error;
} texts[] = {
    {" a\t\n b\u00a0c ", "a b c"},
    {"a\u030aA\u030ac\u0327Y\u0308", "åÅçŸ"},
    {"q\u0301", "q\u0301"},
    {"ææææææ", .error = "the name has 6 characters; shorten it to 5"},
    {"  ", .error = "the name is empty"},
    {"a\x1b", .error = "invisible character U+001B"},
    {"\xe6", .error = "not UTF-8"},
};

TEST_EACH(typed_text_is_tidied_or_refused, texts)
{
    char tidy[LETTERS_SIZE(5)];
    struct error err;
    int rc = letters_tidy(tidy, 5, span_of(texts[_i].typed), "name", &err);

    if (texts[_i].error) {
        assert_fails(rc, texts[_i].error);
    } else {
        assert_ok(rc);
        ck_assert_str_eq(tidy, texts[_i].tidy);
    }
}
