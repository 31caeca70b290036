#include "harness/report/results_json.h"

#include "core/base/choice.h"
#include "core/base/shard.h"

#include <stdio.h>
#include <string.h>

static void write_score(struct json *json, bool has_score, int64_t score, int64_t max_score)
{
    if (has_score)
        json_fixed(json, "score", score, MARK_PLACES);
    else
        json_text(json, "score", NULL);
    json_fixed(json, "max_score", max_score, MARK_PLACES);
}

static void write_points(struct json *json, const struct student_result *result)
{
    json_open_array(json, "groups");
    for (size_t i = 0; i < result->group_count; i++) {
        const struct group_result *group = &result->groups[i];

        json_open_object(json, NULL);
        json_text(json, "name", group->name);
        json_bool(json, "hidden", group->hidden);
        if (group->rule)
            json_text(json, "rule", group->rule->name);
        json_flag(json, "by_hand", group->by_hand);
        write_score(json, group->by_hand ? !group->is_unmarked : result->verdict != VERDICT_ERROR,
                    group->score, group->max_score);
        json_close_object(json);
    }
    json_close_array(json);
    json_open_array(json, "deductions");
    for (size_t i = 0; i < result->deduction_count; i++) {
        json_open_object(json, NULL);
        json_text(json, "reason", result->deductions[i].reason);
        json_fixed(json, "points", result->deductions[i].points, MARK_PLACES);
        json_close_object(json);
    }
    json_close_array(json);
}

static void write_rules(struct json *json, const struct student_result *result)
{
    json_open_array(json, "rules");
    for (size_t i = 0; i < result->rule_count; i++) {
        const struct rule_result *rule = &result->rules[i];

        json_open_object(json, NULL);
        json_text(json, "name", rule->name);
        json_text(json, "state", rule_state_names[rule->state]);
        json_text(json, "case", rule->evidence ? rule->evidence->name : NULL);
        json_close_object(json);
    }
    json_close_array(json);
}

static void write_judgement(struct json *json, const struct judgement *judgement)
{
    const struct difference *difference = &judgement->difference;

    json_text(json, "verdict", verdict_names[judgement->verdict]);
    if (judgement->reason)
        json_text(json, "reason", judgement->reason);
    if (judgement->spacing)
        json_text(json, "spacing", judgement->spacing);
    if (judgement->details.count)
        json_texts(json, "details", &judgement->details);
    if (difference->line == 0)
        return;
    json_open_object(json, "difference");
    if (difference->file)
        json_text(json, "file", difference->file);
    json_count(json, "line", difference->line);
    json_count(json, "column", difference->column);
    json_count(json, "turn", difference->turn);
    json_texts(json, "typed", &difference->typed);
    json_texts(json, "context", &difference->context);
    json_texts(json, "expected", &difference->expected);
    json_texts(json, "actual", &difference->actual);
    json_close_object(json);
}

static void write_example(struct json *json, const struct example *example)
{
    json_open_object(json, "example");
    json_text(json, "game", example->game);
    json_text(json, "rule", example->rule);
    json_bool(json, "smaller", example->is_smaller);
    write_judgement(json, &example->judgement);
    json_text(json, "transcript", example->transcript);
    json_close_object(json);
}

static void write_standing(struct json *json, const struct standing *standing)
{
    json_open_object(json, "standing");
    json_text(json, "metric", standing->metric);
    json_bool(json, "more_is_better", standing->more_is_better);
    json_count(json, "games", standing->games);
    json_count(json, "forfeits", standing->forfeits);
    json_fixed(json, "mean", standing->mean, STANDING_PLACES);
    json_fixed(json, "stderr", standing->standard_error, STANDING_PLACES);
    json_fixed(json, "share", standing->share, STANDING_PLACES);
    json_close_object(json);
}

void case_write_json(struct json *json, const struct case_result *played)
{
    write_judgement(json, &played->judgement);
    json_flag(json, "skipped", played->skipped);
    json_flag(json, "excused", played->is_excused);
    json_flag(json, "seeded", played->is_seeded);
    json_flag(json, "updated", played->was_updated);
    json_flag(json, "timed_by_silence", played->timed_by_silence);
    if (played->standing.metric)
        write_standing(json, &played->standing);
    if (played->note)
        json_text(json, "note", played->note);
    if (played->example.transcript)
        write_example(json, &played->example);
}

static void write_cases(struct json *json, const struct student_result *result)
{
    json_open_array(json, "cases");
    for (size_t i = 0; i < result->case_count; i++) {
        const struct case_result *played = &result->cases[i];

        json_open_object(json, NULL);
        json_text(json, "name", played->name);
        json_text(json, "group", result->groups[played->group].name);
        case_write_json(json, played);
        json_close_object(json);
    }
    json_close_array(json);
}

