#include "harness/referee/inspection.h"

#include "core/base/utf8.h"
#include "core/games/games.h"
#include "harness/case/difference.h"
#include "harness/case/message.h"
#include "harness/referee/rehearsal.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_NUMBERS = 3, /* in a line, that a charge can tell apart */
    MOST_LINES = 300, /* of a turn, that are read */
    LONGEST_LINE = 200,
    SHOWN_LINES = 3,
};

/* One side of a turn, and how far it has been read. */
struct page {
    const struct log *log;
    struct span text;
    struct lines lines;
    unsigned kinds[MOST_LINES];
    size_t at;
};

struct reading {
    struct inspection *out;
    const struct test_case *test;
    const struct game_rubric *rubric;
    size_t turn;
    struct page due, got;
    unsigned stop;   /* the symptom of a line that is missing because the program stopped; or 0 */
    unsigned hidden; /* by the findings so far */
    unsigned suspected; /* of any difference, hidden or not */
};

static const struct charge charge_for_text = {.clause = CLAUSE_TEXT};

const char *clause_name(const struct game *game, size_t index)
{
    const char *common[] = {"text", "limits", game->referee->list_deals ? "own-deal" : NULL};
    struct choices own = game->referee->rubric->clauses;

    if (index < COUNT_OF(common))
        return common[index];
    return index - COUNT_OF(common) < own.count ? choice_name(own, index - COUNT_OF(common)) : NULL;
}

/* With no arguments, the program and the engine each choose a deal of their own. */
static const struct game *engine_of(const struct test_case *test)
{
    const struct game *found;

    if (!test->game || !test->setting.args.count || test->setting.is_batch ||
        game_find(&found, test->game, &(struct error){0}) != 0)
        return NULL;
    return found->referee ? found : NULL;
}

static void play_turns(struct inspection *out, struct rehearsal *again, const struct log *log)
{
    const struct game *game = out->game;
    const struct dialogue *dialogue = &again->dialogue;
    void *before = mem_alloc(1, game->rules.state_size);
    unsigned after = 0;

    ARRAY_PUSH(out->turns, out->turn_count, TURN_OPENING);
    for (size_t i = 0; i < log->typed_count && !dialogue_is_over(dialogue); i++) {
        unsigned kinds = TURN_END_OF_INPUT;

        if (log->typed[i].is_end) {
            rehearsal_end_input(again);
        } else {
            out->has_open_input |=
                game->referee->is_open(dialogue_view(dialogue), log_typed_line(log, i));
            memcpy(before, dialogue->state, game->rules.state_size);

            int event = rehearsal_type(again, log_typed_line(log, i));

            kinds = game->referee->rubric->turn(before, dialogue->state, event);
        }
        ARRAY_PUSH(out->turns, out->turn_count, kinds | after);
        after |= kinds & TURN_BAD_LINE ? TURN_AFTER_BAD_LINE : 0;
    }
    free(before);
}

static bool is_unusual(const struct strlist *args, const struct game_rubric *rubric)
{
    size_t bytes = 0, characters = 0;

    for (size_t i = 0; i < args->count; i++) {
        bytes += strlen(args->items[i]);
        characters += utf8_length(span_of(args->items[i]));
    }
    return bytes > rubric->ordinary_bytes || characters < bytes;
}

bool inspection_open(struct inspection *out, const struct test_case *test)
{
    const struct game *game = engine_of(test);
    struct rehearsal again;

    *out = (struct inspection){0};
    if (!game || rehearsal_open(&again, game, &test->setting.args, &(struct error){0}) != 0)
        return false;
    out->game = game;
    out->is_at_limits = is_unusual(&test->setting.args, game->referee->rubric);
    play_turns(out, &again, &test->expected.log);

    bool is_engines = log_equal(&again.log, &test->expected.log) &&
                      dialogue_is_over(&again.dialogue) != test->expected.ends_waiting;

    rehearsal_release(&again);
    if (!is_engines)
        inspection_release(out);
    return is_engines;
}

