#include "harness/case/resolve.h"

#include "core/base/mem.h"
#include "harness/case/pattern.h"
#include "harness/os/bounded.h"

#include <stdlib.h>

enum {
    NEAREST_MAX_LINES = 2000,
    RESOLVE_MAX_MS = 400, /* and as much again, since it is tried before it is done */
};

#define NOWHERE SIZE_MAX

/* The output between two typed lines, against what is expected there. */
struct turn {
    const struct rules *rules;
    struct pattern pattern;
    struct span *lines; /* each with its line break, if it has one */
    size_t count;
    size_t *places; /* for each line of the pattern, its first line of output */
};

static void add_fixed(struct pattern *pattern, struct span text, const struct rules *rules)
{
    struct buf plain = {0};

    rules_add_counted(&plain, text, rules);
    pattern_add_text(pattern, buf_span(&plain));
    buf_release(&plain);
}

/* *next is the first hole that has not been added. */
static void add_turn(struct pattern *pattern, const struct expectation *expected, size_t index,
                     size_t *next)
{
    struct span all = buf_span(&expected->log.bytes),
                turn = log_output_before(&expected->log, index);
    size_t at = (size_t)(turn.data - all.data), end = at + turn.len;

    for (; *next < expected->holes.count && expected->holes.items[*next].at < end; ++*next) {
        struct hole hole = expected->holes.items[*next];

        add_fixed(pattern, span_slice(all, at, hole.at), &expected->rules);
        at = hole.at + hole.len;
        pattern_add_hole(pattern, hole.kind, span_slice(all, hole.at, at));
    }
    add_fixed(pattern, span_slice(all, at, end), &expected->rules);
}

static struct pattern_line *last_line(const struct pattern *pattern)
{
    return pattern->count ? &pattern->lines[pattern->count - 1] : NULL;
}

/* A prompt on a line of its own is told from an answer by how it starts or ends. */
static bool asks(struct span text)
{
    text = span_trim(text);
    return span_ends_with(text, ":") || span_ends_with(text, "?") || span_ends_with(text, ">") ||
           word_in_nocase(span_cut_word(&text), "please enter type input choose");
}

static void drop_blank_lines(struct pattern *pattern)
{
    while (pattern->count && pattern_line_is_blank(last_line(pattern)))
        pattern_drop_last_line(pattern);
}

static void drop_prompt(struct pattern *pattern)
{
    drop_blank_lines(pattern);

    const struct pattern_line *last = last_line(pattern);

    if (last &&
        (!last->ends || (!pattern_line_has_holes(last) && asks(buf_span(&last->parts[0].text)))))
        pattern_drop_last_line(pattern);
    drop_blank_lines(pattern);
}

static void turn_open(struct turn *turn, struct span output)
{
    const struct pattern_line *last = last_line(&turn->pattern);

    while (output.len) {
        struct span rest = output;

        span_cut(&output, '\n');
        ARRAY_PUSH(turn->lines, turn->count, span_slice(rest, 0, rest.len - output.len));
    }
    /* A prompt that is only a pattern may fit no text at all. */
    if (last && !last->ends && (!turn->count || span_ends_with(turn->lines[turn->count - 1], "\n")))
        ARRAY_PUSH(turn->lines, turn->count, output);
    turn->places = mem_alloc(turn->pattern.count + 1, sizeof *turn->places);
}

static void turn_release(struct turn *turn)
{
    pattern_release(&turn->pattern);
    free(turn->lines);
    free(turn->places);
}

static struct span text_of(const struct turn *turn, size_t line)
{
    return line < turn->count ? span_without_end(turn->lines[line], "\n") : span_of("");
}

static bool is_blank(const struct turn *turn, size_t line)
{
    return !span_trim(turn->lines[line]).len;
}

static bool line_fits(struct buf *out, const struct turn *turn, size_t index, size_t line,
                      bool is_loose)
{
    return line < turn->count && pattern_line_fits(out, &turn->pattern.lines[index],
                                                   text_of(turn, line), turn->rules, is_loose);
}

/* The end of the run of lines that starts at first, and has no [[...]] in it. */
static size_t run_end(const struct turn *turn, size_t first)
{
    while (first < turn->pattern.count && !turn->pattern.lines[first].is_any_lines)
        first++;
    return first;
}

