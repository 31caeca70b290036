#include "harness/languages/java/preload/redirect.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum {
    TAG_UTF8 = 1,
    TAG_CLASS = 7,
    TAG_METHOD = 10,
    TAG_INTERFACE_METHOD = 11,
    TAG_NAME_AND_TYPE = 12,
    TAG_HANDLE = 15,
    HANDLE_STATIC = 6,

    TABLESWITCH = 170,
    LOOKUPSWITCH = 171,
    INVOKEVIRTUAL = 182,
    INVOKESTATIC = 184,
    INVOKEINTERFACE = 185,
    WIDE = 196,
    IINC = 132,
    POOL_AT = 10,
    POOL_MAX = 60000,
    MAX_REDIRECTED = 80,
};

/* The bytes that follow each tag. */
static const unsigned char constant_sizes[] = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4,
                                               4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

/* The length of each instruction, by its code; 0 for those that vary. */
static const char instruction_sizes[] =
    "1111111111111111232332222211111111111111111111111111112222211111"
    "1111111111111111111111111111111111111111111111111111111111111111"
    "1111311111111111111111111333333333333333320011111133333335532311"
    "3311043355";

struct class_file {
    unsigned char *bytes;
    size_t len, count;
    size_t *starts;  /* of each constant */
    uint16_t *moved; /* for each, the one to call in its place, or 0 */
};

static size_t number(const struct class_file *file, size_t at, size_t size)
{
    size_t value = 0;

    for (size_t i = at; i < at + size; i++)
        value = value << 8 | (i < file->len ? file->bytes[i] : 0);
    return value;
}

static unsigned char *put(unsigned char *out, size_t value)
{
    out[0] = (unsigned char)(value >> 8);
    out[1] = (unsigned char)value;
    return out + 2;
}

static unsigned char *put_text(unsigned char *out, const char *text)
{
    size_t len = strlen(text);

    *out = TAG_UTF8;
    return mempcpy(put(out + 1, len), text, len);
}

/* A constant of one or two indexes. */
static unsigned char *put_constant(unsigned char *out, unsigned char tag, size_t first,
                                   size_t second)
{
    *out = tag;
    return second ? put(put(out + 1, first), second) : put(out + 1, first);
}

size_t redirect_write_class(unsigned char *out, const struct redirects *redirects)
{
    enum {
        PUBLIC_CLASS = 0x21,
        PUBLIC_STATIC_NATIVE = 0x109,
        JAVA_8 = 52
    };
    unsigned char *at =
        put(put(put(put(put(out, 0xcafe), 0xbabe), 0), JAVA_8), 5 + 2 * redirects->count);

    at = put_constant(put_text(at, OUR_CLASS), TAG_CLASS, 1, 0);
    at = put_constant(put_text(at, "java/lang/Object"), TAG_CLASS, 3, 0);
    for (size_t i = 0; i < redirects->count; i++)
        at = put_text(put_text(at, redirects->rows[i].name), redirects->rows[i].our_type);
    at = put(put(put(put(put(put(at, PUBLIC_CLASS), 2), 4), 0), 0), redirects->count);
    for (size_t i = 0; i < redirects->count; i++)
        at = put(put(put(put(at, PUBLIC_STATIC_NATIVE), 5 + 2 * i), 6 + 2 * i), 0);
    return (size_t)(put(at, 0) - out);
}

/* Returns where the pool ends, or 0. */
static size_t index_pool(struct class_file *file)
{
    size_t at = POOL_AT;

    for (size_t i = 1; i < file->count; i++) {
        size_t tag = number(file, at, 1),
               size = tag < sizeof constant_sizes ? constant_sizes[tag] : 0;

        file->starts[i] = at;
        at += 1 + size + (tag == TAG_UTF8 ? number(file, at + 1, 2) : 0);
        if (!size || at > file->len)
            return 0;
        i += size == sizeof(int64_t);
    }
    return at;
}

/* Where the constant starts whose index is at a place. */
static size_t follow(const struct class_file *file, size_t at)
{
    size_t index = number(file, at, 2);

    return index < file->count ? file->starts[index] : 0;
}

/* Whether the text whose index is at a place is one of some words between spaces, or is the one
 * word. */
static bool is_text(const struct class_file *file, size_t at, const char *words)
{
    size_t start = follow(file, at), len = number(file, start + 1, 2);

    for (const char *word = words; start && number(file, start, 1) == TAG_UTF8 && *word;
         word += *word == ' ') {
        size_t own = strcspn(word, " ");

        if (own == len && memcmp(word, file->bytes + start + 3, len) == 0)
            return true;
        word += own;
    }
    return false;
}

static bool is_method(const struct class_file *file, size_t index, const char *owners,
                      const char *names, const char *type)
{
    size_t at = file->starts[index], tag = at ? number(file, at, 1) : 0,
           member = follow(file, at + 3);

    return (tag == TAG_METHOD || tag == TAG_INTERFACE_METHOD) && is_text(file, member + 1, names) &&
           is_text(file, member + 3, type) && is_text(file, follow(file, at + 1) + 1, owners);
}

