#include "core/games/memory/text.h"

#include "core/base/number.h"
#include "core/games/memory/deal.h"

#define CARDS_IN_A_ROW 4

static const char *const prompts[] = {
    [MEMORY_FIRST_CARD] = "First card: ",
    [MEMORY_SECOND_CARD] = "Second card: ",
    [MEMORY_PAUSE] = "Press Enter to go on: ",
};

static void add_card(struct buf *out, const struct memory_view *view, unsigned card)
{
    struct buf name = {0};

    if (view->shown[card] != MEMORY_FACE_DOWN)
        memory_add_name(&name, &view->names, view->shown[card]);
    buf_printf(out, "%3u [%-*s]", card + 1, MEMORY_MAX_NAME, buf_text(&name));
    buf_release(&name);
}

void memory_add_table(struct buf *out, const void *seen)
{
    const struct memory_view *view = seen;

    for (unsigned card = 0; card < 2 * view->pairs; card++) {
        if (card % CARDS_IN_A_ROW == 0)
            buf_add_byte(out, '\n');
        add_card(out, view, card);
    }
    buf_add_text(out, "\n\n");
}

void memory_opening(struct buf *out, const void *seen)
{
    const struct memory_view *view = seen;

    buf_printf(out, "Welcome to Memory! Type a card's number to flip it.\nPairs to find: %u\n",
               view->pairs);
    memory_add_table(out, view);
    buf_add_text(out, prompts[view->phase]);
}

bool memory_read_action(int32_t *action, struct buf *out, const void *seen, struct span line)
{
    const struct memory_view *view = seen;
    bool is_pause = view->phase == MEMORY_PAUSE;
    uint64_t number;

    line = span_trim(line);
    if (is_pause && line.len == 0) {
        *action = MEMORY_END_PAUSE;
        return true;
    }
    if (number_parse(line, &number) && number >= 1 && number <= 2 * (uint64_t)view->pairs) {
        *action = (int32_t)number - 1;
        return true;
    }
    memory_event(out, view, is_pause ? MEMORY_IGNORED : MEMORY_NO_SUCH_CARD);
    return false;
}

void memory_write_action(struct buf *line, const void *seen, int32_t action)
{
    (void)seen;
    if (action != MEMORY_END_PAUSE)
        buf_printf(line, "%lld", (long long)action + 1);
}

static void add_reply(struct buf *out, const struct memory_view *view, int event)
{
    if (event == MEMORY_MATCHED)
        buf_printf(out, "A match! Pairs to find: %u\n", view->pairs - view->matches);
    else if (event == MEMORY_TURNED_BACK)
        buf_add_text(out, "No match.\n");
    else if (event == MEMORY_NO_SUCH_CARD)
        buf_printf(out, "Please type a number from 1 to %u.\n", 2 * view->pairs);
    else if (event == MEMORY_ALREADY_UP)
        buf_add_text(out, "That card is already face up.\n");
    else if (event == MEMORY_IGNORED)
        buf_add_text(out, "Only two cards at a time.\n");
}

void memory_event(struct buf *out, const void *seen, int event)
{
    const struct memory_view *view = seen;

    add_reply(out, view, event);
    if (event == MEMORY_FLIPPED || event == MEMORY_MATCHED || event == MEMORY_TURNED_BACK)
        memory_add_table(out, view);
    if (view->phase == MEMORY_WON)
        buf_printf(out, "You won! Turns taken: %u\n", view->turns);
    else
        buf_add_text(out, prompts[view->phase]);
}

void memory_farewell(struct buf *out, const void *seen)
{
    (void)seen;
    buf_add_text(out, "\nGoodbye!\n");
}

/* A face's name is only letters and digits. */
void memory_describe(struct buf *out, const void *seen, json_quoter *quote)
{
    static const char *const phases[] = {"first", "second", "pause", "over"};
    const struct memory_view *view = seen;

    (void)quote;
    buf_printf(out, ", \"phase\": \"%s\", \"cards\": [", phases[view->phase]);
    for (unsigned card = 0; card < 2 * view->pairs; card++) {
        bool is_up = view->shown[card] != MEMORY_FACE_DOWN;

        buf_add_text(out, card ? ", " : "");
        buf_add_text(out, is_up ? "\"" : "null");
        if (is_up) {
            memory_add_name(out, &view->names, view->shown[card]);
            buf_add_byte(out, '"');
        }
    }
    buf_add_text(out, "], \"flipped\": [");
    if (view->phase != MEMORY_FIRST_CARD)
        buf_printf(out, "%u", view->first.place + 1);
    if (view->phase == MEMORY_PAUSE)
        buf_printf(out, ", %u", view->second.place + 1);
    buf_printf(out, "], \"turns\": %u", view->turns);
}
