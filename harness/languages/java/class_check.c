/* Reads constant pools as laid out in section 4.4 of the Java Virtual Machine Specification. */
#include "core/base/mem.h"
#include "harness/languages/java/java.h"
#include "harness/os/names.h"
#include "harness/os/path.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *package, *classes;
    const char *members; /* NULL for all */
} harmless[] = {
    {"java/lang/",
     "Object String StringBuilder StringBuffer CharSequence Character Boolean Byte Short Integer "
     "Long Float Double Number Math StrictMath Comparable Iterable Runnable AutoCloseable Enum "
     "Record Throwable AssertionError",
     NULL},
    {"java/lang/", "System", "in out err exit arraycopy currentTimeMillis nanoTime lineSeparator"},
    {"java/lang/", "Class", "getName getSimpleName desiredAssertionStatus"},
    {"java/lang/invoke/", "LambdaMetafactory StringConcatFactory", NULL},
    {"java/lang/runtime/", "ObjectMethods SwitchBootstraps", NULL},
    {"java/util/",
     "Scanner Random Arrays Collections Objects Collection Iterator ListIterator Comparator List "
     "ArrayList LinkedList Vector Stack Queue Deque ArrayDeque Set HashSet LinkedHashSet TreeSet "
     "Map Map$Entry HashMap LinkedHashMap TreeMap BitSet Optional OptionalInt StringJoiner "
     "StringTokenizer Locale",
     NULL},
    {"java/util/concurrent/", "ThreadLocalRandom", NULL},
    {"java/util/function/", "Function BiFunction Predicate Consumer Supplier", NULL},
    {"java/util/regex/", "Pattern Matcher", NULL},
    {"java/util/stream/", "Stream IntStream Collectors", NULL},
    {"java/io/",
     "InputStream BufferedInputStream FileInputStream Reader BufferedReader InputStreamReader "
     "FileReader PrintStream PrintWriter BufferedWriter OutputStreamWriter",
     NULL},
    {"java/io/", "File", "<init> exists isFile canRead length getName getPath toPath"},
    {"java/nio/charset/", "StandardCharsets", NULL},
    {"java/nio/file/", "Path Paths Files",
     "of get exists lines readAllLines readAllBytes readString newBufferedReader"},
};

/* Refused whichever class they are reached through, since the student's may inherit them. */
#define HARMFUL_NAMES                                                                \
    "finalize getStackTrace intern setDefault parallel parallelStream parallelSort " \
    "parallelSetAll parallelPrefix java/lang/StackOverflowError java/lang/OutOfMemoryError"
#define HASHED "java/util/HashSet java/util/HashMap java/util/stream/Collectors"

enum tag {
    TAG_UTF8 = 1,
    TAG_CLASS = 7,
    TAG_FIELD = 9,
    TAG_METHOD = 10,
    TAG_INTERFACE_METHOD = 11,
    TAG_NAME_AND_TYPE = 12,
};

enum {
    POOL_AT = 10,
    WIDE_BYTES = 8,
    POOL_MAX = 60000, /* leaves the launcher room for its own constants */
};

/* The bytes that follow each tag. 0 for a tag that a program's class does not have. */
static const unsigned char constant_sizes[] = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4,
                                               4, 4, 4, 0, 0, 3, 2, 4, 4};

struct pool {
    struct span *constants; /* each starts with its tag */
    size_t count;
};

struct check {
    const struct file_set *classes;
    bool may_reflect;          /* in the class at hand */
    bool hashes, has_own_keys; /* objects or arrays, whose hash is their identity */
};

static size_t byte_at(struct span bytes, size_t at)
{
    return at < bytes.len ? (unsigned char)bytes.data[at] : 0;
}

static size_t number_at(struct span bytes, size_t at)
{
    return byte_at(bytes, at) << 8 | byte_at(bytes, at + 1);
}

static bool read_pool(struct pool *pool, struct span file)
{
    struct span rest = span_from(file, POOL_AT);

    pool->count = number_at(file, POOL_AT - 2);
    pool->constants = mem_alloc(pool->count, sizeof *pool->constants);
    for (size_t i = 1; i < pool->count; i++) {
        size_t tag = byte_at(rest, 0);
        size_t size = tag < COUNT_OF(constant_sizes) ? constant_sizes[tag] : 0;
        size_t len = 1 + size + (tag == TAG_UTF8 ? number_at(rest, 1) : 0);

        if (!size || len > rest.len)
            return false;
        pool->constants[i] = span_slice(rest, 0, len);
        rest = span_from(rest, len);
        i += size == WIDE_BYTES;
    }
    return span_starts_with(file, "\xca\xfe\xba\xbe") && pool->count > 1 && pool->count < POOL_MAX;
}