static size_t instruction_size(const struct class_file *file, size_t code, size_t at)
{
    size_t opcode = number(file, at, 1), table = code + ((at - code + 4) & ~(size_t)3);

    if (opcode == TABLESWITCH)
        return table - at + 12 +
               4 * (size_t)((uint32_t)(number(file, table + 8, 4) - number(file, table + 4, 4)) +
                            1);
    if (opcode == LOOKUPSWITCH)
        return table - at + 8 + 8 * number(file, table + 4, 4);
    if (opcode == WIDE)
        return number(file, at + 1, 1) == IINC ? 6 : 4;
    return opcode < sizeof instruction_sizes - 1 ? (size_t)(instruction_sizes[opcode] - '0') : 1;
}

/* An interface's call is two bytes longer, and 0 is the instruction that does nothing. */
static void change_code(struct class_file *file, size_t code, size_t len)
{
    for (size_t at = code, size; at < code + len && at + 5 < file->len; at += size) {
        size_t opcode = file->bytes[at], index = number(file, at + 1, 2);

        size = instruction_size(file, code, at);
        if ((opcode == INVOKEVIRTUAL || opcode == INVOKESTATIC || opcode == INVOKEINTERFACE) &&
            index < file->count && file->moved[index]) {
            memset(file->bytes + at, 0, size);
            file->bytes[at] = INVOKESTATIC;
            put(file->bytes + at + 1, file->moved[index]);
        }
    }
}

/* Fields and methods are laid out alike. Returns where they end. */
static size_t change_members(struct class_file *file, size_t at)
{
    size_t members = number(file, at, 2);

    for (at += 2; members-- && at < file->len;) {
        size_t attributes = number(file, at + 6, 2);

        for (at += 8; attributes-- && at < file->len; at += 6 + number(file, at + 2, 4))
            if (is_text(file, at, "Code"))
                change_code(file, at + 14, number(file, at + 10, 4));
    }
    return at;
}

/* As for "Math::random". A lambda would refuse ours for an instance's, whose type must be exact. */
static void change_handles(struct class_file *file)
{
    for (size_t i = 1; i < file->count; i++) {
        size_t at = file->starts[i], index = number(file, at + 2, 2);

        if (at && file->bytes[at] == TAG_HANDLE && file->bytes[at + 1] == HANDLE_STATIC &&
            index < file->count && file->moved[index])
            put(file->bytes + at + 2, file->moved[index]);
    }
}

/* Writes the constants that go after the file's own, and returns how many there are then. */
static size_t add_constants(unsigned char **out, struct class_file *file,
                            struct redirects *redirects)
{
    size_t count = file->count + 2;

    for (size_t i = 1; i < file->count; i++)
        redirects->has_seeded |= is_method(file, i, "java/util/Random java/util/SplittableRandom",
                                           "<init> setSeed", "(J)V");
    *out = put_constant(put_text(*out, OUR_CLASS), TAG_CLASS, file->count, 0);
    for (size_t i = 1; i < file->count && count < file->count + (size_t)4 * MAX_REDIRECTED; i++) {
        for (const struct redirect *row = redirects->rows; row < redirects->rows + redirects->count;
             row++) {
            if ((row->draws_from_own && redirects->spares_seeded && redirects->has_seeded) ||
                !is_method(file, i, row->owners, row->name, row->type))
                continue;
            *out = put_constant(put_text(put_text(*out, row->name), row->our_type),
                                TAG_NAME_AND_TYPE, count, count + 1);
            *out = put_constant(*out, TAG_METHOD, file->count + 1, count + 2);
            file->moved[i] = (uint16_t)(count + 3);
            count += 4;
        }
    }
    return count;
}

size_t redirect_calls(unsigned char *out, const unsigned char *bytes, size_t len,
                      struct redirects *redirects)
{
    unsigned char added[REDIRECT_ROOM], *added_end = added;
    struct class_file file = {.bytes = memcpy(out, bytes, len), .len = len};

    file.count = number(&file, POOL_AT - 2, 2);
    file.starts = calloc(file.count + 1, sizeof *file.starts);
    file.moved = calloc(file.count + 1, sizeof *file.moved);

    size_t end = file.starts && file.moved && file.count < POOL_MAX ? index_pool(&file) : 0;
    size_t count = end && end < len ? add_constants(&added_end, &file, redirects) : 0,
           more = (size_t)(added_end - added);
    bool is_changed = count > file.count + 2;

    if (is_changed) {
        change_members(&file, change_members(&file, end + 8 + 2 * number(&file, end + 6, 2)));
        change_handles(&file);
        memmove(out + end + more, out + end, len - end);
        memcpy(out + end, added, more);
        put(out + POOL_AT - 2, count);
    }
    free(file.starts);
    free(file.moved);
    return is_changed ? len + more : 0;
}
