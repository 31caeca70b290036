#include "harness/lms/lms.h"

#include "core/base/number.h"

enum {
    TEAM_NUMBER_DIGITS = 3
};

/* Splits *rest around the first marker. */
static bool cut_at(struct span *before, struct span *rest, const char *marker)
{
    size_t at = span_find(*rest, span_of(marker));

    if (at == SPAN_NOT_FOUND)
        return false;
    *before = span_slice(*rest, 0, at);
    *rest = span_from(*rest, at + span_of(marker).len);
    return true;
}

/* In a pattern, '9' stands for any digit and 'x' for any hexadecimal one. */
static bool starts_like(struct span text, const char *pattern)
{
    for (size_t i = 0; pattern[i]; i++) {
        if (i == text.len)
            return false;
        if (pattern[i] == '9'   ? !ascii_is_digit(text.data[i])
            : pattern[i] == 'x' ? number_hex_digit(text.data[i]) < 0
                                : text.data[i] != pattern[i])
            return false;
    }
    return true;
}

/* "Student A_12_assignsubmission_file_Hangman.java", or that without the file, as a folder. A team
 * has its group's number, and the team of those who are in no group has none. */
static bool parse_moodle(struct lms_name *out, struct span name)
{
    struct span who;

    if (!cut_at(&who, &name, "_assignsubmission_") || !who.len)
        return false;

    size_t digits_at = who.len;

    while (digits_at && ascii_is_digit(who.data[digits_at - 1]))
        digits_at--;
    out->id = out->student = who;
    if (digits_at && digits_at < who.len && who.data[digits_at - 1] == '_') {
        out->student = span_slice(who, 0, digits_at - 1);
        out->id = span_from(who, digits_at);
    }
    span_cut(&name, '_');
    out->file = name;
    return true;
}

/* "Lab 7_student_a_attempt_2024-09-01-17-29-00_Hangman.java", or that with ".txt" for "_file". */
static bool parse_blackboard(struct lms_name *out, struct span name)
{
    static const char time[] = "9999-99-99-99-99-99";
    struct span rest = name, before;

    do {
        if (!cut_at(&before, &rest, "_attempt_"))
            return false;
    } while (!starts_like(rest, time));
    out->id = out->student = span_slice(name, 0, (size_t)(before.data + before.len - name.data));
    if (out->id.len == 0)
        return false;
    out->when = span_slice(rest, 0, sizeof time - 1);
    for (size_t i = 0; i < out->when.len; i++)
        if (ascii_is_digit(rest.data[i]))
            out->attempt = out->attempt * 10 + (uint64_t)(rest.data[i] - '0');
    rest = span_from(rest, out->when.len);
    out->is_receipt = span_is(rest, ".txt");
    if (!out->is_receipt && span_skip(&rest, "_"))
        out->file = rest;
    return out->is_receipt || out->file.len;
}

static uint64_t month_number(struct span word)
{
    static const char *const months[] = {"jan", "feb", "mar", "apr", "may", "jun",
                                         "jul", "aug", "sep", "oct", "nov", "dec"};

    for (uint64_t i = 0; i < 12; i++)
        if (span_is_nocase(span_slice(word, 0, 3), months[i]))
            return i + 1;
    return 0;
}

/* "Sep 1, 2023 529 PM" or "1 September 2023 1729" as 20230901172900, or 0. */
static uint64_t brightspace_time(struct span text)
{
    uint64_t numbers[4] = {0}, month = 0;
    size_t count = 0;
    struct span half = {0};

    while (text.len) {
        struct span digits = span_cut_while(&text, ascii_is_digit);
        struct span word = span_cut_while(&text, ascii_is_letter);

        if (digits.len &&
            (count == 4 || digits.len > 4 || !number_parse(digits, &numbers[count++])))
            return 0;
        if (word_in_nocase(word, "am pm"))
            half = word;
        else if (!month)
            month = month_number(word);
        text = span_from(text, !digits.len && !word.len);
    }

    uint64_t clock = count == 4 ? numbers[2] * 100 + numbers[3] : numbers[2];

    if (!month || count < 3 || numbers[0] > 31 || numbers[1] < 1000 || clock > 2359)
        return 0;
    if (half.len)
        clock = clock % 1200 + (span_is_nocase(half, "pm") ? 1200 : 0);
    return (((numbers[1] * 100 + month) * 100 + numbers[0]) * 10000 + clock) * 100;
}

/* In any language: a day, a year and a time. */
static bool is_date(struct span text)
{
    size_t numbers = 0;
    bool has_year = false;

    for (; text.len; text = span_from(text, 1)) {
        struct span digits = span_cut_while(&text, ascii_is_digit);

        numbers += digits.len > 0;
        has_year |= digits.len == 4 && digits.data[0] == '2';
    }
    return has_year && numbers >= 3;
}