/* The constant that another refers to in its first or second field; empty unless it has the tag. */
static struct span follow(const struct pool *pool, struct span from, size_t field, enum tag tag)
{
    size_t index = number_at(from, 1 + 2 * field);

    return index < pool->count && byte_at(pool->constants[index], 0) == tag ? pool->constants[index]
                                                                            : span_of("");
}

static struct span text_of(const struct pool *pool, struct span from, size_t field)
{
    return span_from(follow(pool, from, field, TAG_UTF8), 3);
}

static bool is_own(const struct check *check, struct span owner)
{
    return file_set_find(check->classes, PATH_PRINTF("%.*s.class", SPAN_ARGS(owner))) &&
           !span_starts_with(owner, "java/");
}

static bool is_listed(struct span owner, struct span name)
{
    for (size_t i = 0; i < COUNT_OF(harmless); i++) {
        struct span simple = owner;

        if (span_skip(&simple, harmless[i].package) && word_in(simple, harmless[i].classes) &&
            (!harmless[i].members || word_in(name, harmless[i].members)))
            return true;
    }
    return span_starts_with(owner, "[") ||
           (span_starts_with(owner, "java/") && span_ends_with(owner, "Exception"));
}

static bool opens_file_to_write(struct span owner, struct span name, struct span type)
{
    return span_starts_with(owner, "java/io/Print") && span_is(name, "<init>") &&
           (span_starts_with(type, "(Ljava/lang/String;") ||
            span_starts_with(type, "(Ljava/io/File;"));
}

static bool is_harmless(struct check *check, const struct pool *pool, struct span reference)
{
    struct span owner = text_of(pool, follow(pool, reference, 0, TAG_CLASS), 0);
    struct span member = follow(pool, reference, 1, TAG_NAME_AND_TYPE);
    struct span name = text_of(pool, member, 0), type = text_of(pool, member, 1);

    /* A single byte can stay in System.out's buffer, and be lost when the program ends. */
    if (span_is(name, "write") && span_is(type, "(I)V"))
        return false;
    if (word_in(name, "hashCode hash deepHashCode") && !span_is(owner, "java/lang/String"))
        return false;
    check->hashes |= word_in(owner, HASHED);
    if (check->may_reflect &&
        (span_is(owner, "java/lang/Class") || span_starts_with(owner, "java/lang/reflect/")))
        return !word_in(name, "forName getClassLoader");
    if (!is_own(check, owner))
        return is_listed(owner, name) && !opens_file_to_write(owner, name, type);
    check->has_own_keys |= span_is(name, "<init>");
    return true;
}

static bool check_class(struct check *check, const struct named_file *file)
{
    struct pool pool;
    bool passed = read_pool(&pool, buf_span(&file->bytes)) && !name_below(file->path, "playtest");

    for (size_t i = 1; passed && i < pool.count; i++) {
        size_t tag = byte_at(pool.constants[i], 0);

        if (tag == TAG_UTF8)
            passed = !word_in(span_from(pool.constants[i], 3), HARMFUL_NAMES);
        if (tag == TAG_CLASS)
            check->has_own_keys |= span_starts_with(text_of(&pool, pool.constants[i], 0), "[");
        if (tag == TAG_FIELD || tag == TAG_METHOD || tag == TAG_INTERFACE_METHOD)
            passed = is_harmless(check, &pool, pool.constants[i]);
    }
    free(pool.constants);
    return passed;
}

bool classes_leave_no_trace(const struct file_set *classes, const char *driver)
{
    struct check check = {.classes = classes};
    const char *simple = driver && strrchr(driver, '.') ? strrchr(driver, '.') + 1 : driver;

    for (size_t i = 0; i < classes->count; i++) {
        check.may_reflect = simple && span_is(name_stem(classes->items[i].path), simple);
        if (!check_class(&check, &classes->items[i]))
            return false;
    }
    /* An object's default hash code, and so its place in a table, is another in the launcher. */
    return !(check.hashes && check.has_own_keys);
}
