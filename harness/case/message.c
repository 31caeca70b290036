#include "harness/case/message.h"

#include "core/base/mem.h"
#include "core/base/utf8.h"

enum {
    LONGEST_MESSAGE = 400,
    MOST_FORM_STEPS = 10000,
    RECENT_LINES = 20,
};

struct lines lines_of(struct span text)
{
    struct lines lines = {0};

    while (text.len) {
        struct span line = span_cut(&text, '\n');

        if (span_trim(line).len)
            ARRAY_PUSH(lines.items, lines.count, line);
    }
    return lines;
}

size_t text_agreeing(struct span expected, struct span actual, const struct rules *rules)
{
    struct cursor due = {expected, 0}, got = {actual, 0};

    while (cursor_skip_space(&due))
        if (!cursor_skip_space(&got) || !rules_step(rules, &due, &got))
            return SPAN_NOT_FOUND;
    return got.at;
}

bool texts_agree(struct span expected, struct span actual, const struct rules *rules)
{
    return text_agreeing(expected, actual, rules) == span_trim_end(actual).len;
}

/* Beyond ASCII, only Latin-1's signs and the general punctuation are no letters. */
static bool is_in_word(struct span text, size_t at)
{
    if (at >= text.len)
        return false;

    struct span rest = span_from(text, utf8_start(text, at));
    uint32_t character = utf8_next(&rest);

    if (character < 0x80)
        return ascii_is_letter((char)character) || ascii_is_digit((char)character);
    return character >= 0xc0 && (character < 0x2000 || character > 0x2bff);
}

/* A minus before a number and a point within one are part of it. */
static bool is_in_number(struct span text, size_t at)
{
    if (at + 1 >= text.len || !ascii_is_digit(text.data[at + 1]))
        return false;
    if (text.data[at] == '-')
        return !is_in_word(text, at - 1);
    return at > 0 && ascii_is_digit(text.data[at - 1]) &&
           (text.data[at] == '.' || text.data[at] == ',' || text.data[at] == ':');
}

struct term term_next(struct cursor *cursor)
{
    struct span text = cursor->text;
    enum term_kind kind = cursor_skip_space(cursor) ? TERM_WORD : TERM_END;
    size_t from = cursor->at;

    for (; is_in_word(text, cursor->at) || is_in_number(text, cursor->at); cursor->at++)
        kind = ascii_is_digit(text.data[cursor->at]) ? TERM_NUMBER : kind;
    if (kind != TERM_END && cursor->at == from) {
        cursor->at += utf8_first(span_from(text, from), 1).len;
        kind = TERM_SIGN;
    }
    return (struct term){span_slice(text, from, cursor->at), kind};
}

static bool cuts_word(struct span text, size_t at)
{
    return is_in_word(text, at - 1) && is_in_word(text, at);
}

size_t message_find(struct span text, struct span part, size_t from)
{
    for (size_t found;
         part.len && (found = span_find(span_from(text, from), part)) != SPAN_NOT_FOUND;
         from += found + 1)
        if (!cuts_word(text, from + found) && !cuts_word(text, from + found + part.len))
            return from + found;
    return SPAN_NOT_FOUND;
}

void message_inputs(struct strlist *out, const struct test_case *test, size_t turn)
{
    size_t typed = test->setting.is_batch || turn > test->script.count ? test->script.count : turn;

    strlist_add_all(out, &test->setting.args);
    for (size_t i = typed > RECENT_LINES ? typed - RECENT_LINES : 0; i < typed; i++) {
        struct span line = span_trim(buf_span(&test->script.lines[i]));

        if (utf8_length(line) > 1 || i + 1 == typed)
            strlist_add_span(out, line);
    }
}

static struct term next_number(struct cursor *cursor)
{
    struct term term = term_next(cursor);

    while (term.kind != TERM_END && term.kind != TERM_NUMBER)
        term = term_next(cursor);
    return term;
}

bool message_keeps_values(struct span due, struct span printed, const struct strlist *inputs,
                          const struct rules *rules)
{
    struct cursor wanted = {due, 0}, got = {printed, 0};
    struct term number = next_number(&wanted);

    for (struct term found; number.kind && (found = next_number(&got)).kind;)
        if (texts_agree(number.text, found.text, rules))
            number = next_number(&wanted);
    for (size_t i = 0; i < inputs->count; i++)
        if (message_find(due, span_of(inputs->items[i]), 0) != SPAN_NOT_FOUND &&
            message_find(printed, span_of(inputs->items[i]), 0) == SPAN_NOT_FOUND)
            return false;
    return number.kind == TERM_END;
}

char *message_key(struct span line, const struct strlist *inputs)
{
    struct cursor cursor = {span_slice(line, 0, LONGEST_MESSAGE), 0};
    struct buf key = {0};

    for (struct term term; (term = term_next(&cursor)).kind;) {
        bool is_kept = term.kind == TERM_WORD && utf8_length(term.text) > 1;

        for (size_t i = 0; is_kept && i < inputs->count; i++)
            is_kept = !span_is(term.text, inputs->items[i]);
        for (size_t i = 0; is_kept && i < term.text.len; i++)
            buf_add_byte(&key, ascii_lower(term.text.data[i]));
        buf_add_text(&key, is_kept ? " " : "");
    }
    return buf_take(&key);
}

/* The values that have been placed are before *value. *steps bounds the search. */
static bool fits_from(struct form_values *out, size_t value, struct span form, struct span line,
                      size_t *steps)
{
    struct span fixed = span_cut_while(&form, form_is_fixed);

    if (!span_equal(fixed, span_slice(line, 0, form.len ? fixed.len : line.len)))
        return false;
    if (!form.len || value == FORM_MAX_VALUES)
        return !form.len;

    struct cursor cursor = {span_from(line, fixed.len), 0};

    for (struct term term; ++*steps < MOST_FORM_STEPS && (term = term_next(&cursor)).kind;) {
        out->of[value] = span_slice(cursor.text, 0, cursor.at);
        if ((*form.data != FORM_NUMBER || term.kind == TERM_NUMBER) &&
            fits_from(out, value + 1, span_from(form, 1), span_from(cursor.text, cursor.at), steps))
            return true;
        if (*form.data == FORM_NUMBER)
            break;
    }
    return false;
}

bool form_fits(struct form_values *out, const char *form, struct span line)
{
    return line.len <= LONGEST_MESSAGE &&
           fits_from(out, 0, span_trim(span_of(form)), span_trim(line), &(size_t){0});
}

void form_fill(struct buf *out, const char *form, const struct form_values *values)
{
    for (const struct span *value = values->of; *form; form++)
        buf_add(out, form_is_fixed(*form) ? (struct span){form, 1} : *value++);
}
