#include "harness/case/pattern.h"

#include "core/base/mem.h"
#include "harness/case/pauses.h"
#include "harness/os/bounded.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

#define ANY_TEXT "[[..]]"

#define REGEX_OPEN "[[/"
#define REGEX_CLOSE "/]]"

enum {
    COMPILE_MAX_MS = 100,
    STAND_IN_MAX_BYTES = 200,
    REGEX_MAX_BYTES = 2000,
};

bool pattern_starts(struct hole *out, struct span text, bool starts_line)
{
    struct span rest = text;

    *out = (struct hole){.len = strlen(ANY_TEXT), .kind = HOLE_TEXT};
    if (starts_line && span_skip(&rest, ANY_LINES) && (!rest.len || span_skip(&rest, "\n"))) {
        *out = (struct hole){.len = text.len - rest.len, .kind = HOLE_LINES};
        return true;
    }
    rest = text;

    struct span line =
        starts_line && span_starts_with(text, PAUSE_OPEN) ? span_cut(&rest, '\n') : span_of("");

    if (span_ends_with(line, "]]")) {
        *out = (struct hole){.len = text.len - rest.len, .kind = HOLE_PAUSE};
        return true;
    }
    if (!span_starts_with(text, REGEX_OPEN))
        return span_starts_with(text, ANY_TEXT);
    rest = span_slice(text, strlen(REGEX_OPEN), REGEX_MAX_BYTES);

    size_t len = span_find(span_cut(&rest, '\n'), span_of(REGEX_CLOSE));

    *out = (struct hole){.len = len + strlen(REGEX_OPEN REGEX_CLOSE), .kind = HOLE_REGEX};
    return len != SPAN_NOT_FOUND;
}

struct holes pattern_find_all(struct span text)
{
    struct holes holes = {0};
    struct hole hole;

    for (size_t at = 0; at < text.len; at++) {
        if (text.data[at] != '[' ||
            !pattern_starts(&hole, span_from(text, at), !at || text.data[at - 1] == '\n'))
            continue;
        hole.at = at;
        ARRAY_PUSH(holes.items, holes.count, hole);
        at += hole.len - 1;
    }
    return holes;
}

static struct span expression_of(struct span spelt)
{
    return span_slice(spelt, strlen(REGEX_OPEN), spelt.len - strlen(REGEX_CLOSE));
}

/* So that '.' is one character. Returns the locale to go back to. */
static locale_t use_utf8(void)
{
    static locale_t utf8;

    if (!utf8)
        utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    return uselocale(utf8);
}

static int compile(regex_t *out, const char *expression, int flags)
{
    locale_t usual = use_utf8();
    int rc = regcomp(out, expression, REG_EXTENDED | REG_NOSUB | flags);

    uselocale(usual);
    return rc;
}

static void try_compiling(const void *expression)
{
    compile(&(regex_t){0}, expression, 0);
}

/* The C library takes most escapes that it does not know, such as \d, for the bare letter. */
static int check_escapes(struct span expression, struct error *err)
{
    for (size_t i = 0; i + 1 < expression.len; i++) {
        char next = expression.data[i + 1];

        if (expression.data[i] != '\\')
            continue;
        if ((ascii_is_letter(next) || ascii_is_digit(next)) && !strchr("wWsSbB", next))
            return error_input(err, "a POSIX expression has no \\%c; %s", next,
                               next == 'd' ? "write [0-9]"
                                           : "write the character itself, or a list such as [a-z]");
        i++;
    }
    return 0;
}

/* An unopened ')' is itself to the C library, but would close the group that we put around it. */
static bool closes_unopened_group(const char *expression)
{
    char *opened = string_printf("(%s", expression);
    regex_t regex;
    bool closes = compile(&regex, opened, 0) == 0;

    if (closes)
        regfree(&regex);
    free(opened);
    return closes;
}

int pattern_check(struct span text, struct hole hole, struct error *err)
{
    struct span spelt = span_slice(text, hole.at, hole.at + hole.len);
    char why[200] = "a ')' has no '('";
    regex_t regex;

    if (hole.kind == HOLE_PAUSE && !pause_length_ms(spelt))
        return error_input(err,
                           "cannot read %.*s; write a time such as [[pause 2s]] or [[pause 500ms]]",
                           SPAN_ARGS(span_trim(spelt)));
    if (hole.kind != HOLE_REGEX)
        return 0;
    if (check_escapes(expression_of(spelt), err) != 0)
        return -1;

    char *expression = span_copy(expression_of(spelt));
    bool is_quick = finishes_within(COMPILE_MAX_MS, try_compiling, expression);
    int fault = is_quick ? compile(&regex, expression, 0) : 0;

    if (fault)
        regerror(fault, &regex, why, sizeof why);
    else if (is_quick)
        regfree(&regex);
    fault = fault || !is_quick || closes_unopened_group(expression);
    free(expression);
    if (!fault)
        return 0;
    return error_input(err,
                       "cannot use the pattern %.*s: %s; write a POSIX extended expression, with "
                       "\\ before a sign that stands for itself",
                       SPAN_ARGS(spelt), is_quick ? why : "it repeats too much");
}

