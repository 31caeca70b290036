#include "harness/transcript/screen.h"

#include "core/base/mem.h"

#include <stdlib.h>

void screen_print(struct screen *screen, struct span output)
{
    buf_add(&screen->bytes, output);
}

void screen_type(struct screen *screen, struct span line)
{
    ARRAY_PUSH(screen->typed, screen->typed_count,
               (struct typed){.at = screen->bytes.len, .len = line.len});
    buf_add(&screen->bytes, line);
    buf_add_byte(&screen->bytes, '\n');
}

void screen_end_input(struct screen *screen)
{
    ARRAY_PUSH(screen->typed, screen->typed_count,
               (struct typed){.at = screen->bytes.len, .is_end = true});
}

struct span screen_typed_line(const struct screen *screen, size_t index)
{
    const struct typed *typed = &screen->typed[index];

    return span_slice(buf_span(&screen->bytes), typed->at, typed->at + typed->len);
}

struct span screen_output_before(const struct screen *screen, size_t index)
{
    size_t from = 0, to = index < screen->typed_count ? screen->typed[index].at : screen->bytes.len;

    if (index > 0) {
        const struct typed *last = &screen->typed[index - 1];

        from = last->at + last->len + !last->is_end;
    }
    return span_slice(buf_span(&screen->bytes), from, to);
}

void screen_replace(struct screen *screen, const char *old, const char *with)
{
    struct screen changed = {0};

    for (size_t i = 0;; i++) {
        buf_add_replacing(&changed.bytes, screen_output_before(screen, i), old, with);
        if (i == screen->typed_count)
            break;
        if (screen->typed[i].is_end)
            screen_end_input(&changed);
        else
            screen_type(&changed, screen_typed_line(screen, i));
    }
    screen_release(screen);
    *screen = changed;
}

struct screen screen_copy(const struct screen *screen)
{
    struct screen copy = {0};

    buf_add(&copy.bytes, buf_span(&screen->bytes));
    for (size_t i = 0; i < screen->typed_count; i++)
        ARRAY_PUSH(copy.typed, copy.typed_count, screen->typed[i]);
    return copy;
}

bool screen_equal(const struct screen *a, const struct screen *b)
{
    if (a->typed_count != b->typed_count)
        return false;
    for (size_t i = 0; i < a->typed_count; i++)
        if (a->typed[i].at != b->typed[i].at || a->typed[i].is_end != b->typed[i].is_end)
            return false;
    return span_equal(buf_span(&a->bytes), buf_span(&b->bytes));
}

void screen_release(struct screen *screen)
{
    buf_release(&screen->bytes);
    free(screen->typed);
    *screen = (struct screen){0};
}
