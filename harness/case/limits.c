#include "harness/case/limits.h"

#include "core/base/choice.h"
#include "core/base/number.h"

#define KB INT64_C(1024)
#define MB (1024 * KB)
#define GB (1024 * MB)
#define SECOND INT64_C(1000)
#define MINUTE (60 * SECOND)

const struct limits limits_for_running = {.of = {
                                              [LIMIT_CPU] = 5 * SECOND,
                                              [LIMIT_WALL] = 10 * SECOND,
                                              [LIMIT_MEMORY] = 512 * MB,
                                              [LIMIT_PROCESSES] = 128,
                                              [LIMIT_OUTPUT] = 1 * MB,
                                              [LIMIT_DISK] = 16 * MB,
                                          }};

const struct limits limits_for_building = {.of = {
                                               [LIMIT_CPU] = 60 * SECOND,
                                               [LIMIT_WALL] = 30 * SECOND,
                                               [LIMIT_MEMORY] = 2 * GB,
                                               [LIMIT_PROCESSES] = 512,
                                               [LIMIT_OUTPUT] = 4 * MB,
                                               [LIMIT_DISK] = 256 * MB,
                                           }};

struct unit {
    const char *name;
    int64_t size;
};

/* Largest first. Each list ends in a unit of size 1. */
static const struct unit times[] = {{"min", MINUTE}, {"s", SECOND}, {"ms", 1}};
static const struct unit sizes[] = {{"GB", GB}, {"MB", MB}, {"KB", KB}, {"bytes", 1}};
static const struct unit counts[] = {{"", 1}};

/* In the order of enum limit, from LIMIT_CPU. */
static const struct kind {
    const char *name;
    const struct unit *units;
    int64_t most;
    const char *example;
    const char *before, *after; /* the message, around the value */
} kinds[] = {
    {"cpu", times, 1440 * MINUTE, "2s or 500ms", "used more than ",
     " of CPU time; look for a loop that never ends"},
    {"wall", times, 1440 * MINUTE, "10s or 2min", "was idle for more than ",
     " without asking for input; look for a long sleep, or a wait that never ends"},
    {"memory", sizes, 1024 * GB, "256MB or 1GB", "used more than ",
     " of memory; look for a list or a recursion that grows without end"},
    {"processes", counts, 4096, "64", "ran more than ",
     " processes and threads at once; look for a loop that starts them"},
    {"output", sizes, 1 * GB, "64KB or 1MB", "printed more than ",
     "; look for a loop that prints without end"},
    {"disk", sizes, 1024 * GB, "512KB or 16MB", "wrote more than ",
     " to files; look for a loop that writes without end"},
};

static const struct kind *kind_of(enum limit limit)
{
    return &kinds[limit - LIMIT_CPU];
}

const char *limits_name(enum limit limit)
{
    return kind_of(limit)->name;
}

/* "MB" may also be written "M" or "MiB", and "bytes" as "B". */
static bool is_unit(struct span text, const struct unit *unit, const struct kind *kind)
{
    const char initial[] = {unit->name[0], '\0'}, binary[] = {unit->name[0], 'i', 'B', '\0'};

    return span_is_nocase(text, unit->name) ||
           (kind->units == sizes &&
            (span_is_nocase(text, initial) || span_is_nocase(text, binary)));
}

/* The amount, or 0 if it is not one or is out of range. */
static int64_t parse_amount(struct span text, const struct kind *kind)
{
    size_t digits = text.len;
    int64_t thousandths;

    while (digits && ascii_is_letter(text.data[digits - 1]))
        digits--;

    const struct unit *unit = kind->units;

    while (!is_unit(span_from(text, digits), unit, kind))
        if (unit++->size == 1)
            return 0;
    if (!number_parse_fixed(span_trim(span_slice(text, 0, digits)), 3, &thousandths) ||
        thousandths < 0 || thousandths > kind->most * 1000 / unit->size ||
        (unit->size == 1 && thousandths % 1000))
        return 0;
    return thousandths * unit->size / 1000;
}

static void add_amount(struct buf *out, int64_t amount, const struct kind *kind)
{
    const struct unit *unit = kind->units;

    while (unit->size > 1 && (amount < unit->size || amount * 10 % unit->size))
        unit++;
    number_add_fixed(out, amount * 10 / unit->size, 1);
    if (*unit->name)
        buf_printf(out, " %s", unit->name);
}

int limits_set(struct limits *limits, struct span name, struct span value, struct error *err)
{
    int index = choice_find(CHOICES(kinds), name, "limit", err);

    if (index < 0)
        return -1;

    const struct kind *kind = &kinds[index];
    int64_t amount = parse_amount(span_trim(value), kind);
    struct buf most = {0};

    if (amount) {
        limits->of[LIMIT_CPU + index] = amount;
        return 0;
    }
    add_amount(&most, kind->most, kind);
    error_set(err, ERROR_INPUT,
              "\"%.*s\" is no limit for %s; write one such as %s, above 0 and at most %s",
              SPAN_ARGS(value), kind->name, kind->example, buf_text(&most));
    buf_release(&most);
    return -1;
}

void limits_add_value(struct buf *out, const struct limits *limits, enum limit limit)
{
    add_amount(out, limits->of[limit], kind_of(limit));
}

bool limits_passed(const struct limits *limits, enum limit limit, int64_t used)
{
    return limits->of[limit] && used > limits->of[limit];
}

void limits_describe(struct buf *out, const struct limits *limits, enum limit passed)
{
    if (passed == LIMIT_CPU && limits->answer_cpu_ms) {
        buf_add_text(out, "was stopped early, and seemed to hang as it did in other cases");
        return;
    }
    buf_add_text(out, kind_of(passed)->before);
    limits_add_value(out, limits, passed);
    buf_add_text(out, kind_of(passed)->after);
}
