#include "harness/case/capture.h"

#include <stdlib.h>
#include <string.h>

void capture_add_errors(struct buf *errors, struct span more)
{
    buf_add(errors, more);
    if (errors->len > 2 * CAPTURE_ERRORS_MAX) {
        memmove(errors->data, errors->data + errors->len - CAPTURE_ERRORS_MAX, CAPTURE_ERRORS_MAX);
        buf_truncate(errors, CAPTURE_ERRORS_MAX);
    }
}

void capture_release(struct capture *capture)
{
    log_release(&capture->log);
    buf_release(&capture->errors);
    file_set_release(&capture->files);
    free(capture->bad_access);
    free(capture->leak);
    free(capture->draws);
    free(capture->naps);
    *capture = (struct capture){0};
}

static bool names_exception(struct span word)
{
    struct span name = span_without_end(word, ":");
    bool is_qualified = span_count(name, '.');

    return (span_ends_with(name, "Exception") && is_qualified) ||
           (span_ends_with(name, "Error") && (is_qualified || name.len < word.len));
}

struct span capture_last_words(const struct capture *capture)
{
    return capture->errors.len ? buf_span(&capture->errors) : log_last_output(&capture->log);
}

struct stack_trace capture_find_stack_trace(const struct capture *capture)
{
    struct span rest = capture_last_words(capture);
    struct stack_trace trace = {0};

    while (rest.len) {
        struct span line = span_cut(&rest, '\n'), words = line, word;

        if (span_cut_while(&words, ascii_is_space).len) {
            trace.has_frames |=
                span_starts_with(words, "at ") || span_starts_with(words, "File \"");
            continue;
        }
        while ((word = span_cut_word(&words)).len && !names_exception(word))
            continue;
        if (word.len)
            trace.exception = span_trim(span_from(line, (size_t)(word.data - line.data)));
    }
    return trace;
}
