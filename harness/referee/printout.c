#include "harness/referee/printout.h"

#include "core/base/text.h"
#include "core/base/utf8.h"
#include "harness/referee/rehearsal.h"

#include <stdlib.h>

enum {
    LONGEST_QUOTE = 100,
    MOST_SPOTTED_DEALS = 8,
};

/* The lines of a printout, without trailing spaces. */
struct sheet {
    const struct game *game;
    struct span *lines;
    size_t count;
    struct script_list deals;
    struct buf opening;    /* the first line of every game */
    struct buf vocabulary; /* lines that the game prints, each between line ends */
};

/* How far one deal explains a sheet. */
struct reading {
    size_t next;         /* the first line that it does not explain */
    const char *outcome; /* NULL unless it explains a whole game */
    struct buf detail;   /* how the game went, or else the line that was due */
    struct buf prompt;   /* the last */
    size_t open_line;    /* from 1, if what was last typed is left open by the handout */
    bool is_ambiguous;   /* another deal gets as far, and wants another line */
};

static void release_reading(struct reading *reading)
{
    buf_release(&reading->detail);
    buf_release(&reading->prompt);
}

/* Takes the whole lines of *output that the sheet has next. A shell's prompt may share the first
 * line of a game. */
static bool match_lines(struct reading *reading, const struct sheet *sheet, struct span *output,
                        size_t start)
{
    for (; span_count(*output, '\n'); reading->next++) {
        struct span due = span_trim_end(span_cut(output, '\n'));

        if (reading->next != start &&
            (reading->next == sheet->count || !span_equal(sheet->lines[reading->next], due))) {
            buf_add(&reading->detail, due);
            return false;
        }
    }
    return true;
}

/* Gives what was typed after the prompt on the sheet's next line. */
static bool match_prompt(struct span *typed, struct reading *reading, const struct sheet *sheet,
                         struct span prompt)
{
    struct span line = reading->next < sheet->count ? sheet->lines[reading->next] : span_of("");

    buf_truncate(&reading->prompt, 0);
    buf_add(&reading->prompt, span_trim_end(prompt));
    if (!span_equal(line, span_trim_end(prompt)) && !span_has_start(line, prompt)) {
        buf_add(&reading->detail, prompt);
        return false;
    }
    *typed = span_from(line, prompt.len);
    reading->next++;
    return true;
}

static struct reading read_game(const struct sheet *sheet, size_t start, const struct strlist *args)
{
    const struct game_referee *referee = sheet->game->referee;
    struct reading reading = {.next = start};
    struct dialogue dialogue;
    struct buf output = {0};

    if (dialogue_open(&dialogue, &output, sheet->game, args, &(struct error){0}) != 0)
        return reading;
    for (struct span rest = buf_span(&output), typed; match_lines(&reading, sheet, &rest, start);
         rest = buf_span(&output)) {
        if (dialogue_is_over(&dialogue))
            reading.outcome = referee->outcome(&reading.detail, dialogue_view(&dialogue));
        if (reading.outcome || !match_prompt(&typed, &reading, sheet, rest))
            break;
        reading.open_line = referee->is_open(dialogue_view(&dialogue), typed) ? reading.next : 0;
        buf_truncate(&output, 0);
        dialogue_type(&dialogue, &output, typed);
    }
    dialogue_release(&dialogue);
    buf_release(&output);
    return reading;
}

/* By the listed deal that explains the most. */
static struct reading read_best(const struct sheet *sheet, size_t start)
{
    struct reading best = read_game(sheet, start, &sheet->deals.items[0].args);

    for (size_t i = 1; i < sheet->deals.count && !best.outcome; i++) {
        struct reading other = read_game(sheet, start, &sheet->deals.items[i].args);

        if (other.outcome || other.next > best.next) {
            release_reading(&best);
            best = other;
            continue;
        }
        best.is_ambiguous |=
            other.next == best.next && !span_equal(buf_span(&other.detail), buf_span(&best.detail));
        release_reading(&other);
    }
    return best;
}

/* The next line, from `from` on, that opens a game; count if there is none. */
static size_t find_opening(const struct sheet *sheet, size_t from)
{
    while (from < sheet->count && !span_ends_with(sheet->lines[from], buf_text(&sheet->opening)))
        from++;
    return from;
}

static void add_quoted(struct buf *out, struct span line)
{
    struct span shown = utf8_first(line, LONGEST_QUOTE);

    if (line.len)
        buf_printf(out, "\"%.*s%s\"", SPAN_ARGS(shown), shown.len < line.len ? "..." : "");
    else
        buf_add_text(out, "an empty line");
}

/* Says so if the game is right for a deal that it gives away, which is then not a listed one. */
static bool explain_unlisted(struct buf *out, const struct sheet *sheet, size_t start)
{
    const struct game_referee *referee = sheet->game->referee;
    size_t tried = 0;
    bool is_right = false;

    for (size_t line = find_opening(sheet, start + 1);
         referee->spot_deal && !is_right && tried < MOST_SPOTTED_DEALS && line-- > start;) {
        struct strlist args = {0};

        referee->spot_deal(&args, sheet->lines[line]);
        if (args.count == 0)
            continue;

        struct reading reading = read_game(sheet, start, &args);

        tried++;
        is_right = reading.outcome != NULL;
        if (is_right)
            buf_printf(out,
                       "the game is right for \"%s\", but that is not %s; play with no "
                       "arguments",
                       args.items[0], referee->listed);
        release_reading(&reading);
        strlist_release(&args);
    }
    return is_right;
}

