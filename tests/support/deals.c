#include "tests/support/deals.h"

#include "core/base/words.h"
#include "tests/support/games.h"
#include "tests/support/test.h"

#include <stdlib.h>

static int read_deal(void **deal, const struct game *game, const char *settings, const char *args,
                     struct error *err)
{
    struct strlist words = {0};
    struct game_setup setup;

    ck_assert_int_eq(words_split(&words, span_of(args), err), 0);
    test_setup_open(&setup, game, settings);

    int rc = game_deal_read(deal, &setup, &words, 0, err);

    game_setup_release(&setup);
    strlist_release(&words);
    return rc;
}

void assert_deal_written(const struct game *game, const char *settings, const char *args,
                         const char *written)
{
    struct strlist words = {0};
    struct buf line = {0};
    struct error err;
    void *deal;

    assert_ok(read_deal(&deal, game, settings, args, &err));
    game->deals.write(&words, deal);
    strlist_join(&line, &words, " ");
    ck_assert_str_eq(buf_text(&line), written);
    buf_release(&line);
    strlist_release(&words);
    free(deal);
}

void assert_deal_refused(const struct game *game, const char *args, const char *message_part)
{
    struct error err;
    void *deal;

    assert_fails(read_deal(&deal, game, "", args, &err), message_part);
}
