#include "core/base/utf8.h"
#include "tests/support/test.h"

TEST_LOOP(a_long_quotation_leaves_the_place_and_the_remedy, 3)
{
    struct buf quoted = {0};
    struct error err;

    buf_repeat(&quoted, "x", _i);
    buf_repeat(&quoted, "\u20ac", 1000);
    buf_repeat(&quoted, "x", _i);
    assert_fails(error_at(&err, "f", 7, "\"%s\" is no number; write one", buf_text(&quoted)),
                 "\u20ac ... \u20ac");
    ck_assert(span_starts_with(span_of(err.text), "f:7: \""));
    ck_assert(span_ends_with(span_of(err.text), "\" is no number; write one"));
    ck_assert(utf8_is_valid(span_of(err.text)));
    buf_release(&quoted);
}
