#include "harness/report/student_page.h"

#include "core/base/words.h"
#include "harness/case/transcript.h"
#include "harness/format/escape.h"
#include "harness/format/html.h"
#include "harness/os/asset.h"
#include "harness/report/cases.h"
#include "harness/report/feedback.h"
#include "harness/report/marks_table.h"
#include "harness/report/page.h"

#include <stdlib.h>

enum {
    MAX_SHOWN_SOURCE_BYTES = 200000
};

/* The teacher's own paths are of no use to a student, and name the class. */
static char *check_command(const struct student_page *page)
{
    struct buf command = {0};

    buf_add_text(&command, "playtest check ");
    words_quote(&command, page->assignment);
    buf_add_text(&command, " YOUR-FOLDER");
    return buf_take(&command);
}

static char *transcript_name(const struct student_page *page)
{
    char *stem = student_file_name(page->result->id);
    char *name = string_printf("%s" TRANSCRIPT_SUFFIX, stem);

    free(stem);
    return name;
}

static void write_headline(struct buf *out, const struct student_result *result)
{
    buf_add_text(out, "<dl class=\"cards\">\n");
    page_card(out, "Verdict", "%s", verdict_names[result->verdict]);
    if (result->has_score)
        page_card(out, result->is_provisional ? "Score so far" : "Score", "%s of %s",
                  mark_text(result->score).text, mark_text(result->max_score).text);
    else
        page_card(out, "Score", "not graded");
    if (result->language)
        page_card(out, "Language", "%s", result->language);
    if (result->late)
        page_card(out, "Handed in", "late");
    buf_add_text(out, "</dl>\n");
    if (!result->case_count || !result->cases[0].standing.metric)
        html_element(out, "p class=\"reason\"", "%s.", verdict_meanings[result->verdict]);
    if (result->override)
        html_element(out, "p class=\"reason\"", "%s", result->override);
    if (result->problem)
        html_element(out, "pre", "%s", result->problem);
}

static void write_marks(struct buf *out, const struct student_result *result)
{
    struct strlist cells = {0};

    marks_table_cells(&cells, result);
    if (cells.count == 0)
        return;
    buf_add_text(out, "\n<h2>Marks</h2>\n");
    html_open_table(out, (const char *const[]){result->rule_count ? "Rule" : "Group",
                                               result->rule_count ? ">Result" : ">Cases right",
                                               ">Points", NULL});
    for (size_t i = 0; i < cells.count; i += MARKS_TABLE_COLUMNS) {
        bool has_cases = *cells.items[i + 1];

        buf_add_text(out, "<tr>");
        html_element(out, has_cases ? "td" : "td colspan=\"2\"", "%s", cells.items[i]);
        if (has_cases)
            html_element(out, "td class=\"number\"", "%s", cells.items[i + 1]);
        html_element(out, "td class=\"number\"", "%s", cells.items[i + 2]);
        buf_add_text(out, "</tr>\n");
    }
    buf_printf(out, "<tr><th colspan=\"2\">Total</th><th class=\"number\">%s of %s</th></tr>\n",
               mark_text(result->score).text, mark_text(result->max_score).text);
    html_close_table(out);
    strlist_release(&cells);
}

/* The page may be all that the student is sent, so the file is in the link itself. */
static void write_download(struct buf *out, const char *name, const char *transcript)
{
    buf_add_text(out, ", save <a download=\"");
    escape_markup(out, span_of(name));
    buf_add_text(out, "\" href=\"data:application/octet-stream,");
    for (const char *byte = transcript; *byte; byte++)
        buf_printf(out, ascii_is_letter(*byte) ? "%c" : "%%%02X", (unsigned char)*byte);
    buf_add_text(out, "\">this game</a> and run");
}

static void write_failure(struct buf *out, const struct student_result *result,
                          const struct case_result *played, const struct feedback_style *style)
{
    char *command = feedback_command(result, played, style);
    char *title = case_title(played, student_result_lost_rule(result, played));

    buf_add_text(out, "<section class=\"failure\"><h3>");
    page_badge(out, played->judgement.verdict);
    html_element(out, "span", " %s", title);
    free(title);
    buf_add_text(out, "</h3>\n");
    page_failure(out, played);
    if (command) {
        buf_add_text(out, "<p>To see it again");
        if (played->example.transcript)
            write_download(out, style->saved, played->example.transcript);
        buf_add_text(out, ": ");
        html_element(out, "code", "%s", command);
        buf_add_text(out, "</p>\n");
    }
    buf_add_text(out, "</section>\n");
    free(command);
}

