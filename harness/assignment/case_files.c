#include "harness/assignment/case_files.h"

#include "core/base/words.h"
#include "harness/case/pattern.h"
#include "harness/case/resolve.h"
#include "harness/case/transcript.h"
#include "harness/os/asset.h"
#include "harness/os/file.h"
#include "harness/os/names.h"
#include "harness/os/path.h"

#include <stdlib.h>
#include <string.h>

static char *beside(const char *path, const char *suffix)
{
    return string_printf("%.*s%s", (int)(strlen(path) - name_extension(path).len), path, suffix);
}

char *case_name(const char *path)
{
    return beside(path, "");
}

bool case_is_input(const char *path)
{
    return span_ends_with_nocase(span_of(path), CASE_INPUT_SUFFIX);
}

/* NULL if there is no such file. */
static char *find_beside(const struct origin *origin, const char *path, const char *suffixes)
{
    for (struct span rest = span_of(suffixes); rest.len;) {
        char *suffix = span_copy(span_cut_word(&rest)), *found = beside(path, suffix);
        const char *whole = PATH_IN(origin->folder, found);

        free(suffix);
        if (origin->is_built_in ? asset_find(whole).data != NULL : path_is_file(whole))
            return found;
        free(found);
    }
    return NULL;
}

char *case_find_answer(const struct origin *origin, const char *input)
{
    return find_beside(origin, input, ".ans .out .ANS .OUT");
}

bool case_is_answer(const struct origin *origin, const char *path)
{
    char *input = find_beside(origin, path, CASE_INPUT_SUFFIX " .IN");
    bool is_answer = input && name_has_extension(path, "ans out");

    free(input);
    return is_answer;
}

static int open_text(struct text_reader *reader, struct origin *origin, const char *path,
                     struct error *err)
{
    struct buf file = {0};
    int rc = origin_read(&file, origin, path, TRANSCRIPT_MAX_BYTES, err);

    if (rc == 0)
        rc = text_reader_open(reader, buf_span(&file), path, TRANSCRIPT_MAX_BYTES, err);
    buf_release(&file);
    return rc;
}

static int read_args(struct test_case *test, struct span line, struct error *err)
{
    return words_split(&test->setting.args, line, err);
}

static int read_draws(struct test_case *test, struct span line, struct error *err)
{
    return span_trim(line).len ? steering_read_draws(&test->setting.steering, line, err) : 0;
}

/* Reads each line of the file with that suffix beside the input, if there is one. */
static int read_beside(struct test_case *test, struct origin *origin, const char *input,
                       const char *suffix,
                       int (*read)(struct test_case *, struct span, struct error *),
                       struct error *err)
{
    char *path = find_beside(origin, input, suffix);
    struct text_reader reader;
    struct span line;
    int rc = path ? open_text(&reader, origin, path, err) : 0;

    if (path && rc == 0) {
        while (rc == 0 && text_reader_next(&reader, &line))
            rc = read(test, line, err);
        if (rc != 0)
            error_prefix(err, "%s:%zu", path, reader.line);
        text_reader_release(&reader);
    }
    free(path);
    return rc;
}

int case_read_input(struct test_case *test, struct origin *origin, const char *path,
                    struct error *err)
{
    struct text_reader reader;
    struct span line;

    if (open_text(&reader, origin, path, err) != 0)
        return -1;
    while (text_reader_next(&reader, &line))
        case_script_add(&test->script, line);
    text_reader_release(&reader);

    if (read_beside(test, origin, path, CASE_ARGS_SUFFIX, read_args, err) != 0)
        return -1;
    return read_beside(test, origin, path, CASE_DRAWS_SUFFIX, read_draws, err);
}

static int read_pair(struct test_case *test, struct origin *origin, const char *path,
                     struct error *err)
{
    char *answer = case_find_answer(origin, path);
    struct text_reader reader;
    int rc = answer ? case_read_input(test, origin, path, err)
                    : error_input(err,
                                  "%s/%s: has no answer; put a file of the same name beside it, "
                                  "ending in .ans or .out",
                                  origin->folder, path);

