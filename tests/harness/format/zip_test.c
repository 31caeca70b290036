#include "harness/format/zip.h"
#include "harness/os/file.h"
#include "harness/submission/container.h"
#include "tests/support/test.h"

#include <stdlib.h>
#include <sys/stat.h>

static void read_test_file(struct buf *out, const char *name)
{
    struct error err;

    assert_ok(file_read(out, test_path(name), SIZE_MAX, &err));
}

static void open_archive(struct container *zip, const char *name)
{
    struct error err;

    *zip = (struct container){0};
    ck_assert_msg(container_open(zip, test_path(name), &err) == 0, "%s %s", name, err.text);
}

static void assert_holds_the_tree(const char *name)
{
    struct container zip;
    size_t files = 0;

    open_archive(&zip, name);
    for (const struct entry *entry = zip.packed.items; entry < zip.packed.items + zip.packed.count;
         entry++) {
        char *original = string_printf("tree/%s", entry->path);
        struct buf expected = {0}, actual = {0};
        struct error err;

        if (entry->kind == ENTRY_FILE) {
            read_test_file(&expected, original);
            assert_ok(container_read(&actual, &zip, entry, &err));
            ck_assert_msg(span_equal(buf_span(&actual), buf_span(&expected)), "%s: %s", name,
                          original);
            files++;
        }
        buf_release(&expected);
        buf_release(&actual);
        free(original);
    }
    ck_assert_msg(files == 5, "%s has %zu files", name, files);
    container_release(&zip);
}

static void assert_unreadable(const char *name, const char *reason)
{
    struct container zip;
    struct buf bytes = {0};
    struct error err;

    open_archive(&zip, name);
    assert_fails(container_read(&bytes, &zip, &zip.packed.items[0], &err), reason);
    buf_release(&bytes);
    container_release(&zip);
}

/* Whatever is changed, a file is either refused or read as it was. */
static void assert_damage_is_noticed(const char *name)
{
    struct buf file = {0}, runs = {0};
    size_t refusals = 0;

    read_test_file(&file, name);
    read_test_file(&runs, "tree/runs");
    for (int round = 0; round < 300; round++) {
        char *byte = &file.data[file.len - 1 - test_random(700)], old = *byte;
        struct container zip = {0};
        struct buf bytes = {0};
        struct error err;

        *byte = (char)test_random(256);
        if (container_open_bytes(&zip, buf_span(&file), &err) != 0)
            refusals++;
        for (size_t i = 0; i < zip.packed.count; i++) {
            if (!span_is(span_of(zip.packed.items[i].path), "runs"))
                continue;
            if (container_read(&bytes, &zip, &zip.packed.items[i], &err) != 0)
                refusals++;
            else
                ck_assert(span_equal(buf_span(&bytes), buf_span(&runs)));
        }
        *byte = old;
        buf_release(&bytes);
        container_release(&zip);
    }
    ck_assert_uint_gt(refusals, 30);
    buf_release(&file);
    buf_release(&runs);
}

/* One test, because making the archives starts Python and a JVM. */
TEST(archives_of_other_programs_are_read)
{
    static const char *const sound[] = {
        "info.zip",
        "info-stored.zip",
        "info-zip64.zip",
        "info-streamed.zip",
        "jar.zip",
        "python.zip",
        "python-comment.zip",
        "python-backslashes.zip",
        "python-streamed.zip",
        "python-prefixed.zip",
        "python-zip64.zip",
    };
    char *command =
        string_printf("python3 tests/harness/format/make_archives.py '%s'", test_path(""));
    struct container zip;

    ck_assert_int_eq(system(command), 0); /* NOLINT(cert-env33-c) */
    free(command);
    for (size_t i = 0; i < COUNT_OF(sound); i++)
        assert_holds_the_tree(sound[i]);
    assert_unreadable("encrypted.zip", "is encrypted");
    assert_unreadable("bzip2.zip", "method 12");
    assert_damage_is_noticed("python-zip64.zip");
    open_archive(&zip, "names.zip");
    ck_assert_str_eq(zip.packed.items[0].path, "Zoë.txt");
    ck_assert_str_eq(zip.packed.items[1].path, "Ж.txt");
    container_release(&zip);
}