static void write_failures(struct buf *out, const struct student_page *page)
{
    struct shown_failures shown = feedback_choose_shown(page->result);
    char *command = check_command(page), *saved = transcript_name(page);

    buf_add_text(out, shown.count ? "<h2>What to fix first</h2>\n" : "");
    for (size_t i = 0; i < shown.count; i++)
        write_failure(
            out, page->result, shown.cases[i],
            &(struct feedback_style){.command = command, .saved = saved, .saves_each = true});
    free(saved);
    free(command);
}

static void write_cases(struct buf *out, const struct student_result *result)
{
    buf_add_text(out, "<details open><summary>Every case</summary>\n");
    html_open_table(out, (const char *const[]){"Case", "Verdict", "Reason", NULL});
    for (size_t i = 0; i < result->case_count; i++) {
        const struct case_result *played = &result->cases[i];

        buf_add_text(out, "<tr>");
        html_element(out, "td class=\"name\"", "%s", played->name);
        buf_add_text(out, played->skipped ? "<td>skipped" : "<td>");
        if (!played->skipped)
            page_badge(out, played->judgement.verdict);
        buf_add_text(out, "</td>");
        html_element(out, "td", "%s", played->judgement.reason ? played->judgement.reason : "");
        buf_add_text(out, "</tr>\n");
    }
    html_close_table(out);
    buf_add_text(out, "</details>\n");
}

static struct span shown_part(const struct named_file *file)
{
    return span_slice(buf_span(&file->bytes), 0, MAX_SHOWN_SOURCE_BYTES);
}

static const char *shortened(const struct named_file *file)
{
    return file->bytes.len > MAX_SHOWN_SOURCE_BYTES ? " (only the start)" : "";
}

static void write_source(struct buf *out, const struct named_file *file)
{
    html_element(out, "h3", "%s%s", file->path, shortened(file));
    buf_add_text(out, "\n<pre class=\"source\">");
    for (struct span rest = shown_part(file); rest.len;) {
        buf_add_text(out, "<span>");
        escape_markup(out, span_cut(&rest, '\n'));
        buf_add_text(out, "\n</span>");
    }
    buf_add_text(out, "</pre>\n");
}

void student_page_write_html(struct buf *out, const struct student_page *page)
{
    const struct student_result *result = page->result;
    char *label = student_label(result->name, result->id);
    char *title = string_printf("%s: %s", page->title, label);
    struct strlist slips = {0};

    html_open(out, title, asset_find("harness/report/assets/grading.css"), (struct span){0});
    write_headline(out, result);
    write_marks(out, result);
    page_list(out, "Notes", &result->notes);
    write_failures(out, page);
    feedback_list_slips(&slips, result);
    page_list(out, "Slips, each charged once", &slips);
    strlist_release(&slips);
    page_list(out, "Repairs made", &result->repairs);
    if (!result->problem)
        write_cases(out, result);
    buf_add_text(out, page->code->count ? "<h2>The source that was graded</h2>\n" : "");
    for (size_t i = 0; i < page->code->count; i++)
        write_source(out, &page->code->items[i]);
    html_close(out);
    free(title);
    free(label);
}

void student_page_write_text(struct buf *out, const struct student_page *page)
{
    const struct example *example = student_result_example(page->result);
    char *command = check_command(page), *saved = transcript_name(page);

    escape_line(out, span_of(page->title));
    buf_add_text(out, ": ");
    feedback_write_text(out, page->result,
                        &(struct feedback_style){.command = command, .saved = saved});
    if (example) {
        buf_printf(out, "\n==== Save these lines as %s ====\n", saved);
        escape_text(out, span_of(example->transcript));
    }
    for (size_t i = 0; i < page->code->count; i++) {
        const struct named_file *file = &page->code->items[i];

        buf_add_text(out, "\n==== ");
        escape_line(out, span_of(file->path));
        buf_printf(out, "%s ====\n", shortened(file));
        escape_text(out, shown_part(file));
    }
    free(saved);
    free(command);
}

void student_page_write_transcript(struct buf *out, const struct student_page *page)
{
    const struct example *example = student_result_example(page->result);

    buf_add_text(out, example ? example->transcript : "");
}
