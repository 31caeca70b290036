#include "harness/lms/receipt.h"

#include "core/base/text.h"

/* Only the first line is believed, because the student's own comments come further down. */
void receipt_parse(struct receipt *out, struct span file)
{
    *out = (struct receipt){0};
    text_decode(&out->text, file);

    struct span rest = span_trim(buf_span(&out->text)), line = span_trim(span_cut(&rest, '\n'));

    if (!span_skip(&line, "Name:"))
        return;
    out->student = span_trim(line);
    for (size_t i = 0; span_ends_with(line, ")") && i < line.len; i++) {
        if (line.data[i] == '(') {
            out->student = span_trim(span_slice(line, 0, i));
            out->username = span_slice(line, i + 1, line.len - 1);
        }
    }
}

struct span receipt_original_name(const struct receipt *receipt, const char *downloaded)
{
    struct span original = {0}, found = {0};

    for (struct span rest = buf_span(&receipt->text); rest.len;) {
        struct span line = span_trim(span_cut(&rest, '\n'));

        if (span_skip(&line, "Original filename:"))
            original = span_trim(line);
        else if (span_skip(&line, "Filename:") && span_is(span_trim(line), downloaded))
            found = original;
    }

    /* Some browsers send the whole path. */
    for (size_t i = found.len; i > 0; i--)
        if (found.data[i - 1] == '/' || found.data[i - 1] == '\\')
            return span_from(found, i);
    return found;
}

void receipt_release(struct receipt *receipt)
{
    buf_release(&receipt->text);
}
