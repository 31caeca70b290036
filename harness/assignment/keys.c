#include "harness/assignment/keys.h"

#include "core/base/choice.h"
#include "core/base/number.h"
#include "core/base/words.h"
#include "core/games/games.h"
#include "harness/assignment/mark.h"
#include "harness/referee/inspection.h"

#include <string.h>

static int read_text(char **out, struct span value)
{
    *out = span_copy(value);
    return 0;
}

static int read_mark(int64_t *out, struct span value, struct error *err)
{
    if (mark_parse(value, out))
        return 0;
    return error_input(err,
                       "\"%.*s\" is not a number of points; write one from 0 to 1000000 with at "
                       "most two decimals, such as 2.5",
                       SPAN_ARGS(value));
}

/* Words that may also have commas between them. */
static int read_list(struct strlist *out, struct span value, struct error *err)
{
    struct buf spaced = {0};

    buf_add_replacing(&spaced, value, ",", " ");

    int rc = words_split_typed(out, buf_span(&spaced), err);

    buf_release(&spaced);
    return rc;
}

/* No shell runs it, so a shell's operator would reach the program as an argument. */
static int read_command(struct strlist *out, struct span value, struct error *err)
{
    static const char *const operators[] = {"&&", "||", "|", "<", ">", ">>", ";", "2>&1"};
    bool needs_shell = false;

    if (words_split_typed(out, value, err) != 0)
        return -1;
    while (value.len && !span_count(value, '\'') && !span_count(value, '"') && !needs_shell) {
        struct span word = span_cut_word(&value);

        needs_shell = choice_index(CHOICES(operators), word) >= 0 || span_count(word, '*');
    }
    if (needs_shell && !span_ends_with(span_of(out->items[0]), "sh"))
        return error_input(err, "this command needs a shell; write it as sh -c 'COMMAND'");
    return 0;
}

static int read_limits(struct limits *limits, struct span value, struct error *err)
{
    while (value.len) {
        struct span amount = span_cut(&value, ','), name = span_cut_word(&amount);

        if (limits_set(limits, name, span_trim(amount), err) != 0)
            return -1;
    }
    return 0;
}

static int set_title(struct assignment *assignment, struct span value, struct error *err)
{
    (void)err;
    return read_text(&assignment->title, value);
}

static int set_game(struct assignment *assignment, struct span value, struct error *err)
{
    (void)err;
    return read_text(&assignment->game, value);
}

static int set_program(struct assignment *assignment, struct span value, struct error *err)
{
    (void)err;
    return read_text(&assignment->program, value);
}

static int set_seed(struct assignment *assignment, struct span value, struct error *err)
{
    if (number_parse(value, &assignment->seed))
        return 0;
    return error_input(err, "\"%.*s\" is not a seed; write a whole number of up to 19 digits",
                       SPAN_ARGS(value));
}

static int set_build(struct assignment *assignment, struct span value, struct error *err)
{
    return read_command(&assignment->build, value, err);
}

static int set_run(struct assignment *assignment, struct span value, struct error *err)
{
    return read_command(&assignment->run, value, err);
}

static int set_limits(struct assignment *assignment, struct span value, struct error *err)
{
    return read_limits(&assignment->limits, value, err);
}

static int set_build_limits(struct assignment *assignment, struct span value, struct error *err)
{
    return read_limits(&assignment->build_limits, value, err);
}

static int read_share(int64_t *out, struct span value, struct error *err)
{
    struct span number = span_trim(span_slice(value, 0, value.len - 1));

    if (span_ends_with(value, "%") && mark_parse(number, out) && *out <= WHOLE_SHARE)
        return 0;
    return error_input(err, "\"%.*s\" is not a share; write a percentage from 0%% to 100%%",
                       SPAN_ARGS(value));
}

static int set_format_share(struct assignment *assignment, struct span value, struct error *err)
{
    return read_share(&assignment->format_share, value, err);
}

