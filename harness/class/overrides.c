#include "harness/class/overrides.h"

#include "core/base/mem.h"
#include "core/base/text.h"
#include "harness/os/file.h"
#include "harness/os/path.h"

#include <stdlib.h>
#include <string.h>

static const char instructions[] =
    "playtest overrides 1\n"
    "\n"
    "# Set scores by hand here, then run \"playtest grade\" again. Every regrade keeps them.\n"
    "# A line is: id = score, and then a reason if you like. The student sees the reason.\n"
    "# With + or - it is added to the score so far, and with % it is a share of the full marks.\n"
    "# A student may have several lines.\n"
    "# student-a = 85 appeal upheld\n"
    "# student-b = -10% two days late\n";

static int by_student_then_line(const void *a, const void *b)
{
    const struct override *first = a, *second = b;
    int order = strcmp(first->student, second->student);

    return order ? order : (first->line > second->line) - (first->line < second->line);
}

static bool skip_minus(struct span *text)
{
    return span_skip(text, "-") || span_skip(text, "\u2212") || span_skip(text, "\u2013");
}

static bool is_in_number(char byte)
{
    return ascii_is_digit(byte) || byte == '.' || byte == ',';
}

/* Takes the next word if it is one of a list, whatever punctuation follows it. */
static bool skip_word(struct span *text, const char *words)
{
    struct span rest = span_trim(*text);

    if (!word_in_nocase(span_cut_while(&rest, ascii_is_letter), words))
        return false;
    *text = span_trim(rest);
    return true;
}

#define POINT_WORDS "point points pt pts mark marks"
#define CHANGE_WORDS \
    "off deducted deduction penalty docked lost taken less fewer more extra bonus added back"

/* "8 / 10", "8 out of 10", "85 - 10 late" and "8 1/2" do not mean their first number. */
static bool goes_on_with_arithmetic(struct span rest)
{
    static const char *const signs[] = {"/", "+", "*", "×", "½", "¼", "¾", "->", "→", "and a half"};

    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (span_starts_with(rest, signs[i]))
            return true;
    if (skip_word(&rest, "percent"))
        return true;
    span_skip(&rest, "(");
    skip_word(&rest, "out");

    bool has_sign = skip_minus(&rest) || span_skip(&rest, "+") ||
                    skip_word(&rest, "of minus less plus and times x to");

    rest = span_trim(rest);
    if (!rest.len || !ascii_is_digit(rest.data[0]))
        return false;
    span_cut_while(&rest, is_in_number);
    if (skip_word(&rest, "st nd rd th day days hour hours week weeks minutes"))
        return false;
    return has_sign || !rest.len || span_starts_with(rest, "/") || span_starts_with(rest, "%") ||
           skip_word(&rest, "late " POINT_WORDS " " CHANGE_WORDS);
}

static bool read_points(struct override *out, struct span *rest)
{
    *rest = span_trim(*rest);

    bool is_negative = skip_minus(rest);

    out->is_relative = is_negative || span_skip(rest, "+");
    *rest = span_trim(*rest);

    struct span number = span_cut_while(rest, is_in_number), after = span_trim(*rest);

    out->is_share = span_skip(&after, "%");
    if (!out->is_share && rest->len && !ascii_is_space(rest->data[0]))
        return false;
    number = span_without_end(number, ",");
    span_skip(&after, ",");
    *rest = span_trim(after);
    if (!mark_parse(number, &out->points))
        return false;
    out->points = is_negative ? -out->points : out->points;
    skip_word(&after, POINT_WORDS);
    return !goes_on_with_arithmetic(span_trim(after));
}

/* "10 points off" and "5 bonus" do not set the score. */
static bool sounds_relative(struct span reason)
{
    skip_word(&reason, POINT_WORDS);
    skip_word(&reason, "late");
    return skip_word(&reason, CHANGE_WORDS);
}

static int read_line(struct overrides *out, struct span line, const struct text_reader *reader,
                     struct error *err)
{
    struct override read = {.line = reader->line};
    struct span student = span_trim(span_cut(&line, '='));

    if (student.len == 0 || !read_points(&read, &line))
        return text_error(reader, err,
                          "cannot read this line; write \"id = points # reason\", with one number "
                          "such as 85, 7.5, +5 or -10%%, and a line of its own for each change");
    if (!read.is_relative && sounds_relative(line))
        return text_error(reader, err,
                          "cannot read this line for sure; put + or - before the number to change "
                          "the score by that much, or # before the reason to set the score");
    span_skip(&line, "#");
    read.student = span_copy(student);
    read.reason = span_copy(span_trim(line));
    ARRAY_PUSH(out->items, out->count, read);
    return 0;
}

