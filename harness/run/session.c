#include "harness/run/session.h"

#include "harness/os/folder.h"
#include "harness/os/names.h"
#include "harness/os/path.h"
#include "harness/os/scratch.h"
#include "harness/run/notices.h"

#include <string.h>

/* Removes what the program brought to a path, and any file that stands where a folder above must.
 */
static void clear_way(const char *folder, const char *name)
{
    for (struct span rest = span_of(name); rest.len; rest = name_folder(rest)) {
        const char *path = PATH_PRINTF("%s/%.*s", folder, SPAN_ARGS(rest));

        if (rest.len == strlen(name) || !path_is_folder(path))
            folder_remove(path);
    }
}

static int furnish(const char *folder, const struct program *program,
                   const struct case_setting *setting, struct error *err)
{
    if (folder_copy(program->folder, folder, err) != 0)
        return -1;
    for (size_t i = 0; i < setting->wanted.count; i++)
        clear_way(folder, setting->wanted.items[i]);
    for (size_t i = 0; i < setting->files.count; i++)
        clear_way(folder, setting->files.items[i].path);
    return setting->files.count ? file_set_write(&setting->files, folder, err) : 0;
}

static void add_variables(struct strlist *env, const struct program *program,
                          const struct steering *steering)
{
    struct buf variable = {0};

    strlist_add_all(env, &program->env);
    if (!steering->is_on)
        return;
    strlist_add_all(env, &program->hooks);
    buf_add_text(&variable, STEERING_VARIABLE "=");
    steering_spell(&variable, steering);
    strlist_adopt(env, buf_take(&variable));
}

int session_open(struct session *session, const struct program *program,
                 const struct strlist *command, const struct case_setting *setting,
                 struct error *err)
{
    *session = (struct session){.launch = {.readable = program->readable,
                                           .limits = setting->limits,
                                           .confinement = program->confinement}};
    if (program->folder && (scratch_create(&session->folder, err) != 0 ||
                            furnish(session->folder, program, setting, err) != 0))
        return -1;
    session->launch.folder = session->folder;
    add_variables(&session->launch.env, program, &setting->steering);
    strlist_add_all(&session->launch.argv, command);
    strlist_add_all(&session->launch.argv, &setting->args);
    return setting->is_batch
               ? 0
               : terminal_start(&session->terminal, &session->launch, setting->splits_errors, err);
}

void session_close(struct session *session)
{
    struct capture unwanted = {0};

    if (session->terminal)
        terminal_finish(session->terminal, &unwanted, &(struct error){0});
    capture_release(&unwanted);
    strlist_release(&session->launch.argv);
    strlist_release(&session->launch.env);
    scratch_release(session->folder);
    *session = (struct session){0};
}

void session_hide_folder(const struct session *session, struct capture *capture)
{
    struct buf errors = capture->errors;

    if (!session->folder)
        return;
    log_replace(&capture->log, session->folder, ".");
    capture->errors = (struct buf){0};
    buf_add_replacing(&capture->errors, buf_span(&errors), session->folder, ".");
    buf_release(&errors);
}
