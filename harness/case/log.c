#include "harness/case/log.h"

#include "core/base/mem.h"

#include <stdlib.h>
#include <string.h>

void log_print(struct log *log, struct span output)
{
    buf_add(&log->bytes, output);
}

void log_type(struct log *log, struct span line)
{
    ARRAY_PUSH(log->typed, log->typed_count, (struct typed){.at = log->bytes.len, .len = line.len});
    buf_add(&log->bytes, line);
    buf_add_byte(&log->bytes, '\n');
}

void log_end_input(struct log *log)
{
    ARRAY_PUSH(log->typed, log->typed_count, (struct typed){.at = log->bytes.len, .is_end = true});
}

void log_type_as(struct log *log, const struct log *other, size_t index)
{
    if (index == other->typed_count || other->typed[index].is_end)
        log_end_input(log);
    else
        log_type(log, log_typed_line(other, index));
}

void log_untype(struct log *log)
{
    struct span after = log_last_output(log);
    size_t at = log->typed[--log->typed_count].at;

    if (after.len)
        memmove(log->bytes.data + at, after.data, after.len);
    buf_truncate(&log->bytes, at + after.len);
}

bool log_has_ended_input(const struct log *log)
{
    return log->typed_count && log->typed[log->typed_count - 1].is_end;
}

struct span log_typed_line(const struct log *log, size_t index)
{
    const struct typed *typed = &log->typed[index];

    return span_slice(buf_span(&log->bytes), typed->at, typed->at + typed->len);
}

struct span log_output_before(const struct log *log, size_t index)
{
    size_t from = 0, to = index < log->typed_count ? log->typed[index].at : log->bytes.len;

    if (index > 0) {
        const struct typed *last = &log->typed[index - 1];

        from = last->at + last->len + !last->is_end;
    }
    return span_slice(buf_span(&log->bytes), from, to);
}

struct span log_last_output(const struct log *log)
{
    return log_output_before(log, log->typed_count);
}

void log_replace(struct log *log, const char *old, const char *with)
{
    struct log changed = {0};

    for (size_t i = 0;; i++) {
        buf_add_replacing(&changed.bytes, log_output_before(log, i), old, with);
        if (i == log->typed_count)
            break;
        log_type_as(&changed, log, i);
    }
    log_release(log);
    *log = changed;
}

struct log log_copy(const struct log *log)
{
    struct log copy = {0};

    buf_add(&copy.bytes, buf_span(&log->bytes));
    for (size_t i = 0; i < log->typed_count; i++)
        ARRAY_PUSH(copy.typed, copy.typed_count, log->typed[i]);
    return copy;
}

bool log_equal(const struct log *a, const struct log *b)
{
    if (a->typed_count != b->typed_count)
        return false;
    for (size_t i = 0; i < a->typed_count; i++)
        if (a->typed[i].at != b->typed[i].at || a->typed[i].is_end != b->typed[i].is_end)
            return false;
    return span_equal(buf_span(&a->bytes), buf_span(&b->bytes));
}

void log_release(struct log *log)
{
    buf_release(&log->bytes);
    free(log->typed);
    *log = (struct log){0};
}
