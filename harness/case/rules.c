#include "harness/case/rules.h"

#include "core/base/letter.h"
#include "core/base/mem.h"
#include "core/base/utf8.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define WITHIN "within"

enum {
    NUMBER_MAX_BYTES = 400,
    EXACT_DIGITS = 17, /* a longer whole number loses its last digits when it is converted */
};

static const char *const rule_names[RULE_COUNT] = {"ignore", "layout", "numbers", "input"};

static const struct {
    const char *name;
    unsigned bit;
} ignorables[] = {
    {"prompts", IGNORE_PROMPTS},
    {"case", IGNORE_CASE},
    {"spacing", IGNORE_SPACING},
    {"colour", IGNORE_COLOUR},
    {"color", IGNORE_COLOUR},
    {"stderr", IGNORE_STDERR},
    {"nothing", 0},
};

static const char *const layouts[] = {"free", "exact"};
static const char *const inputs[] = {"typed", "all at once"};

static bool is_not_separator(char c)
{
    return !ascii_is_space(c) && c != ',' && c != ';';
}

static int read_ignored(unsigned *ignored, struct span value, struct error *err)
{
    *ignored = 0;
    for (; value.len; value = span_from(value, 1)) {
        struct span word = span_cut_while(&value, is_not_separator);
        int found = word.len && !span_is(word, "and")
                        ? choice_find(CHOICES(ignorables), word, "thing to ignore", err)
                        : (int)COUNT_OF(ignorables) - 1;

        if (found < 0)
            return -1;
        *ignored |= ignorables[found].bit;
    }
    return 0;
}

static size_t count_digits(struct span text, size_t at)
{
    struct span rest = span_from(text, at);

    return span_cut_while(&rest, ascii_is_digit).len;
}

static bool is_one_of(struct span text, size_t at, const char *bytes)
{
    return at < text.len && text.data[at] && strchr(bytes, text.data[at]);
}

/* The length of the number that text starts with, or 0. A full stop after it is no part of it. */
static size_t number_length(struct span text)
{
    size_t start = is_one_of(text, 0, "+-"), end = start + count_digits(text, start);

    if (is_one_of(text, end, ".") && count_digits(text, end + 1))
        end += 1 + count_digits(text, end + 1);

    size_t power = end + 1 + is_one_of(text, end + 1, "+-");

    if (end == start)
        return 0;
    return is_one_of(text, end, "eE") && count_digits(text, power)
               ? power + count_digits(text, power)
               : end;
}

static int read_tolerance(struct tolerance *out, struct span value, struct error *err)
{
    struct span amount = value;
    bool is_within = span_skip(&amount, WITHIN);

    *out = (struct tolerance){.applies = !span_is(value, "exact"),
                              .is_percentage = span_ends_with(amount, "%")};
    amount = span_trim(span_slice(amount, 0, amount.len - out->is_percentage));
    snprintf(out->amount, sizeof out->amount, "%.*s", SPAN_ARGS(amount));
    /* Only after a 0 can a comma not be a separator of thousands. */
    if (span_starts_with(amount, "0,"))
        out->amount[1] = '.';
    if (!out->applies || (is_within && amount.len && !is_one_of(amount, 0, "+-") &&
                          number_length(span_of(out->amount)) == amount.len))
        return 0;
    return error_input(
        err, "cannot read \"%.*s\"; write \"within 0.001\", \"within 0.1%%\" or \"exact\"",
        SPAN_ARGS(value));
}

static int read_either(bool *out, struct choices both, struct span value, const char *noun,
                       struct error *err)
{
    int found = choice_find(both, value, noun, err);

    *out = found == 1;
    return found < 0 ? -1 : 0;
}

int rules_read(struct rules *rules, const char *name, struct span value, struct error *err)
{
    int rule = choice_index(CHOICES(rule_names), span_of(name));
    struct buf lower = {0};

    for (size_t i = 0; i < value.len; i++)
        buf_add_byte(&lower, ascii_lower(value.data[i]));
    value = buf_span(&lower);
    rules->is_stated[rule] = true;

    int rc = rule == RULE_IGNORE    ? read_ignored(&rules->ignored, value, err)
             : rule == RULE_NUMBERS ? read_tolerance(&rules->numbers, value, err)
             : rule == RULE_LAYOUT
                 ? read_either(&rules->is_drawing, CHOICES(layouts), value, "layout", err)
                 : read_either(&rules->is_batch, CHOICES(inputs), value, "kind of input", err);

    buf_release(&lower);
    return rc;
}

static void write_ignored(struct buf *out, unsigned ignored)
{
    const char *separator = "";

    for (size_t i = 0; i < COUNT_OF(ignorables); i++) {
        if (!(ignored & ignorables[i].bit) && (ignorables[i].bit || *separator))
            continue;
        buf_printf(out, "%s%s", separator, ignorables[i].name);
        ignored &= ~ignorables[i].bit;
        separator = ", ";
    }
}

void rules_write(struct buf *out, const struct rules *rules)
{
    const struct tolerance *numbers = &rules->numbers;

    for (enum rule rule = 0; rule < RULE_COUNT; rule++) {
        if (!rules->is_stated[rule])
            continue;
        buf_printf(out, "%s: ", rule_names[rule]);
        if (rule == RULE_IGNORE)
            write_ignored(out, rules->ignored);
        else if (rule == RULE_NUMBERS && numbers->applies)
            buf_printf(out, WITHIN " %s%s", numbers->amount, numbers->is_percentage ? "%" : "");
        else
            buf_add_text(out, rule == RULE_NUMBERS  ? "exact"
                              : rule == RULE_LAYOUT ? layouts[rules->is_drawing]
                                                    : inputs[rules->is_batch]);
        buf_add_byte(out, '\n');
    }
}