/* Places a run from a line of output on. Returns the line after it, or NOWHERE. */
static size_t place_run(struct turn *turn, size_t first, size_t line, bool is_loose)
{
    size_t end = run_end(turn, first);

    for (size_t i = first; i < end; i++) {
        bool may_be_absent = is_loose && pattern_line_is_blank(&turn->pattern.lines[i]);

        while (!line_fits(NULL, turn, i, line, is_loose) && !may_be_absent)
            if (!is_loose || line == turn->count || !is_blank(turn, line++))
                return NOWHERE;
        turn->places[i] = line;
        line += !may_be_absent || (line < turn->count && is_blank(turn, line));
    }
    for (size_t rest = line; end == turn->pattern.count && rest < turn->count; rest++)
        if (!is_loose || !is_blank(turn, rest))
            return NOWHERE;
    return line;
}

/* Of the places where a run could start, the one that agrees with it most; NOWHERE if none does. */
static size_t nearest_place(struct turn *turn, size_t first, size_t from)
{
    size_t best = NOWHERE, most = 0, end = run_end(turn, first);
    struct buf unused = {0};

    for (size_t start = from; start < turn->count && start < from + NEAREST_MAX_LINES; start++) {
        size_t agreed = 0;

        for (size_t i = first, line = start; i < end && line < turn->count; i++, line++) {
            buf_truncate(&unused, 0);
            agreed += pattern_line_describe(&unused, &turn->pattern.lines[i], text_of(turn, line),
                                            turn->rules);
            if (!line_fits(NULL, turn, i, line, true))
                break;
        }
        if (agreed > most) {
            best = start;
            most = agreed;
        }
    }
    buf_release(&unused);
    return best;
}

/* Each run goes to the first place where it fits, which leaves the most room for the rest. Returns
 * the first line of the run that fits nowhere, or NOWHERE; *line is then where its search began. */
static size_t place_runs(struct turn *turn, size_t first, size_t *line, bool is_loose)
{
    for (; first <= turn->pattern.count; first = run_end(turn, first) + 1) {
        size_t start = *line, after;

        if (first)
            turn->places[first - 1] = *line;
        while ((after = place_run(turn, first, start, is_loose)) == NOWHERE && first &&
               start < turn->count)
            start++;
        if (after == NOWHERE)
            return first;
        if (first == turn->pattern.count)
            turn->places[first] = start;
        *line = after;
    }
    return NOWHERE;
}

static bool turn_fits(struct turn *turn, bool is_loose)
{
    return place_runs(turn, 0, &(size_t){0}, is_loose) == NOWHERE;
}

/* Places every run, those that do not fit too. Returns the first of those that is like no line. */
static size_t place_anyhow(struct turn *turn)
{
    size_t line = 0, lost = NOWHERE;

    if (turn_fits(turn, false))
        return NOWHERE;
    for (size_t first = 0; (first = place_runs(turn, first, &line, true)) != NOWHERE;) {
        size_t nearest = first ? nearest_place(turn, first, line) : 0, end = run_end(turn, first);

        lost = lost == NOWHERE && nearest == NOWHERE ? first : lost;
        line = nearest == NOWHERE ? line : nearest;
        for (; first < end; first++) {
            bool wants_blank = pattern_line_is_blank(&turn->pattern.lines[first]);

            while (!wants_blank && line < turn->count && is_blank(turn, line))
                line++;
            turn->places[first] = line;
            line += line < turn->count && (!wants_blank || is_blank(turn, line));
        }
        first++;
    }
    return lost;
}

static struct span lines_between(const struct turn *turn, size_t from, size_t to)
{
    return from < to ? span_across(turn->lines[from], turn->lines[to - 1]) : span_of("");
}

