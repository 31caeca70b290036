#include "harness/report/cases.h"

#include "harness/format/escape.h"
#include "harness/report/standing.h"

#include <stdlib.h>

char *case_title(const struct case_result *played, const struct group_result *lost)
{
    if (!lost)
        return string_printf("%s%s", played->name,
                             played->example.is_smaller ? ", made smaller" : "");
    return string_printf("%s (%s points)%s%s", lost->name, mark_text(lost->max_score).text,
                         played->example.is_smaller ? "" : ", in ",
                         played->example.is_smaller ? "" : played->name);
}

void case_write_heading(struct buf *out, const struct case_result *played,
                        const struct group_result *lost, bool colour)
{
    char *title = case_title(played, lost);

    verdict_write(out, played->judgement.verdict, colour);
    buf_add_byte(out, ' ');
    escape_line(out, span_of(title));
    free(title);
    buf_add_text(out, played->was_updated ? " (updated)\n" : "\n");
}

static void add_line(struct buf *out, const char *label, const char *text)
{
    if (text)
        escape_after(out, label, span_of(text));
}

void case_write_details(struct buf *out, const struct case_result *played, const char *again)
{
    const struct example *example = &played->example;

    if (played->judgement.verdict == VERDICT_PASS)
        return;
    add_line(out, "    the rule: ", example->rule);
    add_line(out, "    a game that shows it: ", example->game);
    judgement_write_text(out, example->game ? &example->judgement : &played->judgement);
    add_line(out, "    ", played->note);
    if (again)
        buf_printf(out, "    %s\n", again);
}

void case_add_to_suite(struct suite *suite, const struct case_result *played, const char *again)
{
    struct buf details = {0};

    case_write_details(&details, played, again);
    if (played->skipped)
        suite_add(suite, played->name, OUTCOME_SKIPPED, played->judgement.reason, NULL);
    else
        judgement_add_to_suite(suite, played->name, &played->judgement, buf_text(&details));
    buf_release(&details);
}

static void write_example(struct json *json, const struct example *example)
{
    json_open_object(json, "example");
    json_text(json, "game", example->game);
    json_text(json, "rule", example->rule);
    json_bool(json, "smaller", example->is_smaller);
    judgement_write_json(json, &example->judgement);
    json_text(json, "transcript", example->transcript);
    json_close_object(json);
}

void case_write_json(struct json *json, const struct case_result *played)
{
    judgement_write_json(json, &played->judgement);
    json_flag(json, "skipped", played->skipped);
    json_flag(json, "excused", played->is_excused);
    json_flag(json, "seeded", played->is_seeded);
    json_flag(json, "updated", played->was_updated);
    json_flag(json, "timed_by_silence", played->timed_by_silence);
    standing_write_json(json, &played->standing);
    if (played->note)
        json_text(json, "note", played->note);
    if (played->example.transcript)
        write_example(json, &played->example);
}