static unsigned kind_of(const struct game_rubric *rubric, struct span line)
{
    const struct line_shape *shape = rubric->shapes;
    char small[LONGEST_LINE + 1] = "";

    line = span_slice(span_trim(line), 0, LONGEST_LINE);
    for (size_t i = 0; i < line.len; i++)
        small[i] = ascii_lower(line.data[i]);
    while (shape->pattern && fnmatch(shape->pattern, small, 0) != 0)
        shape++;
    return shape->pattern ? shape->line : LINE_UNKNOWN;
}

static void open_page(struct page *page, const struct game_rubric *rubric, struct span text)
{
    free(page->lines.items);
    page->text = text;
    page->at = 0;
    page->lines = lines_of(text);
    page->lines.count = page->lines.count < MOST_LINES ? page->lines.count : MOST_LINES;
    for (size_t i = 0; i < page->lines.count; i++)
        page->kinds[i] = kind_of(rubric, page->lines.items[i]);
}

/* An argument that is printed for debugging is stray text, whatever line of the game it is like. */
static void disown_echoes(struct reading *reading)
{
    const struct strlist *args = &reading->test->setting.args;
    const struct lines *due = &reading->due.lines, *got = &reading->got.lines;

    for (size_t i = 0; i < got->count; i++) {
        char *line = span_copy(span_trim(got->items[i]));
        bool is_echo = strlist_has(args, line);

        for (size_t k = 0; k < due->count; k++)
            is_echo &= !span_is(span_trim(due->items[k]), line);
        reading->got.kinds[i] = is_echo ? LINE_UNKNOWN : reading->got.kinds[i];
        free(line);
    }
}

/* The kinds of the lines that are left. */
static unsigned kinds_ahead(const struct page *page)
{
    unsigned kinds = 0;

    for (size_t i = page->at; i < page->lines.count; i++)
        kinds |= page->kinds[i];
    return kinds;
}

static size_t offset_of(const struct page *page)
{
    struct span at = page->at < page->lines.count ? page->lines.items[page->at]
                                                  : span_from(page->text, page->text.len);

    return (size_t)(at.data - buf_span(&page->log->bytes).data);
}

static const struct charge *charge_in(const struct reading *reading, unsigned turn, unsigned line,
                                      unsigned symptom, unsigned number)
{
    for (const struct charge *row = reading->rubric->charges; row->clause; row++)
        if ((!row->turns || (row->turns & turn)) && (!row->lines || (row->lines & line)) &&
            (row->symptoms ? row->symptoms & symptom : symptom != SYMPTOM_REWORDED) &&
            (!row->number || row->number == number))
            return row;
    return &charge_for_text;
}

/* As if no bad line had come before. */
static const struct charge *charge_of(const struct reading *reading, unsigned line,
                                      unsigned symptom, unsigned number)
{
    return charge_in(reading, reading->out->turns[reading->turn] & ~(unsigned)TURN_AFTER_BAD_LINE,
                     line, symptom, number);
}

/* The clauses that a line of this kind, if it is right, shows to be kept. */
static unsigned clauses_of(const struct reading *reading, unsigned line)
{
    unsigned clauses = charge_of(reading, line, SYMPTOM_MISSING, 0)->clause;

    for (unsigned number = 1; number <= MOST_NUMBERS; number++)
        clauses |= charge_of(reading, line, SYMPTOM_CHANGED, number)->clause;
    return clauses;
}

static unsigned clauses_of_turn(const struct reading *reading)
{
    unsigned clauses = 0;

    for (unsigned kinds = kinds_ahead(&reading->due); kinds; kinds &= kinds - 1)
        clauses |= clauses_of(reading, kinds & -kinds);
    return clauses;
}

