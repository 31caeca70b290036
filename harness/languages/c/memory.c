#include "harness/languages/c/memory.h"
#include "harness/os/asset.h"
#include "harness/os/file.h"
#include "harness/os/path.h"

#define REPORT ".playtest-memory"
#define HOOKS BUILD_TEMPORARY "/memory.c"
/* Stands for the build's folder in a report, and so tells the student's files from the library's.
 */
#define OURS "@ours"

static const struct {
    const char *name, *meaning;
} faults[] = {
    {"heap-buffer-overflow", "went outside a block that it had allocated"},
    {"stack-buffer-", "went outside a local array"},
    {"global-buffer-overflow", "went outside a global array"},
    {"heap-use-after-free", "used memory after freeing it"},
    {"stack-use-after-", "used a local variable that no longer existed"},
    {"double-free", "freed the same memory twice"},
    {"not malloc()-ed", "freed something that it had not allocated"},
    {"alloc-dealloc-mismatch", "freed memory in a way that does not match how it was allocated"},
    {"stack-overflow", "ran out of stack, perhaps in a recursion that never ends"},
    {"SEGV", "followed a null or wild pointer"},
    {"", "used memory wrongly"},
};

/* Adds " at list.c:12", for the innermost frame that is the program's own. */
static void add_place(struct buf *out, const char *before, struct span report)
{
    while ((report = span_from_text(report, OURS "/")).len) {
        span_skip(&report, OURS "/");

        struct span line = span_cut(&report, '\n'), file = span_cut(&line, ':');
        struct span number = span_cut_while(&line, ascii_is_digit);

        if (span_starts_with(file, BUILD_TEMPORARY))
            continue;
        buf_printf(out, "%s %.*s:%.*s", before, SPAN_ARGS(file), SPAN_ARGS(number));
        return;
    }
}

static char *describe_access(struct span report)
{
    struct span rest = report, heading = span_cut(&rest, '\n'),
                origin = span_from_text(report, "allocated by thread");
    struct buf text = {0};
    size_t i = 0;

    while (!span_has(heading, faults[i].name))
        i++;
    buf_printf(&text, "the program %s", faults[i].meaning);
    add_place(&text, ", at", report);
    add_place(&text, "; it was freed at", span_from_text(report, "freed by thread"));
    add_place(&text, "; it was allocated at", origin);
    return buf_take(&text);
}

static char *describe_leak(struct span report)
{
    struct span total = span_from_text(report, "SUMMARY: AddressSanitizer:");
    struct buf text = {0};

    span_skip(&total, "SUMMARY: AddressSanitizer:");

    struct span bytes = span_cut_word(&total);

    buf_printf(&text, "the program never freed %.*s byte%s", SPAN_ARGS(bytes),
               span_is(bytes, "1") ? "" : "s");
    add_place(&text, "; look at what is allocated at", report);
    return buf_take(&text);
}

static int read_report(struct capture *capture, struct span report, struct error *err)
{
    struct span access = span_from_text(report, "ERROR: AddressSanitizer:"),
                leak = span_from_text(report, "ERROR: LeakSanitizer:");

    if (access.len)
        capture->bad_access = describe_access(access);
    else if (leak.len)
        capture->leak = describe_leak(leak);
    else if (span_has(report, "has encountered a fatal error"))
        return error_system(err, "the memory check cannot run here, since it needs ptrace and "
                                 "/proc; grade on another machine, or remove \"check memory\"");
    return 0;
}

int memory_prepare(struct build *build, struct error *err)
{
    build->program->report = REPORT;
    build->program->read_report = read_report;
    return file_create(PATH_IN(build->program->folder, HOOKS),
                       asset_find("harness/languages/c/assets/memory.c.in"), err);
}

/* Without -no-pie, older sanitisers die at random on kernels that spread addresses widely. */
void memory_add_options(struct strlist *argv, const struct build *build)
{
    argv_add_words(argv, "-g -fsanitize=address -fno-omit-frame-pointer -fno-builtin -no-pie "
                         "-Wl,--wrap=main -DPLAYTEST_REPORT=\"" REPORT "\" " HOOKS);
    strlist_printf(argv, "-fdebug-prefix-map=%s=" OURS, build->program->folder);
}
