#include "harness/saved/score_file.h"

#include "harness/os/file.h"

static void release(struct score_file *file)
{
    score_list_release(&file->list);
    held_file_release(&file->held);
}

int score_file_open(struct score_file *file, const char *path, const char *game, struct error *err)
{
    if (held_file_open(&file->held, path, SCORES_MAX_BYTES, err) != 0)
        return -1;

    int rc = score_list_parse(&file->list, buf_span(&file->held.bytes), path, err);

    if (rc == 0 && score_list_claim(&file->list, game, err) != 0)
        rc = error_within(err, "%s", path);
    file->count_at_open = file->list.count;
    if (rc != 0)
        release(file);
    return rc;
}

int score_file_close(struct score_file *file, struct error *err)
{
    struct buf text = {0};
    int rc = 0;

    if (file->list.count > file->count_at_open) {
        score_list_write(&text, &file->list);
        rc = file_write(file->held.path, buf_span(&text), err);
    }
    buf_release(&text);
    release(file);
    return rc;
}

int score_file_load(struct score_list *out, const char *path, struct error *err)
{
    struct buf text = {0};
    int rc = file_read(&text, path, SCORES_MAX_BYTES, err);

    if (rc == 0)
        rc = score_list_parse(out, buf_span(&text), path, err);
    buf_release(&text);
    return rc;
}