static struct pattern_line *open_line(struct pattern *pattern)
{
    if (!pattern->count || pattern->lines[pattern->count - 1].ends)
        ARRAY_PUSH(pattern->lines, pattern->count, (struct pattern_line){0});
    return &pattern->lines[pattern->count - 1];
}

static struct pattern_part *open_part(struct pattern_line *line, bool is_hole)
{
    if (!line->count || line->parts[line->count - 1].is_hole != is_hole)
        ARRAY_PUSH(line->parts, line->count, (struct pattern_part){.is_hole = is_hole});
    return &line->parts[line->count - 1];
}

void pattern_add_text(struct pattern *pattern, struct span text)
{
    while (text.len) {
        struct pattern_line *line = open_line(pattern);
        size_t before = text.len;
        struct span piece = span_cut(&text, '\n');

        if (piece.len)
            buf_add(&open_part(line, false)->text, piece);
        line->ends = piece.len < before;
    }
}

/* Holes that touch become one expression, so that the C library finds where each ends. */
void pattern_add_hole(struct pattern *pattern, enum hole_kind kind, struct span spelt)
{
    if (kind == HOLE_PAUSE)
        return;

    struct pattern_line *line = open_line(pattern);

    if (kind == HOLE_LINES && !line->count) {
        line->is_any_lines = line->ends = true;
        return;
    }

    struct pattern_part *part = open_part(line, true);

    if (kind == HOLE_REGEX) {
        buf_printf(&part->expression, "%s(%.*s)",
                   part->text.len && !part->expression.len ? ".*" : "",
                   SPAN_ARGS(expression_of(spelt)));
        buf_printf(&part->words, "(text that matches /%.*s/)", SPAN_ARGS(expression_of(spelt)));
    } else {
        buf_add_text(&part->expression, part->expression.len ? ".*" : "");
        buf_add_text(&part->words, "(any text)");
    }
    buf_add(&part->text, spelt);
    if (kind == HOLE_LINES) {
        line->ends = true;
        pattern_add_hole(pattern, kind, spelt);
    }
}

void pattern_drop_last_line(struct pattern *pattern)
{
    struct pattern_line *line = &pattern->lines[--pattern->count];

    for (size_t i = 0; i < line->count; i++) {
        buf_release(&line->parts[i].text);
        buf_release(&line->parts[i].words);
        buf_release(&line->parts[i].expression);
        if (line->parts[i].regex)
            regfree(line->parts[i].regex);
        free(line->parts[i].regex);
    }
    free(line->parts);
}

void pattern_release(struct pattern *pattern)
{
    while (pattern->count)
        pattern_drop_last_line(pattern);
    free(pattern->lines);
    *pattern = (struct pattern){0};
}

bool pattern_line_has_holes(const struct pattern_line *line)
{
    return line->is_any_lines || line->count > 1 || (line->count && line->parts[0].is_hole);
}

bool pattern_line_is_blank(const struct pattern_line *line)
{
    return !pattern_line_has_holes(line) &&
           (!line->count || !span_trim(buf_span(&line->parts[0].text)).len);
}

/* One line of output, being held against one of a pattern. */
struct fitting {
    struct pattern_line *line;
    struct span text;
    const struct rules *rules;
    bool is_loose;
    struct fit {
        struct span taken;   /* by a hole */
        size_t useless_from; /* where a hole for any text is known to fail, and so anywhere later */
    } * parts;
};

static bool takes_as_is(struct pattern_part *part, struct span text, const struct rules *rules)
{
    if (!part->expression.len)
        return true;
    if (!part->regex) {
        char *whole = string_printf("^%s$", buf_text(&part->expression));
        regex_t regex;

        if (compile(&regex, whole, rules->ignored & IGNORE_CASE ? REG_ICASE : 0) == 0)
            *(part->regex = mem_alloc(1, sizeof regex)) = regex;
        free(whole);
    }

    char *copy = span_copy(text);
    locale_t usual = use_utf8();
    bool takes =
        part->regex && !span_count(text, '\0') && regexec(part->regex, copy, 0, NULL, 0) == 0;

    uselocale(usual);
    free(copy);
    return takes;
}

/* Its words, with one space between them. */
static void add_squeezed(struct buf *out, struct span text)
{
    for (struct span word = span_cut_word(&text); word.len;) {
        buf_add(out, word);
        buf_add_text(out, (word = span_cut_word(&text)).len ? " " : "");
    }
}

