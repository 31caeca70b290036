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
    "# A score with + or - is added to the one that playtest gives.\n"
    "#\n"
    "# student-a = 85 appeal upheld\n"
    "# student-b = -10 two days late\n";

static int by_student_then_line(const void *a, const void *b)
{
    const struct override *first = a, *second = b;
    int order = strcmp(first->student, second->student);

    return order ? order : (first->line > second->line) - (first->line < second->line);
}

static int compare_student(const void *student, const void *override)
{
    return strcmp(student, ((const struct override *) override)->student);
}

static const struct override *find_exactly(const struct overrides *overrides, const char *student)
{
    if (overrides->count == 0)
        return NULL;
    return bsearch(student, overrides->items, overrides->count, sizeof *overrides->items,
                   compare_student);
}

/* "8 / 10", "8 out of 10", "85 %" and "80 + 5" do not mean their first number. */
static bool goes_on_with_arithmetic(struct span rest)
{
    int64_t number;

    if (span_starts_with(rest, "/") || span_starts_with(rest, "%") || span_starts_with(rest, "+"))
        return true;
    if (span_skip(&rest, "-"))
        return mark_parse(span_trim(rest), &number);
    return (span_skip(&rest, "out of ") || span_skip(&rest, "of ")) && rest.len &&
           ascii_is_digit(rest.data[0]);
}

static bool read_points(struct override *out, struct span *rest)
{
    *rest = span_trim(*rest);

    bool is_negative =
        span_skip(rest, "-") || span_skip(rest, "\u2212") || span_skip(rest, "\u2013");

    out->is_relative = is_negative || span_skip(rest, "+");

    struct span number = span_cut_word(rest);

    number.len -= span_ends_with(number, ",");
    *rest = span_trim(*rest);
    if (!mark_parse(number, &out->points))
        return false;
    out->points = is_negative ? -out->points : out->points;
    return !goes_on_with_arithmetic(*rest);
}

static int read_line(struct overrides *out, struct span line, const struct text_reader *reader,
                     struct error *err)
{
    struct override read = {.line = reader->line};
    struct span student = span_trim(span_cut(&line, '='));

    if (student.len == 0 || !read_points(&read, &line))
        return text_error(reader, err,
                          "cannot read this line; write \"id = points reason\", with points such "
                          "as 85, 7.5, +5 or -10");
    span_skip(&line, "#");
    read.student = span_copy(student);
    read.reason = span_copy(span_trim(line));
    ARRAY_PUSH(out->items, out->count, read);
    return 0;
}

static int sort(struct overrides *overrides, const char *path, struct error *err)
{
    struct override *items = overrides->items;

    if (overrides->count)
        qsort(items, overrides->count, sizeof *items, by_student_then_line);
    for (size_t i = 1; i < overrides->count; i++)
        if (strcmp(items[i - 1].student, items[i].student) == 0)
            return error_at(err, path, items[i].line,
                            "%s already has an override on line %zu; keep one of the two",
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
    char *path = path_join(folder, OVERRIDES_FILE);
    struct buf file = {0};
    int rc = 0;

    if (path_exists(path) && (file_read(&file, path, OVERRIDES_MAX_BYTES, err) != 0 ||
                              overrides_parse(out, buf_span(&file), path, err) != 0))
        rc = -1;
    buf_release(&file);
    free(path);
    return rc;
}

int overrides_offer(const char *folder, struct error *err)
{
    char *path = path_join(folder, OVERRIDES_FILE);
    int rc = path_exists(path) ? 0 : file_write(path, span_of(instructions), err);

    free(path);
    return rc;
}

const struct override *overrides_find(const struct overrides *overrides, const char *id)
{
    char *file_name = student_file_name(id);
    const struct override *found = find_exactly(overrides, id);

    if (!found)
        found = find_exactly(overrides, file_name);
    free(file_name);
    return found;
}

void overrides_apply(const struct overrides *overrides, struct student_result *result)
{
    const struct override *override = overrides_find(overrides, result->id);

    if (!override || (override->is_relative && !result->has_score))
        return;

    int64_t score = override->points + (override->is_relative ? result->score : 0);
    struct buf sentence = {0};

    score = score < 0 ? 0 : score > MARK_MAX ? MARK_MAX : score;
    if (result->has_score)
        buf_printf(&sentence, "the teacher changed the score from %s to %s",
                   mark_text(result->score).text, mark_text(score).text);
    else
        buf_printf(&sentence, "the teacher set the score to %s", mark_text(score).text);
    if (*override->reason)
        buf_printf(&sentence, ": %s", override->reason);
    free(result->override);
    result->override = buf_take(&sentence);
    result->has_score = true;
    result->score = score;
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
