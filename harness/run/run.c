#include "harness/run/run.h"

#include "harness/os/folder.h"
#include "harness/os/interrupt.h"
#include "harness/os/names.h"
#include "harness/os/scratch.h"
#include "harness/run/warm.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

int session_open(struct session *session, const struct program *program,
                 const struct strlist *command, const struct case_setting *setting,
                 struct error *err)
{
    *session = (struct session){.launch = {.env = program->env,
                                           .readable = program->readable,
                                           .limits = setting->limits,
                                           .confinement = program->confinement}};
    if (program->folder && (scratch_create(&session->folder, err) != 0 ||
                            folder_copy(program->folder, session->folder, err) != 0))
        return -1;
    session->launch.folder = session->folder;
    strlist_add_all(&session->launch.argv, command);
    strlist_add_all(&session->launch.argv, &setting->args);
    return terminal_start(&session->terminal, &session->launch, err);
}

void session_close(struct session *session)
{
    struct capture unwanted = {0};

    if (session->terminal)
        terminal_finish(session->terminal, &unwanted, &(struct error){0});
    log_release(&unwanted.log);
    strlist_release(&session->launch.argv);
    scratch_release(session->folder);
    *session = (struct session){0};
}

static bool is_approved(const struct run_player *player, const struct capture *capture)
{
    return player->approves ? player->approves(player->context, capture)
                            : ending_is_clean(capture->ending);
}

/* Leaves out what differs from run to run, or from compiler to compiler. */
static void tidy(struct capture *capture, const struct program *program, const char *folder)
{
    char status[16];

    if (folder)
        log_replace(&capture->log, folder, ".");
    snprintf(status, sizeof status, "%d", capture->ending.status);
    if (program->own_statuses && !word_in(span_of(status), program->own_statuses)) {
        capture->leftover_status = capture->ending.status;
        capture->ending.status = 0;
    }
}

static bool may_come_from_outside(int signal)
{
    return signal == SIGKILL || signal == SIGTERM || signal == SIGINT || signal == SIGHUP;
}

/* *is_doubtful says whether something outside may have changed the run, or made it fail. */
static int run_afresh(struct capture *out, bool *is_doubtful, const struct program *program,
                      const struct case_setting *setting, const struct run_player *player,
                      struct error *err)
{
    struct session session;
    int rc = session_open(&session, program, &program->argv, setting, err);

    *out = (struct capture){0};
    *is_doubtful = false;
    if (rc == 0 && (rc = terminal_converse(session.terminal, player, err)) == 0) {
        *is_doubtful = terminal_was_disturbed(session.terminal);
        rc = terminal_finish(session.terminal, out, err);
        session.terminal = NULL;
        *is_doubtful |= rc != 0 || may_come_from_outside(out->ending.signal);
        tidy(out, program, session.folder);
    }
    if (rc == 0 && process_check_resources(&session.launch, out->ending, err) != 0 &&
        !is_approved(player, out))
        rc = -1;
    if (rc != 0)
        log_release(&out->log);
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
    log_release(&out->log);
    return run_afresh(out, &is_doubtful, program, setting, player, err);
}

/* A program's first failure in the launcher is played again in a new process, which has the last
 * word. Nothing before it had cost any marks. */
int program_run(struct capture *out, struct program *program, const struct case_setting *setting,
                const struct run_player *player, struct error *err)
{
    struct capture warm;

    if (!warm_run(&warm, program, setting, player))
        return run_cold(out, program, setting, player, err);
    if (!warm_is_unconfirmed(program->warm) || is_approved(player, &warm)) {
        *out = warm;
        return 0;
    }

    int rc = run_cold(out, program, setting, player, err);

    warm_note_second_opinion(program->warm, rc == 0 && log_equal(&warm.log, &out->log) &&
                                                warm.wanted_more == out->wanted_more &&
                                                warm.ending.status == out->ending.status);
    log_release(&warm.log);
    return rc;
}

int program_play(struct capture *out, struct program *program, const struct test_case *test,
                 struct error *err)
{
    struct run_player player = player_of_case(test);

    return program_run(out, program, &test->setting, &player, err);
}

void program_release(struct program *program)
{
    warm_free(program->warm);
    scratch_release(program->folder);
    strlist_release(&program->argv);
    strlist_release(&program->env);
    strlist_release(&program->readable);
    strlist_release(&program->launcher);
    free(program->own_statuses);
    *program = (struct program){0};
}