static void zip_one(struct buf *out, const char *path, unsigned mode, struct span bytes)
{
    struct zip_writer writer = {0};
    struct error err;

    zip_writer_add(&writer, path, mode, bytes);
    assert_ok(zip_writer_finish(out, &writer, &err));
    zip_writer_release(&writer);
}

TEST(what_is_written_reads_back)
{
    for (int round = 0; round < 100; round++) {
        struct buf bytes = {0}, file = {0}, back = {0};
        struct container zip = {0};
        struct error err;

        test_random_bytes(&bytes, "PK\1\2\3\4\5\6", 300);
        zip_one(&file, "./a//é", S_IFREG | (round % 2 ? 0755 : 0644), buf_span(&bytes));
        assert_ok(container_open_bytes(&zip, buf_span(&file), &err));
        ck_assert_str_eq(zip.packed.items[0].path, "a/é");
        ck_assert_int_eq(zip.packed.items[0].is_executable, round % 2);
        assert_ok(container_read(&back, &zip, &zip.packed.items[0], &err));
        assert_bytes(buf_span(&back), buf_span(&bytes));
        container_release(&zip);
        buf_release(&bytes);
        buf_release(&file);
        buf_release(&back);
    }
}

TEST(a_download_cut_short_is_not_taken_for_a_zip_inside_it)
{
    struct buf inner = {0}, outer = {0};

    zip_one(&inner, "a.c", S_IFREG, BYTES("int main;"));
    zip_one(&outer, "a.zip", S_IFREG, buf_span(&inner));
    for (size_t len = 0; len < outer.len; len++) {
        struct container zip = {0};
        struct error err;

        assert_fails(container_open_bytes(&zip, (struct span){outer.data, len}, &err), "cut short");
        container_release(&zip);
    }
    buf_release(&inner);
    buf_release(&outer);
}

static const struct {
    const char *why;
    struct span packed;
    size_t size;
    bool is_sound;
} streams[] = {
    {"a stored block",
     BYTES_INIT("\1\3\0\xfc\xff"
                "aaa"),
     3, true},
    {"a wrong complement",
     BYTES_INIT("\1\3\0\xfd\xff"
                "aaa"),
     3, false},
    {"a match that overlaps itself", BYTES_INIT("\x4b\x4c\x84\x01\x00"), 10, true},
    {"more than it declares", BYTES_INIT("\x4b\x4c\x84\x01\x00"), 9, false},
    {"less than it declares", BYTES_INIT("\x4b\x4c\x84\x01\x00"), 11, false},
    {"no end", BYTES_INIT("\x4b\x4c\x84\x01"), 10, false},
    {"a match before the start", BYTES_INIT("\x03\x02\x00"), 3, false},
    {"the reserved type", BYTES_INIT("\7"), 0, false},
};

TEST_EACH(a_stream_must_be_exactly_right, streams)
{
    char out[16] = {0};

    ck_assert_msg(inflate_exactly(out, streams[_i].size, streams[_i].packed) ==
                      streams[_i].is_sound,
                  "%s", streams[_i].why);
    ck_assert_int_eq(out[streams[_i].size], 0);
    if (streams[_i].is_sound)
        ck_assert_uint_eq(span_count(span_of(out), 'a'), streams[_i].size);
}

TEST(a_stream_of_endless_empty_blocks_is_refused)
{
    struct buf packed = {0};
    char out[1];

    for (int blocks = 1; blocks < 5000; blocks++)
        buf_add(&packed, BYTES("\0\0\0\xff\xff"));
    buf_add(&packed, BYTES("\1\0\0\xff\xff"));
    ck_assert(inflate_exactly(out, 0, span_from(buf_span(&packed), packed.len - 500)));
    ck_assert(!inflate_exactly(out, 0, buf_span(&packed)));
    buf_release(&packed);
}
