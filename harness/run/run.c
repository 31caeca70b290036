#include "harness/run/run.h"

#include "harness/os/clock.h"
#include "harness/os/file.h"
#include "harness/os/folder.h"
#include "harness/os/interrupt.h"
#include "harness/os/path.h"
#include "harness/os/scratch.h"
#include "harness/run/notices.h"
#include "harness/run/session.h"
#include "harness/run/warm.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static bool is_approved(const struct run_player *player, const struct capture *capture)
{
    return player->approves ? player->approves(player->context, capture)
                            : ending_is_clean(capture->ending);
}

/* It would differ from compiler to compiler. */
static void drop_leftover_status(struct capture *capture, const struct program *program)
{
    char status[16];

    snprintf(status, sizeof status, "%d", capture->ending.status);
    if (program->own_statuses && !word_in(span_of(status), program->own_statuses)) {
        capture->leftover_status = capture->ending.status;
        capture->ending.status = 0;
    }
}

static void take_notices(struct capture *capture, const struct case_setting *setting)
{
    capture->steering = setting->steering;
    if (setting->steering.is_on)
        notices_take(capture);
}

static bool may_come_from_outside(int signal)
{
    return signal == SIGKILL || signal == SIGTERM || signal == SIGINT || signal == SIGHUP;
}

/* Nothing runs any more, and the walk enters no link, so only the program's own files are read. */
static int collect_files(struct capture *out, const char *folder, const struct program *program,
                         const struct case_setting *setting, struct error *err)
{
    struct strlist names = {0};
    struct error unreadable;
    int rc = 0;

    if (folder && !out->ending.limit &&
        (setting->wanted.count || setting->wants_every_file || program->report))
        folder_walk(&names, folder, SIZE_MAX, &unreadable);
    for (size_t i = 0; i < names.count; i++) {
        bool is_report = program->report && strcmp(names.items[i], program->report) == 0;
        const char *path = PATH_IN(folder, names.items[i]);
        struct buf bytes = {0};
        struct stat info;

        if ((is_report || setting->wants_every_file ||
             strlist_has(&setting->wanted, names.items[i])) &&
            lstat(path, &info) == 0 && S_ISREG(info.st_mode) &&
            file_read(&bytes, path, SIZE_MAX, &unreadable) == 0) {
            if (is_report)
                rc = program->read_report(out, buf_span(&bytes), err);
            else
                file_set_add(&out->files, names.items[i], buf_span(&bytes));
        }
        buf_release(&bytes);
    }
    strlist_release(&names);
    return rc;
}

/* The player is asked for every line before the program starts. */
static int run_batch(struct capture *out, bool *is_doubtful, struct session *session,
                     bool splits_errors, const struct run_player *player, struct error *err)
{
    struct log input = {0};
    struct buf line = {0};

    for (; player->move(&line, player->context, &input) == MOVE_LINE; buf_truncate(&line, 0))
        log_type(&input, buf_span(&line));

    struct piping piping = {.input = buf_span(&input.bytes), .splits_errors = splits_errors};
    int rc = process_pipe(out, &piping, &session->launch, err);

    *is_doubtful = piping.was_disturbed;
    log_release(&input);
    buf_release(&line);
    return rc;
}

static int run_on_terminal(struct capture *out, bool *is_doubtful, struct session *session,
                           const struct run_player *player, struct error *err)
{
    struct terminal *terminal = session->terminal;

    if (terminal_converse(terminal, player, err) != 0)
        return -1;
    *is_doubtful = terminal_was_disturbed(terminal);
    session->terminal = NULL;
    if (terminal_finish(terminal, out, err) == 0)
        return 0;
    *is_doubtful = true;
    return -1;
}

/* Fails if this machine may be why a run went badly. */
static int check_machine(const struct program *program, const struct capture *capture,
                         const char *folder, struct error *err)
{
    const struct launch launch = {.folder = folder, .limits = capture->limits};

    if (process_check_resources(&launch, capture->ending, err) != 0)
        return -1;
    return program->check_blame && !ending_is_clean(capture->ending)
               ? program->check_blame(program, capture, err)
               : 0;
}