    if (rc == 0 && (rc = open_text(&reader, origin, answer, err)) == 0) {
        test->is_version_2 = test->expected.rules.is_batch =
            test->expected.rules.is_stated[RULE_INPUT] = true;
        test->expected.rules.always_ignored = IGNORE_STDERR | IGNORE_UNSEEN;
        case_expect_batch(test, reader.rest);
        text_reader_release(&reader);
    }
    free(answer);
    return rc;
}

static int read_transcript(struct test_case *test, struct origin *origin, const char *path,
                           struct error *err)
{
    struct buf text = {0};
    int rc = origin_read(&text, origin, path, TRANSCRIPT_MAX_BYTES, err);

    if (rc == 0)
        rc = transcript_parse(test, buf_span(&text), PATH_IN(origin->folder, path), err);
    buf_release(&text);
    return rc;
}

static int check_patterns(const struct named_file *file, const char *folder, struct error *err)
{
    struct buf text = {0};
    int rc = 0;

    if (file_is_text(buf_span(&file->bytes)))
        text_decode(&text, buf_span(&file->bytes));

    struct holes holes = pattern_find_all(buf_span(&text));

    for (size_t i = 0; rc == 0 && i < holes.count; i++)
        if ((rc = pattern_check(buf_span(&text), holes.items[i], err)) != 0)
            error_prefix(err, "%s/%s:%zu", folder, file->path,
                         span_count(span_slice(buf_span(&text), 0, holes.items[i].at), '\n') + 1);
    free(holes.items);
    buf_release(&text);
    return rc;
}

static int read_folders(struct test_case *test, struct origin *origin, const char *path,
                        struct error *err)
{
    char *before = beside(path, CASE_BEFORE_SUFFIX), *after = beside(path, CASE_AFTER_SUFFIX);
    int rc = origin_read_tree(&test->setting.files, origin, before, err);

    if (rc == 0)
        rc = origin_read_tree(&test->expected.files, origin, after, err);
    for (size_t i = 0; rc == 0 && i < test->expected.files.count; i++)
        rc = check_patterns(&test->expected.files.items[i], after, err);
    free(before);
    free(after);
    return rc;
}

int case_load(struct test_case *out, struct origin *origin, const char *path, bool is_pair,
              bool is_in_version_2, struct error *err)
{
    *out = (struct test_case){0};
    if ((is_pair ? read_pair : read_transcript)(out, origin, path, err) != 0)
        return -1;
    return is_in_version_2 || out->is_version_2 ? read_folders(out, origin, path, err) : 0;
}

/* A text file is updated as output is. */
static int update_file(const struct named_file *old, struct span got, const struct rules *rules,
                       const char *folder, struct error *err)
{
    struct test_case text = {
        .expected.rules = {.ignored = rules->ignored & IGNORE_CASE, .numbers = rules->numbers}};
    struct log actual = {0};

    if (file_is_text(got) && file_is_text(buf_span(&old->bytes))) {
        text_decode(&text.expected.log.bytes, buf_span(&old->bytes));
        text.expected.holes = pattern_find_all(buf_span(&text.expected.log.bytes));
        buf_add_replacing(&actual.bytes, got, "\r\n", "\n");
        resolve_update(&text, &actual);
        got = buf_span(&text.expected.log.bytes);
    }

    int rc = span_equal(got, buf_span(&old->bytes))
                 ? 0
                 : file_write(PATH_IN(folder, old->path), got, err);

    case_release(&text);
    log_release(&actual);
    return rc;
}

int case_update(struct test_case *test, const char *path, bool is_pair,
                const struct capture *capture, struct error *err)
{
    char here[] = "", *after = beside(path, CASE_AFTER_SUFFIX);
    char *answer = is_pair ? case_find_answer(&(struct origin){.folder = here}, path) : NULL;

    resolve_update(test, &capture->log);

    int rc = answer ? file_write(answer, buf_span(&capture->log.bytes), err)
                    : transcript_save(test, path, err);

    for (size_t i = 0; rc == 0 && i < capture->files.count; i++)
        rc = update_file(file_set_find(&test->expected.files, capture->files.items[i].path),
                         buf_span(&capture->files.items[i].bytes), &test->expected.rules, after,
                         err);
    free(answer);
    free(after);
    return rc;
}
