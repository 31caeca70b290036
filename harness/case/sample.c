#include "core/base/mem.h"
#include "core/base/text.h"
#include "harness/case/transcript.h"

#include <stdlib.h>

struct prompt {
    struct span whole, words; /* with and without its trailing spaces */
    bool starts_lines;
};

/* Where the prompt's words end in the line, or SPAN_NOT_FOUND. */
static size_t find_prompt(struct span line, const struct prompt *prompt)
{
    size_t at = span_find(line, prompt->whole);

    /* With nothing typed, the paste may have lost the prompt's trailing spaces. */
    if (at == SPAN_NOT_FOUND && span_equal(span_trim_end(line), prompt->words))
        at = 0;
    if (at == SPAN_NOT_FOUND || (prompt->starts_lines && at > 0))
        return SPAN_NOT_FOUND;
    return at + prompt->words.len;
}

static bool occurs(struct span text, const struct prompt *prompt)
{
    while (text.len)
        if (find_prompt(span_cut(&text, '\n'), prompt) != SPAN_NOT_FOUND)
            return true;
    return false;
}

static int prepare(struct prompt *prompt, const char *given, struct span text, const char *path,
                   struct error *err)
{
    *prompt = (struct prompt){span_of(given), span_trim_end(span_of(given)), true};
    if (prompt->words.len == 0)
        return error_input(err,
                           "--prompt is blank; give the text that comes before each typed line");
    prompt->starts_lines = occurs(text, prompt);
    if (!occurs(text, prompt))
        return error_input(err,
                           "%s: no line holds the prompt \"%s\"; copy it from the sample, with the "
                           "same capitals and spaces",
                           path, given);
    return 0;
}

static void add_line(struct log *log, struct span line, const struct prompt *prompts, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        size_t end = find_prompt(line, &prompts[i]);

        if (end == SPAN_NOT_FOUND)
            continue;

        struct span typed = span_trim(span_from(line, end));

        log_print(log,
                  span_slice(line, 0, typed.len ? (size_t)(typed.data - line.data) : line.len));
        log_print(log, span_from(prompts[i].whole, line.len));
        log_type(log, typed);
        return;
    }
    log_print(log, line);
    log_print(log, span_of("\n"));
}

int sample_parse(struct log *out, struct span file, const char *path, const struct strlist *prompts,
                 struct error *err)
{
    struct text_reader reader;
    int rc = 0;

    if (text_reader_open(&reader, file, path, SAMPLE_MAX_BYTES, err) != 0)
        return -1;
    text_reader_make_spaces_plain(&reader);

    struct prompt *prepared = mem_alloc(prompts->count, sizeof *prepared);
    struct span rest = reader.rest;
    size_t blank_tail = rest.len - span_trim_end(rest).len;

    for (size_t i = 0; rc == 0 && i < prompts->count; i++)
        rc = prepare(&prepared[i], prompts->items[i], rest, path, err);
    *out = (struct log){0};
    while (rc == 0 && rest.len > blank_tail)
        add_line(out, span_cut(&rest, '\n'), prepared, prompts->count);
    free(prepared);
    text_reader_release(&reader);
    return rc;
}
