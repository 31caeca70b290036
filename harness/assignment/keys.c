#include "harness/assignment/keys.h"

#include "core/base/number.h"
#include "core/base/words.h"
#include "core/games/games.h"
#include "harness/assignment/mark.h"
#include "harness/referee/inspection.h"

#include <string.h>

/* One line of the file. */
struct key_line {
    struct assignment *assignment;
    const char *name;
    struct span value;
    size_t number;
    void *field; /* where the value goes */
};

static int read_text(const struct key_line *line, struct error *err)
{
    char **text = line->field;

    (void)err;
    *text = span_copy(line->value);
    return 0;
}

static int read_mark(const struct key_line *line, struct error *err)
{
    if (mark_parse(line->value, line->field))
        return 0;
    return error_input(err,
                       "\"%.*s\" is not a number of points; write one from 0 to 1000000 with at "
                       "most two decimals, such as 2.5",
                       SPAN_ARGS(line->value));
}

/* Words that may also have commas between them. */
static int read_list(const struct key_line *line, struct error *err)
{
    struct buf spaced = {0};

    buf_add_replacing(&spaced, line->value, ",", " ");

    int rc = words_split_typed(line->field, buf_span(&spaced), err);

    buf_release(&spaced);
    return rc;
}

/* No shell runs it, so a shell's operator would reach the program as an argument. */
static int read_command(const struct key_line *line, struct error *err)
{
    struct strlist *words = line->field;
    struct span rest = line->value;
    bool needs_shell = false;

    if (words_split_typed(words, rest, err) != 0)
        return -1;
    while (rest.len && !span_count(rest, '\'') && !span_count(rest, '"') && !needs_shell) {
        struct span word = span_cut_word(&rest);

        needs_shell = word_in(word, "&& || | < > >> ; 2>&1") || span_count(word, '*');
    }
    if (needs_shell && !span_ends_with(span_of(words->items[0]), "sh"))
        return error_input(err, "this command needs a shell; write it as sh -c 'COMMAND'");
    return 0;
}

static int read_limits(const struct key_line *line, struct error *err)
{
    for (struct span rest = line->value; rest.len;) {
        struct span amount = span_cut(&rest, ','), name = span_cut_word(&amount);

        if (limits_set(line->field, name, span_trim(amount), err) != 0)
            return -1;
    }
    return 0;
}

static int read_seed(const struct key_line *line, struct error *err)
{
    if (number_parse(line->value, line->field))
        return 0;
    return error_input(err, "\"%.*s\" is not a seed; write a whole number of up to 19 digits",
                       SPAN_ARGS(line->value));
}

static int read_share(const struct key_line *line, struct error *err)
{
    struct span number = span_trim(span_without_end(line->value, "%"));
    int64_t *share = line->field;

    if (span_ends_with(line->value, "%") && mark_parse(number, share) && *share <= WHOLE_SHARE)
        return 0;
    return error_input(err, "\"%.*s\" is not a share; write a percentage from 0%% to 100%%",
                       SPAN_ARGS(line->value));
}

static int read_wording_cost(const struct key_line *line, struct error *err)
{
    line->assignment->wording_cost = WORDING_IS_WRONG;
    return span_is_nocase(line->value, "all") ? 0 : read_share(line, err);
}

/* Without quotes, it is one message, and its apostrophes and commas are its own. */
static int read_messages(const struct key_line *line, struct error *err)
{
    if (ascii_is_letter(*line->value.data)) {
        strlist_add_span(line->field, line->value);
        return 0;
    }

    struct strlist starts = {0};
    int rc = words_split_typed(&starts, line->value, err);

    for (size_t i = 0; i < starts.count; i++) {
        struct span start = span_trim(span_without_end(span_of(starts.items[i]), ","));

        if (start.len)
            strlist_add_span(line->field, start);
    }
    strlist_release(&starts);
    return rc;
}

static int read_game_rule(const struct key_line *line, struct error *err)
{
    const struct assignment *assignment = line->assignment;
    const struct game *game;
    struct strlist names = {0};

    if (!assignment->game || game_find(&game, assignment->game, err) != 0 || !game->referee)
        return error_input(err, "only a built-in game has rules; put a line such as "
                                "\"game: hangman\" above the first group");
    for (size_t i = 0; i < CLAUSES_MAX; i++)
        if (clause_name(game, i))
            strlist_add(&names, clause_name(game, i));

    int found = choice_find(CHOICES_N(names.items, names.count), line->value, "rule", err);

    strlist_release(&names);
    for (size_t i = 0; i < assignment->group_count; i++)
        if (assignment->groups[i].rule && span_is(line->value, assignment->groups[i].rule))
            return error_input(err, "the group \"%s\" has this rule already; keep one of the two",
                               assignment->groups[i].name);
    return found < 0 ? -1 : read_text(line, err);
}

static int read_names(const struct key_line *line, struct error *err)
{
    const struct strlist *names = line->field;

    if (read_list(line, err) != 0)
        return -1;
    for (size_t i = 0; i < names->count; i++)
        if (strpbrk(names->items[i], "()[]{}#.;: "))
            return error_input(err, "\"%s\" is not a name; write each name alone, such as display",
                               names->items[i]);
    return 0;
}

