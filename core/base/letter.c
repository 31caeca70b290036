#include "core/base/letter.h"

#include "core/base/mem.h"
#include "core/base/utf8.h"

#include <string.h>

enum {
    FIRST_ACCENT = 0x300,
    LAST_ACCENT = 0x36f,
    FIRST_ACCENTED = 0xe0,
    NO_BREAK_SPACE = 0xa0,
};

/* Every stride-th character from first to last is a capital, whose small letter is shift on. */
static const struct {
    uint32_t first, last, stride;
    int32_t shift;
} capitals[] = {
    {0xc0, 0xd6, 1, 32},     {0xd8, 0xde, 1, 32},   {0x100, 0x12e, 2, 1},    {0x132, 0x136, 2, 1},
    {0x139, 0x147, 2, 1},    {0x14a, 0x176, 2, 1},  {0x178, 0x178, 1, -121}, {0x179, 0x17d, 2, 1},
    {0x386, 0x386, 1, 38},   {0x388, 0x38a, 1, 37}, {0x38c, 0x38c, 1, 64},   {0x38e, 0x38f, 1, 63},
    {0x391, 0x3a1, 1, 32},   {0x3a3, 0x3ab, 1, 32}, {0x400, 0x40f, 1, 80},   {0x410, 0x42f, 1, 32},
    {0x130, 0x130, 1, -199},
};

/* The characters from FIRST_ACCENTED on, each as a letter and an accent past FIRST_ACCENT. */
static const char plain[] = "aaaaaa.ceeeeiiii.nooooo..uuuuy.y";
static const uint8_t accents[sizeof plain - 1] = {0, 1, 2, 3, 8, 10, 0, 39, 0, 1, 2, 8, 0, 1, 2, 8,
                                                  0, 3, 0, 1, 2, 3,  8, 0,  0, 0, 1, 2, 8, 1, 0, 8};

uint32_t letter_lower(uint32_t character)
{
    if (character < 0x80)
        return (uint32_t)ascii_lower((char)character);
    for (size_t i = 0; i < COUNT_OF(capitals); i++)
        if (character >= capitals[i].first && character <= capitals[i].last &&
            (character - capitals[i].first) % capitals[i].stride == 0)
            return character + (uint32_t)capitals[i].shift;
    return character;
}

uint32_t letter_without_accent(uint32_t character)
{
    uint32_t at = character - FIRST_ACCENTED;

    return at < COUNT_OF(accents) && plain[at] != '.' ? (uint32_t)plain[at] : character;
}

bool letter_is_accent(uint32_t character)
{
    return character >= FIRST_ACCENT && character <= LAST_ACCENT;
}

void letters_fold(struct buf *out, struct span text)
{
    while (text.len) {
        uint32_t character = utf8_next(&text);

        if (utf8_is_visible(character) && !letter_is_accent(character))
            utf8_add(out, letter_without_accent(letter_lower(character)));
    }
}

/* Takes a character, with the accent after it if the two make one letter. */
static uint32_t take_composed(struct span *rest)
{
    uint32_t character = utf8_next(rest), small = letter_lower(character);
    struct span after = *rest;
    uint32_t accent = after.len ? utf8_next(&after) - FIRST_ACCENT : UTF8_INVALID;

    if (character >= 0x80 || !ascii_is_letter((char)character))
        return character;
    for (uint32_t at = 0; at < COUNT_OF(accents); at++) {
        if ((uint32_t)plain[at] == small && accents[at] == accent) {
            uint32_t composed = FIRST_ACCENTED + at - (small - character);

            *rest = after;
            return composed == 0xdf ? 0x178 : composed; /* the one capital outside Latin-1 */
        }
    }
    return character;
}

static int add_tidy(struct buf *out, struct span text, const char *what, struct error *err)
{
    bool after_space = false;

    while (text.len) {
        uint32_t character = take_composed(&text);

        if (character == NO_BREAK_SPACE || (character < 0x80 && ascii_is_space((char)character))) {
            after_space = out->len > 0;
            continue;
        }
        if (character == UTF8_INVALID)
            return error_input(err, "the %s is not UTF-8; retype it", what);
        if (!utf8_is_visible(character))
            return error_input(err, "the %s has the invisible character U+%04X; retype it", what,
                               (unsigned)character);
        if (after_space)
            buf_add_byte(out, ' ');
        utf8_add(out, character);
        after_space = false;
    }
    return 0;
}

int letters_tidy(char *out, size_t max, struct span text, const char *what, struct error *err)
{
    struct buf tidy = {0};
    int rc = add_tidy(&tidy, text, what, err);
    size_t length = utf8_length(buf_span(&tidy));

    if (rc == 0 && length == 0)
        rc = error_input(err, "the %s is empty; fill it in", what);
    if (rc == 0 && length > max)
        rc = error_input(err, "the %s has %zu characters; shorten it to %zu", what, length, max);
    if (rc == 0)
        memcpy(out, buf_text(&tidy), tidy.len + 1);
    buf_release(&tidy);
    return rc;
}
