#include "core/games/games.h"
#include "harness/cli/arguments.h"
#include "harness/cli/console.h"
#include "harness/cli/options.h"
#include "harness/format/escape.h"
#include "harness/format/json.h"
#include "harness/os/file.h"
#include "harness/referee/printout.h"

#include <stdlib.h>

static const struct option option_format = OPTION_REPORT_FORMAT(REPORT_JSON);

static void write_text(struct buf *out, const char *path, const struct printed_game *game)
{
    char *line = game->outcome ? string_printf("%s: %s: %s", path, game->outcome, game->detail)
                               : string_printf("%s: not verified, at line %zu: %s", path,
                                               game->line, game->detail);

    escape_after(out, "", span_of(line));
    free(line);
}

static void write_json(struct json *json, const char *path, const struct printed_game *game)
{
    json_open_object(json, NULL);
    json_text(json, "file", path);
    json_bool(json, "verified", game->outcome != NULL);
    json_text(json, "outcome", game->outcome);
    json_count(json, "line", game->line);
    json_text(json, "detail", game->detail);
    json_close_object(json);
}

/* Adds to json->out in either format, and returns the file's exit status. A file that cannot be
 * read is reported here, so that the rest of a class is still verified. */
static int verify_file(struct json *json, enum report_format format, const struct game *game,
                       const char *path)
{
    struct printout printout = {0};
    struct buf file = {0};
    struct error err;
    int status = EXIT_HELD;

    if (file_read(&file, path, PRINTOUT_MAX_BYTES, &err) != 0 ||
        printout_verify(&printout, game, buf_span(&file), path, &err) != 0) {
        console_message("%s", err.text);
        status = EXIT_BAD_INPUT;
    }
    for (size_t i = 0; i < printout.count; i++) {
        if (format == REPORT_JSON)
            write_json(json, path, &printout.games[i]);
        else
            write_text(json->out, path, &printout.games[i]);
        status = printout.games[i].outcome ? status : EXIT_MISMATCH;
    }
    printout_release(&printout);
    buf_release(&file);
    return status;
}

static int run(const struct arguments *args, struct error *err)
{
    enum report_format format =
        (enum report_format)arguments_number(args, &option_format, REPORT_TEXT);
    const struct game *game;
    struct buf out = {0};
    struct json json = {.out = &out};
    int worst = EXIT_HELD;

    if (game_find(&game, args->operands.items[0], err) != 0 || printout_check_game(game, err) != 0)
        return -1;
    if (format == REPORT_JSON) {
        json_open_document(&json, 1);
        json_open_array(&json, "games");
    }
    for (size_t i = 1; i < args->operands.count; i++) {
        int status = verify_file(&json, format, game, args->operands.items[i]);

        worst = status > worst ? status : worst;
    }
    if (format == REPORT_JSON) {
        json_close_array(&json);
        json_close_object(&json);
    }
    console_print(&out);
    return worst;
}

const struct command command_verify = {
    .name = "verify",
    .group = GROUP_GRADE,
    .summary = "say whether each printout is a real, finished game",
    .usage = "GAME PRINTOUT... [--format F]",
    .details = "A printout is a text file with one or more games that were played with no\n"
               "arguments. Each game gets its outcome, or the first line that cannot be right.",
    .example = "playtest verify hangman lost.txt won.txt",
    .min_operands = 2,
    .max_operands = OPERANDS_ANY,
    .options = OPTIONS(&option_format),
    .run = run,
};