/* Beside a broken rule, what looks like stray text is mostly part of that. */
static void add_finding(struct reading *reading, const struct charge *charge, unsigned symptom)
{
    struct inspection *out = reading->out;
    const struct finding *last = out->count ? &out->findings[out->count - 1] : NULL;
    bool follows = last && last->turn == reading->turn;
    bool is_new = !(reading->hidden & charge->clause) && !(follows && !charge->rule);

    if (reading->hidden & charge->clause && charge->hides != CLAUSE_ALL)
        return;
    out->count -= is_new && follows && !last->charge->rule;
    for (size_t i = 0; i < out->count; i++)
        is_new &= out->findings[i].charge != charge;
    if (is_new)
        ARRAY_PUSH(out->findings, out->count,
                   (struct finding){charge, reading->turn, offset_of(&reading->due),
                                    offset_of(&reading->got), symptom});
    reading->hidden |= reading->stop && charge->rule ? CLAUSE_ALL : charge->hides;
}

/* A bad line is blamed only for what had not gone wrong before it. */
static void note(struct reading *reading, unsigned line, unsigned symptom, unsigned number)
{
    const struct charge *charge = charge_of(reading, line, symptom, number);
    bool is_known = reading->suspected & charge->clause;

    reading->suspected |= charge->clause;
    if (!is_known && charge->rule)
        charge = charge_in(reading, reading->out->turns[reading->turn], line, symptom, number);
    add_finding(reading, charge, symptom);
}

static size_t list_numbers(struct span *numbers, struct span line)
{
    struct cursor cursor = {line, 0};
    size_t count = 0;

    for (struct term term; count <= MOST_NUMBERS && (term = term_next(&cursor)).kind;)
        if (term.kind == TERM_NUMBER)
            numbers[count++] = term.text;
    return count;
}

/* Backwards, since a line that has several gives what follows from the others first. */
static void note_change(struct reading *reading, unsigned kind, struct span due, struct span got)
{
    struct span wanted[MOST_NUMBERS + 1], printed[MOST_NUMBERS + 1];
    struct strlist inputs = {0};
    size_t count = list_numbers(wanted, due);
    bool is_picture = kind & reading->rubric->pictures, is_noted = false;

    if (is_picture || count != list_numbers(printed, got))
        count = 0;
    for (; count > 0; count--)
        if (!span_equal(wanted[count - 1], printed[count - 1])) {
            note(reading, kind, SYMPTOM_CHANGED, (unsigned)count);
            is_noted = true;
        }
    message_inputs(&inputs, reading->test, reading->turn);
    if (!is_noted)
        note(reading, kind,
             !is_picture && message_keeps_values(due, got, &inputs, &reading->test->expected.rules)
                 ? SYMPTOM_REWORDED
                 : SYMPTOM_CHANGED,
             0);
    strlist_release(&inputs);
}

/* Deals with the next line of one side or of both. */
static void read_line(struct reading *reading)
{
    struct page *due = &reading->due, *got = &reading->got;
    unsigned wanted = due->at < due->lines.count ? due->kinds[due->at] : 0;
    unsigned printed = got->at < got->lines.count ? got->kinds[got->at] : 0;

    if (wanted && printed &&
        texts_agree(due->lines.items[due->at], got->lines.items[got->at],
                    &reading->test->expected.rules)) {
        if (reading->turn && reading->hidden != CLAUSE_ALL)
            reading->out->kept |= clauses_of(reading, wanted);
    } else if (printed == wanted || (printed == LINE_UNKNOWN && wanted && !reading->stop &&
                                     !(kinds_ahead(got) & wanted))) {
        note_change(reading, wanted, due->lines.items[due->at], got->lines.items[got->at]);
    } else if (printed && !(kinds_ahead(due) & printed)) {
        if (printed == LINE_UNKNOWN)
            add_finding(reading, &charge_for_text, SYMPTOM_EXTRA);
        else
            note(reading, printed, SYMPTOM_EXTRA, 0);
        wanted = 0;
    } else {
        note(reading, wanted, reading->stop && !printed ? reading->stop : SYMPTOM_MISSING, 0);
        printed = 0;
    }
    due->at += wanted != 0;
    got->at += printed != 0;
}

