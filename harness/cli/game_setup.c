#include "core/games/games.h"
#include "harness/cli/console.h"
#include "harness/cli/options.h"
#include "harness/os/file.h"

int game_setup_from_arguments(struct game_setup *setup, const char *name,
                              const struct arguments *args, struct error *err)
{
    const struct game *game;
    struct strlist assignments = {0};

    if (game_find(&game, name, err) != 0)
        return -1;
    arguments_all(&assignments, args, &option_set);

    int rc = game_setup_open(setup, game, &assignments, file_read, err);

    if (rc == 0 && setup->note.len)
        console_message("%s", buf_text(&setup->note));
    strlist_release(&assignments);
    return rc;
}
