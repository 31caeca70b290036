#include "harness/judge/compare.h"

int place_next(struct place place)
{
    const struct screen *screen = place.screen;

    if (place.turn < screen->typed_count && screen->typed[place.turn].at == place.at)
        return NEXT_INPUT;
    return place.at < screen->bytes.len ? (unsigned char)screen->bytes.data[place.at] : NEXT_END;
}

struct place place_after(struct place place)
{
    int next = place_next(place);

    if (next == NEXT_INPUT) {
        const struct typed *typed = &place.screen->typed[place.turn++];

        place.at += typed->len + !typed->is_end;
    } else if (next != NEXT_END) {
        place.at++;
    }
    return place;
}

size_t place_line_number(struct place place)
{
    return span_count(span_slice(buf_span(&place.screen->bytes), 0, place.at), '\n') + 1;
}

size_t place_line_start(struct place place)
{
    while (place.at > 0 && place.screen->bytes.data[place.at - 1] != '\n')
        place.at--;
    return place.at;
}

struct span place_line(struct place place)
{
    struct span rest = span_from(buf_span(&place.screen->bytes), place_line_start(place));

    return span_cut(&rest, '\n');
}

static struct place skip_space(struct place place)
{
    while (place_next(place) < NEXT_INPUT && ascii_is_space((char)place_next(place)))
        place.at++;
    return place;
}

bool screens_part(struct parting *out, const struct screen *expected, const struct screen *actual,
                  enum comparison how)
{
    *out = (struct parting){{.screen = expected}, {.screen = actual}};
    for (;;) {
        if (how == COMPARE_TEXT)
            *out = (struct parting){skip_space(out->expected), skip_space(out->actual)};

        int next = place_next(out->expected);

        if (next != place_next(out->actual))
            return true;
        if (next == NEXT_END)
            return false;
        *out = (struct parting){place_after(out->expected), place_after(out->actual)};
    }
}
