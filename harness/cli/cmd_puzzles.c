#include "harness/cli/arguments.h"
#include "harness/cli/console.h"
#include "harness/format/table.h"
#include "harness/saved/puzzle_file.h"

static const struct option option_add = {
    .name = "--add",
    .value = "PHRASE",
    .help = "add a puzzle to FILE, which is made if need be",
};

static const struct option option_category = {
    .name = "--category",
    .value = "TEXT",
    .help = "the category of the added puzzle",
};

static const struct option option_alphabet = {
    .name = "--alphabet",
    .value = "LETTERS",
    .help = "the characters to count as hidden (default: a to z)",
};

static int add_puzzle(const char *path, const struct arguments *args, struct error *err)
{
    const char *phrase = arguments_text(args, &option_add);
    const char *category = arguments_text(args, &option_category);
    struct puzzle puzzle;

    if (!path || !phrase || !category)
        return error_input(err, "adding takes all of FILE --add PHRASE --category TEXT");
    if (puzzle_make(&puzzle, span_of(category), span_of(phrase), err) != 0 ||
        puzzle_file_add(path, &puzzle, err) != 0)
        return -1;
    console_message("added \"%s\" to %s", puzzle.phrase, path);
    return EXIT_HELD;
}

static void print_puzzles(const struct puzzle_collection *puzzles, const struct alphabet *alphabet)
{
    struct table table = {.align = "rlrl"};
    struct buf out = {0};

    TABLE_CELLS(&table, "number", "category", "to guess", "phrase");
    for (size_t i = 0; i < puzzles->count; i++) {
        table_cell(&table, "%zu", i + 1);
        table_cell(&table, "%s", puzzles->items[i].category);
        table_cell(&table, "%u", puzzle_to_guess(&puzzles->items[i], alphabet));
        table_cell(&table, "%s", puzzles->items[i].phrase);
    }
    table_finish(&out, &table);
    console_print(&out);
}

static int run(const struct arguments *args, struct error *err)
{
    const char *path = args->operands.count ? args->operands.items[0] : NULL;
    const char *letters = arguments_text(args, &option_alphabet);
    struct puzzle_collection puzzles = {0};
    struct alphabet alphabet;

    if (alphabet_read(&alphabet, span_of(letters ? letters : ALPHABET_ENGLISH), err) != 0)
        return -1;
    if (arguments_has(args, &option_add) || arguments_has(args, &option_category))
        return add_puzzle(path, args, err);
    if (!path)
        puzzle_collection_add_built_in(&puzzles);
    else if (puzzle_file_load(&puzzles, path, err) != 0)
        return -1;
    print_puzzles(&puzzles, &alphabet);
    puzzle_collection_release(&puzzles);
    return EXIT_HELD;
}

const struct command command_puzzles = {
    .name = "puzzles",
    .group = GROUP_GAMES,
    .summary = "list the puzzles of phrase Hangman, or add one",
    .usage = "[FILE] [--alphabet LETTERS]\n"
             "FILE --add PHRASE --category TEXT",
    .details = "FILE is a spreadsheet saved as CSV, with a category and a phrase in each row.\n"
               "Without it, the built-in puzzles are listed. To play from it, use\n"
               "\"playtest play phrases --set puzzles=FILE\".",
    .example = "playtest puzzles mine.csv --add \"red panda\" --category Animal",
    .max_operands = 1,
    .options = OPTIONS(&option_add, &option_category, &option_alphabet),
    .run = run,
};