static int read_requests(const struct key_line *line, struct error *err)
{
    if (!line->assignment->game)
        return error_input(err, "only a built-in game can generate cases; add a line such as "
                                "\"game: hangman\" above the first group");
    for (struct span rest = line->value; rest.len;)
        strlist_add_span(line->field, span_trim(span_cut(&rest, ',')));
    return 0;
}

static int read_contest(const struct key_line *line, struct error *err)
{
    if (!line->assignment->game)
        return error_input(err, "bots need a built-in game; add a line such as \"game: hangman\" "
                                "above the first group");
    return words_split_typed(line->field, line->value, err);
}

static int read_yes_or_no(const struct key_line *line, struct error *err)
{
    bool *is_yes = line->field;

    *is_yes = word_in_nocase(line->value, "yes true");
    if (!*is_yes && !word_in_nocase(line->value, "no false"))
        return error_input(err, "%s cannot be \"%.*s\"; write yes or no", line->name,
                           SPAN_ARGS(line->value));
    return 0;
}

static int read_provided(const struct key_line *line, struct error *err)
{
    line->assignment->provided.line = line->number;
    return read_list(line, err);
}

static int check_no_commands(const struct assignment *assignment, struct error *err)
{
    if (!assignment->run.count)
        return 0;
    return error_input(
        err,
        "this needs playtest to build the program; remove it, or the \"build\" and \"run\" lines");
}

static int read_drivers(const struct key_line *line, struct error *err)
{
    last_group(line->assignment)->drivers.line = line->number;
    return check_no_commands(line->assignment, err) == 0 ? read_list(line, err) : -1;
}

static int read_checker(const struct key_line *line, struct error *err)
{
    last_group(line->assignment)->checker.line = line->number;
    return read_command(line, err);
}

static int read_check_memory(const struct key_line *line, struct error *err)
{
    const bool *checks = line->field;

    if (read_yes_or_no(line, err) != 0)
        return -1;
    return *checks ? check_no_commands(line->assignment, err) : 0;
}

static int read_late_cost(const struct key_line *line, struct error *err)
{
    return late_read_cost(line->field, line->value, err);
}

static int read_due(const struct key_line *line, struct error *err)
{
    return late_read_due(line->field, line->value, err);
}

static int read_rules(const struct key_line *line, struct error *err)
{
    struct assignment *assignment = line->assignment;

    return rules_read(assignment->group_count ? &last_group(assignment)->rules : &assignment->rules,
                      line->name, line->value, err);
}

/* A key's place, and its field there, which must be of the type that its function reads. */
#define TOP(field) .place = AT_TOP, .offset = offsetof(struct assignment, field)
#define GROUP(field) .place = IN_GROUP, .offset = offsetof(struct group, field)

const struct key assignment_keys[] = {
    {"title", 1, read_text, TOP(title), .is_outside_setup = true},
    {"game", 1, read_text, TOP(game)},
    {"program", 1, read_text, TOP(program)},
    {"seed", 1, read_seed, TOP(seed), .is_outside_setup = true},
    {"build", 1, read_command, TOP(build)},
    {"run", 1, read_command, TOP(run)},
    {"limits", 1, read_limits, TOP(limits)},
    {"build limits", 1, read_limits, TOP(build_limits)},
    {"format share", 1, read_share, TOP(format_share), .is_outside_setup = true},
    {"required names", 1, read_names, TOP(required_names)},
    {"missing name cost", 1, read_mark, TOP(missing_name_cost), .is_outside_setup = true},
    {"cases", 1, read_list, GROUP(patterns), .is_outside_setup = true},
    {"generate", 1, read_requests, GROUP(requests), .is_outside_setup = true},
    {"points", 1, read_mark, GROUP(points), .is_outside_setup = true},
    {"hidden", 1, read_yes_or_no, GROUP(hidden)},
    {"provide", 2, read_provided, TOP(provided.words)},
    {"driver", 2, read_drivers, GROUP(drivers.words)},
    {"checker", 2, read_checker, GROUP(checker.words)},
    {"check memory", 2, read_check_memory, GROUP(checks_memory)},
    {"by hand", 2, read_yes_or_no, GROUP(by_hand), .is_outside_setup = true},
    {"late cost", 2, read_late_cost, TOP(late), .is_outside_setup = true},
    {"due", 2, read_due, TOP(late), .is_outside_setup = true},
    {"contest", 2, read_contest, GROUP(contest_words)},
    {"wording cost", 2, read_wording_cost, TOP(wording_cost), .is_outside_setup = true},
    {"free wording", 2, read_messages, TOP(free_wording)},
    {"rule", 2, read_game_rule, GROUP(rule), .is_outside_setup = true},
    {"ignore", 2, read_rules, .place = ANYWHERE},
    {"layout", 2, read_rules, .place = ANYWHERE},
    {"numbers", 2, read_rules, .place = ANYWHERE},
    {"input", 2, read_rules, .place = ANYWHERE},
};

int key_apply(struct assignment *assignment, const struct key *key, struct span value, size_t line,
              struct error *err)
{
    char *owner = key->place == IN_GROUP ? (char *)last_group(assignment) : (char *)assignment;

    return key->read(&(struct key_line){assignment, key->name, value, line, owner + key->offset},
                     err);
}
