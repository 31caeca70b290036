#include "harness/assignment/late.h"
#include "tests/support/test.h"

static const struct {
    const char *cost, *due;
    uint64_t handed_in;
    size_t days;
    int64_t share;
} charges[] = {
    {"10% a day", "2031-03-01 17:00", 20310301170059, 0, 1000},
    {"10% a day", "2031-03-01 17:00", 20310301170100, 1, 1000},
    {"2,5 % per day", "2032-2-28T17:00", 20320301170000, 2, 500},
    {"10% a day", "2031-03-01", 20310303000000, 2, 2000},
    {"10% a day", "2031-03-01", 20310401000000, 31, 10000},
    {"10%", "2031-03-01", 20310305120000, 4, 1000},
    {"0", "2031-03-01", 0, 0, 0},
};

TEST_EACH(each_day_that_has_begun_counts, charges)
{
    struct late_rule rule = {0};
    struct error err;

    assert_ok(late_read_cost(&rule, span_of(charges[_i].cost), &err));
    assert_ok(late_read_due(&rule, span_of(charges[_i].due), &err));
    ck_assert_uint_eq(late_days(&rule, charges[_i].handed_in), charges[_i].days);
    ck_assert_int_eq(late_share(&rule, charges[_i].days), charges[_i].share);
}

static const char *const unclear[] = {
    "10", "101%", "10% an hour", "01/03/2031", "2031-02-30", "2031-03-01 5:00 PM", "31-03-01"};

TEST_EACH(neither_setting_is_guessed, unclear)
{
    struct late_rule rule = {0};
    struct error err;

    assert_fails(late_read_cost(&rule, span_of(unclear[_i]), &err), "like 10% or");
    assert_fails(late_read_due(&rule, span_of(unclear[_i]), &err), "like 2031-03-01 17:00");
}
