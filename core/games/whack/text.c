#include "core/games/whack/text.h"

#include "core/base/number.h"
#include "core/games/whack/rules.h"

static const char *const hit_words[] = {
    "WHACK", "WHAM", "POW",   "ZOK",   "THWAP", "ZAM",   "OUCH",
    "ZAP",   "BOP",  "CLUNK", "SMASH", "OOPS",  "ARGH!", "EEP!",
};

static const char *const prompts[] = {
    [WHACK_ASKING] = "Play? (y/n) ",
    [WHACK_PLAYING] = "Your move: ",
    [WHACK_ASKING_AGAIN] = "Play again? (y/n) ",
    [WHACK_OVER] = "Goodbye!\n",
};

void whack_opening(struct buf *out, const void *seen)
{
    (void)seen;
    buf_add_text(out, "Welcome to Whack-a-Mole!\n"
                      "Type a mole's number to hit it. Press Enter to wait for the next mole.\n"
                      "Type w 5 to wait for at most 5 ticks.\n\n");
    buf_add_text(out, prompts[WHACK_ASKING]);
}

static bool read_answer(int32_t *action, struct span line)
{
    bool is_yes = span_is_nocase(line, "y") || span_is_nocase(line, "yes");

    *action = is_yes ? WHACK_YES : WHACK_NO;
    return is_yes || span_is_nocase(line, "n") || span_is_nocase(line, "no");
}

static bool read_move(int32_t *action, struct span line)
{
    bool is_wait = span_skip(&line, "w") || span_skip(&line, "W") || line.len == 0;
    uint64_t number = 0;

    line = span_trim(line);
    if (line.len && (!number_parse(line, &number) || number == 0))
        return false;
    if (is_wait)
        *action = WHACK_WAIT + (number <= INT32_MAX - WHACK_WAIT ? (int32_t)number : 0);
    else if (number <= WHACK_HOLES)
        *action = (int32_t)number - 1;
    return is_wait || number <= WHACK_HOLES;
}

bool whack_read_action(int32_t *action, struct buf *out, const void *seen, struct span line)
{
    const struct whack_view *view = seen;

    line = span_trim(line);
    if (view->phase == WHACK_PLAYING ? read_move(action, line) : read_answer(action, line))
        return true;
    whack_event(out, view, WHACK_REFUSED);
    return false;
}

void whack_write_action(struct buf *line, const void *seen, int32_t action)
{
    (void)seen;
    if (action < WHACK_HOLES)
        buf_printf(line, "%d", (int)action + 1);
    else if (action < WHACK_WAIT)
        buf_add_text(line, action == WHACK_YES ? "y" : "n");
    else if (action > WHACK_WAIT)
        buf_printf(line, "w %d", (int)action - WHACK_WAIT);
}

static void add_field(struct buf *out, const struct whack_view *view)
{
    buf_printf(out, "\n%d sec, tick %d, score %d\n",
               (int)(view->seconds - (view->tick - 1) / view->fps), (int)view->tick,
               (int)view->score);
    for (unsigned hole = 0; hole < WHACK_HOLES; hole++)
        buf_printf(out, "[%c]%c", bits_has(view->up, hole) ? '1' + (int)hole : ' ',
                   (hole + 1) % WHACK_COLUMNS ? ' ' : '\n');
}

static const char *prize(const struct whack_view *view)
{
    if (view->score == 0 || 2 * view->score < view->moles)
        return "No prize this time.";
    return view->score == view->moles ? "You win a giant teddy bear!" : "You win a goldfish!";
}

void whack_event(struct buf *out, const void *seen, int event)
{
    const struct whack_view *view = seen;

    if (event == WHACK_HIT)
        buf_printf(out, "%s\n", hit_words[(size_t)(view->score - 1) % COUNT_OF(hit_words)]);
    else if (event == WHACK_MISS)
        buf_add_text(out, "No mole there.\n");
    else if (event == WHACK_EXPIRED)
        buf_printf(out, "\nExpired\nGame over! Your score is %d out of %d.\n%s\n\n",
                   (int)view->score, (int)view->moles, prize(view));
    else if (event == WHACK_REFUSED && view->phase == WHACK_PLAYING)
        buf_add_text(out, "Please type 1 to 9, nothing, or w and a number.\n");
    else if (event == WHACK_REFUSED)
        buf_add_text(out, "Please type y or n.\n");
    if (view->phase == WHACK_PLAYING && event != WHACK_REFUSED)
        add_field(out, view);
    buf_add_text(out, prompts[view->phase]);
}

void whack_farewell(struct buf *out, const void *seen)
{
    (void)seen;
    buf_printf(out, "\n%s", prompts[WHACK_OVER]);
}
