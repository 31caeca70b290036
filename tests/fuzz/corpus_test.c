/* Every fuzz target, on its seeds, on what fuzzing has found, and on seeded mutations of both. */
#include "harness/os/file.h"
#include "harness/os/folder.h"
#include "harness/os/path.h"
#include "tests/support/fuzz.h"
#include "tests/support/test.h"

#include <stdlib.h>
#include <string.h>

enum {
    MUTATIONS = 200,
    CORPUS_FILE_MAX_BYTES = 64 << 10,
};

static struct span any_part(struct span bytes, size_t max_len)
{
    size_t from = test_random(bytes.len + 1);

    return span_slice(bytes, from, from + test_random(max_len + 1));
}

/* Replaces a few bytes with others from the same file, or with anything. */
static void mutate(struct buf *out, struct span bytes)
{
    struct span cut = any_part(bytes, 4);
    size_t at = (size_t)(cut.data - bytes.data);

    buf_add(out, span_slice(bytes, 0, at));
    if (test_random(2))
        buf_add(out, any_part(bytes, 20));
    else
        test_random_bytes(out, "0123456789-.,;:=\"\\{} \t\r\n", cut.len);
    buf_add(out, span_from(bytes, at + cut.len));
}

/* An exact copy, so that a sanitiser sees a read past the end. */
static bool run_on_copy(const struct fuzz_target *target, const struct buf *input)
{
    char *copy = memcpy(mem_alloc(input->len, 1), buf_text(input), input->len);
    bool accepted = target->run((struct span){copy, input->len});

    free(copy);
    return accepted;
}

/* A file named good-* must be accepted and one named bad-* refused. Returns how many of its
 * mutations were accepted. */
static size_t run_file(const struct fuzz_target *target, const char *folder, const char *name,
                       size_t mutations)
{
    char *path = path_join(folder, name);
    struct buf file = {0};
    struct error err;
    size_t accepted = 0;

    assert_ok(file_read(&file, path, CORPUS_FILE_MAX_BYTES, &err));
    ck_assert_msg(span_starts_with(span_of(name), run_on_copy(target, &file) ? "good-" : "bad-"),
                  "%s is not what its name says", path);
    for (size_t i = 0; i < mutations; i++) {
        struct buf mutant = {0};

        mutate(&mutant, buf_span(&file));
        accepted += run_on_copy(target, &mutant);
        buf_release(&mutant);
    }
    buf_release(&file);
    free(path);
    return accepted;
}

TEST_EACH(every_parser_keeps_its_promises, fuzz_targets)
{
    const struct fuzz_target *target = &fuzz_targets[_i];
    char *folder = path_join("tests/fuzz/corpus", target->name);
    struct strlist names = {0};
    struct error err;
    size_t accepted = 0;

    assert_ok(folder_list(&names, folder, &err));
    for (size_t i = 0; i < names.count; i++)
        accepted += run_file(target, folder, names.items[i], MUTATIONS / names.count);
    ck_assert_msg(accepted > 0, "no mutation got past the parser of %s", target->name);
    strlist_release(&names);
    free(folder);
}
