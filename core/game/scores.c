#include "core/game/scores.h"

#include "core/base/mem.h"
#include "core/base/number.h"
#include "core/base/text.h"

#include <stdlib.h>
#include <string.h>

int score_player_make(struct score_player *player, struct span name, struct error *err)
{
    return letters_tidy(player->name, SCORES_MAX_NAME, name, "player's name", err);
}

static int check_room(const struct score_list *list, struct error *err)
{
    if (list->count < SCORES_MAX_ENTRIES)
        return 0;
    return error_input(err, "a list holds at most %d scores; start a new file", SCORES_MAX_ENTRIES);
}

static int set_game(struct score_list *list, struct span game, struct error *err)
{
    return letters_tidy(list->game, SCORES_MAX_NAME, game, "game's name", err);
}

int score_list_claim(struct score_list *list, const char *game, struct error *err)
{
    if (list->game[0] && strcmp(list->game, game) != 0)
        return error_input(err, "these are the scores of %s; name another file for %s", list->game,
                           game);
    return check_room(list, err) != 0 ? -1 : set_game(list, span_of(game), err);
}

size_t score_list_add(struct score_list *list, const struct score_entry *entry)
{
    size_t at = list->count;

    ARRAY_PUSH(list->entries, list->count, *entry);
    for (; at > 0 && list->entries[at - 1].score < entry->score; at--)
        list->entries[at] = list->entries[at - 1];
    list->entries[at] = *entry;
    return at;
}

static int read_entry(struct score_list *list, struct span line, struct error *err)
{
    struct score_entry entry = {0};
    uint64_t score;

    if (!number_parse(span_cut_word(&line), &score) || score > INT32_MAX)
        return error_input(err, "this is not a score and a name; mend or remove the line");
    entry.score = (int32_t)score;
    if (score_player_make(&entry.player, line, err) != 0 || check_room(list, err) != 0)
        return -1;
    if (list->count && list->entries[list->count - 1].score < entry.score)
        return error_input(err, "this score is out of order; move it up, or remove it");
    score_list_add(list, &entry);
    return 0;
}

static int read_body(struct score_list *list, struct text_reader *reader, struct error *err)
{
    struct span line;

    if (!text_reader_next_entry(reader, &line) || !span_is(span_cut_word(&line), "game"))
        return error_input(err, "the game is missing; put \"game NAME\" on the second line");
    if (set_game(list, line, err) != 0)
        return -1;
    while (text_reader_next_entry(reader, &line)) {
        if (span_is(line, "end"))
            return text_reader_next_entry(reader, &line)
                       ? error_input(err, "this follows the line \"end\"; move or remove it")
                       : 0;
        if (read_entry(list, line, err) != 0)
            return -1;
    }
    return error_input(err, "the file is cut short; to keep what is left, add the line \"end\"");
}

int score_list_parse(struct score_list *out, struct span file, const char *path, struct error *err)
{
    struct text_reader reader;

    *out = (struct score_list){0};
    if (file.len == 0)
        return 0;
    if (text_reader_open(&reader, file, path, SCORES_MAX_BYTES, err) != 0)
        return -1;

    int rc = text_reader_version(&reader, "scores", SCORES_VERSION, err);

    if (rc == 0 && read_body(out, &reader, err) != 0) {
        error_prefix(err, "%s:%zu: damaged", path, reader.line);
        score_list_release(out);
        rc = -1;
    }
    text_reader_release(&reader);
    return rc;
}

void score_list_write(struct buf *out, const struct score_list *list)
{
    buf_printf(out, "playtest scores %d\ngame %s\n", SCORES_VERSION, list->game);
    for (size_t i = 0; i < list->count; i++)
        buf_printf(out, "%d %s\n", (int)list->entries[i].score, list->entries[i].player.name);
    buf_add_text(out, "end\n");
}

void score_list_release(struct score_list *list)
{
    free(list->entries);
    *list = (struct score_list){0};
}
