#include "harness/case/transcript.h"

#include "core/base/choice.h"
#include "core/base/number.h"
#include "core/base/words.h"
#include "harness/os/file.h"

#define HEADER_END "---"

static int read_game(struct test_case *transcript, struct span value, struct error *err)
{
    if (value.len == 0)
        return error_input(err, "game needs a name, as in \"game: hangman\"");
    transcript->game = span_copy(value);
    return 0;
}

static int read_args(struct test_case *transcript, struct span value, struct error *err)
{
    return words_split(&transcript->setting.args, value, err);
}

static int read_exit(struct test_case *transcript, struct span value, struct error *err)
{
    uint64_t status;
    struct span rest = value;

    transcript->expected.refuses_status =
        transcript->is_version_2 && span_is_nocase(span_cut_word(&rest), "not");
    if (!number_parse(transcript->expected.refuses_status ? span_trim(rest) : value, &status) ||
        status > 255)
        return error_input(err,
                           "exit takes a status from 0 to 255%s; remove the line to accept any",
                           transcript->is_version_2 ? ", or \"not 0\"" : "");
    transcript->expected.states_status = true;
    transcript->expected.status = (int)status;
    return 0;
}

static int read_draws(struct test_case *transcript, struct span value, struct error *err)
{
    return steering_read_draws(&transcript->setting.steering, value, err);
}

static int read_clock(struct test_case *transcript, struct span value, struct error *err)
{
    return steering_read_clock(&transcript->setting.steering, value, err);
}

static int read_locked(struct test_case *transcript, struct span value, struct error *err)
{
    transcript->locked = span_is_nocase(value, "yes");
    if (!transcript->locked && !span_is_nocase(value, "no"))
        return error_input(err, "locked takes yes or no");
    return 0;
}

/* Those without a function are the rules. */
static const struct {
    const char *name;
    int (*read)(struct test_case *transcript, struct span value, struct error *err);
    int version;
} keys[] = {{"game", read_game, 1},     {"args", read_args, 1},   {"exit", read_exit, 1},
            {"locked", read_locked, 1}, {"draws", read_draws, 2}, {"clock", read_clock, 2},
            {"ignore", NULL, 2},        {"layout", NULL, 2},      {"numbers", NULL, 2},
            {"input", NULL, 2}};

static int read_key(struct test_case *transcript, struct span line, bool *seen, struct error *err)
{
    if (span_count(line, ':') == 0)
        return error_input(err, "expected \"key: value\"; put a line of " HEADER_END
                                " before the program's output");

    int key = choice_find(CHOICES(keys), span_trim(span_cut(&line, ':')), "key", err);

    if (key < 0)
        return -1;
    if (seen[key])
        return error_input(err, "%s is given twice; keep one", keys[key].name);
    seen[key] = true;
    if (keys[key].version == 2 && !transcript->is_version_2)
        return error_input(err, "%s needs version 2; make the first line \"playtest transcript 2\"",
                           keys[key].name);
    if (keys[key].read)
        return keys[key].read(transcript, span_trim(line), err);
    return rules_read(&transcript->expected.rules, keys[key].name, span_trim(line), err);
}

static void keep_comments(struct test_case *transcript, struct span header)
{
    while (header.len) {
        struct span line = span_trim(span_cut(&header, '\n'));

        if (span_skip(&line, "#"))
            strlist_add_span(&transcript->comments, span_trim(line));
    }
}

int transcript_read_version(bool *is_version_2, struct text_reader *reader, const char *format,
                            struct error *err)
{
    struct text_reader again = *reader;

    if (text_reader_version(reader, format, TRANSCRIPT_VERSION, err) != 0)
        return -1;
    *is_version_2 = text_reader_version(&again, format, 1, &(struct error){0}) != 0;
    return 0;
}

static int read_header(struct test_case *transcript, struct text_reader *reader, struct error *err)
{
    bool seen[COUNT_OF(keys)] = {false};
    struct span line;

    if (transcript_read_version(&transcript->is_version_2, reader, "transcript", err) != 0)
        return -1;
    while (text_reader_next_entry(reader, &line)) {
        if (span_is(line, HEADER_END)) {
            keep_comments(transcript,
                          (struct span){reader->text.data, reader->text.len - reader->rest.len});
            return 0;
        }
        if (read_key(transcript, line, seen, err) != 0)
            return error_within(err, "%s:%zu", reader->path, reader->line);
    }
    return text_error(reader, err,
                      "the header does not end; add a line of " HEADER_END
                      " and then the program's output");
}

int transcript_parse(struct test_case *out, struct span file, const char *path, struct error *err)
{
    struct test_case transcript = {0};
    struct text_reader reader;

    if (text_reader_open(&reader, file, path, TRANSCRIPT_MAX_BYTES, err) != 0)
        return -1;

    int rc = read_header(&transcript, &reader, err);

    if (rc == 0)
        rc = body_read(&transcript, &reader, err);
    case_settle(&transcript, &(struct rules){0});
    text_reader_release(&reader);
    if (rc == 0)
        *out = transcript;
    else
        case_release(&transcript);
    return rc;
}

int transcript_load(struct test_case *out, const char *path, struct error *err)
{
    struct buf file = {0};
    int rc = file_read(&file, path, TRANSCRIPT_MAX_BYTES, err);

    if (rc == 0)
        rc = transcript_parse(out, buf_span(&file), path, err);
    buf_release(&file);
    return rc;
}

void transcript_write(struct buf *out, const struct test_case *transcript)
{
    buf_printf(out, "playtest transcript %d\n", 1 + transcript->is_version_2);
    for (size_t i = 0; i < transcript->comments.count; i++)
        buf_printf(out, "#%s%s\n", *transcript->comments.items[i] ? " " : "",
                   transcript->comments.items[i]);
    if (transcript->game)
        buf_printf(out, "game: %s\n", transcript->game);
    if (transcript->setting.args.count) {
        buf_add_text(out, "args: ");
        words_join(out, &transcript->setting.args);
        buf_add_byte(out, '\n');
    }
    if (transcript->expected.states_status)
        buf_printf(out, "exit: %s%d\n", transcript->expected.refuses_status ? "not " : "",
                   transcript->expected.status);
    steering_write(out, &transcript->setting.steering);
    rules_write(out, &transcript->expected.rules);
    if (transcript->locked)
        buf_add_text(out, "locked: yes\n");
    buf_add_text(out, HEADER_END "\n");
    body_write(out, transcript);
}

int transcript_save(const struct test_case *transcript, const char *path, struct error *err)
{
    struct buf file = {0};

    transcript_write(&file, transcript);

    int rc = file.len > TRANSCRIPT_MAX_BYTES
                 ? error_input(
                       err, "%s: would be larger than the limit of %zu bytes; record a shorter run",
                       path, TRANSCRIPT_MAX_BYTES)
                 : file_write(path, buf_span(&file), err);

    buf_release(&file);
    return rc;
}