static void fill(struct resolved *out, struct turn *turn)
{
    size_t lost = place_anyhow(turn);
    struct buf *bytes = &out->expected.bytes;

    for (size_t i = 0; i < turn->pattern.count; i++) {
        struct pattern_line *wanted = &turn->pattern.lines[i];
        size_t line = turn->places[i];

        if (i == lost && out->lost_at == NOWHERE)
            out->lost_at = bytes->len;
        if (wanted->is_any_lines) {
            buf_add(bytes, lines_between(turn, line, turn->places[i + 1]));
            continue;
        }
        if (!line_fits(bytes, turn, i, line, false) && !line_fits(bytes, turn, i, line, true)) {
            pattern_line_describe(bytes, wanted, text_of(turn, line), turn->rules);
            out->has_misfit |= pattern_line_has_holes(wanted);
        }
        buf_add_text(bytes, wanted->ends ? "\n" : "");
    }
}

static void skip_back_over_blanks(struct turn *turn)
{
    while (turn->count && is_blank(turn, turn->count - 1))
        turn->count--;
}

static size_t count_expected_lines(const struct pattern *pattern)
{
    size_t count = 0;

    for (size_t i = 0; i < pattern->count; i++)
        count += !pattern_line_is_blank(&pattern->lines[i]) && !pattern->lines[i].is_any_lines;
    return count;
}

/* Takes the program's prompt off the turn, with the blank lines before it, and returns it. It is
 * what follows the last line break. If the turn does not fit without, one whole line goes too, if
 * that stands in its place or reads as a question. */
static struct span cut_prompt(struct turn *turn)
{
    size_t all = turn->count, printed = 0;

    skip_back_over_blanks(turn);

    bool is_open = turn->count && !span_ends_with(turn->lines[turn->count - 1], "\n");

    turn->count -= is_open;
    skip_back_over_blanks(turn);
    for (size_t i = 0; i < turn->count; i++)
        printed += !is_blank(turn, i);
    if (printed > count_expected_lines(&turn->pattern) &&
        (!is_open || asks(turn->lines[turn->count - 1])) && !turn_fits(turn, true))
        turn->count--;
    skip_back_over_blanks(turn);
    return lines_between(turn, turn->count, all);
}

static void resolve_turn(struct resolved *out, struct turn *turn, struct span output, bool is_asked,
                         bool asked)
{
    bool has_free_prompt = is_asked && (turn->rules->ignored & IGNORE_PROMPTS);

    if (has_free_prompt)
        drop_prompt(&turn->pattern);
    turn_open(turn, output);

    struct span prompt = has_free_prompt && asked ? cut_prompt(turn) : span_of("");

    fill(out, turn);
    log_print(&out->expected, prompt);
    turn_release(turn);
}

/* Where a batch's program read is not seen, so each prompt that is ignored becomes any text. */
static void add_batch(struct pattern *pattern, const struct expectation *expected)
{
    for (size_t i = 0, hole = 0; i <= expected->log.typed_count; i++) {
        add_turn(pattern, expected, i, &hole);
        if (i == expected->log.typed_count || !(expected->rules.ignored & IGNORE_PROMPTS) ||
            !pattern->count || last_line(pattern)->ends)
            continue;
        pattern_drop_last_line(pattern);
        pattern_add_hole(pattern, HOLE_REGEX, span_of("[[/(.*[^[:alnum:].-])?/]]"));
    }
}

static struct log without_ignored(const struct log *actual, const struct rules *rules)
{
    struct log log = {0};

    for (size_t i = 0; i <= actual->typed_count; i++) {
        rules_add_counted(&log.bytes, log_output_before(actual, i), rules);
        if (i < actual->typed_count)
            log_type_as(&log, actual, i);
    }

    return log;
}

struct task {
    const struct expectation *expected;
    const struct log *actual;
    bool wanted_more;
};

/* A wait that is expected is written on both sides as a typed end of input. */
static struct resolved resolve_now(const struct task *task)
{
    const struct expectation *expected = task->expected;
    size_t typed = expected->rules.is_batch ? 0 : expected->log.typed_count;
    struct resolved out = {.actual = without_ignored(task->actual, &expected->rules),
                           .wanted_more = task->wanted_more && !expected->ends_waiting,
                           .lost_at = NOWHERE};

