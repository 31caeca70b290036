#include "core/base/utf8.h"

#include "core/base/mem.h"

static size_t sequence_length(unsigned char lead)
{
    if (lead < 0x80)
        return 1;
    if (lead < 0xc2 || lead > 0xf4)
        return 0;
    return lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
}

static uint32_t decode(const unsigned char *bytes, size_t len)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    uint32_t character = len == 1 ? bytes[0] : bytes[0] & (0x7fU >> len);

    for (size_t i = 1; i < len; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return UTF8_INVALID;
        character = character << 6 | (bytes[i] & 0x3fU);
    }
    if (character < least[len] || character > 0x10ffff || (character >> 11) == (0xd800 >> 11))
        return UTF8_INVALID;
    return character;
}

uint32_t utf8_next(struct span *rest)
{
    const unsigned char *bytes = (const unsigned char *)rest->data;
    size_t len = sequence_length(bytes[0]);
    uint32_t character = len && len <= rest->len ? decode(bytes, len) : UTF8_INVALID;

    *rest = span_from(*rest, character == UTF8_INVALID ? 1 : len);
    return character;
}

void utf8_add(struct buf *out, uint32_t character)
{
    static const uint32_t lead[] = {0, 0xc0, 0xe0, 0xf0};
    int more = character < 0x80 ? 0 : character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;

    buf_add_byte(out, (char)(lead[more] | character >> (6 * more)));
    while (more--)
        buf_add_byte(out, (char)(0x80 | (character >> (6 * more) & 0x3f)));
}

bool utf8_is_valid(struct span text)
{
    while (text.len) {
        if ((unsigned char)*text.data < 0x80)
            text = (struct span){text.data + 1, text.len - 1};
        else if (utf8_next(&text) == UTF8_INVALID)
            return false;
    }
    return true;
}

size_t utf8_length(struct span text)
{
    size_t length = 0;

    for (; text.len; length++)
        utf8_next(&text);
    return length;
}

struct span utf8_first(struct span text, size_t count)
{
    struct span rest = text;

    for (; count > 0 && rest.len; count--)
        utf8_next(&rest);
    return span_slice(text, 0, text.len - rest.len);
}

size_t utf8_start(struct span text, size_t at)
{
    for (int i = 0; i < 3 && at > 0 && at < text.len && (text.data[at] & 0xc0) == 0x80; i++)
        at--;
    return at;
}

bool utf8_is_visible(uint32_t character)
{
    static const uint32_t unseen[][2] = {
        {0x00, 0x1f},     {0x7f, 0xa0},
        {0xad, 0xad},     {0x61c, 0x61c},
        {0x2000, 0x200f}, {0x2028, 0x202f},
        {0x205f, 0x206f}, {0xfeff, 0xfeff},
        {0xfffe, 0xffff}, {0x110000, UTF8_INVALID},
    };

    for (size_t i = 0; i < COUNT_OF(unseen) && character >= unseen[i][0]; i++)
        if (character <= unseen[i][1])
            return false;
    return true;
}
