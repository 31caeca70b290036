#include "harness/run/notices.h"

#include "core/base/mem.h"
#include "core/base/number.h"

static int64_t take_number(struct span *notice)
{
    int64_t number = 0;

    number_parse_fixed(span_cut_word(notice), 0, &number);
    return number;
}

/* A program can print these itself, so no number is trusted. */
static void note(struct capture *out, struct span notice)
{
    struct span kind = span_cut_word(&notice);
    int64_t first = take_number(&notice), low = take_number(&notice), n = take_number(&notice),
            k = take_number(&notice);
    bool has_range =
        k > 0 && k <= n && n < INT64_MAX / 4 && low > INT64_MIN / 4 && low < INT64_MAX / 4;

    if (span_is(kind, "p") && first > 0 && first < INT64_MAX / FREE_SLEEPS &&
        out->nap_count < FREE_SLEEPS) {
        if (!out->nap_count || out->naps[out->nap_count - 1].at != out->log.bytes.len)
            ARRAY_PUSH(out->naps, out->nap_count, (struct nap){out->log.bytes.len, 0});
        out->naps[out->nap_count - 1].us =
            (out->naps[out->nap_count - 1].us + first) % (INT64_MAX / FREE_SLEEPS);
    }
    if (!span_is(kind, "d") || first < 0 || first >= NOTICED_DRAWS ||
        (size_t)first > out->draw_count)
        return;
    if ((size_t)first == out->draw_count)
        ARRAY_PUSH(out->draws, out->draw_count, (struct drawn){0});
    out->draws[first] =
        has_range ? (struct drawn){{(uint64_t)k, (uint64_t)n}, low} : (struct drawn){0};
}

void notices_take(struct capture *capture)
{
    struct log all = capture->log;

    capture->log = (struct log){0};
    for (size_t i = 0; i <= all.typed_count; i++) {
        for (struct span rest = log_output_before(&all, i); rest.len;) {
            size_t start = span_find(rest, span_of(NOTICE_OPEN));

            log_print(&capture->log, span_slice(rest, 0, start));
            rest = span_from(rest, start);
            span_skip(&rest, NOTICE_OPEN);

            size_t end = span_find(rest, span_of(NOTICE_CLOSE));

            note(capture, span_slice(rest, 0, end));
            rest = span_from(rest, end);
            span_skip(&rest, NOTICE_CLOSE);
        }
        if (i < all.typed_count)
            log_type_as(&capture->log, &all, i);
    }
    log_release(&all);
}

static enum move move_unaware(struct buf *line, void *context, const struct log *so_far)
{
    const struct run_player *player = context;
    struct capture seen = {.log = log_copy(so_far)};

    notices_take(&seen);

    enum move move = player->move(line, player->context, &seen.log);

    capture_release(&seen);
    return move;
}

static enum progress progress_unaware(void *context, const struct log *so_far)
{
    const struct run_player *player = context;
    struct capture seen = {.log = log_copy(so_far)};

    notices_take(&seen);

    enum progress progress = player->progress(player->context, &seen.log);

    capture_release(&seen);
    return progress;
}

struct run_player notices_hidden_from(const struct run_player *player)
{
    return (struct run_player){(void *)player, move_unaware,
                               player->progress ? progress_unaware : NULL, NULL};
}