void student_result_write_json(struct json *json, const struct student_result *result)
{
    json_text(json, "id", result->id);
    json_text(json, "name", result->name);
    json_text(json, "verdict", verdict_names[result->verdict]);
    write_score(json, result->has_score, result->score, result->max_score);
    json_flag(json, "provisional", result->is_provisional);
    json_text(json, "override", result->override);
    json_bool(json, "late", result->late);
    if (result->late) {
        json_count(json, "days_late", result->days_late);
        json_fixed(json, "late_share", result->late_share, MARK_PLACES);
    }
    json_text(json, "submission_hash", result->submission.hex);
    json_text(json, "language", result->language);
    json_text(json, "problem", result->problem);
    json_texts(json, "repairs", &result->repairs);
    json_texts(json, "notes", &result->notes);
    json_texts(json, "slips", &result->slips);
    write_rules(json, result);
    write_points(json, result);
    write_cases(json, result);
}

void run_info_write_json(struct json *json, const struct run_info *run)
{
    json_text(json, "playtest", run->playtest);
    json_text(json, "assignment", run->assignment);
    json_text(json, "title", run->title);
    json_text(json, "assignment_hash", run->assignment_hash.hex);
    json_count(json, "seed", run->seed);
    json_texts(json, "protections", &run->protections);
    json_text(json, "layout", run->layout);
    json_texts(json, "unplaced", &run->unplaced);
    json_text(json, "class_hash", run->class_hash.hex);
    json_count(json, "shard", run->shard);
    json_count(json, "shard_count", run->shard_count);
}

static char *read_text(struct json_document *document, const struct json_value *object,
                       const char *key)
{
    return string_copy(json_get_text(document, object, key));
}

static char *read_optional(struct json_document *document, const struct json_value *object,
                           const char *key)
{
    return json_find(object, key) ? read_text(document, object, key) : NULL;
}

int64_t results_get_mark(struct json_document *document, const struct json_value *object,
                         const char *key)
{
    int64_t mark = json_find(object, key) ? json_get_fixed(document, object, key, MARK_PLACES) : 0;

    if (mark >= 0 && mark <= MARK_MAX)
        return mark;
    document->bad_key = key;
    return 0;
}

struct sha256_digest results_get_digest(struct json_document *document,
                                        const struct json_value *object, const char *key)
{
    const char *text = json_get_text(document, object, key);
    struct sha256_digest digest = {0};

    if (strlen(text) < sizeof digest.hex && text[strspn(text, "0123456789abcdef")] == '\0')
        snprintf(digest.hex, sizeof digest.hex, "%s", text);
    else
        document->bad_key = key;
    return digest;
}

static size_t read_choice(struct json_document *document, const struct json_value *object,
                          const char *key, struct choices choices)
{
    int index = choice_index(choices, span_of(json_get_text(document, object, key)));

    if (index >= 0)
        return (size_t)index;
    document->bad_key = key;
    return 0;
}

enum verdict results_get_verdict(struct json_document *document, const struct json_value *object)
{
    return (enum verdict)read_choice(document, object, "verdict", CHOICES(verdict_names));
}

static void read_difference(struct difference *out, struct json_document *document,
                            const struct json_value *object)
{
    out->line = (size_t)json_get_count(document, object, "line");
    out->column = (size_t)json_get_count(document, object, "column");
    out->turn = (size_t)json_get_count(document, object, "turn");
    json_get_texts(&out->typed, document, object, "typed");
    json_get_texts(&out->context, document, object, "context");
    json_get_texts(&out->expected, document, object, "expected");
    json_get_texts(&out->actual, document, object, "actual");
    out->file = read_optional(document, object, "file");
}

static struct judgement read_judgement(struct json_document *document,
                                       const struct json_value *object)
{
    const struct json_value *difference = json_find(object, "difference");
    struct judgement judgement = {
        .verdict = results_get_verdict(document, object),
        .reason = read_optional(document, object, "reason"),
        .spacing = read_optional(document, object, "spacing"),
    };

    if (json_find(object, "details"))
        json_get_texts(&judgement.details, document, object, "details");
    if (difference)
        read_difference(&judgement.difference, document, difference);
    return judgement;
}

static struct example read_example(struct json_document *document, const struct json_value *object)
{
    return (struct example){
        .game = read_text(document, object, "game"),
        .rule = read_optional(document, object, "rule"),
        .is_smaller = json_get_flag(document, object, "smaller"),
        .transcript = read_text(document, object, "transcript"),
        .judgement = read_judgement(document, object),
    };
}

static struct standing read_standing(struct json_document *document,
                                     const struct json_value *object)
{
    return (struct standing){
        .metric = read_text(document, object, "metric"),
        .more_is_better = json_get_bool(document, object, "more_is_better"),
        .games = json_get_count(document, object, "games"),
        .forfeits = json_get_count(document, object, "forfeits"),
        .mean = json_get_fixed(document, object, "mean", STANDING_PLACES),
        .standard_error = json_get_fixed(document, object, "stderr", STANDING_PLACES),
        .share = json_get_fixed(document, object, "share", STANDING_PLACES),
    };
}

