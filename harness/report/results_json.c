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

static char *read_text(const struct json_value *object, const char *key)
{
    return string_copy(json_get_text(object, key));
}

static char *read_optional(const struct json_value *object, const char *key)
{
    return json_find(object, key) ? read_text(object, key) : NULL;
}

int64_t results_get_mark(const struct json_value *object, const char *key)
{
    int64_t mark = json_find(object, key) ? json_get_fixed(object, key, MARK_PLACES) : 0;

    if (mark >= 0 && mark <= MARK_MAX)
        return mark;
    json_refuse(object, key);
    return 0;
}

struct sha256_digest results_get_digest(const struct json_value *object, const char *key)
{
    const char *text = json_get_text(object, key);
    struct sha256_digest digest = {0};

    if (strlen(text) < sizeof digest.hex && text[strspn(text, "0123456789abcdef")] == '\0')
        snprintf(digest.hex, sizeof digest.hex, "%s", text);
    else
        json_refuse(object, key);
    return digest;
}

static size_t read_choice(const struct json_value *object, const char *key, struct choices choices)
{
    int index = choice_index(choices, span_of(json_get_text(object, key)));

    if (index >= 0)
        return (size_t)index;
    json_refuse(object, key);
    return 0;
}

enum verdict results_get_verdict(const struct json_value *object)
{
    return (enum verdict)read_choice(object, "verdict", CHOICES(verdict_names));
}

static void read_difference(struct difference *out, const struct json_value *object)
{
    out->line = (size_t)json_get_count(object, "line");
    out->column = (size_t)json_get_count(object, "column");
    out->turn = (size_t)json_get_count(object, "turn");
    json_get_texts(&out->typed, object, "typed");
    json_get_texts(&out->context, object, "context");
    json_get_texts(&out->expected, object, "expected");
    json_get_texts(&out->actual, object, "actual");
    out->file = read_optional(object, "file");
}

static struct judgement read_judgement(const struct json_value *object)
{
    const struct json_value *difference = json_find(object, "difference");
    struct judgement judgement = {
        .verdict = results_get_verdict(object),
        .reason = read_optional(object, "reason"),
        .spacing = read_optional(object, "spacing"),
    };

    if (json_find(object, "details"))
        json_get_texts(&judgement.details, object, "details");
    if (difference)
        read_difference(&judgement.difference, difference);
    return judgement;
}

static struct example read_example(const struct json_value *object)
{
    return (struct example){
        .game = read_text(object, "game"),
        .rule = read_optional(object, "rule"),
        .is_smaller = json_get_flag(object, "smaller"),
        .transcript = read_text(object, "transcript"),
        .judgement = read_judgement(object),
    };
}

static struct standing read_standing(const struct json_value *object)
{
    return (struct standing){
        .metric = read_text(object, "metric"),
        .more_is_better = json_get_bool(object, "more_is_better"),
        .games = json_get_count(object, "games"),
        .forfeits = json_get_count(object, "forfeits"),
        .mean = json_get_fixed(object, "mean", STANDING_PLACES),
        .standard_error = json_get_fixed(object, "stderr", STANDING_PLACES),
        .share = json_get_fixed(object, "share", STANDING_PLACES),
    };
}

static void read_case(struct student_result *result, const struct json_value *object)
{
    const struct json_value *example = json_find(object, "example");
    const struct json_value *standing = json_find(object, "standing");
    struct case_result played = {
        .name = read_text(object, "name"),
        .group = read_choice(object, "group", CHOICES_N(result->groups, result->group_count)),
        .judgement = read_judgement(object),
        .skipped = json_get_flag(object, "skipped"),
        .is_excused = json_get_flag(object, "excused"),
        .is_seeded = json_get_flag(object, "seeded"),
        .timed_by_silence = json_get_flag(object, "timed_by_silence"),
    };

    if (standing)
        played.standing = read_standing(standing);
    if (example)
        played.example = read_example(example);
    ARRAY_PUSH(result->cases, result->case_count, played);
}

