#include "harness/cli/replay_program.h"

#include "harness/languages/toolchains.h"
#include "harness/os/path.h"
#include "harness/os/scratch.h"
#include "harness/run/terminal/terminal.h"

static void add_built_in_game(struct strlist *argv, const char *game)
{
    strlist_adopt(argv, path_of_self());
    strlist_add(argv, "play");
    strlist_add(argv, game);
    strlist_add(argv, "--");
}

/* The program will run elsewhere, so the paths in its command must not be relative. */
static void allow_named_paths(struct launch *launch)
{
    struct strlist argv = {0};

    for (size_t i = 0; i < launch->argv.count; i++) {
        const char *word = launch->argv.items[i];
        bool is_path = path_exists(word) && (i > 0 || path_name(word) != word);

        strlist_adopt(&argv, is_path ? path_absolute(word) : string_copy(word));
        if (is_path)
            strlist_add(&launch->readable, argv.items[i]);
    }
    strlist_release(&launch->argv);
    launch->argv = argv;
}

int replay_program_run(struct capture *out, const struct replay_program *program,
                       const struct transcript *transcript, struct error *err)
{
    struct launch launch = {.limits = program->limits, .confinement = program->confinement};
    char *folder = NULL;
    int rc = program->confinement ? scratch_create(&folder, err) : 0;

    launch.folder = folder;
    strlist_add_all(&launch.argv, program->command);
    if (launch.argv.count == 0)
        add_built_in_game(&launch.argv, transcript->game);
    if (folder) {
        allow_named_paths(&launch);
        rc = toolchains_adapt(program->toolchains, &launch, err);
    }
    strlist_add_all(&launch.argv, &transcript->args);
    if (rc == 0)
        rc = terminal_replay(out, &launch, &transcript->log, err);
    if (rc == 0 && folder)
        log_replace(&out->log, folder, ".");
    scratch_release(folder);
    strlist_release(&launch.argv);
    strlist_release(&launch.env);
    strlist_release(&launch.readable);
    return rc;
}
