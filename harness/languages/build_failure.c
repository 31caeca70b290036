#include "core/base/mem.h"
#include "harness/languages/program.h"

/* "SyntaxError: ...", which an interpreter prints after the student's own line. */
static bool is_exception(struct span line)
{
    return span_ends_with(span_cut_while(&line, ascii_is_letter), "Error") &&
           span_starts_with(line, ": ");
}

/* "main.c:2:11: error: ...". A line of source that is quoted is indented, or has quotes first. */
static bool is_diagnostic(struct span line)
{
    size_t error = span_find(line, span_of(": error")),
           fatal = span_find(line, span_of(": fatal error"));
    struct span place = span_slice(line, 0, error < fatal ? error : fatal);

    return span_starts_with(line, "error: ") ||
           (place.len < line.len && !ascii_is_space(line.data[0]) && !span_count(place, '"'));
}

/* The compiler's "ld returned 1" comes after it, and is the same for every mistake. */
static struct span linker_complaint(struct span line)
{
    static const char *const complaints[] = {": undefined reference to ",
                                             ": undefined symbol: ", ": multiple definition of "};
    struct span found = {0};

    for (size_t i = 0; !found.len && i < COUNT_OF(complaints); i++)
        found = span_from(span_from_text(line, complaints[i]), 2);
    return span_cut(&found, ';');
}

struct span build_failure_line(const char *problem)
{
    struct span rest = span_of(problem), best = span_cut(&rest, '\n');
    bool is_found = false;

    for (rest = span_of(problem); rest.len;) {
        struct span line = span_cut(&rest, '\n'), complaint = linker_complaint(line);

        if (is_exception(line) || (!is_found && (complaint.len || is_diagnostic(line)))) {
            best = complaint.len ? complaint : line;
            is_found = true;
        }
    }
    return span_trim(best);
}
