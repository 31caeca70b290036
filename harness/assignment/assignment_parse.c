/* The assignment file: "key: value" lines, and a "[name]" line before each group's. */
#include "core/base/choice.h"
#include "core/base/text.h"
#include "harness/assignment/keys.h"
#include "harness/assignment/mark.h"

#include <string.h>

enum {
    DEFAULT_FORMAT_SHARE = 10 * MARK_POINT,
    DEFAULT_WORDING_COST = 3 * MARK_POINT,
    DEFAULT_POINTS = 100 * MARK_POINT,
    DEFAULT_SEED = 1,
    NO_POINTS = -1,
};

struct parser {
    struct text_reader reader;
    struct assignment assignment;
    size_t set_on[ASSIGNMENT_KEY_COUNT]; /* the line where each key was last set, or 0 */
};

/* Letter case is free, and '-' or '_' may stand for a space. */
static int find_key(struct span written, struct error *err)
{
    struct buf name = {0};

    for (size_t i = 0; i < written.len; i++) {
        char c = ascii_lower(written.data[i]);

        buf_add_byte(&name, (char)(c == '-' || c == '_' ? ' ' : c));
    }

    int index = choice_find(CHOICES(assignment_keys), buf_span(&name), "setting", err);

    buf_release(&name);
    return index;
}

static int check_place(const struct parser *parser, size_t index, struct error *err)
{
    const struct assignment *assignment = &parser->assignment;
    const struct key *key = &assignment_keys[index];
    size_t groups = assignment->group_count;

    if (key->version == 2 && !assignment->is_version_2)
        return error_input(err,
                           "\"%s\" needs version 2; make the first line \"playtest assignment 2\"",
                           key->name);
    if (key->place == IN_GROUP && groups == 0)
        return error_input(err, "\"%s\" belongs to a group; put a line such as [tests] above it",
                           key->name);
    if (key->place == AT_TOP && groups > 0)
        return error_input(err, "\"%s\" is for the whole assignment; move it above the first group",
                           key->name);
    if (parser->set_on[index] > (groups ? assignment->groups[groups - 1].line : 0))
        return error_input(err, "\"%s\" is already set on line %zu; keep one of the two", key->name,
                           parser->set_on[index]);
    return 0;
}

static void hash_setting(struct assignment *assignment, const struct key *key, struct span value)
{
    struct sha256 *setup =
        assignment->group_count ? &last_group(assignment)->setup : &assignment->setup;

    sha256_add_field(&assignment->hash, span_of(key->name));
    sha256_add_field(&assignment->hash, value);
    if (key->is_outside_setup)
        return;
    sha256_add_field(setup, span_of(key->name));
    sha256_add_field(setup, value);
}

static int read_setting(struct parser *parser, struct span line, struct error *err)
{
    if (!span_count(line, ':'))
        return error_input(err, "cannot read this line; write \"setting: value\", \"[group]\" or "
                                "\"# comment\"");

    int index = find_key(span_trim(span_cut(&line, ':')), err);
    struct span value = span_trim(line);

    if (index < 0 || check_place(parser, (size_t)index, err) != 0)
        return -1;
    if (value.len == 0)
        return error_input(err, "\"%s\" has no value; give one, or remove the line",
                           assignment_keys[index].name);
    parser->set_on[index] = parser->reader.line;
    hash_setting(&parser->assignment, &assignment_keys[index], value);
    return key_apply(&parser->assignment, &assignment_keys[index], value, parser->reader.line, err);
}

static int start_group(struct parser *parser, struct span line, struct error *err)
{
    struct assignment *assignment = &parser->assignment;
    struct span name = span_trim(span_slice(line, 1, line.len - 1));

    if (!span_ends_with(line, "]") || name.len == 0)
        return error_input(err, "cannot read this group's name; write it as [name]");
    if (choice_index(CHOICES_N(assignment->groups, assignment->group_count), name) >= 0)
        return error_input(err, "there is already a group called \"%.*s\"; choose another name",
                           SPAN_ARGS(name));
    sha256_add_field(&assignment->hash, name);
    ARRAY_PUSH(
        assignment->groups, assignment->group_count,
        (struct group){.name = span_copy(name), .line = parser->reader.line, .points = NO_POINTS});
    return 0;
}