/* *is_doubtful says whether something outside may have changed the run, or made it fail. */
static int run_afresh(struct capture *out, bool *is_doubtful, const struct program *program,
                      const struct case_setting *setting, const struct run_player *player,
                      struct error *err)
{
    struct session session;
    struct run_player unaware =
        setting->steering.is_watched ? notices_hidden_from(player) : *player;
    int rc = session_open(&session, program, &program->argv, setting, err);

    *out = (struct capture){0};
    *is_doubtful = false;
    if (rc == 0)
        rc = setting->is_batch
                 ? run_batch(out, is_doubtful, &session, setting->splits_errors, player, err)
                 : run_on_terminal(out, is_doubtful, &session, &unaware, err);
    *is_doubtful |= may_come_from_outside(out->ending.signal);
    session_hide_folder(&session, out);
    drop_leftover_status(out, program);
    take_notices(out, setting);
    if (rc == 0)
        rc = collect_files(out, session.folder, program, setting, err);
    if (rc == 0 && check_machine(program, out, session.folder, err) != 0 &&
        !is_approved(player, out))
        rc = -1;
    if (rc != 0)
        capture_release(out);
    session_close(&session);
    return rc;
}

static int run_cold(struct capture *out, const struct program *program,
                    const struct case_setting *setting, const struct run_player *player,
                    struct error *err)
{
    bool is_doubtful;
    int rc = run_afresh(out, &is_doubtful, program, setting, player, err);

    if (!is_doubtful || interrupt_pending())
        return rc;
    capture_release(out);
    return run_afresh(out, &is_doubtful, program, setting, player, err);
}

/* A program's first failure in the launcher is played again in a new process, which has the last
 * word. Nothing before it had cost any marks. So is any that may be this machine's fault. */
static int run(struct capture *out, struct program *program, const struct case_setting *setting,
               const struct run_player *player, bool may_defer, struct error *err)
{
    struct run_player unaware =
        setting->steering.is_watched ? notices_hidden_from(player) : *player;
    struct capture warm;

    if (!warm_run(&warm, program, setting, &unaware))
        return may_defer && warm_defer(program->warm)
                   ? 1
                   : run_cold(out, program, setting, player, err);
    take_notices(&warm, setting);

    bool is_trusted = !warm_is_unconfirmed(program->warm) &&
                      check_machine(program, &warm, program->folder, &(struct error){0}) == 0;

    if (is_trusted || is_approved(player, &warm)) {
        *out = warm;
        return 0;
    }

    int rc = run_cold(out, program, setting, player, err);

    warm_note_second_opinion(program->warm, rc == 0 && log_equal(&warm.log, &out->log) &&
                                                warm.wanted_more == out->wanted_more &&
                                                warm.ending.status == out->ending.status);
    capture_release(&warm);
    return rc;
}

int program_run(struct capture *out, struct program *program, const struct case_setting *setting,
                const struct run_player *player, struct error *err)
{
    return run(out, program, setting, player, false, err);
}

int program_try(struct capture *out, struct program *program, const struct test_case *test,
                struct error *err)
{
    struct run_player player = player_of_case(test);

    return run(out, program, &test->setting, &player, true, err);
}

int program_play(struct capture *out, struct program *program, const struct test_case *test,
                 struct error *err)
{
    struct run_player player = player_of_case(test);

    return program_run(out, program, &test->setting, &player, err);
}

bool program_varies(struct program *program, const struct test_case *test,
                    const struct capture *before, bool waits)
{
    struct capture again;

    if (waits)
        clock_await_next_second();
    if (before->ending.limit || program_play(&again, program, test, &(struct error){0}) != 0)
        return false;

    bool varies = !again.ending.limit && !log_equal(&before->log, &again.log);

    capture_release(&again);
    return varies;
}

void program_release(struct program *program)
{
    warm_free(program->warm);
    scratch_release(program->folder);
    strlist_release(&program->argv);
    strlist_release(&program->env);
    strlist_release(&program->hooks);
    strlist_release(&program->readable);
    strlist_release(&program->launcher.argv);
    free(program->own_statuses);
    free(program->hidden_path);
    *program = (struct program){0};
}
