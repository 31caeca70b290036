#include "core/base/number.h"

#include <inttypes.h>

static bool add_digit(uint64_t *value, char digit)
{
    if (!ascii_is_digit(digit) || *value > (UINT64_MAX - (uint64_t)(digit - '0')) / 10)
        return false;
    *value = *value * 10 + (uint64_t)(digit - '0');
    return true;
}

bool number_parse(struct span text, uint64_t *value)
{
    *value = 0;
    for (size_t i = 0; i < text.len; i++)
        if (!add_digit(value, text.data[i]))
            return false;
    return text.len > 0;
}

bool number_parse_count(struct span text, uint64_t *value)
{
    int zeros = span_ends_with_nocase(text, "k") ? 3
                : span_ends_with(text, "M")      ? 6
                : span_ends_with(text, "G")      ? 9
                                                 : 0;

    if (!number_parse(span_slice(text, 0, text.len - (zeros > 0)), value))
        return false;
    while (zeros--)
        if (!add_digit(value, '0'))
            return false;
    return true;
}

bool number_parse_fixed(struct span text, int places, int64_t *value)
{
    bool negative = span_skip(&text, "-");
    struct span whole = span_cut(&text, '.');
    uint64_t size = 0;

    if (whole.len ? !number_parse(whole, &size) : text.len == 0)
        return false;
    for (size_t i = 0; i < (size_t)places; i++)
        if (!add_digit(&size, (char)(i < text.len ? text.data[i] : '0')))
            return false;

    struct span excess = span_from(text, (size_t)places);

    if (span_count(excess, '0') != excess.len || size > INT64_MAX)
        return false;
    *value = negative ? -(int64_t)size : (int64_t)size;
    return true;
}

void number_add_fixed(struct buf *out, int64_t value, int places)
{
    uint64_t size = value < 0 ? 0 - (uint64_t)value : (uint64_t)value, unit = 1;

    for (; places > 0 && size % 10 == 0; places--)
        size /= 10;
    for (int i = 0; i < places; i++)
        unit *= 10;
    buf_printf(out, "%s%" PRIu64, value < 0 ? "-" : "", size / unit);
    if (places)
        buf_printf(out, ".%0*" PRIu64, places, size % unit);
}

int number_hex_digit(char digit)
{
    char lower = ascii_lower(digit);

    if (ascii_is_digit(digit))
        return digit - '0';
    return lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : -1;
}
