#include "core/base/utf8.h"
#include "harness/grade/results.h"

#include <string.h>

enum {
    LONGEST_PLAIN_NAME = 64,
    LONGEST_NAME_BYTES = 192,
    NAME_HASH_DIGITS = 12,
};

static bool is_plain(uint32_t character, bool is_first)
{
    if (character >= 0x80)
        return utf8_is_visible(character);
    return ascii_is_letter((char)character) || ascii_is_digit((char)character) ||
           (!is_first && (character == '-' || character == '.'));
}

/* kept is what the name is made from. */
static char *file_name(struct span kept, const char *id)
{
    struct buf name = {0};

    for (kept = utf8_first(kept, LONGEST_PLAIN_NAME); kept.len && name.len < LONGEST_NAME_BYTES;) {
        uint32_t character = utf8_next(&kept);

        utf8_add(&name, is_plain(character, name.len == 0) ? character : '_');
    }
    if (name.len && span_is(buf_span(&name), id))
        return buf_take(&name);

    /* No plain name has a '~'. */
    buf_printf(&name, "~%.*s", NAME_HASH_DIGITS, sha256_of(span_of(id)).hex);
    return buf_take(&name);
}

char *student_file_name(const char *id)
{
    return file_name(span_of(id), id);
}

char *student_ascii_name(const char *id)
{
    struct buf ascii = {0};

    for (const char *byte = id; *byte; byte++)
        buf_add_byte(&ascii, (char)((unsigned char)*byte < 0x80 ? *byte : '_'));

    char *name = file_name(buf_span(&ascii), id);

    buf_release(&ascii);
    return name;
}

char *student_label(const char *name, const char *id)
{
    return strcmp(name, id) == 0 ? string_copy(name) : string_printf("%s (%s)", name, id);
}
