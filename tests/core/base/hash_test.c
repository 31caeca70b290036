#include "core/base/crc32.h"
#include "core/base/sha256.h"
#include "tests/support/test.h"

/* The examples of FIPS 180-4, and lengths on each side of where the padding needs a new block. */
static const struct {
    const char *text;
    size_t times;
    const char *digest;
} vectors[] = {
    {"", 1, "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"},
    {"abc", 1, "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"},
    {"abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq", 1,
     "248d6a61d20638b8e5c026930c3e6039a33ce45964ff2167f6ecedd419db06c1"},
    {"aaaaaaaaaa", 100000, "cdc76e5c9914fb9281a1c7e284d73e67f1809a48a497200e046d39ccc7112cd0"},
    {"a", 55, "9f4390f8d30c2dd92ec9f095b65e2b9ae9b0a925a5258e241c9f1e910f734318"},
    {"a", 64, "ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb"},
};

TEST_EACH(sha256_matches_known_digests, vectors)
{
    struct sha256 hash = {0};

    for (size_t i = 0; i < vectors[_i].times; i++)
        sha256_add(&hash, span_of(vectors[_i].text));

    struct sha256_digest digest = sha256_finish(hash);

    ck_assert_str_eq(digest.hex, vectors[_i].digest);
}

static struct sha256_digest of_fields(const char *first, const char *second)
{
    struct sha256 hash = {0};

    sha256_add_field(&hash, span_of(first));
    sha256_add_field(&hash, span_of(second));
    return sha256_finish(hash);
}

TEST(fields_do_not_run_together)
{
    struct sha256_digest a = of_fields("ab", "c"), b = of_fields("a", "bc");

    ck_assert_str_ne(a.hex, b.hex);
}

TEST(crc32_has_its_published_check_value)
{
    ck_assert_uint_eq(crc32_of(span_of("123456789")), 0xcbf43926);
    ck_assert_uint_eq(crc32_of(span_of("")), 0);
}
