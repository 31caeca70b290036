#include "harness/assignment/mark.h"

#include "core/base/number.h"

#include <stdio.h>

struct mark_text mark_text(int64_t mark)
{
    struct mark_text result;
    struct buf digits = {0};

    number_add_fixed(&digits, mark, MARK_PLACES);
    snprintf(result.text, sizeof result.text, "%s", buf_text(&digits));
    buf_release(&digits);
    return result;
}

bool mark_parse(struct span text, int64_t *mark)
{
    struct span decimals = text;
    struct buf dotted = {0};

    /* "1,000" is a thousand to some and one to others. */
    span_cut(&decimals, span_count(text, ',') ? ',' : '.');
    buf_add_replacing(&dotted, text, ",", ".");

    bool valid = decimals.len <= MARK_PLACES && !span_starts_with(text, "-") &&
                 number_parse_fixed(buf_span(&dotted), MARK_PLACES, mark) && *mark <= MARK_MAX;

    buf_release(&dotted);
    return valid;
}
