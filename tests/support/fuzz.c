#include "tests/support/fuzz.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const struct fuzz_target fuzz_targets[] = {
    {"assignment", fuzz_assignment},
    {"class_file", fuzz_class_file},
    {"condition", fuzz_condition},
    {"deal", fuzz_deal},
    {"gradebook", fuzz_gradebook},
    {"marks", fuzz_marks},
    {"hand_marks", fuzz_hand_marks},
    {"teams", fuzz_teams},
    {"overrides", fuzz_overrides},
    {"part", fuzz_part},
    {"printout", fuzz_printout},
    {"puzzles", fuzz_puzzles},
    {"receipt", fuzz_receipt},
    {"record", fuzz_record},
    {"sample", fuzz_sample},
    {"scores", fuzz_scores},
    {"source", fuzz_source},
    {"transcript", fuzz_transcript},
    {"judging", fuzz_judging},
    {"words", fuzz_words},
    {"zip", fuzz_zip},
};

void fuzz_abort(const char *promise, const char *file, int line)
{
    fprintf(stderr, "%s:%d: broken promise: %s\n", file, line, promise);
    abort();
}

bool fuzz_accepted(int rc, const struct error *err, const char *path)
{
    if (rc == 0)
        return true;
    PROMISE(rc == -1 && err->kind == ERROR_INPUT && err->text[0]);
    PROMISE(!path || span_starts_with(span_of(err->text), path));
    return false;
}

bool fuzz_same(struct buf *a, struct buf *b)
{
    bool same = span_equal(buf_span(a), buf_span(b));

    buf_release(a);
    buf_release(b);
    return same;
}

bool fuzz_same_list(const struct strlist *a, const struct strlist *b)
{
    size_t i = 0;

    while (i < a->count && i < b->count && strcmp(a->items[i], b->items[i]) == 0)
        i++;
    return i == a->count && i == b->count;
}
