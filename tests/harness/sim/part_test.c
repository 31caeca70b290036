#include "core/games/games.h"
#include "harness/sim/part.h"
#include "tests/support/test.h"

/* Version 1, which must stay readable. The hash is added by seal(). */
static const char frozen[] = "playtest part 1\n"
                             "release 1.0.0\n"
                             "game memory\n"
                             "seed 7\n"
                             "games 2000000000000\n"
                             "set pairs=3\n"
                             "bot perfect\n"
                             "bot span:cards=2\n"
                             "expect 'turns < 9'\n"
                             "shard 2/2\n"
                             "values turns 1000000000001 1000000000000 3:1 5:999999999999\n"
                             "values lucky 1000000000000 1000000000000 0:1000000000000\n"
                             "values turns 1000000000000 1000000000000 4:1000000000000\n"
                             "values lucky 1000000000000 1000000000000 0:1000000000000\n"
                             "differences turns 1000000000000 1000000000001 -1:999999999999 1:1\n"
                             "differences lucky 1000000000000 1000000000000 0:1000000000000\n";

static struct buf seal(const char *old, const char *with)
{
    struct buf text = {0};
    struct sha256 hash = {0};

    buf_add_replacing(&text, span_of(frozen), old, with);
    sha256_add(&hash, buf_span(&text));

    struct sha256_digest digest = sha256_finish(hash);

    buf_printf(&text, "end %s\n", digest.hex);
    return text;
}

TEST(the_first_version_stays_readable)
{
    struct buf text = seal("\n", "\n");
    struct part part;
    struct error err;

    assert_ok(part_parse(&part, buf_span(&text), "part", &err));
    ck_assert(part.shard.number == 2 && part.plan.request.seed == 7 && part.plan.row_count == 2);
    ck_assert_str_eq(part.plan.request.conditions.items[0], "turns < 9");
    ck_assert_uint_eq(part.totals[0].values[0].min_game, 1000000000001);
    ck_assert_int_eq(part.totals[1].differences[0].bins[0].value, -1);
    ck_assert_uint_eq(part.totals[1].differences[0].bins[0].games, 999999999999);
    part_release(&part);
    buf_release(&text);
}

TEST(a_part_cut_at_any_byte_is_said_to_be_cut_short)
{
    struct buf text = seal("\n", "\n");
    struct part part;
    struct error err;

    for (size_t len = 0; len + 1 < text.len; len++)
        assert_fails(part_parse(&part, (struct span){text.data, len}, "p", &err),
                     "p: this part is cut short");
    buf_release(&text);
}

TEST(a_changed_byte_is_noticed)
{
    struct buf text = seal("\n", "\n");
    struct part part;
    struct error err;

    for (size_t i = 0; i + 1 < text.len; i++) {
        text.data[i] ^= 1;
        ck_assert_msg(part_parse(&part, buf_span(&text), "p", &err) != 0, "byte %zu", i);
        text.data[i] ^= 1;
    }
    buf_release(&text);
}

static const struct {
    const char *old, *with, *message;
} forgeries[] = {
    {"part 1", "part 2", "upgrade playtest"},
    {"game memory", "game chess", "p:3: "},
    {"game memory\n", "", "p:9: "},
    {"seed 7", "colour red", "p:4: "},
    {"games 2000000000000", "games 0", "p:10: "},
    {"bot perfect", "bot nobody", "p: "},
    {"shard 2/2", "shard 3/2", "p:10: "},
    {"3:1 ", "3:2 ", "p:11: "},
    {"3:1 ", "", "p:11: "},
    {"3:1 ", "5:1 ", "p:11: "},
    {"3:1 ", "-3:1 ", "p:11: "},
    {"5:9", "4294967301:9", "p:11: "},
    {"bot span:cards=2\n", "", "p:12: "},
    {"cards=2", "cards=2..3", "p:17: "},
};

TEST_EACH(a_part_that_makes_no_sense_is_refused_whatever_its_hash, forgeries)
{
    struct buf text = seal(forgeries[_i].old, forgeries[_i].with);
    struct part part;
    struct error err;

    assert_fails(part_parse(&part, buf_span(&text), "p", &err), forgeries[_i].message);
    buf_release(&text);
}

static void write_part(struct buf *out, const struct part *part)
{
    struct part_writer writer = {.plan = &part->plan, .shard = part->shard};

    for (size_t row = 0; row < part->plan.row_count; row++)
        part_write_row(out, &writer, row, &part->totals[row]);
}

static void make_random_part(struct part *part)
{
    int32_t values[50];
    struct buf text = {0};
    struct error err;

    *part = (struct part){.plan.request = {&game_memory, test_random(1000), COUNT_OF(values)},
                          .shard = {1, 1},
                          .totals = mem_alloc(1, sizeof *part->totals)};
    test_random_bytes(&text, "ab '\"\\\r\n", 12);
    strlist_add(&part->plan.request.conditions, buf_text(&text));
    strlist_add(&part->plan.request.bots, "random");
    assert_ok(plan_expand(&part->plan, &err));
    for (size_t metric = 0; metric < game_memory.metric_count; metric++) {
        for (size_t i = 0; i < COUNT_OF(values); i++)
            values[i] = (int32_t)test_random(game_memory.metrics[metric].max + 1);
        part->totals->values[metric] = tally_of(values, 1, COUNT_OF(values), 0);
    }
    buf_release(&text);
}

TEST(what_is_written_reads_back)
{
    for (int round = 0; round < 100; round++) {
        struct part made, read;
        struct buf first = {0}, second = {0};
        struct error err;

        make_random_part(&made);
        write_part(&first, &made);
        assert_ok(part_parse(&read, buf_span(&first), "p", &err));
        write_part(&second, &read);
        assert_bytes(buf_span(&second), buf_span(&first));
        part_release(&made);
        part_release(&read);
        buf_release(&first);
        buf_release(&second);
    }
}
