#include "harness/report/page.h"

#include "core/base/utf8.h"
#include "harness/format/escape.h"
#include "harness/format/html.h"
#include "harness/report/cases.h"

#include <stdlib.h>
#include <string.h>

void page_badge(struct buf *out, enum verdict verdict)
{
    const char *mood = verdict == VERDICT_PASS                               ? "good"
                       : verdict < VERDICT_WRONG || verdict == VERDICT_ERROR ? "warn"
                                                                             : "bad";

    buf_printf(out, "<span class=\"badge %s\">%s</span>", mood, verdict_names[verdict]);
}

void page_link(struct buf *out, const struct student_result *result)
{
    char *name = student_file_name(result->id);

    buf_add_text(out, "<a href=\"" PAGES_STUDENTS "/");
    escape_markup(out, span_of(name));
    buf_add_text(out, ".html\">");
    escape_markup(out, span_of(result->name));
    buf_add_text(out, "</a>");
    if (strcmp(result->id, result->name) != 0)
        html_element(out, "span class=\"muted\"", " %s", result->id);
    free(name);
}

void page_card(struct buf *out, const char *label, const char *format, ...)
{
    struct buf value = {0};
    va_list args;

    va_start(args, format);
    buf_vprintf(&value, format, args);
    va_end(args);
    buf_add_text(out, "<div>");
    html_element(out, "dt", "%s", label);
    html_element(out, "dd", "%s", buf_text(&value));
    buf_add_text(out, "</div>\n");
    buf_release(&value);
}

void page_list(struct buf *out, const char *heading, const struct strlist *items)
{
    if (items->count == 0)
        return;
    html_element(out, "h2", "%s", heading);
    buf_add_text(out, "\n<ul>\n");
    for (size_t i = 0; i < items->count; i++)
        html_element(out, "li", "%s", items->items[i]);
    buf_add_text(out, "\n</ul>\n");
}

static void add_spaced(struct buf *out, struct span text)
{
    struct buf spaced = {0};

    escape_spaces(&spaced, text);
    escape_markup(out, buf_span(&spaced));
    buf_release(&spaced);
}

/* How many bytes two lines start with in common, in whole characters. */
static size_t common_start(struct span line, struct span other)
{
    struct span rest = line;
    size_t same = 0;

    while (rest.len && other.len && utf8_next(&rest) == utf8_next(&other))
        same = line.len - rest.len;
    return same;
}

/* On the first row, marks what follows the part that both sides share. */
static void add_side(struct buf *out, const struct strlist *lines, const struct strlist *others,
                     size_t row)
{
    if (row >= lines->count) {
        buf_add_text(out, row ? "<td></td>" : "<td><i>no more output</i></td>");
        return;
    }

    struct span line = span_of(lines->items[row]);
    size_t same =
        row ? line.len : common_start(line, span_of(others->count ? others->items[0] : ""));

    buf_add_text(out, "<td>");
    add_spaced(out, span_slice(line, 0, same));
    if (row == 0) {
        buf_add_text(out, "<mark>");
        add_spaced(out, span_from(line, same));
        buf_add_text(out, "</mark>");
    }
    buf_add_text(out, "</td>");
}

static void add_difference(struct buf *out, const struct difference *difference)
{
    const struct strlist *expected = &difference->expected, *actual = &difference->actual;

    buf_add_text(out,
                 "<table class=\"difference\">\n<thead><tr><th class=\"number\">Output line</th>"
                 "<th>Expected</th>");
    html_element(out, "th", "%s", difference->file ? difference->file : "The program's screen");
    buf_add_text(out, "</tr></thead>\n<tbody>\n");
    for (size_t i = 0; i < difference->context.count; i++) {
        buf_printf(out, "<tr class=\"muted\"><td class=\"number\">%zu</td>",
                   difference->line - difference->context.count + i);
        for (int side = 0; side < 2; side++) {
            buf_add_text(out, "<td>");
            add_spaced(out, span_of(difference->context.items[i]));
            buf_add_text(out, "</td>");
        }
        buf_add_text(out, "</tr>\n");
    }
    for (size_t row = 0; row == 0 || row < expected->count || row < actual->count; row++) {
        buf_printf(out, "<tr%s><td class=\"number\">%s%zu</td>", row ? "" : " class=\"first\"",
                   row ? "" : "▶ ", difference->line + row);
        add_side(out, expected, actual, row);
        add_side(out, actual, expected, row);
        buf_add_text(out, "</tr>\n");
    }
    buf_add_text(out, "</tbody>\n</table>\n");
}

void page_failure(struct buf *out, const struct case_result *played)
{
    const struct example *example = &played->example;
    const struct judgement *judgement = example->game ? &example->judgement : &played->judgement;
    struct buf typed = {0}, details = {0};

    if (example->rule)
        html_element(out, "p class=\"reason\"", "The rule: %s.", example->rule);
    if (example->game)
        html_element(out, "p", "A game that shows it: %s", example->game);
    if (judgement->reason)
        html_element(out, "p class=\"reason\"", "%s", judgement->reason);
    strlist_join(&details, &judgement->details, "\n");
    if (details.len)
        html_element(out, "pre", "%s", buf_text(&details));
    buf_release(&details);
    if (judgement->difference.line == 0)
        return;
    add_difference(out, &judgement->difference);
    difference_write_typed(&typed, &judgement->difference);
    html_element(out, "p class=\"muted\"", "Each · is a space. Typed so far: %s", buf_text(&typed));
    buf_add_byte(out, '\n');
    buf_release(&typed);
}
