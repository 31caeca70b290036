#include "core/game/scores.h"
#include "tests/support/test.h"

#define HEAD "playtest scores 1\ngame phrases\n"

static size_t add(struct score_list *list, const char *name, int32_t score)
{
    struct score_entry entry = {.score = score};
    struct error err;

    assert_ok(score_player_make(&entry.player, span_of(name), &err));
    return score_list_add(list, &entry);
}

TEST(version_1_is_read_and_stays_sorted_with_the_earlier_of_equals_first)
{
    struct score_list list;
    struct buf text = {0};
    struct error err;

    assert_ok(score_list_parse(&list, span_of(HEAD "90 Student A\n40 end\nend\n"), "s", &err));
    assert_fails(score_list_claim(&list, "whack", &err), "these are the scores of phrases");
    assert_ok(score_list_claim(&list, "phrases", &err));
    ck_assert_uint_eq(add(&list, "Student B", 90), 1);
    ck_assert_uint_eq(add(&list, "# Å", 100), 0);
    score_list_write(&text, &list);
    ck_assert_str_eq(buf_text(&text), HEAD "100 # Å\n90 Student A\n90 Student B\n40 end\nend\n");
    buf_release(&text);
    score_list_release(&list);
}

static const char *const damaged[][2] = {
    {"name,score\n", "s:1: not a playtest scores file"},
    {"playtest scores 2\n", "upgrade playtest"},
    {"playtest scores 1\n5 A\nend\n", "s:2: damaged: the game is missing"},
    {"playtest scores 1\ngame\nend\n", "s:2: damaged: the game's name is empty"},
    {HEAD "5 A\n", "s:3: damaged: the file is cut short"},
    {HEAD "five A\nend\n", "s:3: damaged: this is not a score and a name"},
    {HEAD "2147483648 A\nend\n", "not a score"},
    {HEAD "5\nend\n", "name is empty"},
    {HEAD "5 A\n6 B\nend\n", "s:4: damaged: this score is out of order"},
    {HEAD "end\n5 A\n", "s:4: damaged: this follows the line \"end\""},
};

TEST_EACH(damage_is_named_with_its_line, damaged)
{
    struct score_list list;
    struct error err;

    assert_fails(score_list_parse(&list, span_of(damaged[_i][0]), "s", &err), damaged[_i][1]);
}

TEST(a_full_list_refuses_more_and_drops_nothing)
{
    struct score_list list;
    struct buf text = {0};
    struct error err;

    buf_add_text(&text, HEAD);
    buf_repeat(&text, "1 A\n", SCORES_MAX_ENTRIES);
    buf_add_text(&text, "end\n");
    assert_ok(score_list_parse(&list, buf_span(&text), "s", &err));
    assert_fails(score_list_claim(&list, "phrases", &err), "at most 100000 scores");
    score_list_release(&list);
    buf_release(&text);
}

TEST(any_list_reads_back_and_no_part_of_one_does)
{
    struct score_list list = {0}, read;
    struct buf text = {0}, again = {0};
    struct error err;

    assert_ok(score_list_claim(&list, "whack", &err));
    while (list.count < 40) {
        struct score_entry entry = {.score = (int32_t)test_random(30)};

        buf_truncate(&text, 0);
        test_random_bytes(&text, "end #1\n", 8);
        if (score_player_make(&entry.player, buf_span(&text), &err) == 0)
            score_list_add(&list, &entry);
    }
    buf_truncate(&text, 0);
    score_list_write(&text, &list);
    assert_ok(score_list_parse(&read, buf_span(&text), "s", &err));
    score_list_write(&again, &read);
    assert_bytes(buf_span(&again), buf_span(&text));
    score_list_release(&read);
    for (size_t len = 1; len < text.len - 1; len++)
        assert_fails(score_list_parse(&read, (struct span){text.data, len}, "s", &err), "s:");
    score_list_release(&list);
    buf_release(&text);
    buf_release(&again);
}
