#include "harness/cli/replay_programs.h"

#include "core/games/games.h"
#include "harness/cli/confine.h"
#include "harness/grade/exam.h"
#include "harness/lms/roster.h"
#include "harness/os/path.h"

#include <stdlib.h>
#include <string.h>

const struct option option_source = {
    .name = "--source",
    .value = "PATH",
    .help = "build this file, folder or zip, with any driver or memory check",
};

const struct option option_sandbox = {
    .name = "--sandbox",
    .help = "confine the program, as \"grade\" does",
};

/* One serves every case of a group. */
struct replay_build {
    char *assignment;
    size_t group;
    struct stands stands;
};

static int open_toolchains(struct replay_programs *programs, struct error *err)
{
    return programs->toolchains ? 0 : toolchains_open(&programs->toolchains, NULL, false, err);
}

static int read_sources(struct replay_programs *programs, const char *path, struct error *err)
{
    struct roster roster;

    if (programs->args->program.count)
        return error_input(err, "--source and the command after \"--\" each name the program; "
                                "give one of them");
    if (roster_open_one(&roster, path, err) != 0)
        return -1;
    submission_read(&programs->submission, roster.students);
    roster_release(&roster);
    return open_toolchains(programs, err);
}

int replay_programs_open(struct replay_programs *programs, struct error *err)
{
    const char *source = arguments_text(programs->args, &option_source);

    if (arguments_has(programs->args, &option_sandbox) &&
        (confine_choose(&programs->confinement, programs->args, err) != 0 ||
         toolchains_open(&programs->toolchains, &programs->confinement, false, err) != 0))
        return -1;
    return source ? read_sources(programs, source, err) : 0;
}

void replay_programs_release(struct replay_programs *programs)
{
    for (size_t i = 0; i < programs->build_count; i++) {
        free(programs->builds[i].assignment);
        stands_release(&programs->builds[i].stands);
    }
    free(programs->builds);
    submission_release(&programs->submission);
    toolchains_close(programs->toolchains);
}

static struct stands *find_build(const struct replay_programs *programs,
                                 const struct assignment *loaded)
{
    for (size_t i = 0; i < programs->build_count; i++)
        if (programs->builds[i].group == loaded->cases->group &&
            strcmp(programs->builds[i].assignment, loaded->name) == 0)
            return &programs->builds[i].stands;
    return NULL;
}

/* Returns as replay_programs_prepare() does. */
static int build(struct replay_programs *programs, const struct assignment *loaded,
                 struct error *err)
{
    const struct stands *earlier = find_build(programs, loaded);

    if (earlier)
        return !earlier->shown->lacks_driver;

    struct replay_build made = {.assignment = string_copy(loaded->name),
                                .group = loaded->cases->group};
    int rc = stands_build(&made.stands, loaded, &programs->submission, programs->toolchains, err);

    ARRAY_PUSH(programs->builds, programs->build_count, made);
    /* Grading stops at that, but here the other groups' cases can still be played. */
    if (made.stands.shown->lacks_driver)
        return 0;
    return rc == 0 ? 1 : -1;
}

int replay_programs_prepare(struct replay_programs *programs, struct assignment *loaded,
                            const char *path, struct error *err)
{
    struct test_case *test = &loaded->cases->test;
    const struct game *game;

    if (arguments_has(programs->args, &option_source))
        return build(programs, loaded, err);
    file_set_add_all(&test->setting.files, &loaded->provided.files);
    if (loaded->groups[loaded->cases->group].drivers.files.count)
        return 0;
    if (programs->args->program.count)
        return 1;
    if (test->game)
        return game_find(&game, test->game, err) == 0 ? 1 : error_within(err, "%s", path);
    if (loaded->is_version_2)
        return 0;
    return error_input(err,
                       "%s: names no game; put the program to run after \"--\", or add a line "
                       "such as \"game: hangman\"",
                       path);
}

static int play_on(struct case_result *played, struct capture *capture, const struct stand *stand,
                   const struct test_case *test, struct error *err)
{
    if (!stand->program) {
        judgement_set(&played->judgement, VERDICT_BUILD,
                      string_printf("the program could not be built: %.*s",
                                    SPAN_ARGS(build_failure_line(stand->failure))));
        judgement_add_details(&played->judgement, span_of(stand->failure));
        return 0;
    }
    if (program_play(capture, stand->program, test, err) != 0)
        return -1;
    if (exam_judge(played, capture, stand, test, err) != 0) {
        capture_release(capture);
        return -1;
    }
    /* A program of version 1 may count on being run once. */
    if (test->is_version_2 || stand->program->folder)
        exam_trace_line(&played->judgement, stand->program, test);
    return 0;
}

static int open_command(struct program *out, const struct replay_programs *programs,
                        const struct test_case *test, struct error *err)
{
    bool is_confined = arguments_has(programs->args, &option_sandbox);
    struct strlist command = {0};
    enum lodging lodging = test->setting.files.count || test->setting.wanted.count ? LODGING_APART
                           : test->is_version_2 || test->setting.splits_errors     ? LODGING_HERE
                                                                               : programs->lodging;

    strlist_add_all(&command, &programs->args->program);
    if (command.count == 0) {
        strlist_adopt(&command, path_of_self());
        strlist_add(&command, "play");
        strlist_add(&command, test->game);
        strlist_add(&command, "--");
    }

    int rc =
        program_of_command(out, &command, is_confined ? programs->toolchains : NULL, lodging, err);

    strlist_release(&command);
    return rc;
}

static int play_command(struct case_result *played, struct capture *capture,
                        struct replay_programs *programs, const struct assignment *loaded,
                        struct error *err)
{
    const struct assignment_case *only = loaded->cases;
    bool has_checker = loaded->groups[only->group].checker.words.count;
    struct program program = {0}, checker = {0};
    struct stand stand = {.program = &program, .checker = has_checker ? &checker : NULL};
    int rc = 0;

    if ((has_checker && open_toolchains(programs, err) != 0) ||
        open_command(&program, programs, &only->test, err) != 0 ||
        checker_open(&checker, loaded, only->group, programs->toolchains, err) != 0 ||
        play_on(played, capture, &stand, &only->test, err) != 0)
        rc = -1;
    program_release(&program);
    program_release(&checker);
    return rc;
}

int replay_programs_play(struct case_result *played, struct capture *capture,
                         struct replay_programs *programs, const struct assignment *loaded,
                         struct error *err)
{
    const struct stands *built = find_build(programs, loaded);

    if (built)
        return play_on(played, capture, &built->of_group[loaded->cases->group],
                       &loaded->cases->test, err);
    if (play_command(played, capture, programs, loaded, err) != 0)
        return -1;
    if (!case_result_failed(played) || programs->lodging != LODGING_BARE ||
        !program_missed_stand_in(capture))
        return 0;
    programs->lodging = LODGING_HERE;
    judgement_release(&played->judgement);
    capture_release(capture);
    return play_command(played, capture, programs, loaded, err);
}