static int set_wording_cost(struct assignment *assignment, struct span value, struct error *err)
{
    assignment->wording_cost = WORDING_IS_WRONG;
    return span_is_nocase(value, "all") ? 0 : read_share(&assignment->wording_cost, value, err);
}

/* Without quotes, it is one message, and its apostrophes and commas are its own. */
static int set_free_wording(struct assignment *assignment, struct span value, struct error *err)
{
    if (ascii_is_letter(*value.data)) {
        strlist_add_span(&assignment->free_wording, value);
        return 0;
    }

    struct strlist starts = {0};
    int rc = words_split_typed(&starts, value, err);

    for (size_t i = 0; i < starts.count; i++) {
        struct span start = span_trim(span_without_end(span_of(starts.items[i]), ","));

        if (start.len)
            strlist_add_span(&assignment->free_wording, start);
    }
    strlist_release(&starts);
    return rc;
}

static int set_rule(struct assignment *assignment, struct span value, struct error *err)
{
    const struct game *game;
    struct strlist names = {0};

    if (!assignment->game || game_find(&game, assignment->game, err) != 0 || !game->referee)
        return error_input(err, "only a built-in game has rules; put a line such as "
                                "\"game: hangman\" above the first group");
    for (size_t i = 0; i < CLAUSES_MAX; i++)
        if (clause_name(game, i))
            strlist_add(&names, clause_name(game, i));

    int found = choice_find(CHOICES_N(names.items, names.count), value, "rule", err);

    strlist_release(&names);
    for (size_t i = 0; i < assignment->group_count; i++)
        if (assignment->groups[i].rule && span_is(value, assignment->groups[i].rule))
            return error_input(err, "the group \"%s\" has this rule already; keep one of the two",
                               assignment->groups[i].name);
    return found < 0 ? -1 : read_text(&last_group(assignment)->rule, value);
}

static int set_required_names(struct assignment *assignment, struct span value, struct error *err)
{
    if (read_list(&assignment->required_names, value, err) != 0)
        return -1;
    for (size_t i = 0; i < assignment->required_names.count; i++) {
        const char *name = assignment->required_names.items[i];

        if (strpbrk(name, "()[]{}#.;: "))
            return error_input(err, "\"%s\" is not a name; write each name alone, such as display",
                               name);
    }
    return 0;
}

static int set_missing_name_cost(struct assignment *assignment, struct span value,
                                 struct error *err)
{
    return read_mark(&assignment->missing_name_cost, value, err);
}

static int set_cases(struct assignment *assignment, struct span value, struct error *err)
{
    return read_list(&last_group(assignment)->patterns, value, err);
}

static int set_generate(struct assignment *assignment, struct span value, struct error *err)
{
    if (!assignment->game)
        return error_input(err, "only a built-in game can generate cases; add a line such as "
                                "\"game: hangman\" above the first group");
    while (value.len)
        strlist_add_span(&last_group(assignment)->requests, span_trim(span_cut(&value, ',')));
    return 0;
}

static int set_contest(struct assignment *assignment, struct span value, struct error *err)
{
    if (!assignment->game)
        return error_input(err, "bots need a built-in game; add a line such as \"game: hangman\" "
                                "above the first group");
    return words_split_typed(&last_group(assignment)->contest_words, value, err);
}

static int set_points(struct assignment *assignment, struct span value, struct error *err)
{
    return read_mark(&last_group(assignment)->points, value, err);
}

static int read_yes_or_no(bool *out, const char *name, struct span value, struct error *err)
{
    *out = word_in_nocase(value, "yes true");
    if (!*out && !word_in_nocase(value, "no false"))
        return error_input(err, "%s cannot be \"%.*s\"; write yes or no", name, SPAN_ARGS(value));
    return 0;
}

static int set_hidden(struct assignment *assignment, struct span value, struct error *err)
{
    return read_yes_or_no(&last_group(assignment)->hidden, "hidden", value, err);
}

