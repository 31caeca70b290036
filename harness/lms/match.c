#include "core/base/letter.h"
#include "core/base/mem.h"
#include "harness/languages/language.h"
#include "harness/lms/columns.h"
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

static void keys_release(struct keys *keys)
{
    for (size_t i = 0; i < keys->count; i++)
        free(keys->items[i].text);
    free(keys->items);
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

/* Only letters and digits, which are all that every LMS leaves of a name in a file's. */
static char *squeeze(struct span name)
{
    struct buf plain = {0}, folded = {0};
    size_t kept = 0;

    buf_add_replacing(&plain, name, "amp;", "");
    letters_fold(&folded, buf_span(&plain));
    for (size_t i = 0; i < folded.len; i++) {
        char byte = folded.data[i];

        if (ascii_is_letter(byte) || ascii_is_digit(byte) || (unsigned char)byte >= 0x80)
            folded.data[kept++] = byte;
    }
    buf_truncate(&folded, kept);
    buf_release(&plain);
    return buf_take(&folded);
}

/* They must make up half of the text, or the team "Red" would pass for "Fred Example". */
static bool has_words_of(struct span text, struct span words)
{
    char *whole = squeeze(text), *all = squeeze(words);
    bool has_all = *all && 2 * strlen(all) >= strlen(whole);

    for (struct span word; has_all && (word = span_cut_word(&words)).len;) {
        char *part = squeeze(word);

        has_all = strstr(whole, part) != NULL;
        free(part);
    }
    free(all);
    free(whole);
    return has_all;
}

bool match_names_agree(struct span downloaded, struct span listed)
{
    return has_words_of(downloaded, listed) || has_words_of(listed, downloaded);
}

struct matcher {
    const struct sheet *sheet;
    const struct ledger *marks;
    bool is_plain, is_moodle;
    struct keys students;
};

static size_t find_by_id(const struct matcher *matcher, const struct ledger_row *mark)
{
    size_t student = look_up(&matcher->students, span_of(mark->id));

    return matcher->is_plain
               ? combine(student, look_up(&matcher->students, without_extension(mark->id)))
               : student;
}

static bool is_named(const struct matcher *matcher, size_t student, struct span name)
{
    return student < matcher->sheet->count &&
           match_names_agree(name, matcher->sheet->students[student].name);
}

/* Whether a Canvas name such as "studenta_12", which was taken for a team's, is a student's. */
static bool ends_in_own_id(const struct matcher *matcher, const char *name)
{
    const char *end = strrchr(name, '_');

    return end && is_named(matcher, look_up(&matcher->students, span_of(end + 1)),
                           (struct span){name, (size_t)(end - name)});
}

/* The teams are in a column, or with COLUMN_NONE those that were added to the sheet. */
static struct span team_of(const struct sheet_student *student, size_t column)
{
    return column == COLUMN_NONE ? student->team : csv_text(student->row, column);
}

static struct matching match_nothing(const struct matcher *matcher)
{
    struct matching matching = {mem_alloc(matcher->marks->count, sizeof(size_t)),
                                mem_alloc(matcher->sheet->count, sizeof(size_t))};

    for (size_t i = 0; i < matcher->marks->count; i++)
        matching.student_of_mark[i] = MATCH_NONE;
    for (size_t i = 0; i < matcher->sheet->count; i++)
        matching.mark_of_student[i] = MATCH_NONE;
    return matching;
}

/* teams has each student's, squeezed. Two teams that differ only in punctuation are in doubt. */
static void match_team(struct matching *matching, const struct matcher *matcher, size_t mark,
                       const struct strlist *teams, size_t column)
{
    const struct sheet_student *students = matcher->sheet->students;
    const char *given = matcher->marks->rows[mark].name;
    char *name = squeeze(matcher->is_plain ? without_extension(given) : span_of(given));
    size_t *first = &matching->student_of_mark[mark];

    for (size_t i = 0; *name && *first != MATCH_SEVERAL && i < teams->count; i++) {
        if (strcmp(teams->items[i], name) != 0)
            continue;
        if (*first == MATCH_NONE)
            *first = i;
        if (!span_equal_nocase(team_of(&students[i], column), team_of(&students[*first], column)))
            *first = MATCH_SEVERAL;
    }
    for (size_t i = *first; i < teams->count; i++)
        if (strcmp(teams->items[i], name) == 0)
            matching->mark_of_student[i] = combine(matching->mark_of_student[i], mark);
    free(name);
}

/* Replaces *best if the teams in a column claim more marks than *most. */
static void try_teams(struct matching *best, size_t *most, const struct matcher *matcher,
                      size_t column)
{
    struct matching matching = match_nothing(matcher);
    struct strlist teams = {0};
    size_t found = 0;
    bool has_teams = false;

    for (size_t i = 0; i < matcher->sheet->count; i++) {
        strlist_adopt(&teams, squeeze(team_of(&matcher->sheet->students[i], column)));
        has_teams |= *teams.items[i] != '\0';
    }
    for (size_t i = 0; has_teams && i < matcher->marks->count; i++) {
        match_team(&matching, matcher, i, &teams, column);
        found += matching.student_of_mark[i] != MATCH_NONE;
    }
    if (found > *most) {
        struct matching worse = *best;

        *best = matching;
        *most = found;
        matching = worse;
    }
    free(matching.student_of_mark);
    free(matching.mark_of_student);
    strlist_release(&teams);
}

/* Blind marking calls everyone "Participant", whereas teams have names of their own. */
static bool is_blind(const struct matcher *matcher)
{
    const struct ledger *marks = matcher->marks;
    const struct sheet *sheet = matcher->sheet;

    for (size_t i = 1; i < marks->count; i++)
        if (strcmp(marks->rows[i].name, marks->rows[0].name) != 0)
            return false;
    return marks->count != 1 || has_words_of(csv_text(sheet->students[0].row, sheet->id_column),
                                             span_of(marks->rows[0].name));
}

/* Moodle numbers groups as it does participants, so only the names tell which the ids are. */
static bool are_participants(const struct matcher *matcher, size_t named, size_t listed)
{
    const struct sheet *sheet = matcher->sheet;

    if (!sheet->students[0].name.len && column_find(sheet->header, "Group") == COLUMN_NONE)
        return true;
    return named * 2 > listed || is_blind(matcher);
}

/* Returns whether the marks that no team has claimed may be matched by their ids. */
static bool match_teams(struct matching *matching, const struct matcher *matcher)
{
    const struct sheet *sheet = matcher->sheet;
    size_t named = 0, listed = 0, most = 0;

    for (size_t i = 0; matcher->is_moodle && i < matcher->marks->count; i++) {
        const struct ledger_row *mark = &matcher->marks->rows[i];
        size_t student = find_by_id(matcher, mark);

        listed += student < sheet->count;
        named += is_named(matcher, student, span_of(mark->name));
    }
    try_teams(matching, &most, matcher, COLUMN_NONE);
    try_teams(matching, &most, matcher, column_find(sheet->header, "Group"));
    if (!matcher->is_moodle)
        return true;

    /* In any language, the group comes before the grade, or before the marker and the grade. */
    size_t to_beat = most > named ? most : named;

    for (size_t back = 1; back <= 2 && sheet->id_column + 1 + back < sheet->grade_column; back++)
        try_teams(matching, &to_beat, matcher, sheet->grade_column - back);
    return !most && to_beat == named && are_participants(matcher, named, listed);
}

struct matching match_marks(const struct sheet *sheet, const struct ledger *marks)
{
    struct matcher matcher = {
        .sheet = sheet,
        .marks = marks,
        .is_plain = strcmp(marks->run.layout, "plain") == 0,
        .is_moodle = strcmp(marks->run.layout, "Moodle") == 0,
    };
    struct matching matching = match_nothing(&matcher);

    matcher.students = index_students(sheet, matcher.is_plain);

    bool trusts_ids = match_teams(&matching, &matcher);

    for (size_t i = 0; i < marks->count; i++) {
        size_t student = find_by_id(&matcher, &marks->rows[i]);

        if (matching.student_of_mark[i] != MATCH_NONE || student == MATCH_NONE)
            continue;
        if (!trusts_ids || (!matcher.is_plain && ends_in_own_id(&matcher, marks->rows[i].name)))
            student = MATCH_DOUBTFUL;
        matching.student_of_mark[i] = student;
        if (student < sheet->count)
            matching.mark_of_student[student] = combine(matching.mark_of_student[student], i);
    }
    keys_release(&matcher.students);
    return matching;
}