static void read_case(struct student_result *result, struct json_document *document,
                      const struct json_value *object)
{
    const struct json_value *example = json_find(object, "example");
    const struct json_value *standing = json_find(object, "standing");
    struct case_result played = {
        .name = read_text(document, object, "name"),
        .group =
            read_choice(document, object, "group", CHOICES_N(result->groups, result->group_count)),
        .judgement = read_judgement(document, object),
        .skipped = json_get_flag(document, object, "skipped"),
        .is_excused = json_get_flag(document, object, "excused"),
        .is_seeded = json_get_flag(document, object, "seeded"),
        .timed_by_silence = json_get_flag(document, object, "timed_by_silence"),
    };

    if (standing)
        played.standing = read_standing(document, standing);
    if (example)
        played.example = read_example(document, example);
    ARRAY_PUSH(result->cases, result->case_count, played);
}

static void read_group(struct student_result *result, struct json_document *document,
                       const struct json_value *object)
{
    struct group_result group = {
        .name = read_text(document, object, "name"),
        .hidden = json_get_bool(document, object, "hidden"),
        .by_hand = json_get_flag(document, object, "by_hand"),
        .is_unmarked = json_get_flag(document, object, "by_hand") && !json_find(object, "score"),
        .score = results_get_mark(document, object, "score"),
        .max_score = results_get_mark(document, object, "max_score"),
    };

    ARRAY_PUSH(result->groups, result->group_count, group);
}

/* Groups and cases are there already, and so can be pointed to. */
static void read_rules(struct student_result *result, struct json_document *document)
{
    const struct json_value *rules = json_get(document, &document->root, "rules", JSON_ARRAY);
    const struct json_value *groups = json_get(document, &document->root, "groups", JSON_ARRAY);

    for (const struct json_value *item = rules->items; item && item < rules->items + rules->count;
         item++) {
        struct rule_result rule = {.name = read_text(document, item, "name"),
                                   .state = (enum rule_state)read_choice(
                                       document, item, "state", CHOICES(rule_state_names))};

        if (json_find(item, "case") && result->case_count)
            rule.evidence = &result->cases[read_choice(
                document, item, "case", CHOICES_N(result->cases, result->case_count))];
        ARRAY_PUSH(result->rules, result->rule_count, rule);
    }
    for (size_t i = 0; i < result->group_count; i++)
        if (json_find(&groups->items[i], "rule"))
            result->groups[i].rule =
                student_result_rule(result, json_get_text(document, &groups->items[i], "rule"));
}

static void read_deduction(struct student_result *result, struct json_document *document,
                           const struct json_value *object)
{
    struct deduction deduction = {
        .reason = read_text(document, object, "reason"),
        .points = results_get_mark(document, object, "points"),
    };

    ARRAY_PUSH(result->deductions, result->deduction_count, deduction);
}

static void
read_each(struct student_result *result, struct json_document *document, const char *key,
          void (*read)(struct student_result *, struct json_document *, const struct json_value *))
{
    const struct json_value *list = json_get(document, &document->root, key, JSON_ARRAY);

    for (size_t i = 0; i < list->count; i++)
        read(result, document, &list->items[i]);
}

void student_result_read_json(struct student_result *out, struct json_document *document)
{
    const struct json_value *root = &document->root;

    *out = (struct student_result){
        .id = read_text(document, root, "id"),
        .name = read_text(document, root, "name"),
        .late = json_get_bool(document, root, "late"),
        .days_late = json_find(root, "days_late") ? json_get_count(document, root, "days_late") : 0,
        .late_share = results_get_mark(document, root, "late_share"),
        .is_provisional = json_get_flag(document, root, "provisional"),
        .submission = results_get_digest(document, root, "submission_hash"),
        .verdict = results_get_verdict(document, root),
        .problem = read_optional(document, root, "problem"),
        .language = read_optional(document, root, "language"),
        .has_score = json_find(root, "score") != NULL,
        .score = results_get_mark(document, root, "score"),
        .max_score = results_get_mark(document, root, "max_score"),
        .override = read_optional(document, root, "override"),
    };
    json_get_texts(&out->repairs, document, root, "repairs");
    json_get_texts(&out->notes, document, root, "notes");
    read_each(out, document, "groups", read_group);
    read_each(out, document, "deductions", read_deduction);
    read_each(out, document, "cases", read_case);
    if (json_find(root, "slips"))
        json_get_texts(&out->slips, document, root, "slips");
    if (json_find(root, "rules"))
        read_rules(out, document);
}

void run_info_read_json(struct run_info *out, struct json_document *document)
{
    const struct json_value *root = &document->root;

    *out = (struct run_info){
        .playtest = read_text(document, root, "playtest"),
        .assignment = read_text(document, root, "assignment"),
        .title = read_text(document, root, "title"),
        .assignment_hash = results_get_digest(document, root, "assignment_hash"),
        .seed = json_get_count(document, root, "seed"),
        .layout = read_text(document, root, "layout"),
        .class_hash = results_get_digest(document, root, "class_hash"),
        .shard = (size_t)json_get_count(document, root, "shard"),
        .shard_count = (size_t)json_get_count(document, root, "shard_count"),
    };
    json_get_texts(&out->protections, document, root, "protections");
    json_get_texts(&out->unplaced, document, root, "unplaced");
    if (out->shard == 0 || out->shard > out->shard_count || out->shard_count > SHARDS_MAX)
        document->bad_key = "shard";
}
