#include "harness/report/class_page.h"

#include "core/base/letter.h"
#include "core/base/mem.h"
#include "harness/format/chart.h"
#include "harness/format/escape.h"
#include "harness/format/html.h"
#include "harness/languages/program.h"
#include "harness/os/asset.h"
#include "harness/report/cases.h"
#include "harness/report/page.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    SCORE_BARS = 11 /* 0 to 9%, ..., 90 to 99%, and full marks */
};

struct student_row {
    struct buf order, markup;
};

struct case_tally {
    char *name, *group;
    size_t played, passed, misspaced;
};

/* Students whose first failure is the same, so that one comment serves them all. */
struct shared_failure {
    char *key;
    size_t count;
    struct buf heading, names, details;
};

static void add_row(struct buf *out, const struct student_result *result, const char *reason)
{
    buf_add_text(out, "<tr><td>");
    page_link(out, result);
    buf_printf(out, "%s</td><td data-order=\"%d\">",
               result->late ? " <span class=\"badge warn\">late</span>" : "", result->verdict);
    page_badge(out, result->verdict);
    buf_printf(out, "</td><td class=\"number\" data-order=\"%" PRId64 "\">%s%s</td>",
               result->has_score ? result->score : -1,
               result->has_score ? mark_text(result->score).text : "not graded",
               result->has_score && result->is_provisional ? " so far"
               : result->override                          ? " (set)"
                                                           : "");
    html_element(out, "td", "%s", result->language ? result->language : "");
    buf_add_text(out, "<td>");
    escape_markup(out, span_of(reason));
    if (result->override)
        html_element(out, "p class=\"reason override\"", "%s", result->override);
    buf_add_text(out, "</td></tr>\n");
}

static void tally_cases(struct class_page *page, const struct student_result *result)
{
    for (size_t i = 0; i < result->case_count; i++) {
        const struct case_result *played = &result->cases[i];
        const struct group_result *group = &result->groups[played->group];

        if (i == page->case_count)
            ARRAY_PUSH(
                page->cases, page->case_count,
                (struct case_tally){
                    .name = string_copy(played->name),
                    .group = string_printf("%s%s", group->name, group->hidden ? " (hidden)" : "")});
        if (played->skipped || played->judgement.verdict >= VERDICT_BUILD)
            continue;
        page->cases[i].played++;
        page->cases[i].passed += played->judgement.verdict == VERDICT_PASS;
        page->cases[i].misspaced += case_result_earns_points(played) && case_result_failed(played);
    }
}

/* One mistake is the same wherever it stands in a file. */
static struct span mistake_in(const char *problem)
{
    struct span line = build_failure_line(problem);
    size_t error = span_find(line, span_of("error: "));

    line = span_from(line, error == SPAN_NOT_FOUND ? 0 : error + strlen("error: "));
    line = span_slice(line, 0, span_find(line, span_of(" (detected at line ")));
    return span_slice(line, 0, span_find(line, span_of(" on line ")));
}

/* javac names what it misses on a later line. A crash's reason is the same for every exception, so
 * the output counts too. */
static char *failure_key(const struct student_result *result, const struct case_result *first,
                         const char *reason)
{
    if (first && student_result_lost_rule(result, first))
        return string_copy(reason);
    if (first) {
        const struct difference *difference = &first->judgement.difference;

        return string_printf("%d %s %zu %s", result->verdict,
                             first->judgement.reason ? first->judgement.reason : reason,
                             difference->line,
                             difference->actual.count ? difference->actual.items[0] : "");
    }

    const char *problem = result->problem ? result->problem : reason;
    struct span rest = span_from_text(span_of(problem), "symbol: "), symbol = span_cut(&rest, '\n');

    return string_printf("%d %.*s %.*s", result->verdict, SPAN_ARGS(mistake_in(problem)),
                         SPAN_ARGS(symbol));
}

static void describe_failure(struct shared_failure *failure, const struct student_result *result,
                             const struct case_result *first)
{
    page_badge(&failure->heading, result->verdict);
    if (first) {
        char *title = case_title(first, student_result_lost_rule(result, first));

        html_element(&failure->heading, "span", " %s", title);
        free(title);
        if (first->example.is_smaller)
            html_element(&failure->details, "p class=\"muted\"", "As %s has it:", result->name);
        page_failure(&failure->details, first);
    } else if (result->problem) {
        html_element(&failure->heading, "span", " %.*s", SPAN_ARGS(mistake_in(result->problem)));
        html_element(&failure->details, "p class=\"muted\"", "As %s has it:", result->name);
        html_element(&failure->details, "pre", "%s", result->problem);
    }
}