static char *explain(const struct sheet *sheet, size_t start, const struct reading *reading)
{
    struct buf text = {0};

    if (reading->next == sheet->count)
        return string_copy("the printout stops before the game is over");
    add_quoted(&text, sheet->lines[reading->next]);
    buf_add_text(&text, " cannot be right: ");
    if (explain_unlisted(&text, sheet, start))
        return buf_take(&text);
    buf_printf(&text, "with %s, it would be %s", sheet->game->referee->listed,
               reading->is_ambiguous ? "a line such as " : "");
    add_quoted(&text, buf_span(&reading->detail));
    if (reading->open_line)
        buf_printf(&text,
                   "; but the handout leaves open what was typed on line %zu, so play again "
                   "without it",
                   reading->open_line);
    return buf_take(&text);
}

static bool is_game_text(const struct sheet *sheet, const struct reading *reading, struct span line)
{
    char *whole = string_printf("\n%.*s\n", SPAN_ARGS(line));
    bool is_printed = span_has(buf_span(&sheet->vocabulary), whole);

    free(whole);
    return line.len && (is_printed || span_starts_with(line, buf_text(&reading->prompt)));
}

/* Adds the game that starts at a line, and returns where the next one does. */
static size_t add_game(struct printout *out, const struct sheet *sheet, size_t start)
{
    struct reading reading = read_best(sheet, start);
    struct printed_game game = {reading.outcome, NULL, start + 1};
    size_t next = find_opening(sheet, reading.next), line = reading.next;
    struct buf surplus = {0};

    while (game.outcome && line < next && !is_game_text(sheet, &reading, sheet->lines[line]))
        line++;
    if (!game.outcome) {
        game = (struct printed_game){NULL, explain(sheet, start, &reading), line + 1};
    } else if (line < next) {
        add_quoted(&surplus, sheet->lines[line]);
        buf_printf(&surplus, " cannot be right: the game was over at line %zu", reading.next);
        game = (struct printed_game){NULL, buf_take(&surplus), line + 1};
    } else {
        game.detail = buf_take(&reading.detail);
    }
    ARRAY_PUSH(out->games, out->count, game);
    release_reading(&reading);
    return game.outcome ? next : sheet->count;
}

/* The edge games meet every rule, so between them they print every fixed line. */
static int learn_text(struct sheet *sheet, struct error *err)
{
    const struct game_referee *referee = sheet->game->referee;
    struct choices rows = referee->sets[0].rows;
    struct rng rng = {0};
    int rc = 0;

    for (size_t i = 0; rc == 0 && i < rows.count; i++) {
        struct script script = {0};
        struct test_case game = {0};

        referee->make_edge(&script, choice_row(rows, i), &rng);
        rc = rehearse(&game, sheet->game, &script, err);
        for (struct span rest = buf_span(&game.expected.log.bytes); rest.len;) {
            struct span line = span_trim_end(span_cut(&rest, '\n'));

            buf_printf(&sheet->vocabulary, "\n%.*s\n", SPAN_ARGS(line));
            if (sheet->opening.len == 0)
                buf_add(&sheet->opening, line);
        }
        case_release(&game);
        script_release(&script);
    }
    return rc;
}

static void verify_sheet(struct printout *out, struct sheet *sheet, struct span text)
{
    for (text = span_trim_end(text); text.len;)
        ARRAY_PUSH(sheet->lines, sheet->count, span_trim_end(span_cut(&text, '\n')));
    sheet->game->referee->list_deals(&sheet->deals);
    *out = (struct printout){0};
    for (size_t start = find_opening(sheet, 0); start < sheet->count;)
        start = add_game(out, sheet, start);
    if (out->count == 0) {
        char *why =
            string_printf("no game starts here: no line is \"%s\"", buf_text(&sheet->opening));

        ARRAY_PUSH(out->games, out->count, (struct printed_game){NULL, why, 1});
    }
}

int printout_check_game(const struct game *game, struct error *err)
{
    if (game->referee && game->referee->list_deals)
        return 0;
    return error_input(err,
                       "%s has no list of deals to hold a printout against; check the "
                       "program itself with \"playtest check\"",
                       game->name);
}

int printout_verify(struct printout *out, const struct game *game, struct span file,
                    const char *path, struct error *err)
{
    struct sheet sheet = {.game = game};
    struct text_reader reader;

    if (text_reader_open(&reader, file, path, PRINTOUT_MAX_BYTES, err) != 0)
        return -1;
    text_reader_make_spaces_plain(&reader);

    int rc = learn_text(&sheet, err);

    if (rc == 0)
        verify_sheet(out, &sheet, reader.rest);
    free(sheet.lines);
    script_list_release(&sheet.deals);
    buf_release(&sheet.opening);
    buf_release(&sheet.vocabulary);
    text_reader_release(&reader);
    return rc;
}

void printout_release(struct printout *printout)
{
    for (size_t i = 0; i < printout->count; i++)
        free(printout->games[i].detail);
    free(printout->games);
    *printout = (struct printout){0};
}
