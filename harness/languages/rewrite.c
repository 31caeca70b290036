#include "harness/languages/rewrite.h"

#include <stdlib.h>

struct rewrite rewrite_begin(struct span text, unsigned syntax)
{
    return (struct rewrite){.tokens = tokens_read(text, syntax), .rest = text};
}

void rewrite_replace(struct rewrite *rewrite, struct span part, const char *with)
{
    if (part.data < rewrite->rest.data)
        return;

    size_t at = (size_t)(part.data - rewrite->rest.data);

    buf_add(&rewrite->out, span_slice(rewrite->rest, 0, at));
    buf_add_text(&rewrite->out, with);
    buf_repeat(&rewrite->out, "\n", span_count(part, '\n'));
    rewrite->rest = span_from(rewrite->rest, at + part.len);
}

struct buf rewrite_end(struct rewrite *rewrite)
{
    buf_add(&rewrite->out, rewrite->rest);
    free(rewrite->tokens.items);
    return rewrite->out;
}

void source_rename(struct buf *out, struct span text, unsigned syntax, struct span old,
                   const char *with)
{
    struct rewrite rewrite = rewrite_begin(text, syntax);

    for (size_t at = 0; at < rewrite.tokens.count; at++)
        if (token_is_word(&rewrite.tokens, at) && span_equal(rewrite.tokens.items[at].text, old))
            rewrite_replace(&rewrite, rewrite.tokens.items[at].text, with);

    struct buf renamed = rewrite_end(&rewrite);

    buf_add(out, buf_span(&renamed));
    buf_release(&renamed);
}
