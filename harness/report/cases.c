#include "harness/report/cases.h"

#include "harness/format/escape.h"
#include "harness/report/judgement.h"

#include <stdlib.h>

static void add_details(struct buf *out, const struct replayed *replayed)
{
    if (replayed->judgement.verdict == VERDICT_PASS)
        return;
    judgement_write_text(out, &replayed->judgement);
    if (replayed->note)
        buf_printf(out, "    %s\n", replayed->note);
    buf_printf(out, "    run it again: %s\n", replayed->command);
}

void cases_write_one(struct buf *out, const struct replayed *replayed, bool colour)
{
    verdict_write(out, replayed->judgement.verdict, colour);
    buf_add_byte(out, ' ');
    escape_line(out, span_of(replayed->name));
    buf_add_text(out, replayed->was_updated ? " (updated)\n" : "\n");
    add_details(out, replayed);
    buf_add_text(out, replayed->judgement.verdict == VERDICT_PASS ? "" : "\n");
}

void cases_write_totals(struct buf *out, const struct replayed *cases, size_t count)
{
    size_t passed = 0, updated = 0;

    for (size_t i = 0; i < count; i++) {
        passed += cases[i].judgement.verdict == VERDICT_PASS;
        updated += cases[i].was_updated;
    }
    buf_printf(out, "%zu of %zu passed", passed, count);
    if (updated)
        buf_printf(out, ", %zu after an update", updated);
    buf_add_byte(out, '\n');
}

static void add_json_case(struct json *json, const struct replayed *replayed)
{
    json_open_object(json, NULL);
    json_text(json, "name", replayed->name);
    judgement_write_json(json, &replayed->judgement);
    if (replayed->judgement.verdict != VERDICT_PASS)
        json_text(json, "reproduce", replayed->command);
    if (replayed->note)
        json_text(json, "note", replayed->note);
    if (replayed->was_updated)
        json_bool(json, "updated", true);
    if (replayed->timed_by_silence)
        json_bool(json, "timed_by_silence", true);
    json_close_object(json);
}

void cases_write_json(struct buf *out, const struct replayed *cases, size_t count,
                      const struct strlist *protections)
{
    struct json json = {.out = out};

    json_open_document(&json, 1);
    json_texts(&json, "protections", protections);
    json_open_array(&json, "cases");
    for (size_t i = 0; i < count; i++)
        add_json_case(&json, &cases[i]);
    json_close_array(&json);
    json_close_object(&json);
}

static void write_suite(struct buf *out, const struct replayed *cases, size_t count,
                        void (*write)(struct buf *, const struct suite *))
{
    struct suite suite = {.name = "playtest replay"};

    for (size_t i = 0; i < count; i++) {
        struct buf details = {0};

        add_details(&details, &cases[i]);
        judgement_add_to_suite(&suite, cases[i].name, &cases[i].judgement, buf_text(&details));
        buf_release(&details);
    }
    write(out, &suite);
    suite_release(&suite);
}

void cases_write_junit(struct buf *out, const struct replayed *cases, size_t count)
{
    write_suite(out, cases, count, suite_write_junit);
}

void cases_write_tap(struct buf *out, const struct replayed *cases, size_t count)
{
    write_suite(out, cases, count, suite_write_tap);
}

void replayed_release(struct replayed *replayed)
{
    free(replayed->name);
    judgement_release(&replayed->judgement);
    free(replayed->command);
    free(replayed->note);
}