static int set_provide(struct assignment *assignment, struct span value, struct error *err)
{
    return read_list(&assignment->provided.words, value, err);
}

static int check_no_commands(const struct assignment *assignment, struct error *err)
{
    if (!assignment->run.count)
        return 0;
    return error_input(
        err,
        "this needs playtest to build the program; remove it, or the \"build\" and \"run\" lines");
}

static int set_driver(struct assignment *assignment, struct span value, struct error *err)
{
    if (check_no_commands(assignment, err) != 0)
        return -1;
    return read_list(&last_group(assignment)->drivers.words, value, err);
}

static int set_checker(struct assignment *assignment, struct span value, struct error *err)
{
    return read_command(&last_group(assignment)->checker.words, value, err);
}

static int set_check_memory(struct assignment *assignment, struct span value, struct error *err)
{
    bool *checks = &last_group(assignment)->checks_memory;

    if (read_yes_or_no(checks, "check memory", value, err) != 0)
        return -1;
    return *checks ? check_no_commands(assignment, err) : 0;
}

static int set_by_hand(struct assignment *assignment, struct span value, struct error *err)
{
    return read_yes_or_no(&last_group(assignment)->by_hand, "by hand", value, err);
}

static int set_late_cost(struct assignment *assignment, struct span value, struct error *err)
{
    return late_read_cost(&assignment->late, value, err);
}

static int set_due(struct assignment *assignment, struct span value, struct error *err)
{
    return late_read_due(&assignment->late, value, err);
}

/* Those without a function are the rules. */
const struct key assignment_keys[] = {
    {"title", set_title, AT_TOP, 1},
    {"game", set_game, AT_TOP, 1},
    {"program", set_program, AT_TOP, 1},
    {"seed", set_seed, AT_TOP, 1},
    {"build", set_build, AT_TOP, 1},
    {"run", set_run, AT_TOP, 1},
    {"limits", set_limits, AT_TOP, 1},
    {"build limits", set_build_limits, AT_TOP, 1},
    {"format share", set_format_share, AT_TOP, 1},
    {"required names", set_required_names, AT_TOP, 1},
    {"missing name cost", set_missing_name_cost, AT_TOP, 1},
    {"cases", set_cases, IN_GROUP, 1},
    {"generate", set_generate, IN_GROUP, 1},
    {"points", set_points, IN_GROUP, 1},
    {"hidden", set_hidden, IN_GROUP, 1},
    {"provide", set_provide, AT_TOP, 2},
    {"driver", set_driver, IN_GROUP, 2},
    {"checker", set_checker, IN_GROUP, 2},
    {"check memory", set_check_memory, IN_GROUP, 2},
    {"by hand", set_by_hand, IN_GROUP, 2},
    {"late cost", set_late_cost, AT_TOP, 2},
    {"due", set_due, AT_TOP, 2},
    {"contest", set_contest, IN_GROUP, 2},
    {"wording cost", set_wording_cost, AT_TOP, 2},
    {"free wording", set_free_wording, AT_TOP, 2},
    {"rule", set_rule, IN_GROUP, 2},
    {"ignore", NULL, ANYWHERE, 2},
    {"layout", NULL, ANYWHERE, 2},
    {"numbers", NULL, ANYWHERE, 2},
    {"input", NULL, ANYWHERE, 2},
};

int key_apply(struct assignment *assignment, const struct key *key, struct span value, size_t line,
              struct error *err)
{
    struct group *group = assignment->group_count ? last_group(assignment) : NULL;
    struct named_files *named = key->set == set_provide   ? &assignment->provided
                                : !group                  ? NULL
                                : key->set == set_driver  ? &group->drivers
                                : key->set == set_checker ? &group->checker
                                                          : NULL;

    if (named)
        named->line = line;
    if (key->set)
        return key->set(assignment, value, err);
    return rules_read(group ? &group->rules : &assignment->rules,
                      (enum rule)choice_index(CHOICES(rule_names), span_of(key->name)), value, err);
}