/* Some sites put the student's number before the name. */
static struct span without_student_number(struct span student)
{
    struct span name = student, first = span_cut(&name, ' ');

    return first.len && ascii_is_digit(first.data[first.len - 1]) && span_skip(&name, "- ")
               ? name
               : student;
}

/* "12-34 - Student A - Sep 1, 2023 529 PM - Hangman.java", or that without the file, as a folder.
 * The student's name may hold " - " too, and the space after it may be missing. */
static bool parse_brightspace(struct lms_name *out, struct span name)
{
    struct span part;

    out->id = span_cut_while(&name, ascii_is_digit);
    if (!out->id.len || !span_skip(&name, "-") || !span_cut_while(&name, ascii_is_digit).len ||
        !span_skip(&name, " - "))
        return false;
    for (const char *start = name.data; cut_at(&part, &name, "- ");) {
        out->file = name;
        if (!cut_at(&out->when, &out->file, "- "))
            out->when = span_cut(&out->file, '/');
        if (is_date(out->when)) {
            out->student = without_student_number(
                span_trim((struct span){start, (size_t)(part.data + part.len - start)}));
            out->when = span_trim(out->when);
            out->attempt = brightspace_time(out->when);
            return true;
        }
    }
    return false;
}

/* "-1" to "-7" or "-UUID", before the extension. */
static struct span canvas_clash(struct span file)
{
    static const char uuid[] = "-xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx";
    size_t end = file.len;

    for (size_t i = 1; i < file.len; i++)
        if (file.data[i] == '.')
            end = i;
    if (end >= sizeof uuid && starts_like(span_from(file, end - (sizeof uuid - 1)), uuid))
        return span_slice(file, end - (sizeof uuid - 1), end);
    if (end > 2 && file.data[end - 2] == '-' && file.data[end - 1] >= '1' &&
        file.data[end - 1] <= '7')
        return span_slice(file, end - 2, end);
    return span_slice(file, end, end);
}

/* What follows the student's id: "34_Hangman-1.java", or the page of a typed answer or a link. */
static bool parse_canvas_file(struct lms_name *out, struct span rest)
{
    bool is_page = span_is(rest, "text.html") || span_is(rest, "link.html");

    if (!is_page && !number_parse(span_cut(&rest, '_'), &out->upload))
        return false;
    out->file = rest;
    out->clash = canvas_clash(rest);
    return rest.len > 0;
}

/* Canvas removes the underscores around a number inside a name, so only its end is in doubt. */
static uint64_t upload_if_team(const struct lms_name *said)
{
    struct span rest = said->file;
    uint64_t upload;

    return !said->late && said->id.len <= TEAM_NUMBER_DIGITS &&
                   number_parse(span_cut(&rest, '_'), &upload) && rest.len
               ? upload
               : 0;
}

static uint64_t distance(uint64_t a, uint64_t b)
{
    return a > b ? a - b : b - a;
}

/* One assignment's uploads have numbers near each other, and a site has more files than users. */
void lms_name_settle(struct lms_name *said, uint64_t typical)
{
    uint64_t other = said->upload_if_team;
    bool is_likelier =
        typical ? distance(other, typical) < distance(said->upload, typical) : other > said->upload;

    if (!other || !(is_likelier || word_in(said->student, "team group")))
        return;

    const char *after = said->id.data + said->id.len + 1;
    struct span rest = {after, (size_t)(said->file.data + said->file.len - after)};

    said->student.len += 1 + said->id.len;
    said->id = span_cut(&rest, '_');
    parse_canvas_file(said, rest);
}

/* "studenta[_LATE]_12_34_Hangman-1.java" or "[LATE_]anon_12_34_Hangman.java". */
static bool parse_canvas(struct lms_name *out, struct span name)
{
    struct span rest = name;
    uint64_t number;

    out->late = span_skip(&rest, "LATE_");
    out->student = span_cut(&rest, '_');
    for (bool is_anonymous = span_is(out->student, "anon"); rest.len; is_anonymous = false) {
        out->id = span_cut(&rest, '_');
        if (out->id.len && (is_anonymous || number_parse(out->id, &number)) &&
            !span_is(out->id, "LATE") && parse_canvas_file(out, rest)) {
            out->upload_if_team = is_anonymous ? 0 : upload_if_team(out);
            return true;
        }
        if (span_is(out->id, "LATE"))
            out->late = true;
        else
            out->student.len = (size_t)(out->id.data + out->id.len - out->student.data);
    }
    return false;
}

const struct lms lms_table[] = {
    {"Moodle", parse_moodle, false},
    {"Blackboard", parse_blackboard, true},
    {"Brightspace", parse_brightspace, false},
    {"Canvas", parse_canvas, false},
    {NULL, NULL, false},
};
