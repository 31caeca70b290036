#include "core/base/mem.h"
#include "harness/languages/language.h"
#include "harness/lms/gradebook.h"
#include "harness/os/names.h"

#include <stdlib.h>
#include <string.h>

struct key {
    char *text;
    size_t student; /* or MATCH_SEVERAL */
};

struct keys {
    struct key *items;
    size_t count;
};

static int by_text(const void *a, const void *b)
{
    return strcasecmp(((const struct key *)a)->text, ((const struct key *)b)->text);
}

static size_t combine(size_t a, size_t b)
{
    if (a == MATCH_NONE || b == MATCH_NONE)
        return a == MATCH_NONE ? b : a;
    return a == b ? a : MATCH_SEVERAL;
}

static void add_key(struct keys *keys, struct span text, size_t student)
{
    if (text.len)
        ARRAY_PUSH(keys->items, keys->count, (struct key){span_copy(text), student});
}

static void add_other_keys(struct keys *keys, const struct sheet *sheet, size_t index)
{
    const struct sheet_student *student = &sheet->students[index];
    struct span given = student->name, family = span_cut(&given, ',');
    char *reordered = string_printf("%.*s %.*s", SPAN_ARGS(span_trim(given)), SPAN_ARGS(family));

    add_key(keys, student->name, index);
    add_key(keys, span_trim(span_of(reordered)), index);
    free(reordered);
    for (size_t i = 0; i < student->row->count; i++) {
        struct span login = csv_text(student->row, i);

        if (sheet_identifies(sheet, i)) {
            add_key(keys, login, index);
            add_key(keys, span_cut(&login, '@'), index);
        }
    }
}

/* Sorted, with each text once. */
static struct keys index_students(const struct sheet *sheet, bool is_plain)
{
    struct keys keys = {0};
    size_t kept = 0;

    for (size_t i = 0; i < sheet->count; i++) {
        add_key(&keys, sheet->students[i].id, i);
        if (is_plain)
            add_other_keys(&keys, sheet, i);
    }
    if (keys.count)
        qsort(keys.items, keys.count, sizeof *keys.items, by_text);
    for (size_t i = 0; i < keys.count; i++) {
        if (kept && by_text(&keys.items[kept - 1], &keys.items[i]) == 0) {
            keys.items[kept - 1].student =
                combine(keys.items[kept - 1].student, keys.items[i].student);
            free(keys.items[i].text);
        } else {
            keys.items[kept++] = keys.items[i];
        }
    }
    keys.count = kept;
    return keys;
}

static size_t look_up(const struct keys *keys, struct span text)
{
    struct key wanted = {span_copy(text), 0};
    const struct key *found =
        keys->count ? bsearch(&wanted, keys->items, keys->count, sizeof wanted, by_text) : NULL;

    free(wanted.text);
    return found ? found->student : MATCH_NONE;
}

/* Only known extensions are dropped, so that "ann.lee" is never taken for "ann". */
static struct span without_extension(const char *name)
{
    bool is_known =
        language_of(name_extension(name)) || name_has_extension(name, "zip jar rar 7z docx pdf");

    return (struct span){name, strlen(name) - (is_known ? name_extension(name).len : 0)};
}

static size_t find_student(const struct keys *keys, const char *id, bool is_plain)
{
    size_t student = look_up(keys, span_of(id));

    return is_plain ? combine(student, look_up(keys, without_extension(id))) : student;
}

struct matching match_marks(const struct sheet *sheet, const struct ledger *marks)
{
    bool is_plain = strcmp(marks->run.layout, "plain") == 0;
    struct keys keys = index_students(sheet, is_plain);
    size_t *student_of = mem_alloc(marks->count, sizeof *student_of);
    size_t *mark_of = mem_alloc(sheet->count, sizeof *mark_of);

    for (size_t i = 0; i < sheet->count; i++)
        mark_of[i] = MATCH_NONE;
    for (size_t i = 0; i < marks->count; i++) {
        student_of[i] = find_student(&keys, marks->rows[i].id, is_plain);
        if (student_of[i] < sheet->count)
            mark_of[student_of[i]] = combine(mark_of[student_of[i]], i);
    }
    for (size_t i = 0; i < keys.count; i++)
        free(keys.items[i].text);
    free(keys.items);
    return (struct matching){student_of, mark_of};
}