static void read_group(struct student_result *result, const struct json_value *object)
{
    struct group_result group = {
        .name = read_text(object, "name"),
        .hidden = json_get_bool(object, "hidden"),
        .by_hand = json_get_flag(object, "by_hand"),
        .is_unmarked = json_get_flag(object, "by_hand") && !json_find(object, "score"),
        .score = results_get_mark(object, "score"),
        .max_score = results_get_mark(object, "max_score"),
    };

    ARRAY_PUSH(result->groups, result->group_count, group);
}

/* The cases are there already, and so can be pointed to. */
static void read_rule(struct student_result *result, const struct json_value *object)
{
    struct rule_result rule = {
        .name = read_text(object, "name"),
        .state = (enum rule_state)read_choice(object, "state", CHOICES(rule_state_names))};

    if (json_find(object, "case") && result->case_count)
        rule.evidence =
            &result
                 ->cases[read_choice(object, "case", CHOICES_N(result->cases, result->case_count))];
    ARRAY_PUSH(result->rules, result->rule_count, rule);
}

static void read_deduction(struct student_result *result, const struct json_value *object)
{
    struct deduction deduction = {
        .reason = read_text(object, "reason"),
        .points = results_get_mark(object, "points"),
    };

    ARRAY_PUSH(result->deductions, result->deduction_count, deduction);
}

static void read_each(struct student_result *result, const struct json_value *root, const char *key,
                      void (*read)(struct student_result *, const struct json_value *))
{
    const struct json_value *list = json_get(root, key, JSON_ARRAY);

    for (size_t i = 0; i < list->count; i++)
        read(result, &list->items[i]);
}

void student_result_read_json(struct student_result *out, const struct json_value *root)
{
    *out = (struct student_result){
        .id = read_text(root, "id"),
        .name = read_text(root, "name"),
        .late = json_get_bool(root, "late"),
        .days_late = json_find(root, "days_late") ? json_get_count(root, "days_late") : 0,
        .late_share = results_get_mark(root, "late_share"),
        .is_provisional = json_get_flag(root, "provisional"),
        .submission = results_get_digest(root, "submission_hash"),
        .verdict = results_get_verdict(root),
        .problem = read_optional(root, "problem"),
        .language = read_optional(root, "language"),
        .has_score = json_find(root, "score") != NULL,
        .score = results_get_mark(root, "score"),
        .max_score = results_get_mark(root, "max_score"),
        .override = read_optional(root, "override"),
    };
    json_get_texts(&out->repairs, root, "repairs");
    json_get_texts(&out->notes, root, "notes");
    read_each(out, root, "groups", read_group);
    read_each(out, root, "deductions", read_deduction);
    read_each(out, root, "cases", read_case);
    if (json_find(root, "slips"))
        json_get_texts(&out->slips, root, "slips");
    if (json_find(root, "rules"))
        read_each(out, root, "rules", read_rule);
    for (size_t i = 0; i < out->group_count; i++) {
        const struct json_value *group = &json_find(root, "groups")->items[i];

        if (json_find(group, "rule"))
            out->groups[i].rule = student_result_rule(out, json_get_text(group, "rule"));
    }
}

void run_info_read_json(struct run_info *out, const struct json_value *root)
{
    *out = (struct run_info){
        .playtest = read_text(root, "playtest"),
        .assignment = read_text(root, "assignment"),
        .title = read_text(root, "title"),
        .assignment_hash = results_get_digest(root, "assignment_hash"),
        .seed = json_get_count(root, "seed"),
        .layout = read_text(root, "layout"),
        .class_hash = results_get_digest(root, "class_hash"),
        .shard = (size_t)json_get_count(root, "shard"),
        .shard_count = (size_t)json_get_count(root, "shard_count"),
    };
    json_get_texts(&out->protections, root, "protections");
    json_get_texts(&out->unplaced, root, "unplaced");
    if (out->shard == 0 || out->shard > out->shard_count || out->shard_count > SHARDS_MAX)
        json_refuse(root, "shard");
}
