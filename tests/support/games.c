#include "tests/support/games.h"

#include "core/base/words.h"
#include "harness/os/file.h"
#include "tests/support/test.h"

void test_setup_open(struct game_setup *setup, const struct game *game, const char *settings)
{
    struct strlist assignments = {0};
    struct error err;

    assert_ok(words_split(&assignments, span_of(settings), &err));
    assert_ok(game_setup_open(setup, game, &assignments, file_read, &err));
    strlist_release(&assignments);
}

char *test_dialogue(const struct game *game, const char *args, const char *typed)
{
    struct strlist words = {0};
    struct dialogue dialogue;
    struct buf out = {0};
    struct error err;

    assert_ok(words_split(&words, span_of(args), &err));
    assert_ok(dialogue_open(&dialogue, &out, game, &words, &err));
    for (struct span rest = span_of(typed); rest.len;)
        dialogue_type(&dialogue, &out, span_cut(&rest, '\n'));
    dialogue_end_input(&dialogue, &out);
    dialogue_release(&dialogue);
    strlist_release(&words);
    return buf_take(&out);
}
