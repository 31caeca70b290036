#include "harness/languages/program.h"

#include "harness/languages/build.h"
#include "harness/os/folder.h"
#include "harness/os/path.h"
#include "harness/os/scratch.h"

static int write_code(const struct build *build, const struct file_set *files, bool adapts,
                      struct error *err)
{
    const struct language *language = build->sources->language;
    struct file_set adapted = {0};

    if (!adapts)
        return file_set_write(files, build->program->folder, err);
    file_set_add_all(&adapted, files);
    for (size_t i = 0; i < adapted.count; i++) {
        struct rewrite rewrite = rewrite_begin(buf_span(&files->items[i].bytes), language->syntax);

        language->adapt(&rewrite, build->sources);
        buf_release(&adapted.items[i].bytes);
        adapted.items[i].bytes = rewrite_end(&rewrite);
    }

    int rc = file_set_write(&adapted, build->program->folder, err);

    file_set_release(&adapted);
    return rc;
}

static int write_sources(const struct build *build, bool adapts, struct error *err)
{
    if (folder_create(PATH_IN(build->program->folder, BUILD_TEMPORARY), err) != 0 ||
        write_code(build, &build->sources->code, adapts, err) != 0 ||
        write_code(build, &build->sources->glue, adapts, err) != 0)
        return -1;
    return file_set_write(&build->sources->data, build->program->folder, err);
}

/* Every case copies the folder, so it keeps only what the program needs. */
static void remove_compiled_sources(const struct build *build)
{
    const struct sources *sources = build->sources;

    for (size_t i = 0; i < sources->code.count; i++)
        folder_remove(PATH_IN(build->program->folder, sources->code.items[i].path));
    for (size_t i = 0; i < sources->glue.count; i++)
        folder_remove(PATH_IN(build->program->folder, sources->glue.items[i].path));
}

static int build_by_language(struct build *build, struct error *err)
{
    const struct language *language = build->sources->language;

    if (toolchains_find(&build->tool, build->toolchains, language, err) != 0)
        return -1;
    strlist_add_all(&build->program->readable, &build->tool->readable);
    build->program->draws_fractions = language->draws_fractions;
    surroundings_grant(build->program, language);
    if (surroundings_furnish(build->program, CONFINED_PATH, NULL, err) != 0 ||
        language->build(build, err) != 0) {
        err->kind = ERROR_SYSTEM;
        return -1;
    }
    if (!language->is_script)
        remove_compiled_sources(build);
    return 0;
}

static int attempt(struct build *build, const struct recipe *recipe, struct error *err)
{
    bool adapts = !recipe_has_commands(recipe) && build->sources->language->adapt;

    build->limits = recipe->build_limits ? *recipe->build_limits : limits_for_building;
    if (scratch_create(&build->program->folder, err) != 0 || write_sources(build, adapts, err) != 0)
        return -1;

    int rc = recipe_has_commands(recipe) ? commands_build(build, recipe, err)
                                         : build_by_language(build, err);

    folder_remove(PATH_IN(build->program->folder, BUILD_TEMPORARY));
    return rc;
}

static void describe_failure(struct buf *out, const struct build *build)
{
    size_t start = out->len;

    if (build->ending.limit) {
        buf_add_text(out, "the build ");
        limits_describe(out, &build->limits, build->ending.limit);
        return;
    }
    build_add_output(out, build);
    if (out->len == start || build->ending.signal)
        buf_printf(out, "%sthe build ended with %s %d", out->len > start ? "\n" : "",
                   build->ending.signal ? "signal" : "status",
                   build->ending.signal ? build->ending.signal : build->ending.status);
}

/* Builds a program that is known to be right, and answers with its failure, if any. */
static int try_building(struct buf *answer, struct toolchains *toolchains, struct task task,
                        struct error *err)
{
    const struct language *language = task.language;
    struct sources sources = {.language = language,
                              .entry = string_copy(language->trial_path),
                              .checks_memory = task.checks_memory};
    struct program program = {.confinement = toolchains->confinement};
    struct build build = {.sources = &sources, .program = &program, .toolchains = toolchains};

    file_set_add(&sources.code, language->trial_path, span_of(language->trial_code));
    strlist_add(&sources.inputs, language->trial_path);

    int rc = attempt(&build, &(struct recipe){0}, err);

    if (rc == 0 && !ending_is_clean(build.ending))
        describe_failure(answer, &build);
    buf_release(&build.output);
    program_release(&program);
    sources_release(&sources);
    return rc;
}

static int check_said(const struct program *program, struct span said, struct error *err)
{
    if (program->hidden_path)
        return error_system(
            err,
            "the assignment's command failed, and names %s, which confinement hides; "
            "put a copy in the assignment's folder, and name that in provide",
            program->hidden_path);
    return lacks_check(said, err);
}

static int check_blame_for_run(const struct program *program, const struct capture *capture,
                               struct error *err)
{
    return capture->ending.limit ? 0 : check_said(program, capture_last_words(capture), err);
}

/* Fails unless it is the student's code that the compiler refused. */
static int check_blame(const struct build *build, struct error *err)
{
    const struct language *language = build->sources->language;
    struct buf trial = {0};

    if (!build->ending.limit && build->ending.signal)
        return error_system(err, "the compiler was killed by signal %d; grade again",
                            build->ending.signal);
    if (!build->ending.limit && span_has(buf_span(&build->output), ": No space left on device"))
        return error_system(err, "the disk filled up during a build; free some space in TMPDIR");
    if (check_said(build->program, buf_span(&build->output), err) != 0)
        return -1;
    if (!language)
        return 0;

    bool checks_memory = build->sources->checks_memory;
    int rc = toolchains_once(&trial, build->toolchains,
                             (struct task){checks_memory ? "memory-trial" : "trial", language,
                                           try_building, checks_memory},
                             err);

    if (rc == 0 && trial.len)
        rc = error_system(err,
                          "the %s toolchain cannot build even a correct program; mend it, or "
                          "install the package %s. It says: %s",
                          language->name, language->package, buf_text(&trial));
    buf_release(&trial);
    return rc;
}

static void set_failure(struct build *build, bool needs_main)
{
    struct buf text = {0};
    bool lacks_main = needs_main && !build->sources->main_name;

    if (build->failure ||
        (ending_is_clean(build->ending) && (!lacks_main || build->program->argv.count)))
        return;
    if (lacks_main)
        buf_printf(&text, "no main was found in %s or beside it, so there is nothing to run",
                   build->sources->entry);
    if (!ending_is_clean(build->ending)) {
        buf_add_text(&text, lacks_main ? "\n" : "");
        describe_failure(&text, build);
    }
    build->failure = buf_take(&text);
}

int program_build(struct program *out, char **failure, const struct sources *sources,
                  const struct recipe *recipe, struct toolchains *toolchains, struct error *err)
{
    struct build build = {.sources = sources, .program = out, .toolchains = toolchains};

    *out = (struct program){.confinement = toolchains->confinement,
                            .check_blame = check_blame_for_run};
    *failure = sources->problem ? string_copy(sources->problem) : NULL;
    if (*failure)
        return 0;

    int rc = attempt(&build, recipe, err);

    if (rc == 0 && !ending_is_clean(build.ending))
        rc = check_blame(&build, err);
    if (rc == 0)
        set_failure(&build, !recipe_has_commands(recipe));
    if (sources->language && sources->language->find_own_statuses)
        out->own_statuses = sources->language->find_own_statuses(sources);
    *failure = build.failure;
    buf_release(&build.output);
    return rc;
}