void rules_inherit(struct rules *rules, const struct rules *outer)
{
    if (!rules->is_stated[RULE_IGNORE])
        rules->ignored = outer->ignored | rules->always_ignored;
    if (!rules->is_stated[RULE_LAYOUT])
        rules->is_drawing = outer->is_drawing;
    if (!rules->is_stated[RULE_NUMBERS])
        rules->numbers = outer->numbers;
    if (!rules->is_stated[RULE_INPUT])
        rules->is_batch = outer->is_batch;
}

bool cursor_skip_space(struct cursor *cursor)
{
    while (cursor->at < cursor->text.len && ascii_is_space(cursor->text.data[cursor->at]))
        cursor->at++;
    return cursor->at < cursor->text.len;
}

static bool follows_digit(const struct cursor *place)
{
    return place->at && ascii_is_digit(place->text.data[place->at - 1]);
}

/* The number that starts at a place. After a digit, '-' and '.' only separate: "3-4", "1.2.3". */
static struct span number_at(const struct cursor *place)
{
    struct span rest = span_slice(place->text, place->at, place->at + NUMBER_MAX_BYTES);
    size_t len = follows_digit(place) ? 0 : number_length(rest);

    return span_slice(rest, 0, len < NUMBER_MAX_BYTES ? len : 0);
}

/* A pattern may have stopped there, having taken "1" of "14", or the sign of "-4". */
static bool is_inside_number(const struct cursor *place)
{
    struct cursor before = {place->text, place->at - 1};

    return place->at && is_one_of(place->text, place->at, "0123456789.") &&
           (follows_digit(place) || number_at(&before).len > 1 ||
            (is_one_of(place->text, before.at, ".") && follows_digit(&before)));
}

static long double value_of(struct span number)
{
    char text[NUMBER_MAX_BYTES + 1];

    snprintf(text, sizeof text, "%.*s", SPAN_ARGS(number));
    return strtold(text, NULL);
}

static bool is_near(const struct tolerance *tolerance, struct span expected, struct span actual)
{
    long double wanted = value_of(expected), off = value_of(actual) - wanted;
    long double allowed = value_of(span_of(tolerance->amount));
    size_t sign = is_one_of(expected, 0, "+-"), whole = sign + count_digits(expected, sign);

    if (tolerance->is_percentage)
        allowed *= (wanted < 0 ? -wanted : wanted) / 100;
    else if (whole > EXACT_DIGITS && allowed < 1 && !is_one_of(actual, sign + 1, ".") &&
             !span_equal(span_slice(expected, 0, whole), span_slice(actual, 0, whole)))
        return false;
    /* 0.101 is within 0.001 of 0.1, though in binary it may fall just outside. */
    allowed += allowed / 1e9L;
    return span_equal(expected, actual) || (-allowed <= off && off <= allowed);
}

bool rules_step(const struct rules *rules, struct cursor *expected, struct cursor *actual)
{
    struct span wanted = rules->numbers.applies ? number_at(expected) : span_of("");
    struct span got = wanted.len ? number_at(actual) : wanted;

    if (expected->at == expected->text.len || actual->at == actual->text.len ||
        (wanted.len && is_inside_number(actual) && !is_inside_number(expected)) ||
        (got.len && !is_near(&rules->numbers, wanted, got)))
        return false;
    if (!got.len) {
        struct span a = wanted = span_from(expected->text, expected->at);
        struct span b = got = span_from(actual->text, actual->at);
        bool folds = rules->ignored & IGNORE_CASE;
        uint32_t first = folds ? letter_lower(utf8_next(&a)) : UTF8_INVALID;
        bool is_same_letter = first != UTF8_INVALID && first == letter_lower(utf8_next(&b));

        if (!is_same_letter && *wanted.data != *got.data)
            return false;
        wanted.len = is_same_letter ? wanted.len - a.len : 1;
        got.len = is_same_letter ? got.len - b.len : 1;
    }
    expected->at += wanted.len;
    actual->at += got.len;
    return true;
}

static bool is_parameter(char c)
{
    return c >= ' ' && c <= '?';
}

static bool is_intermediate(char c)
{
    return c >= ' ' && c <= '/';
}

static bool is_in_title(char c)
{
    return c != '\a' && c != '\033' && c != '\n';
}

/* The three shapes of ECMA-48: a control sequence, a command string, and any other escape. */
void rules_drop_colour(struct buf *out, struct span text)
{
    while (text.len) {
        if (span_skip(&text, "\033]")) {
            span_cut_while(&text, is_in_title);
            span_skip(&text, "\a");
        } else if (span_skip(&text, "\033")) {
            span_cut_while(&text, span_skip(&text, "[") ? is_parameter : is_intermediate);
            text = span_from(text, text.len && *text.data >= '0');
        } else if (!span_skip(&text, "\f")) {
            buf_add_byte(out, *text.data);
            text = span_from(text, 1);
        }
    }
}

void rules_add_counted(struct buf *out, struct span text, const struct rules *rules)
{
    if (rules->ignored & IGNORE_COLOUR)
        rules_drop_colour(out, text);
    else
        buf_add(out, text);
}