static void tally_failure(struct class_page *page, const struct student_result *result,
                          const char *reason)
{
    const struct case_result *first = result->problem ? NULL : student_result_first_failure(result);
    char *key = failure_key(result, first, reason);
    size_t at = 0;

    while (at < page->failure_count && strcmp(page->failures[at].key, key) != 0)
        at++;
    if (at == page->failure_count) {
        ARRAY_PUSH(page->failures, page->failure_count,
                   (struct shared_failure){.key = string_copy(key)});
        describe_failure(&page->failures[at], result, first);
    }
    buf_add_text(&page->failures[at].names, page->failures[at].count++ ? ", " : "");
    page_link(&page->failures[at].names, result);
    free(key);
}

void class_page_add(struct class_page *page, const struct student_result *result)
{
    struct buf reason = {0};
    struct student_row row = {0};

    student_result_reason(&reason, result);
    letters_fold(&row.order, span_of(result->name));
    buf_printf(&row.order, "\t%s", result->id);
    add_row(&row.markup, result, buf_text(&reason));
    ARRAY_PUSH(page->rows, page->student_count, row);
    page->verdicts[result->verdict]++;
    page->unmarked += result->is_provisional;
    page->max_score = result->max_score;
    if (result->has_score)
        ARRAY_PUSH(page->scores, page->score_count, result->score);
    tally_cases(page, result);
    leaderboard_add(&page->leaderboard, result);
    if (result->verdict != VERDICT_PASS)
        tally_failure(page, result, buf_text(&reason));
    buf_release(&reason);
}

static int by_score(const void *a, const void *b)
{
    int64_t left = *(const int64_t *)a, right = *(const int64_t *)b;

    return (left > right) - (left < right);
}

static void write_cards(struct buf *out, struct class_page *page)
{
    size_t count = page->score_count;
    int64_t total = 0;

    buf_add_text(out, "<dl class=\"cards\">\n");
    page_card(out, "Students", "%zu", page->student_count);
    page_card(out, "Passed", "%zu", page->verdicts[VERDICT_PASS]);
    if (count) {
        qsort(page->scores, count, sizeof *page->scores, by_score);
        for (size_t i = 0; i < count; i++)
            total += page->scores[i];
        page_card(out, "Mean", "%s of %s",
                  mark_text((total + (int64_t)count / 2) / (int64_t)count).text,
                  mark_text(page->max_score).text);
        page_card(out, "Median", "%s",
                  mark_text((page->scores[(count - 1) / 2] + page->scores[count / 2]) / 2).text);
    }
    if (count < page->student_count)
        page_card(out, "Not graded", "%zu", page->student_count - count);
    if (page->unmarked)
        page_card(out, "To mark by hand", "%zu", page->unmarked);
    buf_add_text(out, "</dl>\n");
}

static void write_share(struct buf *out, size_t part, size_t whole)
{
    size_t percent = whole ? part * 100 / whole : 0; /* down, so that only all is 100% */

    buf_printf(out,
               "<td class=\"share\" data-order=\"%zu\"><span><b style=\"width:%zu%%\"></b></span> "
               "%zu%%</td>",
               percent, percent, percent);
}

static void write_distribution(struct buf *out, const struct class_page *page)
{
    double heights[SCORE_BARS] = {0};

    for (size_t i = 0; i < page->score_count; i++)
        heights[page->scores[i] >= page->max_score
                    ? SCORE_BARS - 1
                    : page->scores[i] * (SCORE_BARS - 1) / page->max_score]++;
    buf_add_text(out, "<div class=\"overview\">\n");
    chart_histogram(
        out, (struct chart_labels){"Score distribution", "score, as a percentage", "students"},
        (struct chart_bars){
            .heights = heights, .count = SCORE_BARS, .width = 10, .ends_in_one = true, .top = 4});
    html_open_table(out, (const char *const[]){"Verdict", ">Students", "Share", NULL});
    for (enum verdict verdict = 0; verdict < VERDICT_COUNT; verdict++) {
        if (page->verdicts[verdict] == 0)
            continue;
        buf_printf(out, "<tr><td data-order=\"%d\">", verdict);
        page_badge(out, verdict);
        buf_printf(out, "</td><td class=\"number\">%zu</td>", page->verdicts[verdict]);
        write_share(out, page->verdicts[verdict], page->student_count);
        buf_add_text(out, "</tr>\n");
    }
    html_close_table(out);
    buf_add_text(out, "</div>\n");
}

static int by_name(const void *a, const void *b)
{
    const struct student_row *left = a, *right = b;

    return strverscmp(buf_text(&left->order), buf_text(&right->order));
}