static bool hole_takes(const struct fitting *fitting, struct pattern_part *part, struct span text)
{
    struct buf squeezed = {0};
    bool takes = takes_as_is(part, text, fitting->rules);

    if (takes || !fitting->is_loose)
        return takes;
    add_squeezed(&squeezed, text);
    takes = !span_equal(text, buf_span(&squeezed)) &&
            takes_as_is(part, buf_span(&squeezed), fitting->rules);
    buf_release(&squeezed);
    return takes;
}

/* Moves *at over as much of some fixed text as is there, and returns whether all was. */
static bool follow(const struct fitting *fitting, struct span fixed, size_t *at)
{
    struct cursor expected = {fixed, 0}, actual = {fitting->text, *at};

    do {
        if (fitting->is_loose) {
            cursor_skip_space(&expected);
            cursor_skip_space(&actual);
        }
    } while (rules_step(fitting->rules, &expected, &actual));
    *at = actual.at;
    return expected.at == fixed.len;
}

static bool fits_from(struct fitting *fitting, size_t index, size_t at)
{
    struct span rest = span_from(fitting->text, at);

    if (index == fitting->line->count)
        return !(fitting->is_loose ? span_trim(rest) : rest).len;

    struct pattern_part *part = &fitting->line->parts[index];
    struct fit *fit = &fitting->parts[index];

    if (!part->is_hole)
        return follow(fitting, buf_span(&part->text), &at) && fits_from(fitting, index + 1, at);
    for (size_t end = index + 1 == fitting->line->count ? fitting->text.len : at;
         end <= fitting->text.len && end < fit->useless_from; end++) {
        fit->taken = span_slice(fitting->text, at, end);
        if (fits_from(fitting, index + 1, end) && hole_takes(fitting, part, fit->taken))
            return true;
    }
    if (!part->expression.len && at < fit->useless_from)
        fit->useless_from = at;
    return false;
}

/* What a hole is filled with must differ from the output in white space if that is why it fitted.
 */
static void add_part(struct buf *out, const struct fitting *fitting, size_t index)
{
    struct pattern_part *part = &fitting->line->parts[index];
    struct span taken = fitting->parts[index].taken;

    if (!part->is_hole)
        buf_add(out, buf_span(&part->text));
    else if (takes_as_is(part, taken, fitting->rules))
        buf_add(out, taken);
    else
        add_squeezed(out, taken);
}

bool pattern_line_fits(struct buf *out, struct pattern_line *line, struct span text,
                       const struct rules *rules, bool is_loose)
{
    struct fitting fitting = {line, text, rules, is_loose,
                              mem_alloc(line->count, sizeof(struct fit))};

    for (size_t i = 0; i < line->count; i++)
        fitting.parts[i].useless_from = SIZE_MAX;

    bool fits = fits_from(&fitting, 0, 0);

    if (fits && out && !is_loose)
        buf_add(out, text);
    for (size_t i = 0; fits && out && is_loose && i < line->count; i++)
        add_part(out, &fitting, i);
    free(fitting.parts);
    return fits;
}

/* Moves *at past a hole, to where the first word after it stands. False if there is no such place.
 */
static bool cross_hole(const struct fitting *fitting, size_t index, size_t *at)
{
    bool is_last = index + 1 == fitting->line->count;
    struct span next = is_last ? span_of("") : buf_span(&fitting->line->parts[index + 1].text),
                rest = next;

    span_cut_word(&rest);
    for (size_t end = is_last ? fitting->text.len : *at; end <= fitting->text.len; end++) {
        if (follow(fitting, span_slice(next, 0, next.len - rest.len), &(size_t){end}) &&
            hole_takes(fitting, &fitting->line->parts[index],
                       span_slice(fitting->text, *at, end))) {
            *at = end;
            return true;
        }
    }
    return false;
}

/* Past the first difference, a word of the output that would do says more than an expression. */
static struct span stand_in(const struct fitting *fitting, struct pattern_part *part, size_t from)
{
    struct span rest = span_slice(fitting->text, from, from + STAND_IN_MAX_BYTES), word;

    while (part->expression.len && (word = span_cut_word(&rest)).len)
        if (hole_takes(fitting, part, word))
            return word;
    return buf_span(&part->words);
}

size_t pattern_line_describe(struct buf *out, struct pattern_line *line, struct span text,
                             const struct rules *rules)
{
    const struct fitting fitting = {.line = line, .text = text, .rules = rules};
    bool agrees = text.len;
    size_t at = 0;

    for (size_t i = 0; i < line->count; i++) {
        struct pattern_part *part = &line->parts[i];
        bool is_past_difference = !agrees;
        size_t from = at;

        agrees = agrees && (part->is_hole ? cross_hole(&fitting, i, &at)
                                          : follow(&fitting, buf_span(&part->text), &at));
        buf_add(out, !part->is_hole       ? buf_span(&part->text)
                     : agrees             ? span_slice(text, from, at)
                     : is_past_difference ? stand_in(&fitting, part, at)
                                          : buf_span(&part->words));
    }
    return at;
}
