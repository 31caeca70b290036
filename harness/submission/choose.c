/* Which file is the program. The rule looks at names and outlines, never at whether a file compiles
 * or how it would score, so that a teacher can predict it. */
#include "harness/os/names.h"
#include "harness/os/path.h"
#include "harness/submission/units.h"

#include <string.h>

#define ASIDE_WORDS                                                                            \
    "old draft drafts backup backups bak copy orig original starter template skeleton unused " \
    "broken test tests tester spec doc docs javadoc build dist target out"

/* In order of weight. A greater value wins. */
enum merit {
    MERIT_NOT_A_TEST,
    MERIT_CAN_START,
    MERIT_NOT_SET_ASIDE,
    MERIT_NAME,
    MERIT_HAS_MAIN,
    MERIT_SHALLOW,
    MERIT_NOT_RENAMED,
    MERIT_LONG,
    MERIT_COUNT,
};

struct merits {
    long of[MERIT_COUNT];
};

static bool is_upper(char c)
{
    return c != ascii_lower(c);
}

/* Words end at anything but a letter, and where camelCase starts a new one. */
static size_t count_aside_words(struct span path)
{
    size_t count = 0;

    for (size_t start = 0, at = 0; at <= path.len; at++) {
        bool is_letter = at < path.len && ascii_is_letter(path.data[at]);

        if (is_letter && !(at > start && is_upper(path.data[at]) && !is_upper(path.data[at - 1])))
            continue;
        count += word_in_nocase(span_slice(path, start, at), ASIDE_WORDS);
        start = at + !is_letter;
    }
    return count;
}

/* A folder that holds every unit, such as "lab7 copy", says nothing about any one of them. */
static struct span own_path(const struct units *units, const struct unit *unit)
{
    struct span shared = name_folder(span_of(unit->path));

    for (size_t i = 0; i < units->count; i++)
        shared = name_common_folder(shared, name_folder(span_of(units->items[i].path)));
    return span_from(span_of(unit->path), shared.len);
}

static bool is_set_aside(const struct units *units, const struct unit *unit, const char *expected)
{
    return unit->outline.is_test || count_aside_words(own_path(units, unit)) >
                                        count_aside_words(span_of(expected ? expected : ""));
}

static bool imports(const struct unit *user, const struct unit *unit)
{
    for (size_t i = 0; user != unit && i < user->outline.imports.count; i++) {
        const char *written = user->outline.imports.items[i];

        if (name_could_mean(written, unit->path) ||
            span_is_nocase(name_stem(unit->path), path_name(written)))
            return true;
    }
    return false;
}

/* A script with no main guard is taken for a module if another file imports it. */
static bool can_start(const struct units *units, const struct unit *unit)
{
    if (unit->outline.main_name)
        return true;
    if (!unit->language->is_script || unit->is_set_aside || !unit->outline.words.count)
        return false;
    for (size_t i = 0; i < units->count; i++)
        if (!units->items[i].is_set_aside && imports(&units->items[i], unit))
            return false;
    return true;
}

static long name_merit(const struct unit *unit, const char *expected)
{
    const char *required = unit->outline.file_name;
    struct span stem = name_stem(unit->path);

    if (expected && span_is_nocase(stem, expected))
        return 4;
    if (expected && required && span_is_nocase(name_stem(required), expected))
        return 3;
    if (expected && strcasestr(path_name(unit->path), expected))
        return 2;
    return word_in_nocase(stem, "main __main__ index app program");
}

static struct merits weigh(const struct units *units, const struct unit *unit, const char *expected)
{
    return (struct merits){{
        [MERIT_NOT_A_TEST] = !unit->outline.is_test,
        [MERIT_CAN_START] = can_start(units, unit),
        [MERIT_NOT_SET_ASIDE] = !unit->is_set_aside,
        [MERIT_NAME] = name_merit(unit, expected),
        [MERIT_HAS_MAIN] = unit->outline.main_name != NULL,
        [MERIT_SHALLOW] = -(long)span_count(span_of(unit->path), '/'),
        [MERIT_NOT_RENAMED] = strcmp(unit->path, unit->handed_as) == 0,
        [MERIT_LONG] = (long)unit->text.len,
    }};
}

static bool beats(const struct merits *a, const struct merits *b)
{
    for (size_t i = 0; i < MERIT_COUNT; i++)
        if (a->of[i] != b->of[i])
            return a->of[i] > b->of[i];
    return false;
}

void units_choose_entry(struct units *units, const char *expected)
{
    struct merits best = {0};

    for (size_t i = 0; i < units->count; i++)
        units->items[i].is_set_aside = is_set_aside(units, &units->items[i], expected);
    for (size_t i = 0; i < units->count; i++) {
        struct unit *unit = &units->items[i];
        struct merits merits = weigh(units, unit, expected);

        unit->can_start = merits.of[MERIT_CAN_START];
        if (!unit->is_header && (!units->entry || beats(&merits, &best))) {
            units->entry = unit;
            best = merits;
        }
    }
}
