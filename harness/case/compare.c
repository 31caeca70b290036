#include "harness/case/compare.h"

int place_next(struct place place)
{
    const struct log *log = place.log;

    if (place.turn < log->typed_count && log->typed[place.turn].at == place.at)
        return NEXT_INPUT;
    return place.at < log->bytes.len ? (unsigned char)log->bytes.data[place.at] : NEXT_END;
}

static struct place place_after(struct place place)
{
    int next = place_next(place);

    if (next == NEXT_INPUT) {
        const struct typed *typed = &place.log->typed[place.turn++];

        place.at += typed->len + !typed->is_end;
    } else if (next != NEXT_END) {
        place.at++;
    }
    return place;
}

size_t place_line_number(struct place place)
{
    return span_count(span_slice(buf_span(&place.log->bytes), 0, place.at), '\n') + 1;
}

size_t place_line_start(struct place place)
{
    while (place.at > 0 && place.log->bytes.data[place.at - 1] != '\n')
        place.at--;
    return place.at;
}

struct span place_line(struct place place)
{
    struct span rest = span_from(buf_span(&place.log->bytes), place_line_start(place));

    return span_cut(&rest, '\n');
}

struct place place_of_line(const struct log *log, size_t number)
{
    struct span rest = buf_span(&log->bytes);
    struct place place = {.log = log};

    while (--number > 0 && rest.len)
        span_cut(&rest, '\n');
    place.at = log->bytes.len - rest.len;
    while (place.turn < log->typed_count && log->typed[place.turn].at < place.at)
        place.turn++;
    return place;
}

struct place place_of_text(const struct log *log, size_t turn, struct span text)
{
    return (struct place){log, (size_t)(text.data - buf_span(&log->bytes).data), turn};
}

static struct place skip_space(struct place place)
{
    while (place_next(place) < NEXT_INPUT && ascii_is_space((char)place_next(place)))
        place.at++;
    return place;
}

static bool ends_line(struct place from, struct place to)
{
    return span_count(span_slice(buf_span(&from.log->bytes), from.at, to.at), '\n') > 0;
}

/* Whether one side goes on with text on a line that the other has ended. */
static bool runs_on(struct place from, struct place to, struct place other_from,
                    struct place other_to)
{
    return place_line_start(from) < from.at && !ends_line(from, to) &&
           place_next(to) < NEXT_INPUT && ends_line(other_from, other_to);
}

/* The output around a place, up to the input before and after it. */
static struct cursor cursor_at(struct place place)
{
    struct span turn = log_output_before(place.log, place.turn);

    return (struct cursor){turn, place.at - (size_t)(turn.data - buf_span(&place.log->bytes).data)};
}

/* Moves both past what comes next, if that is the same and not the end. */
static bool step(struct parting *at, const struct rules *rules)
{
    int wanted = place_next(at->expected), got = place_next(at->actual);

    if (wanted >= NEXT_INPUT || got >= NEXT_INPUT ||
        !(rules->numbers.applies || (rules->ignored & IGNORE_CASE))) {
        if (wanted == got)
            *at = (struct parting){place_after(at->expected), place_after(at->actual)};
        return wanted == got && wanted != NEXT_END;
    }

    struct cursor expected = cursor_at(at->expected), actual = cursor_at(at->actual);
    size_t expected_from = expected.at, actual_from = actual.at;
    bool is_same = rules_step(rules, &expected, &actual);

    at->expected.at += expected.at - expected_from;
    at->actual.at += actual.at - actual_from;
    return is_same;
}

static bool are_at_end(struct parting at)
{
    return place_next(at.expected) == NEXT_END && place_next(at.actual) == NEXT_END;
}

static bool bytes_part(struct parting *at, const struct rules *rules)
{
    while (step(at, rules))
        continue;
    return !are_at_end(*at);
}

/* White space between two digits is text, since it makes two numbers of one. */
static bool splits_number_once(struct parting from, struct parting to)
{
    struct place before = from.expected;
    int next = place_next(to.expected);

    return (from.expected.at < to.expected.at) != (from.actual.at < to.actual.at) &&
           next < NEXT_INPUT && ascii_is_digit((char)next) && before.at > 0 &&
           ascii_is_digit(before.log->bytes.data[before.at - 1]);
}

bool parting_advance(struct parting *at, const struct rules *rules)
{
    for (;;) {
        struct parting from = *at, to = {skip_space(from.expected), skip_space(from.actual)};

        *at = to;
        if (are_at_end(to))
            return false;
        if (!step(at, rules)) {
            /* A line that is too long or too short is the fault, not the line after it. */
            if (runs_on(from.expected, to.expected, from.actual, to.actual) ||
                runs_on(from.actual, to.actual, from.expected, to.expected))
                *at = from;
            return bytes_part(at, rules);
        }
        if (splits_number_once(from, to)) {
            *at = from;
            return bytes_part(at, rules);
        }
    }
}

static size_t next_input_at(struct place place)
{
    return place.turn < place.log->typed_count ? place.log->typed[place.turn].at : SIZE_MAX;
}

/* What is the same byte for byte is far quicker to pass than to walk. This stops after a typed line
 * or a whole word, where a walk would also have been. */
static struct parting pass_the_same(const struct log *expected, const struct log *actual)
{
    const char *text = buf_text(&expected->bytes), *other = buf_text(&actual->bytes);
    struct parting at = {{.log = expected}, {.log = actual}};
    size_t same = 0;

    while (same < expected->bytes.len && same < actual->bytes.len && text[same] == other[same])
        same++;
    while (next_input_at(at.expected) <= same &&
           next_input_at(at.expected) == next_input_at(at.actual)) {
        struct parting input = at;

        input.expected.at = input.actual.at = next_input_at(at.expected);
        input = (struct parting){place_after(input.expected), place_after(input.actual)};
        if (input.expected.at != input.actual.at || input.actual.at > same)
            break;
        at = input;
    }
    while (same > at.actual.at + 1 &&
           (same > next_input_at(at.expected) || same > next_input_at(at.actual) ||
            !ascii_is_space(text[same - 1]) || ascii_is_space(text[same - 2])))
        same--;
    if (same > at.actual.at)
        at.expected.at = at.actual.at = same - 1;
    return at;
}

bool logs_part(struct parting *out, const struct log *expected, const struct log *actual,
               enum comparison how, const struct rules *rules)
{
    *out = pass_the_same(expected, actual);
    return how == COMPARE_TEXT ? parting_advance(out, rules) : bytes_part(out, rules);
}