/* A line that sets the score would silently undo any before it. */
static int sort(struct overrides *overrides, const char *path, struct error *err)
{
    struct override *items = overrides->items;

    if (overrides->count)
        qsort(items, overrides->count, sizeof *items, by_student_then_line);
    for (size_t i = 1; i < overrides->count; i++)
        if (!items[i].is_relative && strcmp(items[i - 1].student, items[i].student) == 0)
            return error_at(err, path, items[i].line,
                            "%s already has an override on line %zu, which this one would undo; "
                            "remove that, or set the score first and change it afterwards",
                            items[i].student, items[i - 1].line);
    return 0;
}

int overrides_parse(struct overrides *out, struct span file, const char *path, struct error *err)
{
    struct text_reader reader;
    struct span line;

    if (text_reader_open(&reader, file, path, OVERRIDES_MAX_BYTES, err) != 0)
        return -1;

    int rc = text_reader_version(&reader, "overrides", OVERRIDES_VERSION, err);

    while (rc == 0 && text_reader_next_entry(&reader, &line))
        rc = read_line(out, line, &reader, err);
    text_reader_release(&reader);
    return rc == 0 ? sort(out, path, err) : rc;
}

int overrides_load(struct overrides *out, const char *folder, struct error *err)
{
    const char *path = PATH_IN(folder, OVERRIDES_FILE);
    struct buf file = {0};
    int rc = 0;

    if (path_exists(path) && (file_read(&file, path, OVERRIDES_MAX_BYTES, err) != 0 ||
                              overrides_parse(out, buf_span(&file), path, err) != 0))
        rc = -1;
    buf_release(&file);
    return rc;
}

int overrides_offer(const char *folder, struct error *err)
{
    const char *path = PATH_IN(folder, OVERRIDES_FILE);

    return path_exists(path) ? 0 : file_write(path, span_of(instructions), err);
}

static int compare_student(const void *student, const void *override)
{
    return strcmp(student, ((const struct override *) override)->student);
}

static struct overrides find_exactly(const struct overrides *all, const char *student)
{
    struct overrides own = {0};

    if (all->count)
        own.items = bsearch(student, all->items, all->count, sizeof *all->items, compare_student);
    while (own.items && own.items > all->items && compare_student(student, own.items - 1) == 0)
        own.items--;
    while (own.items && own.items + own.count < all->items + all->count &&
           compare_student(student, own.items + own.count) == 0)
        own.count++;
    return own;
}

struct overrides overrides_find(const struct overrides *overrides, const char *id)
{
    char *names[] = {string_copy(id), student_file_name(id), student_ascii_name(id)};
    struct overrides own = {0};

    for (size_t i = 0; i < COUNT_OF(names); i++) {
        own = own.count ? own : find_exactly(overrides, names[i]);
        free(names[i]);
    }
    return own;
}

static void apply(const struct override *override, struct student_result *result)
{
    int64_t points =
        override->is_share ? mark_share(result->max_score, override->points) : override->points;
    struct buf row = {0};

    if (!override->is_relative)
        buf_printf(&row, "set to %s by the teacher", mark_text(points).text);
    else if (override->is_share)
        buf_printf(&row, "%s%s%% of the full marks, by the teacher", points < 0 ? "" : "+",
                   mark_text(override->points).text);
    else
        buf_add_text(&row, "changed by the teacher");
    if (*override->reason)
        buf_printf(&row, ": %s", override->reason);
    student_result_adjust(result, override->is_relative ? points : points - result->score,
                          buf_take(&row));
    result->has_score = true;
    result->is_provisional &= override->is_relative;
}

void overrides_apply(const struct overrides *overrides, struct student_result *result)
{
    struct overrides own = overrides_find(overrides, result->id);

    if (!own.count || (own.items[0].is_relative && !result->has_score))
        return;

    struct buf sentence = {0};
    const char *separator = ": ";

    if (result->has_score)
        buf_printf(&sentence, "the teacher changed the score from %s",
                   mark_text(result->score).text);
    else
        buf_add_text(&sentence, "the teacher set the score");
    for (size_t i = 0; i < own.count; i++)
        apply(&own.items[i], result);
    buf_printf(&sentence, " to %s", mark_text(result->score).text);
    for (size_t i = 0; i < own.count; i++) {
        if (*own.items[i].reason) {
            buf_printf(&sentence, "%s%s", separator, own.items[i].reason);
            separator = "; ";
        }
    }
    free(result->override);
    result->override = buf_take(&sentence);
}

void overrides_release(struct overrides *overrides)
{
    for (size_t i = 0; i < overrides->count; i++) {
        free(overrides->items[i].student);
        free(overrides->items[i].reason);
    }
    free(overrides->items);
    *overrides = (struct overrides){0};
}