/* A turn that is right from its start to its prompt counts, whatever came before or follows. */
static void read_turn(struct reading *reading, bool went_on)
{
    struct inspection *out = reading->out;
    struct span expected = log_output_before(&out->both.expected, reading->turn);
    struct span actual = log_output_before(&out->both.actual, reading->turn);
    size_t agreeing = text_agreeing(expected, actual, &reading->test->expected.rules);
    unsigned clauses = clauses_of_turn(reading);
    unsigned last = reading->due.lines.count ? reading->due.kinds[reading->due.lines.count - 1] : 0;

    out->reached |= reading->stop ? 0 : clauses;
    if (agreeing != SPAN_NOT_FOUND &&
        (agreeing == span_trim_end(actual).len || !span_ends_with(expected, "\n"))) {
        out->kept |= reading->turn ? clauses : 0;
        reading->due.at = reading->due.lines.count;
        actual = span_from(actual, agreeing);
    }
    open_page(&reading->got, reading->rubric, actual);
    disown_echoes(reading);

    while (reading->due.at < reading->due.lines.count || reading->got.at < reading->got.lines.count)
        read_line(reading);
    if (reading->stop || went_on)
        note(reading, last, went_on ? SYMPTOM_EXTRA : reading->stop, 0);
}

void inspection_read(struct inspection *inspection, const struct test_case *test,
                     const struct capture *capture, enum verdict verdict)
{
    struct resolved *both = &inspection->both;
    struct reading reading = {inspection, test, inspection->game->referee->rubric,
                              .due.log = &both->expected, .got.log = &both->actual};
    bool is_wrong = verdict >= VERDICT_WRONG &&
                    resolve(both, &test->expected, &capture->log, capture->wanted_more);

    for (; reading.turn < inspection->turn_count; reading.turn++) {
        bool is_last = reading.turn == both->actual.typed_count;

        open_page(
            &reading.due, reading.rubric,
            log_output_before(is_wrong ? &both->expected : &test->expected.log, reading.turn));
        inspection->due |= clauses_of_turn(&reading);
        if (is_last && verdict > VERDICT_WRONG)
            reading.stop = SYMPTOM_CRASHED;
        else if (is_last && reading.turn < both->expected.typed_count)
            reading.stop = SYMPTOM_ENDED;
        if (is_wrong && reading.turn <= both->actual.typed_count)
            read_turn(&reading, is_last && both->wanted_more);
    }
    inspection->kept &= ~reading.suspected;
    if (verdict < VERDICT_WRONG)
        inspection->kept = inspection->reached = inspection->due;
    else if (!inspection->count)
        ARRAY_PUSH(inspection->findings, inspection->count,
                   (struct finding){.charge = &charge_for_text});
    free(reading.due.lines.items);
    free(reading.got.lines.items);
}

const struct finding *inspection_find(const struct inspection *inspection, unsigned clauses)
{
    for (size_t i = 0; i < inspection->count; i++)
        if (inspection->findings[i].charge->clause & clauses)
            return &inspection->findings[i];
    return NULL;
}

void inspection_point_at(struct judgement *judgement, const struct inspection *inspection,
                         const struct finding *finding, const struct rules *rules)
{
    const struct resolved *both = &inspection->both;
    struct parting at = {{&both->expected, finding->expected_at, finding->turn},
                         {&both->actual, finding->actual_at, finding->turn}};
    struct buf reason = {0};

    if (!finding->symptom ||
        (finding == inspection->findings && finding->turn == judgement->difference.turn &&
         (judgement->verdict == VERDICT_WRONG || finding->symptom == SYMPTOM_CRASHED)))
        return;
    parting_advance(&at, rules);
    difference_release(&judgement->difference);
    if (finding->symptom != SYMPTOM_CRASHED) {
        if (!explain_whole_lines(&reason, &at, rules))
            explain_text(&reason, at, both->wanted_more);
        free(judgement->reason);
        judgement->reason = buf_take(&reason);
    }
    judgement->difference = difference_at(at, SHOWN_LINES);
}

void inspection_release(struct inspection *inspection)
{
    free(inspection->turns);
    free(inspection->findings);
    resolved_release(&inspection->both);
    *inspection = (struct inspection){0};
}
