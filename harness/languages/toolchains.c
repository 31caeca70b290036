#include "harness/languages/toolchains.h"

#include "core/base/mem.h"
#include "harness/os/file.h"
#include "harness/os/path.h"
#include "harness/os/scratch.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

enum {
    ANSWER_MAX_BYTES = 1 << 20
};

static size_t index_of(const struct language *language)
{
    size_t index = 0;

    while (language_at(index) != language)
        index++;
    return index;
}

int toolchains_open(struct toolchains **out, const struct confinement *confinement, bool warm,
                    struct error *err)
{
    char *folder;

    if (scratch_create(&folder, err) != 0)
        return -1;
    *out = mem_alloc(1, sizeof **out);
    **out = (struct toolchains){
        .confinement = confinement,
        .warm = warm,
        .folder = folder,
        .owner = getpid(),
        .tools = mem_alloc(index_of(NULL), sizeof(struct tool)),
    };
    return 0;
}

void toolchains_close(struct toolchains *toolchains)
{
    if (!toolchains)
        return;
    for (size_t i = 0; language_at(i); i++) {
        if (toolchains->tools[i].kept)
            language_at(i)->free_kept(toolchains->tools[i].kept);
        tool_release(&toolchains->tools[i]);
    }
    if (toolchains->owner == getpid())
        scratch_release(toolchains->folder);
    else
        free(toolchains->folder);
    free(toolchains->tools);
    free(toolchains);
}

static int answer_task(struct buf *answer, struct toolchains *toolchains, struct task task,
                       const char *path, struct error *err)
{
    if (path_exists(path))
        return file_read(answer, path, ANSWER_MAX_BYTES, err);
    if (task.run(answer, toolchains, task, err) != 0)
        return -1;
    return file_write(path, buf_span(answer), err);
}

int toolchains_once(struct buf *answer, struct toolchains *toolchains, struct task task,
                    struct error *err)
{
    const char *path = PATH_PRINTF("%s/%s-%s", toolchains->folder, task.language->name, task.name);
    int lock = open(PATH_PRINTF("%s.lock", path), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    int rc = lock >= 0 && flock(lock, LOCK_EX) == 0
                 ? answer_task(answer, toolchains, task, path, err)
                 : error_errno(err, "cannot lock a file in the scratch folder");

    if (lock >= 0) {
        /* Closing alone would leave the lock with any process that was forked meanwhile. */
        flock(lock, LOCK_UN);
        close(lock);
    }
    return rc;
}

static int locate(struct buf *answer, struct toolchains *toolchains, struct task task,
                  struct error *err)
{
    struct tool tool;
    int rc = tool_locate(&tool, task.language, toolchains->folder, err);

    tool_save(answer, &tool);
    tool_release(&tool);
    return rc;
}

int toolchains_find(struct tool **tool, struct toolchains *toolchains,
                    const struct language *language, struct error *err)
{
    struct tool *known = &toolchains->tools[index_of(language)];

    if (!known->path && !known->problem) {
        struct buf saved = {0};
        int rc = toolchains_once(&saved, toolchains, (struct task){"tool", language, .run = locate},
                                 err);

        if (rc == 0)
            rc = tool_load(known, buf_span(&saved), err);
        buf_release(&saved);
        if (rc != 0)
            return -1;
        known->language = language;
    }
    *tool = known;
    return known->problem ? error_system(err, "%s", known->problem) : 0;
}
