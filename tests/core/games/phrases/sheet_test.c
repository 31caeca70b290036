#include "core/games/phrases/sheet.h"
#include "tests/support/test.h"

static const struct {
    const char *why;
    struct span file;
} saved[] = {
    {"plain", BYTES_INIT("Phrase,blå\nb,\"x, y\"\n")},
    {"a header, a BOM and CRLF", BYTES_INIT("\ufeffCategory;Phrase\r\nPhrase;blå\r\nb;x, y")},
    {"tabs, a title and empty rows", BYTES_INIT("My puzzles\t\n\t\nPhrase\tblå\n\nb\tx, y\n")},
    {"more columns", BYTES_INIT("Week 1,2025\nNo,Answer,Topic\n1,blå,Phrase\n2,\"x, y\",b\n")},
    {"a Danish header", BYTES_INIT("Sætning;Kategori\nblå;Phrase\nx, y;b\n")},
    {"a repeated header", BYTES_INIT("category;phrase\nPhrase;blå\ncategory;phrase\nb;x, y\n")},
    {"an empty first column", BYTES_INIT(";Phrase;blå;\n;b;\"x,\n y\";\n")},
    {"Windows-1252", BYTES_INIT("Phrase;bl\xe5\nb;x, y\n")},
    {"UTF-16", BYTES_INIT("\xff\xfeP\0h\0r\0a\0s\0e\0\t\0b\0l\0\xe5\0\n\0b\0\t\0x\0,\0 \0y\0")},
};

TEST_EACH(a_sheet_is_read_and_extended_as_it_was_saved, saved)
{
    struct puzzle_collection puzzles;
    struct puzzle added;
    struct buf file = {0};
    struct error err;

    assert_ok(puzzle_make(&added, span_of("c"), span_of("\"æ\"; ø, å"), &err));
    assert_ok(puzzle_sheet_extend(&file, saved[_i].file, &added, "p", &err));
    assert_bytes(span_slice(buf_span(&file), 0, saved[_i].file.len), saved[_i].file);
    assert_ok(puzzle_sheet_parse(&puzzles, buf_span(&file), "p", &err));
    ck_assert_msg(puzzles.count == 3, "%s: %zu puzzles", saved[_i].why, puzzles.count);
    ck_assert_str_eq(puzzles.items[0].category, "Phrase");
    ck_assert_str_eq(puzzles.items[0].phrase, "blå");
    ck_assert_str_eq(puzzles.items[1].phrase, "x, y");
    ck_assert(puzzle_equal(&puzzles.items[2], &added));
    puzzle_collection_release(&puzzles);
    buf_release(&file);
}

static const char *const refused[][2] = {
    {"one\ntwo\n", "p:1: a puzzle needs two columns"},
    {"a,b\nc,d\n\nSaying,easy come, easy go\n", "p:4: this row has too many cells"},
    {"category,phrase\n,b\n", "p:2: the category is empty"},
    {"a,b\nc\n", "p:2: the phrase is empty"},
    {"a,b\nc,\"d\n", "p:2: "},
    {"a,b\nc,я\n", "has that puzzle already, as number 2"},
    {"a,bl\xe5\n", "cannot hold that puzzle as it is saved"},
};

TEST_EACH(what_cannot_be_read_or_added_is_named, refused)
{
    struct puzzle puzzle = {"c", "я"};
    struct buf file = {0};
    struct error err;

    assert_fails(puzzle_sheet_extend(&file, span_of(refused[_i][0]), &puzzle, "p", &err),
                 refused[_i][1]);
    buf_release(&file);
}

TEST(a_collection_has_a_limit)
{
    struct puzzle_collection puzzles;
    struct buf file = {0};
    struct error err;

    buf_repeat(&file, "a,b\n", PUZZLES_MAX + 1);
    assert_fails(puzzle_sheet_parse(&puzzles, buf_span(&file), "p", &err), "p:10001: a collection");
    buf_release(&file);
}

TEST(any_puzzles_added_to_a_new_sheet_read_back)
{
    struct puzzle_collection added = {0}, read;
    struct buf file = {0};
    struct error err;

    while (added.count < 60) {
        struct buf category = {0}, phrase = {0}, longer = {0};
        struct puzzle puzzle;

        test_random_bytes(&category, "ab,;\" \t", 5);
        buf_printf(&phrase, "%zu-", added.count);
        test_random_bytes(&phrase, "ab,;\" \n", 8);
        if (puzzle_make(&puzzle, buf_span(&category), buf_span(&phrase), &err) == 0) {
            assert_ok(puzzle_sheet_extend(&longer, buf_span(&file), &puzzle, "p", &err));
            assert_ok(puzzle_collection_add(&added, &puzzle, &err));
            buf_release(&file);
            file = longer;
        }
        buf_release(&category);
        buf_release(&phrase);
    }
    assert_ok(puzzle_sheet_parse(&read, buf_span(&file), "p", &err));
    ck_assert_uint_eq(read.count, added.count);
    for (size_t i = 0; i < read.count; i++)
        ck_assert(puzzle_equal(&read.items[i], &added.items[i]));
    puzzle_collection_release(&read);
    puzzle_collection_release(&added);
    buf_release(&file);
}
