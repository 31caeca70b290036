#include "harness/case/capture.h"

#include "core/base/mem.h"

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

static void put(struct buf *out, const void *bytes, size_t len)
{
    buf_add(out, (struct span){(const char *)&len, sizeof len});
    buf_add(out, (struct span){bytes, len});
}

static void put_text(struct buf *out, const char *text)
{
    put(out, text, text ? strlen(text) : 0);
}

void capture_pack(struct buf *out, const struct capture *capture)
{
    put(out, capture, sizeof *capture);
    put(out, capture->log.bytes.data, capture->log.bytes.len);
    put(out, capture->errors.data, capture->errors.len);
    put(out, capture->log.typed, capture->log.typed_count * sizeof *capture->log.typed);
    put(out, capture->draws, capture->draw_count * sizeof *capture->draws);
    put(out, capture->naps, capture->nap_count * sizeof *capture->naps);
    put_text(out, capture->bad_access);
    put_text(out, capture->leak);
    for (size_t i = 0; i < capture->files.count; i++) {
        put_text(out, capture->files.items[i].path);
        put(out, capture->files.items[i].bytes.data, capture->files.items[i].bytes.len);
    }
}

static struct span take(struct span *rest)
{
    struct span bytes = {rest->data + sizeof bytes.len, 0};

    memcpy(&bytes.len, rest->data, sizeof bytes.len);
    *rest = span_from(*rest, sizeof bytes.len + bytes.len);
    return bytes;
}

static char *take_text(struct span *rest)
{
    struct span text = take(rest);

    return text.len ? span_copy(text) : NULL;
}

static void *take_array(struct span *rest, size_t size)
{
    struct span bytes = take(rest);
    void *items = NULL;

    for (size_t count = 0; count < bytes.len / size; count++)
        items = mem_grow(items, count, size);
    return items ? memcpy(items, bytes.data, bytes.len) : NULL;
}

struct capture capture_unpack(struct span packed)
{
    struct capture capture;

    memcpy(&capture, take(&packed).data, sizeof capture);
    capture.log.bytes = capture.errors = (struct buf){0};
    capture.files = (struct file_set){0};
    buf_add(&capture.log.bytes, take(&packed));
    buf_add(&capture.errors, take(&packed));
    capture.log.typed = take_array(&packed, sizeof *capture.log.typed);
    capture.draws = take_array(&packed, sizeof *capture.draws);
    capture.naps = take_array(&packed, sizeof *capture.naps);
    capture.bad_access = take_text(&packed);
    capture.leak = take_text(&packed);
    while (packed.len) {
        char *path = span_copy(take(&packed));

        file_set_add(&capture.files, path, take(&packed));
        free(path);
    }
    return capture;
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