    if (task->wanted_more && expected->ends_waiting)
        log_end_input(&out.actual);
    for (size_t i = 0, hole = 0; i <= typed + expected->ends_waiting; i++) {
        struct turn turn = {.rules = &expected->rules};
        bool is_asked = i < typed + expected->ends_waiting;

        if (expected->rules.is_batch)
            add_batch(&turn.pattern, expected);
        else if (i <= typed)
            add_turn(&turn.pattern, expected, i, &hole);
        resolve_turn(&out, &turn,
                     i <= out.actual.typed_count ? log_output_before(&out.actual, i) : span_of(""),
                     is_asked, i < out.actual.typed_count);
        if (is_asked)
            log_type_as(&out.expected, &expected->log, i);
    }
    return out;
}

static void try_resolving(const void *task)
{
    resolve_now(task);
}

bool resolve(struct resolved *out, const struct expectation *expected, const struct log *actual,
             bool wanted_more)
{
    const struct task task = {expected, actual, wanted_more};

    if (expected->holes.count && !finishes_within(RESOLVE_MAX_MS, try_resolving, &task))
        return false;
    if (expected->holes.count || expected->rules.ignored || expected->rules.is_batch ||
        expected->ends_waiting)
        *out = resolve_now(&task);
    else
        *out = (struct resolved){log_copy(&expected->log), log_copy(actual), wanted_more, false,
                                 NOWHERE};
    return true;
}

void resolved_release(struct resolved *resolved)
{
    log_release(&resolved->expected);
    log_release(&resolved->actual);
}

static void keep_line(struct expectation *out, const struct pattern_line *line)
{
    struct buf spelt = {0};

    buf_add_text(&spelt, line->is_any_lines ? ANY_LINES "\n" : "");
    for (size_t i = 0; i <= line->count; i++) {
        if (i < line->count && line->parts[i].is_hole) {
            buf_add(&spelt, buf_span(&line->parts[i].text));
            continue;
        }

        struct holes holes = pattern_find_all(buf_span(&spelt));

        for (size_t k = 0; k < holes.count; k++) {
            holes.items[k].at += out->log.bytes.len;
            ARRAY_PUSH(out->holes.items, out->holes.count, holes.items[k]);
        }
        free(holes.items);
        log_print(&out->log, buf_span(&spelt));
        buf_truncate(&spelt, 0);
        log_print(&out->log, i < line->count ? buf_span(&line->parts[i].text) : span_of(""));
    }
    buf_release(&spelt);
}

/* Each line of output is written as the next line of the run that it fits, or else as itself. */
static void update_run(struct expectation *out, struct turn *turn, size_t first, size_t from,
                       size_t to)
{
    size_t end = run_end(turn, first);

    for (size_t line = from; line < to; line++) {
        size_t i = first;

        while (i < end && !((i == first || pattern_line_has_holes(&turn->pattern.lines[i])) &&
                            line_fits(NULL, turn, i, line, false)))
            i++;
        if (i < end) {
            keep_line(out, &turn->pattern.lines[i]);
            first = i + 1;
        }
        log_print(&out->log, span_from(turn->lines[line], i < end ? text_of(turn, line).len : 0));
    }
}

static void update_turn(struct expectation *out, struct turn *turn, struct span output)
{
    size_t count = turn->pattern.count;

    turn_open(turn, output);
    place_anyhow(turn);
    for (size_t first = 0; first <= count; first = run_end(turn, first) + 1) {
        size_t end = run_end(turn, first);

        if (first)
            keep_line(out, &turn->pattern.lines[first - 1]);
        update_run(out, turn, first, first ? turn->places[first] : 0,
                   end == count ? turn->count : turn->places[end]);
    }
    turn_release(turn);
}

void resolve_update(struct test_case *test, const struct log *actual)
{
    const struct expectation *old = &test->expected;
    struct log shown = without_ignored(actual, &old->rules);
    struct expectation new = {0};
    struct turn turn = {.rules = &old->rules};

    for (size_t i = 0, hole = 0; i <= old->log.typed_count; i++) {
        add_turn(&turn.pattern, old, i, &hole);
        if (!old->rules.is_batch || i == old->log.typed_count) {
            update_turn(&new, &turn, log_output_before(&shown, old->rules.is_batch ? 0 : i));
            turn = (struct turn){.rules = &old->rules};
        }
        if (i < old->log.typed_count)
            log_type_as(&new.log, &old->log, i);
    }
    case_expect(test, new.log);
    test->expected.holes = new.holes;
    log_release(&shown);
}
