#include "harness/cli/arguments.h"

#include "core/base/number.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const struct given_option *find_given(const struct arguments *args,
                                             const struct option *option)
{
    for (size_t i = 0; i < args->given_count; i++)
        if (args->given[i].option == option)
            return &args->given[i];
    return NULL;
}

static const struct option *find_option(const struct command *command, struct span name,
                                        struct error *err)
{
    struct strlist names = {0};

    for (const struct option *const *option = command->options; option && *option; option++) {
        if (span_is(name, (*option)->name) ||
            ((*option)->alias && span_is(name, (*option)->alias))) {
            strlist_release(&names);
            return *option;
        }
        strlist_add(&names, (*option)->name);
    }
    strlist_add(&names, "--help");
    choice_find(CHOICES_N(names.items, names.count), name, "option", err);
    strlist_release(&names);
    return NULL;
}

static int check_value(struct given_option *given, struct error *err)
{
    const struct option *option = given->option;

    if (option->choices.count) {
        int index = choice_find(option->choices, span_of(given->text), option->name + 2, err);

        given->number = (uint64_t)index;
        return index < 0 ? -1 : 0;
    }
    if (option->max && (!number_parse_count(span_of(given->text), &given->number) ||
                        given->number < option->min || given->number > option->max))
        return error_input(err,
                           "%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not \"%s\"",
                           option->name, option->min, option->max, given->text);
    return 0;
}

/* Reads the option at **argv, and leaves *argv at the last word that it used. */
static int read_option(struct arguments *args, const struct command *command, char *const **argv,
                       struct error *err)
{
    const char *word = **argv;
    size_t name_len = word[1] == '-' ? strcspn(word, "=") : 2;
    const struct option *option = find_option(command, (struct span){word, name_len}, err);
    struct given_option given = {.option = option, .text = ""};

    if (!option)
        return -1;
    if (!option->repeats && find_given(args, option))
        return error_input(err, "%s is given twice; keep one", option->name);
    if (word[name_len] && !option->value)
        return error_input(err, "%s takes no value", option->name);
    if (word[name_len])
        given.text = word + name_len + (word[name_len] == '=');
    else if (option->value && (*argv)[1])
        given.text = *++*argv;
    else if (option->value)
        return error_input(err, "%s needs a value: %s %s", option->name, option->name,
                           option->value);
    if (check_value(&given, err) != 0)
        return -1;
    ARRAY_PUSH(args->given, args->given_count, given);
    return 0;
}

static int check_complete(const struct arguments *args, const struct command *command,
                          struct error *err)
{
    struct span forms = span_of(command->usage), usage = span_cut(&forms, '\n');

    if (args->operands.count < command->min_operands)
        return error_input(err, "too few arguments; usage: playtest %s %.*s", command->name,
                           SPAN_ARGS(usage));
    if (args->operands.count > command->max_operands)
        return error_input(err, "unexpected argument \"%s\"; usage: playtest %s %.*s",
                           args->operands.items[command->max_operands], command->name,
                           SPAN_ARGS(usage));
    for (const struct option *const *option = command->options; option && *option; option++)
        if ((*option)->required && !find_given(args, *option))
            return error_input(err, "%s needs %s %s: %s", command->name, (*option)->name,
                               (*option)->value, (*option)->help);
    return 0;
}

int arguments_parse(struct arguments *args, const struct command *command, char *const *argv,
                    struct error *err)
{
    *args = (struct arguments){0};
    for (; *argv && strcmp(*argv, "--") != 0; argv++) {
        if (strcmp(*argv, "--help") == 0 || strcmp(*argv, "-h") == 0) {
            args->wants_help = true;
            return 0;
        }
        if ((*argv)[0] != '-' || (*argv)[1] == '\0')
            strlist_add(&args->operands, *argv);
        else if (read_option(args, command, &argv, err) != 0)
            return -1;
    }
    if (*argv && !argv[1] && command->runs_program)
        return error_input(err, "nothing follows \"--\"; put the program to run there");
    while (*argv && *++argv)
        strlist_add(command->runs_program ? &args->program : &args->operands, *argv);
    return check_complete(args, command, err);
}

void arguments_release(struct arguments *args)
{
    strlist_release(&args->operands);
    strlist_release(&args->program);
    free(args->given);
    *args = (struct arguments){0};
}

bool arguments_has(const struct arguments *args, const struct option *option)
{
    return find_given(args, option) != NULL;
}

const char *arguments_text(const struct arguments *args, const struct option *option)
{
    const struct given_option *given = find_given(args, option);

    return given ? given->text : NULL;
}

uint64_t arguments_number(const struct arguments *args, const struct option *option,
                          uint64_t otherwise)
{
    const struct given_option *given = find_given(args, option);

    return given ? given->number : otherwise;
}

void arguments_all(struct strlist *out, const struct arguments *args, const struct option *option)
{
    for (size_t i = 0; i < args->given_count; i++)
        if (args->given[i].option == option)
            strlist_add(out, args->given[i].text);
}
