#include "harness/cli/transcript_files.h"

#include "core/games/games.h"
#include "harness/assignment/case_files.h"
#include "harness/cli/arguments.h"
#include "harness/cli/console.h"
#include "harness/os/folder.h"
#include "harness/os/path.h"

enum {
    MAX_FOLDER_ENTRIES = 1000000
};

const struct option option_transcript_out = {
    .name = "--out",
    .alias = "-o",
    .value = "FILE",
    .help = "the transcript to write, or - to print it",
    .required = true,
};

const struct option option_transcript_arg = {
    .name = "--arg",
    .value = "ARG",
    .help = "an argument that the program is given",
    .repeats = true,
};

const struct option option_transcript_game = {
    .name = "--game",
    .value = "GAME",
    .help = "the built-in game to replay against when no program is given",
};

static int find_in_folder(struct strlist *paths, const char *folder, struct error *err)
{
    struct strlist names = {0};
    size_t before = paths->count;
    int rc = folder_walk(&names, folder, MAX_FOLDER_ENTRIES, err);

    for (size_t i = 0; i < names.count; i++)
        if ((path_is_transcript(names.items[i]) || case_is_input(names.items[i])) &&
            path_name(names.items[i])[0] != '.')
            strlist_adopt(paths, path_join(folder, names.items[i]));
    strlist_release(&names);
    if (rc == 0 && paths->count == before)
        return error_input(err,
                           "%s: holds no *" TRANSCRIPT_SUFFIX
                           " file; name a file itself, or make one with \"playtest record\"",
                           folder);
    return rc;
}

int transcript_files_find(struct strlist *paths, const struct strlist *operands, struct error *err)
{
    for (size_t i = 0; i < operands->count; i++) {
        if (!path_is_folder(operands->items[i]))
            strlist_add(paths, operands->items[i]);
        else if (find_in_folder(paths, operands->items[i], err) != 0)
            return -1;
    }
    return 0;
}

int transcript_files_start(struct test_case *transcript, const struct arguments *args,
                           struct error *err)
{
    const char *name = arguments_text(args, &option_transcript_game);
    const struct game *game;

    if (name && game_find(&game, name, err) != 0)
        return -1;
    transcript->game = name ? string_copy(name) : NULL;
    arguments_all(&transcript->setting.args, args, &option_transcript_arg);
    return 0;
}

int transcript_files_save(const struct test_case *transcript, const struct arguments *args,
                          struct error *err)
{
    const char *path = arguments_text(args, &option_transcript_out);
    size_t typed = transcript->expected.log.typed_count;

    if (span_is(span_of(path), "-")) {
        struct buf text = {0};

        transcript_write(&text, transcript);
        console_print(&text);
        return 0;
    }
    if (transcript_save(transcript, path, err) != 0)
        return -1;
    console_message("wrote %s, with %zu typed line%s", path, typed, typed == 1 ? "" : "s");
    if (!path_is_transcript(path))
        console_message("in a folder, only files named *" TRANSCRIPT_SUFFIX " are found");
    return 0;
}
