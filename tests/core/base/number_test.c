#include "core/base/number.h"
#include "tests/support/test.h"

TEST(counts_take_suffixes_and_never_wrap)
{
    static const char *const refused[] = {
        "", "k", "-1", "1.5", "1m", "18446744073709551616", "20000000000G"};
    uint64_t value;

    ck_assert(number_parse_count(span_of("12k"), &value) && value == 12000);
    ck_assert(number_parse_count(span_of("1000G"), &value) && value == 1000000000000);
    ck_assert(number_parse_count(span_of("18446744073709551615"), &value) && value == UINT64_MAX);
    for (size_t i = 0; i < COUNT_OF(refused); i++)
        ck_assert_msg(!number_parse_count(span_of(refused[i]), &value), "%s", refused[i]);
}

static const struct {
    const char *text, *written;
    int64_t hundredths;
} fractions[] = {
    {"2.5", "2.5", 250},
    {"-.05", "-0.05", -5},
    {"100.000", "100", 10000},
    {"0", "0", 0},
};

TEST_EACH(fractions_are_exact, fractions)
{
    struct buf written = {0};
    int64_t value;

    ck_assert(number_parse_fixed(span_of(fractions[_i].text), 2, &value));
    ck_assert_int_eq(value, fractions[_i].hundredths);
    number_add_fixed(&written, value, 2);
    ck_assert_str_eq(buf_text(&written), fractions[_i].written);
    buf_release(&written);
}

TEST(a_fraction_is_never_rounded_or_guessed)
{
    static const char *const refused[] = {"", ".", "-", "0.125", "1,5", "1.2.3", "1e3"};
    int64_t value;

    for (size_t i = 0; i < COUNT_OF(refused); i++)
        ck_assert_msg(!number_parse_fixed(span_of(refused[i]), 2, &value), "%s", refused[i]);
}