static int check_group(const struct group *group, const char *path, struct error *err)
{
    bool has_cases = group->patterns.count || group->requests.count || group->contest_words.count;

    if (group->by_hand + !!group->rule + has_cases > 1)
        return error_at(err, path, group->line,
                        "the group \"%s\" is marked by %s; move %s to another group", group->name,
                        group->by_hand ? "hand" : "a rule", has_cases ? "its cases" : "its rule");
    if (group->contest_words.count && (group->patterns.count || group->requests.count))
        return error_at(err, path, group->line,
                        "the group \"%s\" has a contest and cases; give each a group of its own",
                        group->name);
    if (!group->by_hand && !group->rule && !has_cases)
        return error_at(err, path, group->line,
                        "the group \"%s\" has no cases; add a line such as \"cases: win-*\"",
                        group->name);
    if (group->points == NO_POINTS)
        return error_at(err, path, group->line,
                        "the group \"%s\" has no points; add a line such as \"points: 10\"",
                        group->name);
    return 0;
}

static int finish(struct parser *parser, struct error *err)
{
    struct assignment *assignment = &parser->assignment;
    const char *path = parser->reader.path;
    int64_t total = 0;
    size_t by_hand = 0;

    if (assignment->build.count && !assignment->run.count)
        return error_at(err, path,
                        parser->set_on[choice_index(CHOICES(assignment_keys), span_of("build"))],
                        "a build command needs a run command; add a line such as \"run: ./a.out\"");
    if (assignment->group_count == 0) {
        struct group all = {.name = string_copy("all"), .line = 1, .points = DEFAULT_POINTS};

        strlist_add(&all.patterns, "*");
        ARRAY_PUSH(assignment->groups, assignment->group_count, all);
    }
    for (size_t i = 0; i < assignment->group_count; i++) {
        if (check_group(&assignment->groups[i], path, err) != 0)
            return -1;
        rules_inherit(&assignment->groups[i].rules, &assignment->rules);
        total += assignment->groups[i].points;
        if (total > MARK_MAX)
            return error_at(err, path, assignment->groups[i].line,
                            "the points add up to more than 1000000; give fewer");
        if ((by_hand += assignment->groups[i].by_hand || assignment->groups[i].rule) ==
            assignment->group_count)
            return error_at(err, path, assignment->groups[i].line,
                            "every group is marked by hand or by a rule; add one that has cases");
    }
    return 0;
}

/* As in a shell, a comment starts at a '#' that follows white space outside quotes. An apostrophe
 * that nothing closes is no quote. A title keeps its own: "Lab #7". */
struct span assignment_without_comment(struct span line)
{
    char quote = 0;

    if (span_is_nocase(span_slice(line, 0, strlen("title")), "title"))
        return line;
    for (size_t i = 1; i < line.len; i++) {
        char c = line.data[i];

        if (!quote && c == '#' && ascii_is_space(line.data[i - 1]))
            return span_trim(span_slice(line, 0, i));
        if (quote ? c == quote : (c == '\'' || c == '"') && span_count(span_from(line, i + 1), c))
            quote = (char)(quote ? 0 : c);
    }
    return line;
}

static int read_lines(struct parser *parser, struct error *err)
{
    struct span line;

    if (transcript_read_version(&parser->assignment.is_version_2, &parser->reader, "assignment",
                                err) != 0)
        return -1;
    parser->assignment.wording_cost =
        parser->assignment.is_version_2 ? DEFAULT_WORDING_COST : WORDING_IS_WRONG;
    while (text_reader_next_entry(&parser->reader, &line)) {
        line = assignment_without_comment(line);
        if ((line.data[0] == '[' ? start_group : read_setting)(parser, line, err) != 0)
            return error_within(err, "%s:%zu", parser->reader.path, parser->reader.line);
    }
    return finish(parser, err);
}

int assignment_parse(struct assignment *out, struct span file, const char *path, struct error *err)
{
    struct parser parser = {.assignment = {
                                .seed = DEFAULT_SEED,
                                .limits = limits_for_running,
                                .build_limits = limits_for_building,
                                .format_share = DEFAULT_FORMAT_SHARE,
                            }};

    if (text_reader_open(&parser.reader, file, path, ASSIGNMENT_MAX_BYTES, err) != 0)
        return -1;

    int rc = read_lines(&parser, err);

    text_reader_release(&parser.reader);
    if (rc == 0)
        *out = parser.assignment;
    else
        assignment_release(&parser.assignment);
    return rc;
}