static void write_students(struct buf *out, struct class_page *page)
{
    if (page->student_count)
        qsort(page->rows, page->student_count, sizeof *page->rows, by_name);
    buf_add_text(out, "<h2>Students</h2>\n<section id=\"students\">\n");
    html_open_table(out, (const char *const[]){"Student", "Verdict", ">Score", "Language",
                                               "First failure", NULL});
    for (size_t i = 0; i < page->student_count; i++)
        buf_add(out, buf_span(&page->rows[i].markup));
    html_close_table(out);
    buf_add_text(out, "</section>\n");
}

static int by_count(const void *a, const void *b)
{
    const struct shared_failure *left = a, *right = b;

    if (left->count != right->count)
        return left->count < right->count ? 1 : -1;
    return strcmp(left->key, right->key);
}

static void write_failures(struct buf *out, struct class_page *page)
{
    if (page->failure_count == 0)
        return;
    qsort(page->failures, page->failure_count, sizeof *page->failures, by_count);
    buf_add_text(out, "<h2 id=\"failures\">Students with the same first failure</h2>\n");
    for (size_t i = 0; i < page->failure_count; i++) {
        const struct shared_failure *failure = &page->failures[i];

        buf_printf(
            out, "<section class=\"failure\"><h3>%zu student%s: %s</h3>\n<p>%s</p>\n%s</section>\n",
            failure->count, failure->count == 1 ? "" : "s", buf_text(&failure->heading),
            buf_text(&failure->names), buf_text(&failure->details));
    }
}

static void write_cases(struct buf *out, const struct class_page *page)
{
    buf_add_text(out, "<h2 id=\"cases\">Pass rate per case</h2>\n");
    html_open_table(out, (const char *const[]){"Case", "Group", ">Played by", ">Passed",
                                               ">Only a slip", "Pass rate", NULL});
    for (size_t i = 0; i < page->case_count; i++) {
        const struct case_tally *tally = &page->cases[i];

        buf_add_text(out, "<tr>");
        html_element(out, "td", "%s", tally->name);
        html_element(out, "td", "%s", tally->group);
        buf_printf(out,
                   "<td class=\"number\">%zu</td><td class=\"number\">%zu</td><td "
                   "class=\"number\">%zu</td>",
                   tally->played, tally->passed, tally->misspaced);
        write_share(out, tally->passed, tally->played);
        buf_add_text(out, "</tr>\n");
    }
    html_close_table(out);
}

static void write_run(struct buf *out, const struct run_info *run)
{
    struct buf protections = {0};

    strlist_join(&protections, &run->protections, ", ");
    buf_add_text(out, "<h2>This run</h2>\n");
    html_element(out, "p class=\"muted\"",
                 "playtest %s; assignment %s (%.12s); %s layout; protections: %s.", run->playtest,
                 run->assignment, run->assignment_hash.hex, run->layout, buf_text(&protections));
    buf_release(&protections);
}

void class_page_write(struct buf *out, struct class_page *page)
{
    const struct run_info *run = page->run;

    html_open(out, run->title, asset_find("harness/report/assets/grading.css"),
              asset_find("harness/report/assets/tables.js"));
    buf_add_text(
        out,
        "<p class=\"muted\">For the teacher only. Each student's own page is safe to send to them. "
        "<a href=\"#failures\">Shared failures</a> · <a href=\"#cases\">Pass rate per "
        "case</a></p>\n");
    if (run->shard_count > 1)
        html_element(out, "p", "This is shard %zu of %zu, so only part of the class.", run->shard,
                     run->shard_count);
    write_cards(out, page);
    write_distribution(out, page);
    leaderboard_write(out, &page->leaderboard);
    page_list(out, "Files that belong to nobody", &run->unplaced);
    write_students(out, page);
    write_failures(out, page);
    write_cases(out, page);
    write_run(out, run);
    html_close(out);
}

void class_page_release(struct class_page *page)
{
    for (size_t i = 0; i < page->case_count; i++) {
        free(page->cases[i].name);
        free(page->cases[i].group);
    }
    for (size_t i = 0; i < page->failure_count; i++) {
        free(page->failures[i].key);
        buf_release(&page->failures[i].heading);
        buf_release(&page->failures[i].names);
        buf_release(&page->failures[i].details);
    }
    free(page->cases);
    free(page->failures);
    free(page->scores);
    for (size_t i = 0; i < page->student_count; i++) {
        buf_release(&page->rows[i].order);
        buf_release(&page->rows[i].markup);
    }
    free(page->rows);
    leaderboard_release(&page->leaderboard);
}
