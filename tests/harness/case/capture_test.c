#include "harness/case/capture.h"
#include "tests/support/test.h"

static struct capture carried(const struct capture *capture)
{
    struct buf packed = {0};

    capture_pack(&packed, capture);

    struct capture copy = capture_unpack(buf_span(&packed));

    buf_release(&packed);
    return copy;
}

TEST(an_empty_capture_stays_empty)
{
    struct capture copy = carried(&(struct capture){0});

    ck_assert(!copy.log.bytes.len && !copy.log.typed && !copy.files.count);
    ck_assert(!copy.leak && !copy.bad_access && !copy.draws && !copy.naps);
    capture_release(&copy);
}

TEST(every_part_of_a_capture_outlives_the_original)
{
    struct capture capture = {
        .ending.limit = LIMIT_WALL, .bad_access = string_copy("wild"), .leak = string_copy("lost")};

    log_print(&capture.log, BYTES("a\0b"));
    log_type(&capture.log, BYTES("line"));
    log_end_input(&capture.log);
    buf_add_text(&capture.errors, "oops");
    file_set_add(&capture.files, "out/empty", BYTES(""));
    file_set_add(&capture.files, "two", BYTES("\0002"));
    for (int64_t i = 0; i < 3; i++) {
        ARRAY_PUSH(capture.draws, capture.draw_count, (struct drawn){.low = i});
        ARRAY_PUSH(capture.naps, capture.nap_count, (struct nap){.us = i * 10});
    }

    struct log log = log_copy(&capture.log);
    struct capture copy = carried(&capture);

    capture_release(&capture);
    ck_assert(log_equal(&copy.log, &log) && copy.ending.limit == LIMIT_WALL);
    ck_assert_str_eq(buf_text(&copy.errors), "oops");
    ck_assert_str_eq(copy.bad_access, "wild");
    ck_assert_str_eq(copy.leak, "lost");
    ck_assert(copy.draw_count == 3 && copy.draws[2].low == 2 && copy.naps[2].us == 20);
    ck_assert(copy.files.count == 2 && file_set_find(&copy.files, "out/empty"));
    ck_assert(span_equal(buf_span(&file_set_find(&copy.files, "two")->bytes), BYTES("\0002")));
    capture_release(&copy);
    log_release(&log);
}
